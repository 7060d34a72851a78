//! Turning a crash inside LLVM into a message and an exit status.

use std::cell::Cell;

use super::Llvm;

const UNKNOWN_CAUSE: &str = "error: this is a bug in lanemath: it crashed\n";
/// A corrupt length in bitcode can make LLVM ask for any amount.
#[cfg(unix)]
const OUT_OF_MEMORY: &str = "error: out of memory\n  \
    help: raise the process's limit or split the module; if it is small, write it again\n";

thread_local! {
    /// What to print if this thread crashes. A signal handler cannot format it.
    static LAST_WORDS: Cell<*const str> = const { Cell::new(UNKNOWN_CAUSE) };
}

/// Runs `job`, which must not unwind, with `file` as the cause of any crash.
pub(super) fn blaming<T>(file: &str, llvm: Llvm, job: impl FnOnce() -> T) -> T {
    let words = format!(
        "error: {file}: LLVM {} crashed on this module, which is corrupt or has met a bug in LLVM\n  \
         help: write the module again, or choose another LLVM with --llvm\n",
        llvm.major()
    );
    LAST_WORDS.set(words.as_str());
    let result = job();
    LAST_WORDS.set(UNKNOWN_CAUSE);
    result
}

/// Makes a crash end the process with status 1 and a message that names the module at fault.
///
/// LLVM's fatal errors always come back as [`Error::Llvm`](crate::Error::Llvm), but corrupt bitcode
/// can also make it fault or abort, and no process survives that. This replaces the process's
/// handlers for those signals, so it is for programs to call, not for libraries. It does nothing
/// outside Unix.
pub fn exit_on_crash() {
    #[cfg(unix)]
    for signal in
        [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGTRAP, libc::SIGABRT]
    {
        // SAFETY: all zeros is a valid `sigaction`, and the handler is async-signal-safe.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = on_crash as extern "C" fn(libc::c_int) as usize;
            // Rust gives each thread an alternate stack, so a stack overflow is caught too.
            action.sa_flags = libc::SA_ONSTACK;
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }
}

#[cfg(unix)]
extern "C" fn on_crash(_signal: libc::c_int) {
    // LLVM, C++ and Rust all abort straight after the allocation that failed.
    let is_starved = std::io::Error::last_os_error().raw_os_error() == Some(libc::ENOMEM);
    // SAFETY: `blaming` keeps the text alive while it is set. Both calls are async-signal-safe.
    unsafe {
        let words = if is_starved { OUT_OF_MEMORY } else { &*LAST_WORDS.get() };
        libc::write(libc::STDERR_FILENO, words.as_ptr().cast(), words.len());
        libc::_exit(1);
    }
}

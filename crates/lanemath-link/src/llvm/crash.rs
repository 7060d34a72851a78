//! Turning a crash inside LLVM into a message and an exit status.

use std::cell::Cell;
use std::io;

use super::Llvm;
use crate::Error;

const UNKNOWN_CAUSE: &str = "error: this is a bug in lanemath: it crashed\n";
const OUT_OF_MEMORY: &str = "error: out of memory\n";
const WITHOUT_A_JOB: [*const str; 2] = [UNKNOWN_CAUSE, OUT_OF_MEMORY];

thread_local! {
    /// What to print if this thread crashes, and if it runs out of memory. A signal handler cannot
    /// format it.
    static LAST_WORDS: Cell<[*const str; 2]> = const { Cell::new(WITHOUT_A_JOB) };
}

/// Runs `job`, which must not unwind, with `file` as the cause of any crash.
pub(super) fn blaming<T>(file: &str, llvm: Llvm, job: impl FnOnce() -> T) -> T {
    let crashed = format!(
        "error: {file}: LLVM {} crashed on this module, which is corrupt or has met a bug in LLVM\n  \
         help: write the module again, or choose another LLVM with --llvm\n",
        llvm.major()
    );
    let reason = io::Error::other("an allocation failed");
    let starved = format!("error: {}\n", Error::OutOfMemory { file: file.into(), reason });
    LAST_WORDS.set([crashed.as_str(), starved.as_str()]);
    let result = job();
    LAST_WORDS.set(WITHOUT_A_JOB);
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
    // C++ and Rust abort straight after the allocation that failed.
    let is_starved = io::Error::last_os_error().raw_os_error() == Some(libc::ENOMEM);
    // SAFETY: `blaming` keeps the text alive while it is set. Both calls are async-signal-safe.
    unsafe {
        let words = &*LAST_WORDS.get()[usize::from(is_starved)];
        libc::write(libc::STDERR_FILENO, words.as_ptr().cast(), words.len());
        libc::_exit(1);
    }
}

//! Running LLVM so that its fatal errors come back as values.
//!
//! LLVM ends the process if its fatal error handler returns, and cannot be unwound through. So each
//! job gets a thread of its own, which the handler abandons after reporting to the caller.

use std::cell::RefCell;
use std::ffi::{c_char, c_void};
use std::sync::{PoisonError, mpsc};
use std::{io, panic, thread};

use super::api::c_text;
use super::{Context, Llvm, crash};
use crate::Error;

/// LLVM recurses over its input. Only the pages that it touches cost memory.
const STACK_BYTES: usize = 256 << 20;

enum Fatal {
    Error(String),
    OutOfMemory,
}

thread_local! {
    /// Where this thread's job reports a fatal error.
    static FATAL_ERRORS: RefCell<Option<mpsc::Sender<Option<Fatal>>>> = const { RefCell::new(None) };
}

impl Llvm {
    /// Runs `job` in a fresh context. `file` is what messages call its input.
    pub(crate) fn session<T: Send + 'static>(
        self,
        file: &str,
        job: impl FnOnce(&Context) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let _options = (self.needs_process_options())
            .then(|| self.0.options.lock().unwrap_or_else(PoisonError::into_inner));
        let starved = |reason| Error::OutOfMemory { file: file.into(), reason };
        let (sender, ended) = mpsc::channel();
        let name = file.to_owned();
        let work = move || {
            FATAL_ERRORS.set(Some(sender.clone()));
            let result = crash::blaming(&name, self, || {
                panic::catch_unwind(panic::AssertUnwindSafe(|| job(&Context::new(self))))
            });
            let _ = sender.send(None);
            result
        };
        let worker = (thread::Builder::new().name("llvm".into()).stack_size(STACK_BYTES))
            .spawn(work)
            .map_err(starved)?;
        match ended.recv() {
            Ok(Some(Fatal::Error(message))) => {
                return Err(Error::Llvm { file: file.into(), message });
            }
            Ok(Some(Fatal::OutOfMemory)) => {
                return Err(starved(io::Error::other("LLVM could not allocate")));
            }
            Ok(None) | Err(_) => {}
        }
        worker.join().flatten().unwrap_or_else(|payload| panic::resume_unwind(payload))
    }
}

pub(super) extern "C" fn on_fatal_error(reason: *const c_char) {
    let reason = c_text(reason).trim_end().to_owned();
    abandon(Fatal::Error(reason.clone()));
    // The host program uses this library too, and gets LLVM's usual behaviour.
    eprintln!("LLVM ERROR: {reason}");
}

pub(super) extern "C" fn on_failed_allocation(_: *mut c_void, _reason: *const c_char, _: bool) {
    abandon(Fatal::OutOfMemory);
    eprintln!("LLVM ERROR: out of memory");
    std::process::abort();
}

/// Reports to the caller of this thread's job, and never returns, unless there is no job.
fn abandon(fatal: Fatal) {
    if let Some(caller) = FATAL_ERRORS.take() {
        let _ = caller.send(Some(fatal));
        loop {
            thread::park();
        }
    }
}

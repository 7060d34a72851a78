//! Turns a command's outcome into a message and an exit status.

use std::io::{self, Write};
use std::panic::{self, UnwindSafe};
use std::process::ExitCode;

use lanemath_link::Error::{Format, NoTarget};

use crate::cc::Failed;

/// Runs `command` and reports how it ended.
///
/// An error gives status 1, or 2 if it is a [`usage`] error. A closed pipe is quiet, provided that
/// the command writes with `writeln!` and passes the error on: `println!` would panic.
pub fn of(command: impl FnOnce() -> anyhow::Result<()> + UnwindSafe) -> ExitCode {
    panic::set_hook(Box::new(|panic| report(format_args!("this is a bug in lanemath: {panic}"))));
    let error = match panic::catch_unwind(command) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => error,
        Err(_) => return ExitCode::FAILURE,
    };
    if let Some(&Failed(status)) = error.downcast_ref() {
        return ExitCode::from(status);
    }
    if error.chain().any(is_closed_pipe) {
        return ExitCode::SUCCESS;
    }
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    report(format_args!("{error:#}"));
    ExitCode::from(if matches!(error.downcast_ref(), Some(Format { .. } | NoTarget { .. })) {
        2
    } else {
        1
    })
}

/// An error in the command line that the argument parser cannot see by itself.
pub fn usage(message: impl std::fmt::Display) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, format!("{message}\n")).into()
}

fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    cause.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}

fn report(message: std::fmt::Arguments) {
    tell("error", message);
}

/// Prints a message whose `level` is `error`, `warning` or `note`.
pub fn tell(level: &str, message: impl std::fmt::Display) {
    // With standard error closed there is nobody left to tell, and no reason to lose the output.
    let _ = io::stderr().write_all(format!("{level}: {message}\n").as_bytes());
}

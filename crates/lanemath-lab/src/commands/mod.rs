//! The subcommands.

pub mod exceptions;
pub mod fesetround;
pub mod sweep;
pub mod tables;

/// `println!` that returns an error, and does not panic, when the output is closed.
macro_rules! say {
    ($($format:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($format)*)?
    }};
}
use say;

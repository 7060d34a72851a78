//! The emitted IR under real compilers: LLVM 15 to 22, and clang 22.

mod calls;
mod contraction;
mod opencl_header;
mod reference;
mod versions;

use std::io::{Seek, Write};
use std::process::Command;

/// What `command` prints when it reads `input`. It must succeed, and print no warning.
fn pipe(command: &str, input: impl AsRef<[u8]>) -> String {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let mut words = command.split_whitespace();
    let output = Command::new(words.next().unwrap()).args(words).stdin(file).output();
    let output = output.unwrap_or_else(|error| panic!("{command}: {error}"));
    let errors: String = String::from_utf8_lossy(&output.stderr).chars().take(3000).collect();
    assert!(output.status.success() && errors.is_empty(), "{command}:\n{errors}");
    String::from_utf8(output.stdout).unwrap()
}

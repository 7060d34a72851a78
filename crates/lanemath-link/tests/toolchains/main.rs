//! The library with other LLVMs, clang and ptxas. A missing tool fails the test.

mod fmed3;
mod rounding;
mod samples;
#[allow(dead_code, reason = "the other target uses the rest")]
#[path = "../support/mod.rs"]
mod support;
mod tiers;
mod versions;

use std::io::{Seek, Write};
use std::process::Command;

use lanemath_link::Llvm;

/// Each is the one whose `llc-N` is on `PATH`.
fn llvms() -> [Llvm; 8] {
    std::array::from_fn(|index| {
        let name = format!("llc-{}", 15 + index);
        let path = std::env::var_os("PATH").unwrap();
        let llc = std::env::split_paths(&path).find_map(|it| it.join(&name).canonicalize().ok());
        let llc = llc.unwrap_or_else(|| panic!("{name} is not on PATH; scripts/test installs it"));
        let llvm = Llvm::open(llc.ancestors().nth(2).unwrap()).unwrap();
        assert_eq!(llvm.major() as usize, 15 + index);
        llvm
    })
}

/// Runs `command` on `input`, and returns all that it printed.
fn run(command: &mut Command, input: &[u8]) -> String {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).and_then(|()| file.rewind()).unwrap();
    let output =
        command.stdin(file).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let printed = support::text([output.stdout, output.stderr].concat());
    assert!(output.status.success(), "{command:?}: {printed}");
    printed
}

fn assert_ptxas_accepts(ptx: &[u8], target: &str) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("kernel.ptx"), ptx).unwrap();
    let mut ptxas = Command::new(std::env::var_os("LANEMATH_PTXAS").unwrap_or("ptxas".into()));
    run(ptxas.current_dir(&folder).args(["--gpu-name", target, "kernel.ptx"]), b"");
}

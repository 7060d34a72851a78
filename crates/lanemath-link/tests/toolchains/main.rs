//! The library with other LLVMs, clang and ptxas. A missing tool fails the test.

mod fmed3;
mod many_calls;
mod rounding;
mod samples;
#[allow(dead_code, reason = "the other target uses the rest")]
#[path = "../support/mod.rs"]
mod support;
mod tiers;
mod versions;

use std::env;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use lanemath_link::Llvm;

/// Names the only version to test, in a process that [`the_llvms_that_gcc_built_pass_too`] starts.
const ONLY: &str = "LANEMATH_TESTED_LLVM";

fn llvms() -> Vec<Llvm> {
    match env::var(ONLY) {
        Ok(major) => vec![Llvm::open(prefix_of(major.parse().unwrap())).unwrap()],
        Err(_) => [15, 16, 19, 22].map(|major| Llvm::find_version(major).unwrap()).into(),
    }
}

/// The installation whose `llc-N` is on `PATH`.
fn prefix_of(major: u32) -> PathBuf {
    let (name, path) = (format!("llc-{major}"), env::var_os("PATH").unwrap());
    let llc = env::split_paths(&path).find_map(|folder| folder.join(&name).canonicalize().ok());
    let llc = llc.unwrap_or_else(|| panic!("{name} is not on PATH; scripts/test installs it"));
    llc.ancestors().nth(2).unwrap().into()
}

#[test]
fn the_llvms_that_gcc_built_pass_too() {
    for major in ["17", "18", "20", "21"] {
        let mut tests = Command::new(env::current_exe().unwrap());
        tests.args([
            "versions::",
            "fmed3::",
            "many_calls::each",
            "many_calls::a_long",
            "tiers::every_llvm",
            "rounding::rte",
        ]);
        let printed = run(tests.env(ONLY, major), b"");
        assert!(printed.contains("version_dependent_examples_compile"), "{printed}");
    }
}

#[test]
fn a_second_llvm_that_gcc_built_is_refused() {
    assert_eq!(Llvm::open(prefix_of(18)).unwrap().major(), 18);
    let error = Llvm::open(prefix_of(20)).unwrap_err().to_string();
    assert!(error.contains("would share global state with LLVM 18"), "{error}");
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
    let mut ptxas = Command::new(env::var_os("LANEMATH_PTXAS").unwrap_or("ptxas".into()));
    run(ptxas.current_dir(&folder).args(["--gpu-name", target, "kernel.ptx"]), b"");
}

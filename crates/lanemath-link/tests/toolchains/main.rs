//! The library with other LLVMs, clang and ptxas. A missing tool fails the test.

mod fmed3;
mod front_ends;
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

/// The installation whose `llc-N` is on `PATH`, or one without programs beside that folder.
fn prefix_of(major: u32) -> PathBuf {
    let path = env::var_os("PATH").unwrap();
    let prefix_in = |folder: PathBuf| match folder.join(format!("llc-{major}")).canonicalize() {
        Ok(llc) => Some(llc.ancestors().nth(2)?.into()),
        Err(_) => folder.join(format!("../llvm-{major}")).canonicalize().ok(),
    };
    let prefix = env::split_paths(&path).find_map(prefix_in);
    prefix.unwrap_or_else(|| panic!("LLVM {major} is missing; scripts/test installs it"))
}

/// conda-forge has only the library of newer ones.
const NEWEST_LLC: u32 = 22;

/// What that LLVM's `llc` makes of `ir` with `flags`, or else its library with its defaults.
fn llc(llvm: Llvm, target: &str, flags: &[&str], ir: &[u8]) -> String {
    if llvm.major() <= NEWEST_LLC {
        return run(
            Command::new(format!("llc-{}", llvm.major())).args(["-mcpu", target]).args(flags),
            ir,
        );
    }
    let source = lanemath_link::Source::new("for_llc.ll", ir).unwrap();
    support::text(llvm.compile_as_it_is(&source, &target.parse().unwrap(), None).unwrap())
}

#[test]
fn the_llvms_that_gcc_built_pass_too() {
    for major in ["17", "18", "20", "21", "23"] {
        let mut tests = Command::new(env::current_exe().unwrap());
        tests.args([
            "versions::",
            "fmed3::",
            "front_ends::each",
            "front_ends::text",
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

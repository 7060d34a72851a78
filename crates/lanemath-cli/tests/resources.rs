//! What `link` says when the system, and not the module, is at fault.
#![cfg(target_os = "linux")]

use std::process::Command;

/// Links `ir` to `output` in a shell that has run `setup`, and returns the message that it fails with.
fn failure(setup: &str, ir: &str, output: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("k.ll"), ir).unwrap();
    let script = format!("{setup}; exec \"$0\" link k.ll --target gfx942 -o {output}");
    let mut shell = Command::new("sh");
    let ended = shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_lanemath")])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert_eq!(ended.status.code(), Some(1), "{ended:?}");
    String::from_utf8(ended.stderr).unwrap()
}

#[test]
fn running_out_of_memory_is_not_blamed_on_the_module() {
    let ir = "@table = addrspace(1) global { i8, [3000000000 x i8] } { i8 1, [3000000000 x i8] zeroinitializer }";
    let message = failure("ulimit -v 900000", ir, "k.o");
    assert!(message.contains("out of memory") && !message.contains("corrupt"), "{message}");
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let ir = "define amdgpu_kernel void @k() { ret void }";
    let message = failure("export TMPDIR=$PWD/missing", ir, "k.hsaco");
    assert!(message.contains("/missing") && message.contains("set TMPDIR"), "{message}");
}

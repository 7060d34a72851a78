//! `emit` and `sdk`, run as a user would.

use std::fs;
use std::path::Path;
use std::process::Command;

/// The exit status, and standard output and error together.
fn run(folder: &Path, args: &[&str]) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_lanemath"))
        .args(args)
        .current_dir(folder)
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into();
    (output.status.code().unwrap(), text)
}

fn exports(args: &str, only: &str) -> Vec<String> {
    let args: Vec<_> =
        ["emit", "-o", "-", "--only", only].into_iter().chain(args.split(' ')).collect();
    let (status, text) = run(Path::new("."), &args);
    assert_eq!(status, 0, "{text}");
    let exported =
        text.lines().filter(|line| line.starts_with("define") && !line.contains("internal"));
    exported.map(|line| line.split(['@', '(']).nth(1).unwrap().into()).collect()
}

#[test]
fn only_takes_functions_types_and_symbols_as_they_are_typed() {
    assert_eq!(
        exports("--abi libdevice", "sinh, __nv_brev,"),
        ["__nv_sinh", "__nv_sinhf", "__nv_brev"]
    );
    assert_eq!(
        exports("--abi OCML --target gfx942", "SINH.F16"),
        ["__ocml_sinh_f16", "__ocml_sinh_2f16"]
    );
    assert_eq!(exports("--abi lanemath --target sm_90", "exp.f32,exp.f32"), ["lanemath_exp_f32"]);
    assert_eq!(exports("--abi spirv", "isinf.f64").len(), 6);

    let (status, header) =
        run(Path::new("."), &["emit", "--only", "lanemath_exp_f16", "--format", "h", "-o", "-"]);
    assert!(
        status == 0 && header.contains(" lanemath_exp_f16(") && !header.contains("lanemath_log")
    );
}

#[test]
fn a_wrong_request_says_why_and_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    for (args, status, message) in [
        ("--only epx -o old.ll", 2, "did you mean `exp`?"),
        ("--only , -o old.ll", 2, "names no function"),
        ("--abi libdevice --only exp.f16 -o old.ll", 2, "has no `exp.f16`"),
        ("--abi ocml -o old.h", 2, "only lanemath's own names"),
        ("-o old.o", 2, ".ll .bc .h"),
        ("--for-llvm 6 -o old.ll", 2, "7.."),
        ("--target sm90 -o old.ll", 2, "sm_90"),
        ("--llvm 15 -o old.ll", 2, "--for-llvm"),
        ("--for-llvm 7 -o old.bc", 1, "LLVM 7 cannot read the bitcode"),
    ] {
        let args: Vec<_> = ["emit"].into_iter().chain(args.split(' ')).collect();
        let old = folder.path().join(args.last().unwrap());
        fs::write(&old, "old").unwrap();
        let outcome = run(folder.path(), &args);
        assert!(outcome.0 == status && outcome.1.contains(message), "{args:?}: {outcome:?}");
        assert_eq!(fs::read(old).unwrap(), b"old");
    }
}

#[test]
fn sdk_takes_the_rest_from_rocm_and_never_overwrites_an_installation() {
    let folder = tempfile::Builder::new().prefix("à la carte ").tempdir().unwrap();
    let real = folder.path().join("opt/rocm/amdgcn/bitcode");
    fs::create_dir_all(&real).unwrap();
    for name in ["ocml.bc", "ockl.bc", "oclc_isa_version_942.bc"] {
        fs::write(real.join(name), "theirs").unwrap();
    }
    let refused = |args: &[&str], message| {
        let (status, text) = run(folder.path(), args);
        assert!(status == 1 && text.contains(message), "{args:?}: {text}");
    };
    refused(&["sdk", "opt"], "would be overwritten");
    refused(&["sdk", "sdk", "--rocm", "opt"], "holds ockl.bc");
    assert!(!folder.path().join("sdk").exists());

    let (status, text) = run(folder.path(), &["sdk", "sdk", "--rocm", "opt/rocm"]);
    assert!(status == 0 && text.contains("Only the math is replaced"), "{text}");
    refused(&["sdk", "sdk", "--rocm", "sdk/rocm"], "the folder that is to be written");
    let ours = folder.path().join("sdk/rocm/amdgcn/bitcode");
    assert_eq!(fs::read(ours.join("ockl.bc")).unwrap(), b"theirs");
    assert!(fs::read(ours.join("ocml.bc")).unwrap().starts_with(b"BC"));
    assert_eq!(fs::read(real.join("ocml.bc")).unwrap(), b"theirs");
}

//! The commands that read kernels, as a user runs them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const UNRESOLVED: &str = r#"target triple = "amdgcn-amd-amdhsa"
    define amdgpu_kernel void @k() { call void @"say \22hi\22\0A"() ret void }
    declare void @"say \22hi\22\0A"()"#;

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

/// A folder with two kernels of the examples, and one that cannot be linked.
fn folder() -> TempDir {
    let folder = tempfile::Builder::new().prefix("à la carte ").tempdir().unwrap();
    let examples: PathBuf = [env!("CARGO_MANIFEST_DIR"), "../../examples"].iter().collect();
    fs::copy(examples.join("wrap_phase_nvptx.ll"), folder.path().join("nv.ll")).unwrap();
    fs::copy(examples.join("legacy_ldexp.ll"), folder.path().join("amd.ll")).unwrap();
    fs::write(folder.path().join("bad.ll"), UNRESOLVED).unwrap();
    folder
}

fn lanemath(folder: impl AsRef<Path>, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lanemath"));
    command.current_dir(folder).args(line.split(' '));
    command
}

fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ran { status: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
}

#[track_caller]
fn succeed(command: &mut Command) -> String {
    let ran = run(command);
    assert_eq!((ran.status, &*ran.err), (Some(0), ""));
    ran.out
}

#[test]
fn the_main_job_runs_as_documented() {
    let folder = folder();
    let output = folder.path().join("black_scholes.ptx");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    succeed(lanemath(root, "link examples/black_scholes.ll --target sm_90 -o").arg(&output));
    assert!(fs::read_to_string(output).unwrap().contains(".entry black_scholes("));
}

#[test]
fn the_ending_picks_the_form() {
    let folder = folder();
    // An ELF file's type is at byte 16: 1 if it is relocatable, and 3 if it is loadable.
    for (name, start, elf_type) in [
        ("k.ll", &b"; ModuleID"[..], None),
        ("k.BC", b"BC\xc0\xde", None),
        ("k.s", b"\t.", None),
        ("k.o", b"\x7fELF", Some(1)),
        ("-k;é.hsaco", b"\x7fELF", Some(3)),
    ] {
        succeed(&mut lanemath(&folder, &format!("link amd.ll --target gfx942 --output={name}")));
        let bytes = fs::read(folder.path().join(name)).unwrap();
        assert!(bytes.starts_with(start) && elf_type.is_none_or(|ty| bytes[16] == ty), "{name}");
    }
}

#[test]
fn a_dash_is_standard_input_or_output() {
    let folder = folder();
    let input = || fs::File::open(folder.path().join("nv.ll")).unwrap();
    let piped = |line| succeed(lanemath(&folder, line).stdin(input()));
    assert!(piped("link - --target sm_80 -o - --format ptx").contains(".entry wrap_phase("));
    assert!(piped("rewrite - --target sm_80 -o -").contains("frem float"));
}

#[test]
fn each_failure_has_its_status_and_leaves_the_output_alone() {
    let folder = folder();
    fs::write(folder.path().join("out.s"), "precious").unwrap();
    fs::create_dir(folder.path().join("folder.s")).unwrap();
    for (line, status, words) in [
        ("link absent.ll --target sm_80 -o out.s", 1, "cannot read absent.ll: "),
        (
            "link bad.ll --target gfx942 -o out.s",
            1,
            "bad.ll: nothing defines `say \\\"hi\\\"\\n`\n  in: `k`",
        ),
        ("link nv.ll --target gfx942 -o out.s", 1, "nv.ll: its triple"),
        ("link nv.ll --target sm_80 --library amd.ll -o out.s", 1, "amd.ll: its triple"),
        ("link nv.ll --target sm_80 --llvm 14 -o out.s", 1, "LLVM 14 is too old"),
        ("link nv.ll --target sm_80 --llvm nv.ll -o out.s", 1, "cannot load LLVM from nv.ll"),
        ("link nv.ll --target sm_81 -o out.s", 1, "did you mean"),
        ("link nv.ll --target sm_80 -o absent/out.s", 1, "cannot write absent/out.s: "),
        ("link nv.ll --target sm_80 -o folder.s", 1, "cannot write folder.s: "),
        ("link nv.ll --target sm80 -o out.s", 2, "did you mean `sm_80`"),
        ("link nv.ll -o out.s", 2, "--target"),
        ("link nv.ll --target sm_80 -o out.cubin", 2, "must be one of .ll .bc .ptx"),
        ("link nv.ll --target sm_80 -o out.s --format hsaco", 2, "cannot write .hsaco for sm_80"),
        ("rewrite nv.ll --target sm_80 -o out.s", 2, "must be one of .ll .bc\n"),
        ("cost exp.f32", 2, "--target"),
        ("cost epx.f32 --target sm_80", 2, "did you mean `exp`"),
    ] {
        let ran = run(&mut lanemath(&folder, line));
        assert!(
            ran.status == Some(status) && ran.err.contains(words),
            "{line}: {:?} {}",
            ran.status,
            ran.err
        );
    }
    assert_eq!(fs::read_to_string(folder.path().join("out.s")).unwrap(), "precious");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5, "something was left behind");
}

#[test]
fn a_missing_lld_is_named() {
    let ran = run(lanemath(folder().path(), "link amd.ll --target gfx942 -o k.hsaco")
        .env("LANEMATH_LLD", "./absent"));
    assert!(
        ran.status == Some(1) && ran.err.contains("lld failed: cannot run ./absent"),
        "{}",
        ran.err
    );
}

#[cfg(unix)]
#[test]
fn an_output_keeps_its_permissions_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder();
    let file = folder.path().join("real.ptx");
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.ptx", folder.path().join("link.ptx")).unwrap();
    succeed(&mut lanemath(&folder, "link nv.ll --target sm_80 -o link.ptx"));
    assert!(fs::read_to_string(&file).unwrap().contains(".entry"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn corrupt_bitcode_never_ends_in_a_signal() {
    let folder = folder();
    succeed(&mut lanemath(&folder, "rewrite amd.ll --target gfx942 -o clean.bc"));
    let clean = fs::read(folder.path().join("clean.bc")).unwrap();
    let mut refused = 0;
    for position in (40..clean.len()).step_by(clean.len() / 24) {
        let mut corrupt = clean.clone();
        corrupt[position] ^= 0x5a;
        fs::write(folder.path().join("corrupt.bc"), corrupt).unwrap();
        let ran = run(&mut lanemath(&folder, "link corrupt.bc --target gfx942 -o out.s"));
        let is_refusal = ran.status == Some(1) && ran.err.contains("error: corrupt.bc: ");
        assert!(
            is_refusal || ran.status == Some(0),
            "byte {position}: {:?} {}",
            ran.status,
            ran.err
        );
        refused += usize::from(is_refusal);
    }
    assert!(refused > 5);
}

#[cfg(unix)]
#[test]
fn a_crash_inside_llvm_is_a_message() {
    // LLVM's parser recurses once for each level, until its stack overflows.
    let folder = folder();
    fs::write(folder.path().join("deep.ll"), format!("@g = global {}", "{".repeat(8 << 20)))
        .unwrap();
    let ran = run(&mut lanemath(&folder, "check deep.ll --target sm_80"));
    assert!(
        ran.status == Some(1) && ran.err.contains("deep.ll: LLVM") && ran.err.contains("crashed"),
        "{}",
        ran.err
    );
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    let folder = folder();
    for (line, status, err) in [
        ("link nv.ll --target sm_80 -o -", 0, ""),
        ("cost amd.ll --target gfx942", 0, ""),
        ("check bad.ll --target gfx942", 1, "error: bad.ll does not compile for gfx942\n"),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = run(lanemath(&folder, line).stdout(Stdio::from(writer)));
        assert_eq!((ran.status, &*ran.err), (Some(status), err), "{line}");
    }
}

#[test]
fn check_prints_the_same_as_text_and_as_json() {
    let folder = folder();
    let text = run(&mut lanemath(&folder, "check bad.ll --target gfx942"));
    assert!(text.out.starts_with("error[unresolved-call]: nothing defines"), "{}", text.out);
    assert!(text.out.ends_with("k: IEEE mode on, f32 subnormals kept, f64 subnormals kept\n1 error and 0 warnings for gfx942\n"));

    let ran = run(&mut lanemath(&folder, "check bad.ll --target gfx942 --json"));
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let finding = &report["findings"][0];
    assert_eq!((text.status, ran.status), (Some(1), Some(1)));
    assert_eq!(
        (&finding["symbol"], &finding["call_chain"]),
        (&json!("say \"hi\"\n"), &json!(["k"]))
    );
    assert!(text.out.contains(finding["remedy"].as_str().unwrap()));
    assert_eq!(report["kernels"][0]["ieee"], json!(true));
    assert!(
        succeed(&mut lanemath(&folder, "check nv.ll --target sm_80"))
            .ends_with("0 errors and 0 warnings for sm_80\n")
    );
}

#[test]
fn cost_prints_a_table() {
    let table = succeed(&mut lanemath(folder().path(), "cost exp.f32 --target gfx942"));
    let rows: Vec<Vec<&str>> =
        table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(
        rows[0],
        [
            "name",
            "code",
            "common",
            "total",
            "valu-common",
            "valu-total",
            "registers",
            "sgprs",
            "scratch"
        ]
    );
    assert!(matches!(rows[1][..], ["exp.f32", "AMDGPU", _, _, _, _, _, _, "0"]), "{table}");
}

#[test]
fn the_version_names_the_llvm() {
    let printed = succeed(&mut lanemath(".", "--version"));
    assert!(
        printed.starts_with(concat!("lanemath ", env!("CARGO_PKG_VERSION"), "\nLLVM ")),
        "{printed}"
    );
}

#[test]
fn the_tier_reaches_the_code_or_is_refused() {
    let folder = folder();
    let kernel = "target triple = \"nvptx64-nvidia-cuda\"\ndeclare float @expf(float)\n\
        define float @f(float %x) { %y = call float @expf(float %x) ret float %y }";
    fs::write(folder.path().join("exp.ll"), kernel).unwrap();
    for line in [
        "link exp.ll --target sm_90 -o -",
        "kernels exp.f32 --target sm_90 -o -",
        "emit --abi libdevice --only __nv_expf -o -",
    ] {
        let output = |tier| succeed(&mut lanemath(&folder, &format!("{line} --tier {tier}")));
        assert!(output("fast").contains("ex2.approx"), "{line}");
        assert!(!output("portable").contains("ex2.approx"), "{line}");
    }
    let cost =
        |more| succeed(&mut lanemath(&folder, &format!("cost exp.f32 --target gfx942{more}")));
    assert_ne!(cost(""), cost(" --tier fast"));

    for line in ["link exp.ll --strict -o -", "cost exp.ll --strict", "emit -o x.h", "emit -o -"] {
        let ran = run(&mut lanemath(&folder, &format!("{line} --tier fast")));
        assert!(ran.status == Some(2) && ran.err.contains("--tier fast"), "{line}: {}", ran.err);
    }
}

#[test]
fn the_correct_tier_reaches_the_code_and_names_what_it_lacks() {
    let folder = folder();
    for line in [
        "kernels exp.f64 sinh.f64 --target sm_90 -o -",
        "emit --abi libdevice --only __nv_exp,__nv_sinh -o -",
        "emit --only exp.f64,sinh.f64 --format h -o -",
    ] {
        let [portable, correct] = ["portable", "correct"]
            .map(|tier| run(&mut lanemath(&folder, &format!("{line} --tier {tier}"))));
        assert!(correct.out.contains("cr_exp") && !portable.out.contains("cr_exp"), "{line}");
        assert!(portable.err.is_empty() && correct.err.ends_with("portable: sinh.f64\n"), "{line}");
    }
    let figures = |line| {
        let table = succeed(&mut lanemath(&folder, &format!("cost {line} --target gfx942")));
        Vec::from_iter(table.split_whitespace().filter_map(|it| it.parse::<u32>().ok()))
    };
    assert_eq!(figures("exp.f32 --tier correct"), figures("cr_exp.f32"));
    assert_ne!(figures("exp.f32"), figures("cr_exp.f32"));
}

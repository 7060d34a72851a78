//! The command, as it is used.

use std::fs;
use std::path::Path;
use std::process::Command;

use lanemath_lab::sweep::Plan;

/// Runs `lanemath-lab` in `folder`, expects an exit status, and returns all that it printed.
#[track_caller]
fn lab(folder: &Path, args: &str, status: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lanemath-lab"));
    command
        .current_dir(folder)
        .args(args.split(' '))
        .env("LANEMATH_SLEEF", folder.join("absent.so"));
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{args}: {text}");
    text
}

#[track_caller]
fn assert_says(text: String, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}

#[test]
fn tables_are_read_as_editors_save_them() {
    let folder = tempfile::tempdir().unwrap();
    let run = |text: &str, status| {
        fs::write(folder.path().join("exp.f32.tsv"), text).unwrap();
        lab(folder.path(), "tables .", status)
    };
    let clean = run("0x00000000\t0x3f800000\t0\n0x3f800000\t0x402df854\t0.346233\n", 0);
    let untidy = "\u{feff}# e⁰ and e\r\n0x0 0x3F800000 0\r\n\r\n0X3F800000\t0x402DF854\t0.346233\t";
    assert_eq!(run(untidy, 0), clean);
    assert_says(clean, "ok, 2 rows");

    assert_says(run("0x0\t0x3f800000\t0\n0x0\t0x3f800002\t0\n", 1), "line 2");
    assert_says(run("0x0\t0x3f800000\n", 1), "line 1: expected 3 fields");
    assert_says(run("1.0\t0x3f800000\t0\n", 1), "`1.0` is no bit pattern");
    assert_says(run("0x3ff0000000000000\t0x3f800000\t0\n", 1), "too many bits for f32");
    assert_says(run("0x0\t0x3f800000\t0,25\n", 1), "`0,25` is no residual");
    assert_says(run("\n", 1), "no rows");
}

#[test]
fn a_table_of_an_unknown_function_is_not_skipped_silently() {
    let folder = tempfile::tempdir().unwrap();
    assert_says(lab(folder.path(), "tables .", 1), "has no NAME.TYPE.tsv");
    fs::write(folder.path().join("zeta.f32.tsv"), "0x0\t0xbf000000\t0\n").unwrap();
    assert_says(lab(folder.path(), "tables .", 1), "zeta.f32");
    assert_says(lab(folder.path(), "tables . --allow-missing", 0), "zeta.f32");
}

#[test]
fn a_table_is_also_held_against_the_correctly_rounded_form() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("exp.f32.tsv"), "0x0\t0x3f800001\t-0.1\n").unwrap();
    assert_says(lab(folder.path(), "tables .", 1), "wrong results in cr_exp.f32");
}

#[test]
fn hard_cases_are_read_and_tried_with_every_sign() {
    let folder = tempfile::tempdir().unwrap();
    assert_says(lab(folder.path(), "hard .", 1), "has no NAME.TYPE.txt");
    let run = |text: &str, status| {
        fs::write(folder.path().join("pow.f32.txt"), text).unwrap();
        lab(folder.path(), "hard .", status)
    };
    assert_says(run("# x, y\r\n0x1.8p+1\t-0X2\r\n\n+0x.8P-148 0x1p0", 0), "ok, 8 inputs");
    assert_says(run("0x1p0\n", 1), "line 1: expected 2 arguments, found 1");
    assert_says(run("0x1p0 1.5\n", 1), "`1.5` is no hexadecimal float");
    assert_says(run("0x1p0 0x1p\n", 1), "`0x1p` is no hexadecimal float");
    assert_says(run("\n", 1), "no rows");

    run("0x2 0x3", 0);
    fs::write(folder.path().join("zeta.f32.txt"), "0x2\n").unwrap();
    assert_says(lab(folder.path(), "hard .", 1), "zeta.f32");
    assert_says(lab(folder.path(), "hard . --allow-missing", 0), "zeta.f32");
}

#[test]
fn shards_add_up_to_the_whole_sweep() {
    let folder = tempfile::tempdir().unwrap();
    let lab = |args: &str, status| lab(folder.path(), args, status);
    let sweep = "sweep exp.f32 pow.f64 floor.bf16 --samples 3000 --stride 1021";
    lab(&format!("{sweep} --records whole --plots direct --threads 1"), 0);
    lab(&format!("{sweep} --records parts --shard 1/3"), 0);
    lab(&format!("{sweep} --records more --shard 3/3"), 0);
    assert_says(lab("report parts more --allow-missing", 1), "lacks shard 2/3");
    lab(&format!("{sweep} --records parts --shard 2/3"), 0);

    let page = lab("report whole --allow-missing", 0);
    assert_eq!(lab("report parts more --allow-missing --plots merged", 0), page);
    assert_says(page, "; 1 in 1021 | not measured |");
    assert_says(lab("report whole", 1), "no record of exp.f64");
    let plot =
        |name: &str| fs::read_to_string(folder.path().join(name).join("exp.f32.svg")).unwrap();
    assert_eq!(plot("merged"), plot("direct"));
    assert!(plot("merged").matches("<circle").count() > 100);
}

#[test]
fn the_page_hides_no_failure_and_takes_no_stale_record() {
    let folder = tempfile::tempdir().unwrap();
    lab(folder.path(), "sweep exp.f64 --samples 10 --records .", 0);
    let path = folder.path().join("exp.f64.screened-10.1-of-1.json");
    let record = fs::read_to_string(&path).unwrap();
    let report = |text: String| {
        fs::write(&path, text).unwrap();
        lab(folder.path(), "report . --allow-missing", 1)
    };
    assert_says(report(record.replace("\"failed\":0", "\"failed\":3")), "**3 miss the bound**");
    assert_says(report(record.replace("exp.f64", "log.f64")), "log.f64 has changed since");
    assert_says(report(record[..40].to_owned()), "cannot read ./exp.f64.screened-10.1-of-1.json");
}

#[test]
fn the_page_says_which_functions_step_backward() {
    let folder = tempfile::tempdir().unwrap();
    lab(folder.path(), "sweep exp.f32 --stride 65521 --records .", 0);
    let path = folder.path().join("exp.f32.stride-65521.1-of-1.json");
    let record = fs::read_to_string(&path).unwrap();
    for (field, row) in [
        ("", "| Not counted | `exp`"),
        ("\"backward_steps\":0,", "| None: monotonic | `exp` |"),
        ("\"backward_steps\":7,", "| Some | `exp` (7) |"),
    ] {
        fs::write(&path, record.replace("\"failed\"", &format!("{field}\"failed\""))).unwrap();
        assert_says(lab(folder.path(), "report . --allow-missing", 0), row);
    }
}

#[test]
fn a_ledger_keeps_the_functions_that_were_not_swept_again() {
    let folder = tempfile::tempdir().unwrap();
    let lab = |args: &str| lab(folder.path(), args, 0);
    lab("sweep exp.f64 log.f64 --samples 2000 --records old");
    lab("report old --ledger kept --allow-missing");
    lab("sweep log.f64 --samples 5000 --records new");
    let page = lab("report old new --allow-missing");
    assert_eq!(lab("report new --ledger kept --allow-missing"), page);
    assert_eq!(lab("report --ledger kept --allow-missing"), page);
}

#[test]
fn the_accuracy_page_rests_on_full_sweeps_of_the_functions_as_they_are() {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(here.join("../../docs/accuracy.md")).unwrap();
    assert!(lab(here, "report --ledger accuracy.jsonl", 0) == page, "docs/accuracy.md is stale");

    let ledger = fs::read_to_string(here.join("accuracy.jsonl")).unwrap();
    for line in ledger.lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let function = crate::function(record["function"].as_str().unwrap());
        let wanted = match Plan::choose(function, Plan::Sampled(0), Some(Plan::Interpolated)) {
            Plan::Every16 => 1 << 16,
            Plan::Interpolated => 1 << 32,
            _ => 10_000_000,
        };
        assert!(record["summary"]["inputs"].as_u64().unwrap() >= wanted, "{function}");
    }
}

#[test]
fn mistakes_in_the_arguments_are_named() {
    let here = Path::new(".");
    assert_says(lab(here, "sweep exp.f128", 1), "the catalog has no `exp.f128`");
    assert_says(lab(here, "sweep exp --shard 0/4", 2), "I from 1 to N");
    assert_says(lab(here, "sweep exp --stride 0", 2), "--stride");
    assert_says(lab(here, "sweep exp --interpolate", 2), "--exhaustive");
    assert_says(lab(here, "bench exp --isa scalar", 1), "set LANEMATH_SLEEF");
    for len in [0, 100, 1 << 21] {
        assert_says(lab(here, &format!("bench exp --len {len}"), 2), "a multiple of 64");
    }
}

/// The benchmark itself fails unless each peer computes what lanemath does.
#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
fn benchmarks_print_a_figure_for_every_peer() {
    let folder = tempfile::tempdir().unwrap();
    let directed = "--mode directed --isa scalar --len 192";
    for (args, columns) in [("exp pow --mode scalar", 3), (directed, 5)] {
        let text = lab(folder.path(), &format!("bench {args} --rounds 1 --charts ."), 0);
        let figures = text.split('|').filter(|cell| cell.trim().parse::<f64>().is_ok()).count();
        // Four functions, and two means of the ratios.
        assert_eq!(figures, 4 * columns + 2 * (columns / 2), "{text}");
    }
    assert_says(fs::read_to_string(folder.path().join("calls-scalar.svg")).unwrap(), "pow.f64");
}

/// glibc's libm stands in for a library without vector names.
#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
fn the_libm_benchmark_needs_every_name() {
    let here = Path::new(".");
    assert_says(lab(here, "libm missing.so", 1), "cannot load");
    let libm = Command::new("cc").arg("-print-file-name=libm.so.6").output().unwrap().stdout;
    let args = format!("libm {}", String::from_utf8(libm).unwrap().trim());
    assert_says(lab(here, &args, 1), "the library has no _ZGVdN8v_expf");
}

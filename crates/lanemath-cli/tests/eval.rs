//! `eval`, `list` and `selftest`, run as a user would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use lanemath::{Isa, catalog};

fn lanemath(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lanemath"));
    command
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error.
fn run(args: &str, input: &[u8]) -> (i32, String, String) {
    let mut child = lanemath(args).spawn().unwrap();
    // A refusal may come before all is written.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn arguments_may_be_negative_and_flags_may_follow() {
    for (args, expected) in [
        ("pow.f32 -2 3", "-8.0"),
        ("exp.f64 -INF --on scalar", "0.0"),
        ("fmin.f64 --on fallback -1e-3 -.5", "-0.5"),
        ("fmod.f32 -0x1.8p3 5", "-2.0"),
        ("log.f32 -1", "nan"),
        ("exp.f16 0x4100 --bits", "0x4a17"),
        ("sqrt.bf16 2", "1.414"),
    ] {
        assert_eq!(
            run(&format!("eval {args}"), b""),
            (0, format!("{expected}\n"), String::new()),
            "{args}"
        );
    }
}

#[test]
fn input_may_be_saved_by_any_editor() {
    let utf16: Vec<u8> =
        "\u{feff}2 3\r\n4 0.5\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let inputs: [&[u8]; 5] = [
        b"2 3\n4 0.5",
        b"\xef\xbb\xbf2\t3\r\n4 0.5\r\n",
        b"# caf\xe9\n\n  2   3 # cube\n4 .5\n\n",
        b"2 3\r4 0.5\r",
        &utf16,
    ];
    for input in inputs {
        assert_eq!(
            run("eval pow.f64", input),
            (0, "8.0\n2.0\n".into(), String::new()),
            "{input:?}"
        );
    }
}

#[test]
fn a_bad_line_is_named_and_earlier_results_are_kept() {
    let long = format!("4\n\n{}\n", "1".repeat(70_000));
    for (input, cause) in [
        ("4\n\n1,5\n", "comma"),
        ("4\n\nfour\n", "`four`"),
        ("4\n\n1 2\n", "takes 1"),
        (&long, "limit"),
    ] {
        let (status, results, message) = run("eval sqrt.f32", input.as_bytes());
        assert_eq!((status, results.as_str()), (1, "2.0\n"));
        assert!(message.contains("line 3") && message.contains(cause), "{message}");
    }
}

#[test]
fn wrong_usage_gets_a_hint() {
    for (args, hint) in [
        ("exq.f32 1", "`exp`"),
        ("exp 1", "exp.f32"),
        ("exp.f80 1", "exp.f64"),
        ("pow.f32 1", "takes 2"),
    ] {
        let (status, _, message) = run(&format!("eval {args}"), b"");
        assert!(status == 2 && message.contains(hint), "{args}: {message}");
    }
}

#[test]
fn each_line_is_answered_before_the_next_and_a_closed_pipe_is_quiet() {
    let mut child = lanemath("eval sqrt.f64").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"9.0\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "3.0\n");

    input.write_all(b"16\n").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn list_shows_the_catalog() {
    assert!(
        run("list", b"")
            .1
            .lines()
            .any(|line| line.starts_with("pow(x, y)") && line.ends_with("< 1 ULP"))
    );
    let listed: Vec<serde_json::Value> = serde_json::from_str(&run("list --json", b"").1).unwrap();
    assert_eq!(listed.len(), catalog::functions().len());
    assert!(listed.iter().any(|entry| entry["name"] == "erfc"
        && entry["type"] == "f64"
        && entry["bound"] == "≤ 2 ULP"));
}

#[test]
fn each_instruction_set_passes_the_selftest_or_is_refused() {
    for isa in Isa::ALL {
        let (status, report, message) = run(&format!("selftest --on {isa}"), b"");
        if isa.is_available() {
            assert!(
                status == 0
                    && report.starts_with(&format!("{0} of {0} ", catalog::functions().len())),
                "{message}"
            );
        } else {
            assert!(status == 1 && message.contains("cannot run"), "{message}");
        }
    }
}

#[test]
fn a_spreadsheets_cells_are_read_or_named_and_never_dropped() {
    let quoted = b"#comment!\n\"2\"\t\"3\" #N/A\n\" 4 \" 0.5\n";
    assert_eq!(run("eval pow.f64", quoted), (0, "8.0\n2.0\n".into(), String::new()));
    for (cell, cause) in [
        ("#N/A", "`#N/A` is a spreadsheet's error"),
        ("\"#DIV/0!\"", "`#DIV/0!` is a spreadsheet's error"),
        ("#NAME?\t1", "`#NAME?` is a spreadsheet's error"),
        ("#¡VALOR!", "a spreadsheet's error"),
        ("\"\"", "is not a number"),
        ("1;", "semicolon"),
        ("\"1,5\";\"2\"", "semicolon"),
    ] {
        let (status, out, err) = run("eval exp.f64", format!("0\n{cell}\n0\n").as_bytes());
        assert!(
            status == 1 && out == "1.0\n" && err.contains("line 2") && err.contains(cause),
            "{cell}: {err}"
        );
    }
}

//! Our folding of `llvm.amdgcn.fmed3` against LLVM 22's.

use std::collections::BTreeMap;
use std::process::Command;

use lanemath_link::{Format, Llvm};

use crate::support::{self, AMD, module, text};
use crate::{llvms, run};

/// Quiet and signalling NaNs, infinities, zeros and numbers, in each type.
const CONSTANTS: [(&str, &str, [&str; 8]); 3] = [
    (
        "half",
        "f16",
        ["0xH7E01", "0xHFD00", "0xH7C00", "0xHFC00", "0xH0000", "0xH8000", "0xH3C00", "0xHC000"],
    ),
    ("float", "f32", WIDE),
    ("double", "f64", WIDE),
];
const WIDE: [&str; 8] = [
    "0x7FF8000020000000",
    "0xFFF4000000000000",
    "0x7FF0000000000000",
    "0xFFF0000000000000",
    "0.0",
    "-0.0",
    "1.0",
    "-2.0",
];

/// A calling convention and attributes. The first two get every combination of operands.
const MODES: [(&str, &str); 7] = [
    ("", ""),
    ("", "\"amdgpu-ieee\"=\"false\""),
    ("amdgpu_ps", ""),
    ("amdgpu_cs", ""),
    ("amdgpu_ps", "\"amdgpu-ieee\"=\"true\""),
    ("amdgpu_gfx", ""),
    ("", "strictfp"),
];

/// One function for each case, named after it, of which `keep` sees the mode and the operands.
fn cases(keep: impl Fn(usize, [&str; 3]) -> bool) -> String {
    let mut text = String::new();
    for (ty, suffix, constants) in CONSTANTS {
        let classes = |variable| [&[variable, "undef", "poison"][..], &constants].concat();
        let [xs, ys, zs] = ["%x", "%y", "%z"].map(classes);
        let triples = xs.iter().flat_map(|&a| ys.iter().map(move |&b| (a, b)));
        for [a, b, c] in triples.flat_map(|(a, b)| zs.iter().map(move |&c| [a, b, c])) {
            for (mode, (convention, attributes)) in
                MODES.into_iter().enumerate().filter(|(mode, _)| keep(*mode, [a, b, c]))
            {
                let strict = if attributes == "strictfp" { attributes } else { "" };
                text += &format!(
                    "define {convention} {ty} @\"{ty} {mode} {a} {b} {c}\"({ty} %x, {ty} %y, {ty} %z) {attributes} {{
                      %r = call {ty} @llvm.amdgcn.fmed3.{suffix}({ty} {a}, {ty} {b}, {ty} {c}) {strict}
                      ret {ty} %r
                    }}\n"
                );
            }
        }
        text += &format!("declare {ty} @llvm.amdgcn.fmed3.{suffix}({ty}, {ty}, {ty})\n");
    }
    text
}

fn variables(operands: [&str; 3]) -> usize {
    operands.iter().filter(|operand| operand.starts_with('%')).count()
}

/// Each function's body, without the names of results and the calls' attributes.
fn bodies(ir: &str) -> BTreeMap<String, String> {
    let body = |function: &str| {
        let (head, body) = function.split_once("{\n").unwrap();
        let words = body.split("\n}").next().unwrap().split_whitespace();
        let words =
            words.filter(|word| !word.starts_with('#') && !matches!(*word, "tail" | "%r" | "%1"));
        (head.split('"').nth(1).unwrap().to_owned(), Vec::from_iter(words).join(" "))
    };
    ir.split("\ndefine ").skip(1).map(body).collect()
}

fn opt_22(passes: &str, target: &str, ir: &[u8]) -> BTreeMap<String, String> {
    bodies(&run(Command::new("opt-22").args(["-S", "-passes", passes, "-mcpu", target]), ir))
}

#[track_caller]
fn assert_same(ours: &BTreeMap<String, String>, theirs: &BTreeMap<String, String>) {
    assert!(!theirs.is_empty() && ours.keys().eq(theirs.keys()));
    let differences: Vec<String> = (ours.iter().zip(theirs.values()))
        .filter(|((_, ours), theirs)| ours != theirs)
        .map(|((case, ours), theirs)| format!("{case}: we give `{ours}`, opt-22 `{theirs}`\n"))
        .collect();
    assert!(
        differences.is_empty(),
        "{} differ:\n{}",
        differences.len(),
        differences[..differences.len().min(60)].concat()
    );
}

fn rewrite(llvm: Llvm, target: &str, body: &str) -> String {
    text(
        llvm.rewrite(&module(target, body), Format::Ir, Some(&target.parse().unwrap()))
            .unwrap()
            .bytes,
    )
}

#[test]
fn rewrite_agrees_with_opt_22() {
    for target in ["gfx942", "gfx1200"] {
        let body =
            cases(|mode, operands| mode < 2 && target == "gfx942" || variables(operands) >= 2);
        let theirs = opt_22("instcombine", target, format!("{AMD}{body}").as_bytes());
        // opt puts what we leave into its own normal form, but must not do our folding for us.
        let ours = rewrite(Llvm::find_version(22).unwrap(), target, &body);
        for (case, body) in bodies(&ours) {
            assert_eq!(body.contains("fmed3"), theirs[&case].contains("fmed3"), "{case}: {body}");
        }
        assert_same(&opt_22("instcombine", target, ours.as_bytes()), &theirs);
    }
}

#[test]
fn hiding_it_from_the_optimiser_leaves_no_trace() {
    let body = "define amdgpu_kernel void @k(ptr addrspace(1) %p, float %x, float %y, float %z) {
          %r = call float @llvm.amdgcn.fmed3.f32(float %x, float %y, float %z)
          store float %r, ptr addrspace(1) %p
          ret void
        }
        declare float @llvm.amdgcn.fmed3.f32(float, float, float)";
    for llvm in llvms() {
        let code = text(support::link(llvm, &module("gfx90a", body), "gfx90a", Format::Assembly));
        assert!(code.contains("v_med3_f32") && !code.contains("hidden_hostcall_buffer"), "{llvm}");
    }
}

#[test]
fn constants_that_appear_by_inlining_fold_alike_on_every_version() {
    // LLVM leaves open what `minnum` makes of a signalling NaN, so a NaN is the only special operand.
    let is_decided = |operands: [&str; 3]| {
        let is_among = |range: std::ops::Range<usize>, operand| {
            CONSTANTS.iter().any(|(_, _, all)| all[range.clone()].contains(operand))
        };
        let count = |range: std::ops::Range<usize>| {
            operands.iter().filter(|&operand| is_among(range.clone(), operand)).count()
        };
        count(4..8) >= 2 && count(0..8) == 3 || count(2..8) == 3
    };
    let body = cases(|mode, operands| mode < 2 && is_decided(operands));
    let theirs = opt_22("instcombine", "gfx90a", format!("{AMD}{body}").as_bytes());
    let mut hidden = body.replace("@llvm.amdgcn.fmed3.", "@median.");
    hidden =
        hidden.lines().filter(|line| !line.starts_with("declare")).collect::<Vec<_>>().join("\n");
    for (ty, suffix, _) in CONSTANTS {
        hidden += &format!(
            "define internal {ty} @median.{suffix}({ty} %a, {ty} %b, {ty} %c) alwaysinline {{
              %r = call {ty} @llvm.amdgcn.fmed3.{suffix}({ty} %a, {ty} %b, {ty} %c) ret {ty} %r }}
            declare {ty} @llvm.amdgcn.fmed3.{suffix}({ty}, {ty}, {ty})\n"
        );
    }
    for llvm in llvms() {
        assert_same(
            &bodies(&text(support::link(llvm, &module("gfx90a", &hidden), "gfx90a", Format::Ir))),
            &theirs,
        );
    }
}

//! Finding what makes a kernel's bits differ between targets.

use super::approximations;
use super::calls::{CallGraph, distinct};
use super::listing::Listing;
use super::modes::{self, Subnormals};
use crate::llvm::{Function, Instruction};
use crate::{Finding, Kind};

const OPEN_ORDER: &str = "adds in the order in which the threads arrive";
const FIXED_ORDER: &str = "add in a fixed order, or add integers";

/// All such things in the functions that a kernel reaches.
pub fn find<'c>(graph: &CallGraph<'c>, listing: &Listing<'c>) -> Vec<Finding> {
    let mut findings = flushing(graph);
    for function in graph.needed_functions() {
        findings.extend(
            fast_math_attributes(function).map(|found| graph.place(found, *function, None)),
        );
        for instruction in function.instructions() {
            let found = of_instruction(instruction, listing).into_iter();
            findings.extend(found.map(|found| graph.place(found, *function, Some(instruction))));
        }
    }
    distinct(findings)
}

/// Those that `--strict` cannot make equal.
pub fn beyond_strict<'c>(graph: &CallGraph<'c>, listing: &Listing<'c>) -> Vec<Finding> {
    let mut findings = find(graph, listing);
    findings.retain(|found| found.kind.is_beyond_strict());
    findings
}

/// A warning for each function that flushes subnormals, unless its caller does the same.
pub fn flushing<'c>(graph: &CallGraph<'c>) -> Vec<Finding> {
    let is_news = |&function: &Function<'c>| {
        graph.caller(function).map(modes::subnormals) != Some(modes::subnormals(function))
    };
    let warn = |function: Function<'c>| {
        let types = match modes::subnormals(function) {
            (Subnormals::Flushed, Subnormals::Flushed) => "all",
            (Subnormals::Flushed, _) => "f32",
            (_, Subnormals::Flushed) => "f16 and f64",
            _ => return None,
        };
        let message = format!(
            "{types} subnormals are flushed to zero, in lanemath's functions too, which voids their guarantee for subnormals"
        );
        Some(graph.place(
            fixed_by_strict(Kind::FlushToZero, message, "compile without flush-to-zero"),
            *function,
            None,
        ))
    };
    graph.needed_functions().filter(is_news).filter_map(warn).collect()
}

fn fast_math_attributes(function: Function) -> Option<Finding> {
    let is_set = |key: &&str| function.attribute(key).is_some_and(|value| value == "true");
    let keys: Vec<&str> = modes::FAST_MATH.into_iter().filter(is_set).collect();
    let message = format!("fast-math attributes let LLVM change results: {}", keys.join(" "));
    (!keys.is_empty())
        .then(|| fixed_by_strict(Kind::FastMath, message, "compile without -ffast-math"))
}

fn of_instruction<'c>(instruction: Instruction<'c>, listing: &Listing<'c>) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut flags = listing.flags(instruction);
    let call = instruction.as_call();
    let may_fuse = instruction.opcode().can_fuse()
        && flags.iter().any(|flag| matches!(*flag, "contract" | "fast"));
    if may_fuse || call.is_some_and(|call| call.called().name().starts_with("llvm.fmuladd.")) {
        let message = "a multiply and an add may be fused on one target and not on another";
        findings.push(fixed_by_strict(
            Kind::Contraction,
            message.into(),
            "compile with -ffp-contract=off",
        ));
    }
    flags.retain(|&flag| flag != "contract");
    if !flags.is_empty() {
        let message = format!("fast-math flags let LLVM change results: {}", flags.join(" "));
        findings.push(fixed_by_strict(Kind::FastMath, message, "compile without -ffast-math"));
    }
    if listing.atomic_sum(instruction).is_some() {
        let message = format!("an atomic sum of floats {OPEN_ORDER}");
        findings.push(Finding::new(Kind::AtomicSum, message, FIXED_ORDER));
    }
    if instruction.metadata("fpmath").is_some() {
        let message = "`!fpmath` allows an approximate division or square root";
        let flag = "compile with -cl-fp32-correctly-rounded-divide-sqrt or its equivalent";
        findings.push(fixed_by_strict(Kind::Approximation, message.into(), flag));
    }
    if let Some(inexact) = call.and_then(|call| approximations::of(call, listing)) {
        let (fault, remedy) = match inexact.kind {
            Kind::FlushToZero => ("flushes subnormals to zero", "call the exact operation"),
            Kind::AtomicSum => (OPEN_ORDER, FIXED_ORDER),
            Kind::Matrix => {
                ("orders and rounds its sum as the hardware chooses", "write the sum with `fma`")
            }
            _ => ("is approximate", "call the exact operation"),
        };
        let message = format!("{} {fault}", inexact.subject);
        let finding = match inexact.exact {
            Some(_) => fixed_by_strict(inexact.kind, message, remedy),
            None => Finding::new(inexact.kind, message, remedy),
        };
        let symbol = call.and_then(|call| call.called().as_function()).map(|callee| callee.name());
        findings.push(Finding { symbol, ..finding });
    }
    findings
}

fn fixed_by_strict(kind: Kind, message: String, remedy: &str) -> Finding {
    Finding::new(kind, message, format!("{remedy}, or link with --strict"))
}

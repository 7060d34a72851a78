//! The library, on the Rust toolchain's own LLVM.

mod check;
mod cost;
mod input;
mod link;
mod many_calls;
mod rounding;
mod strict;
#[path = "../support/mod.rs"]
mod support;
mod targets;
mod tiers;

use std::sync::LazyLock;

use lanemath_link::{Error, Finding, Format, Llvm};

static LLVM: LazyLock<Llvm> = LazyLock::new(|| Llvm::find().unwrap());

/// The output of linking the IR `body`.
#[track_caller]
fn linked(target: &str, body: &str, format: Format) -> String {
    support::text(support::link(*LLVM, &support::module(target, body), target, format))
}

/// The findings with which linking the IR `body` fails.
#[track_caller]
fn refusal(target: &str, body: &str, format: Format) -> Vec<Finding> {
    match LLVM.link(&support::module(target, body), format, &support::options(target)) {
        Err(Error::Kernel { findings, .. }) => findings,
        other => panic!("expected findings, got {other:?}"),
    }
}

/// A function `f` that applies `operation` to `%x` and `%y` of type `ty`. LLVM declares intrinsics.
fn function(ty: &str, operation: &str) -> String {
    format!("define {ty} @f({ty} %x, {ty} %y) #0 {{\n  %r = {operation}\n  ret {ty} %r\n}}\n")
}

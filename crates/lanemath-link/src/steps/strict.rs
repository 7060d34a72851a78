//! Making the kernel's own arithmetic reproducible.

use std::collections::HashSet;

use super::atomic_sums;
use crate::analysis::approximations::{self, Exact};
use crate::analysis::calls::{CallGraph, distinct};
use crate::analysis::listing::{self, Listing};
use crate::analysis::{modes, reproducibility};
use crate::kernel::Kernel;
use crate::llvm::{Binary, Builder, Call, Value};
use crate::{Error, Finding, Severity};

/// What a kernel reaches, and still lets its bits differ between targets.
#[derive(Default)]
pub struct Remaining {
    /// The approximations that have no replacement.
    pub errors: Vec<Finding>,
    /// Atomic sums, and matrix and dot instructions.
    pub warnings: Vec<Finding>,
}

pub fn apply(kernel: &mut Kernel) -> Result<Remaining, Error> {
    let text = listing::without_fast_math(&kernel.module.text());
    // Libraries ask `__nvvm_reflect` whether to flush, and LLVM answers from this module flag.
    let text = text.replace("!\"nvvm-reflect-ftz\", i32 1}", "!\"nvvm-reflect-ftz\", i32 0}");
    kernel.module =
        kernel.context().parse(text.as_bytes()).map_err(|message| kernel.failed(message))?;

    for function in kernel.module.functions() {
        for key in modes::FAST_MATH.into_iter().chain([modes::DENORMALS, modes::DENORMALS_F32]) {
            function.remove_attribute(key);
        }
        function.remove_keyword(modes::DENORMAL_ENVIRONMENT);
    }
    let (graph, listing) = (CallGraph::of(kernel), Listing::of(&kernel.module));
    let warnings = reproducibility::beyond_strict(&graph, &listing);
    let needed: HashSet<_> = graph.needed_functions().collect();
    let mut irreplaceable = Vec::new();
    for instruction in kernel.definitions().flat_map(|function| function.instructions()) {
        instruction.remove_metadata("fpmath");
        let Some(call) = instruction.as_call() else { continue };
        let builder = || Builder::before(&kernel.module, instruction);
        if let Some(inexact) = approximations::of(call, &listing) {
            if let Some(value) = inexact.exact.and_then(|exact| exactly(&builder(), call, exact)) {
                call.replace_with(value);
            } else if needed.contains(&call.function()) && !inexact.kind.is_beyond_strict() {
                let message = format!("--strict knows no reproducible form of {}", inexact.subject);
                let finding = Finding::new(
                    inexact.kind,
                    message,
                    "call the exact operation, or drop --strict",
                );
                let finding = Finding { severity: Severity::Error, ..finding };
                irreplaceable.push(graph.place(finding, *call.function(), Some(instruction)));
            }
        } else if call.called().name().starts_with("llvm.fmuladd.")
            && let [a, b, c] = call.arguments()[..]
            && is_uniform(call)
        {
            let builder = builder();
            call.replace_with(builder.binary(Binary::FAdd, builder.binary(Binary::FMul, a, b), c));
        }
    }
    atomic_sums::keep_subnormals(kernel)?;
    Ok(Remaining { errors: distinct(irreplaceable), warnings })
}

/// Whether the result and all operands are floats of one type.
fn is_uniform(call: Call) -> bool {
    call.ty().float().is_some()
        && call.arguments().iter().all(|argument| argument.ty() == call.ty())
}

fn exactly<'c>(builder: &Builder<'_, 'c>, call: Call<'c>, exact: Exact) -> Option<Value<'c>> {
    let (ty, arguments) = (call.ty(), call.arguments());
    let ours = |name: &str, x: Value<'c>| {
        let symbol = lanemath::catalog::symbol(name, ty.scalar().suffix());
        builder.map_lanes(ty, &[x], |lane| builder.call_named(&symbol, ty.scalar(), lane))
    };
    Some(match (exact, &arguments[..]) {
        (Exact::Symbol(symbol), _) => builder.call_named(&symbol, ty, &arguments),
        _ if !is_uniform(call) => return None,
        (Exact::Function(name), &[x]) => ours(name, x),
        (Exact::HalfTurns(name), &[x]) => ours(name, builder.binary(Binary::FAdd, x, x)),
        (Exact::Division, &[x]) => builder.binary(Binary::FDiv, ty.real(1.0), x),
        (Exact::Division, &[x, y]) => builder.binary(Binary::FDiv, x, y),
        _ => return None,
    })
}

//! Finding the calls that nothing will satisfy.

use std::collections::HashMap;

use super::calls::{CallGraph, Use, distinct};
use super::{on_cpus, unsupported};
use crate::finding::{nearest, quoted};
use crate::intrinsics::{self, Intrinsic, ROUNDED};
use crate::kernel::Kernel;
use crate::library::{self, Lookup};
use crate::llvm::{Function, Global, Shape, Signature};
use crate::steps::{constrained, nvvm};
use crate::{Finding, Kind, Severity};

/// What the CUDA driver defines when it loads PTX, and what LLVM's NVPTX passes fold away.
const SUPPLIED_FOR_NVIDIA: [&str; 6] =
    ["vprintf", "malloc", "free", "__assertfail", "__nvvm_reflect", "__nvvm_reflect_ocl"];

/// No other library will define a name that starts so.
const MATH_PREFIXES: [&str; 3] = ["lanemath_", "__ocml_", "__nv_"];

/// How the names of math intrinsics start that are lowered for all the types that GPUs have.
const OTHER_FORMS: [&str; 5] =
    [ROUNDED, "llvm.experimental.constrained.", "llvm.vp.", "llvm.fmuladd.", "llvm.convert."];

const ARCHITECTURES: [&str; 18] = [
    "nvvm",
    "amdgcn",
    "r600",
    "x86",
    "aarch64",
    "arm",
    "riscv",
    "ppc",
    "s390",
    "wasm",
    "spv",
    "dx",
    "bpf",
    "hexagon",
    "loongarch",
    "mips",
    "ve",
    "xcore",
];

/// Shared memory, whose size the launch gives.
const SHARED_ADDRESS_SPACE: u32 = 3;

/// Every use of a symbol that neither the module nor our library defines. An unresolved call that
/// no kernel reaches is only a warning.
pub fn find<'c>(kernel: &Kernel<'c>, graph: &CallGraph<'c>) -> Vec<Finding> {
    let mut verdicts: HashMap<Global, Option<Finding>> = HashMap::new();
    let judge = |found: &Use<'c>| {
        let verdict = verdicts.entry(found.used).or_insert_with(|| problem(kernel, found.used));
        let mut finding = verdict.clone().or_else(|| miscalled(found))?;
        if finding.kind == Kind::UnresolvedCall && !found.is_needed {
            finding.severity = Severity::Warning;
            finding.message += "; no kernel reaches it, so machine code leaves its callers out";
        }
        finding.symbol = Some(found.used.name());
        Some(graph.place(finding, found.user, found.instruction))
    };
    let calls = graph.uses.iter().filter(|found| found.used.is_declaration()).filter_map(judge);
    let is_gpu = kernel.platform().vendor().is_some();
    let calls = calls.filter(|found| is_gpu || found.kind != Kind::UnresolvedCall);
    distinct(calls.chain(if is_gpu { unsupported::find(graph) } else { Vec::new() }).collect())
}

fn problem(kernel: &Kernel, symbol: Global) -> Option<Finding> {
    let name = symbol.name();
    let undefined = || {
        let remedy = "define it, pass a module that does with --library, or write .ll or .bc and link it later";
        Finding::new(Kind::UnresolvedCall, format!("nothing defines {}", quoted(&name)), remedy)
    };
    let Some(function) = symbol.as_function() else {
        let is_shared =
            symbol.ty().shape() == Shape::Pointer { address_space: SHARED_ADDRESS_SPACE };
        return (!is_shared).then(undefined);
    };
    if kernel.platform().vendor().is_none() && on_cpus::is_left_alone(function) {
        return on_cpus::warning(function);
    }
    if name.starts_with("llvm.") {
        return intrinsic_problem(kernel, function);
    }
    let is_supplied = kernel.platform().is_nvidia() && SUPPLIED_FOR_NVIDIA.contains(&&*name);
    match library::look_up(function) {
        Lookup::Found(_) => None,
        Lookup::WrongSignature { expected } => unsupported::in_signature(function)
            .or_else(|| Some(wrong_signature(function, function.signature(), &expected))),
        Lookup::Unknown if MATH_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) => {
            Some(unknown_math(&name))
        }
        Lookup::Unknown => (!is_supplied).then(|| {
            let reason =
                unsupported::in_signature(function).map(|found| format!("; {}", found.message));
            Finding { message: undefined().message + &reason.unwrap_or_default(), ..undefined() }
        }),
    }
}

fn intrinsic_problem(kernel: &Kernel, function: Function) -> Option<Finding> {
    let name = function.name();
    let family = name.split('.').nth(1).unwrap_or_default();
    let own_family = kernel.target.arch().intrinsic_family();
    if family != own_family && ARCHITECTURES.contains(&family) {
        let message = format!("{} is not an intrinsic of {}", quoted(&name), kernel.target);
        let remedy = format!("use a generic intrinsic or one of llvm.{own_family}.*");
        return Some(Finding::new(Kind::ForeignIntrinsic, message, remedy));
    }
    let is_math =
        Intrinsic::of(function).is_some() || OTHER_FORMS.iter().any(|form| name.starts_with(form));
    if let Some(finding) = unsupported::in_signature(function).filter(|_| is_math) {
        return Some(finding);
    }
    let Some(intrinsic) = Intrinsic::of(function) else { return other_problem(kernel, function) };
    let signature = function.signature();
    if !intrinsic.admits(signature) {
        let expected =
            format!("{}, where T is a float or a vector of floats", intrinsic.describe());
        return Some(wrong_signature(function, signature, &expected));
    }
    // What `lower` leaves of AMD's own ldexp, the loaded LLVM has.
    let compiles =
        intrinsic.base == "amdgcn.ldexp" || intrinsic.is_native(signature, kernel.platform());
    (!compiles && !library::is_ours(function)).then(|| unknown_math(&name))
}

/// Of an `llvm.*` name that is not one of the plain math intrinsics.
fn other_problem(kernel: &Kernel, function: Function) -> Option<Finding> {
    let name = function.name();
    if let Some(requirement) = nvvm::requirement(&name) {
        let message = format!("{} is not called as NVVM IR specifies", quoted(&name));
        return Some(Finding::new(
            Kind::WrongSignature,
            message,
            format!("call it as {requirement}"),
        ));
    }
    if constrained::is_left_over(kernel, function) {
        let message =
            "the rounding mode cannot follow a call that is recursive or through a pointer";
        let remedy = "name the rounding in each constrained intrinsic, or call functions such as lanemath_add_rtp_f32";
        return Some(Finding::new(Kind::UnknownMath, message, remedy));
    }
    match name.strip_prefix(ROUNDED).map(|rest| Vec::from_iter(rest.split('.'))).as_deref() {
        Some(_) if library::is_ours(function) => None,
        Some([operation, "rta", ..]) => {
            let message =
                format!("lanemath has no {} that rounds ties away from zero", quoted(operation));
            Some(Finding::new(Kind::UnknownMath, message, "use one of the other four roundings"))
        }
        _ => (!function.is_known_intrinsic()).then(|| unknown_intrinsic(kernel, &name)),
    }
}

/// With opaque pointers, a call need not agree with the declaration.
fn miscalled(found: &Use) -> Option<Finding> {
    let (call, function) = (found.instruction?.as_call()?, found.used.as_function()?);
    let disagrees = call.called() == function.value() && call.signature() != function.signature();
    (disagrees && library::is_ours(function))
        .then(|| wrong_signature(function, call.signature(), &function.signature().to_string()))
}

fn wrong_signature(function: Function, given: Signature, expected: &str) -> Finding {
    let message = format!("{} has the wrong signature: {given}", quoted(&function.name()));
    Finding::new(Kind::WrongSignature, message, format!("declare and call it as {expected}"))
}

fn unknown_math(name: &str) -> Finding {
    let message = format!("lanemath has no function {}", quoted(name));
    Finding::new(
        Kind::UnknownMath,
        message,
        "see `lanemath list`, or pass a module that defines it with --library",
    )
}

fn unknown_intrinsic(kernel: &Kernel, name: &str) -> Finding {
    let message = format!("LLVM {} has no intrinsic {}", kernel.platform().llvm, quoted(name));
    let base = name.split('.').nth(1).unwrap_or_default();
    let remedy = match nearest(base, intrinsics::ALL.iter().map(|intrinsic| intrinsic.base)) {
        Some(near) => format!(
            "did you mean {}?",
            quoted(&name.replacen(&format!(".{base}"), &format!(".{near}"), 1))
        ),
        None => "check the spelling, or choose the LLVM that wrote the module with --llvm".into(),
    };
    Finding::new(Kind::UnknownIntrinsic, message, remedy)
}

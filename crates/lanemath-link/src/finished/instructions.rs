//! The instructions of each kernel whose results are not IEEE 754's.

use std::collections::{BTreeMap, HashMap, HashSet};

use lanemath_emit::approximations::Hazard;

use super::{Part, exact_sequences};
use crate::assembly::{Function, Instruction, Module};
use crate::{Finding, KernelModes, Kind, Subnormals, Vendor};

/// AMD's mode in which subnormals are kept, as operands and as results.
const KEEPS_SUBNORMALS: i64 = 3;

pub fn check(module: &Module) -> Part {
    let counts: HashMap<&str, _> =
        module.functions.iter().map(|it| (it.name, count(it, module.vendor))).collect();
    let kernels: Vec<_> = module.functions.iter().filter(|it| it.is_kernel).collect();
    let reached: HashSet<_> =
        kernels.iter().flat_map(|kernel| module.with_callees(kernel)).map(|it| it.name).collect();
    // Code in another file may call these.
    let others = module.functions.iter().filter(|it| !reached.contains(it.name));

    let (mut modes, mut findings) = (Vec::new(), Vec::new());
    for root in kernels.iter().copied().chain(others) {
        let functions = if root.is_kernel { module.with_callees(root) } else { vec![root] };
        let mut found = Vec::new();
        for function in functions {
            for (kind, mnemonics) in &counts[function.name] {
                found.push((function, *kind, describe(*kind, mnemonics)));
            }
        }
        if root.is_kernel {
            let has_flushing = found.iter().any(|(_, kind, _)| *kind == Kind::FlushToZero);
            let kernel = modes_of(root, module.vendor, has_flushing);
            if module.vendor == Vendor::Amd
                && [kernel.subnormals_f32, kernel.subnormals_f64] != [Subnormals::Kept; 2]
            {
                found.push((
                    root,
                    Kind::FlushToZero,
                    "the kernel's mode flushes subnormals to zero".into(),
                ));
            }
            modes.push(kernel);
        }
        for (function, kind, message) in found {
            let mut call_chain = vec![root.name.to_owned(), function.name.to_owned()];
            call_chain.dedup();
            let finding = Finding::new(kind, message, remedy(kind));
            findings.push(Finding { function: Some(function.name.into()), call_chain, ..finding });
        }
    }
    Part { target: module.target.unwrap_or("an AMD GPU").into(), kernels: modes, findings }
}

/// How often each mnemonic of each kind occurs.
fn count(function: &Function, vendor: Vendor) -> Vec<(Kind, BTreeMap<String, usize>)> {
    let mut kinds: Vec<(Kind, BTreeMap<_, _>)> = Vec::new();
    for (index, instruction) in function.instructions.iter().enumerate() {
        let (mnemonic, hazard) = match vendor {
            Vendor::Nvidia => (instruction.mnemonic(), Hazard::of_ptx(&instruction.mnemonic())),
            Vendor::Amd => {
                let hazard = Hazard::of_amd(instruction.opcode);
                let is_exact = |_: &_| !exact_sequences::is_part(&function.instructions, index);
                (instruction.opcode.into(), hazard.filter(is_exact))
            }
        };
        for kind in kinds_of(instruction, hazard, vendor) {
            let position =
                kinds.iter().position(|(known, _)| *known == kind).unwrap_or_else(|| {
                    kinds.push((kind, BTreeMap::new()));
                    kinds.len() - 1
                });
            *kinds[position].1.entry(mnemonic.clone()).or_default() += 1;
        }
    }
    kinds
}

fn kinds_of(instruction: &Instruction, hazard: Option<Hazard>, vendor: Vendor) -> Vec<Kind> {
    let is_contractible = vendor == Vendor::Nvidia && instruction.is_contractible();
    hazard.map(Kind::from).into_iter().chain(is_contractible.then_some(Kind::Contraction)).collect()
}

fn describe(kind: Kind, mnemonics: &BTreeMap<String, usize>) -> String {
    let what = match kind {
        Kind::Approximation => "approximate instructions",
        Kind::FlushToZero => "instructions that flush subnormals to zero",
        Kind::Contraction => "instructions that ptxas may fuse",
        _ => "instructions whose order of summation is open",
    };
    let list = mnemonics.iter().map(|(mnemonic, count)| format!("{count} {mnemonic}"));
    format!("{what}: {}", Vec::from_iter(list).join(", "))
}

fn remedy(kind: Kind) -> &'static str {
    match kind {
        Kind::Approximation | Kind::FlushToZero | Kind::Contraction => {
            "compile with `lanemath cc` in front of the compiler, or with `lanemath link --strict`"
        }
        _ => "for the same bits, add the terms in a fixed order with ordinary arithmetic",
    }
}

/// PTX has no modes: each instruction says whether it flushes.
fn modes_of(kernel: &Function, vendor: Vendor, has_flushing: bool) -> KernelModes {
    let mode = |is_kept| if is_kept { Subnormals::Kept } else { Subnormals::Flushed };
    // Without the directive, the assembler flushes f32 and keeps the others.
    let of = |name, usual| mode(kernel.directive(name).unwrap_or(usual) == KEEPS_SUBNORMALS);
    let (ieee, subnormals_f32, subnormals_f64) = match vendor {
        Vendor::Nvidia => (None, mode(!has_flushing), Subnormals::Kept),
        Vendor::Amd => (
            Some(kernel.directive("ieee_mode") != Some(0)),
            of("float_denorm_mode_32", 0),
            of("float_denorm_mode_16_64", KEEPS_SUBNORMALS),
        ),
    };
    KernelModes { name: kernel.name.into(), ieee, subnormals_f32, subnormals_f64 }
}

//! The last look at PTX, for what inline assembly has brought in past the compiler's flags, and for
//! what NVVM gets wrong.

use std::collections::HashMap;

use anyhow::{Context, bail};
use lanemath_emit::approximations::{Hazard, Operation};
use lanemath_link::Vendor;
use lanemath_link::assembly::{Instruction, Module};

use super::Settings;
use crate::status;

/// Makes each instruction exact that has an exact form, and refuses an approximation that has none.
pub fn finish(ptx: Vec<u8>, settings: Settings) -> anyhow::Result<Vec<u8>> {
    if settings.math_only {
        return Ok(ptx);
    }
    let text = String::from_utf8_lossy(&ptx);
    let module = Module::read(&text, Vendor::Nvidia).context("cannot read the compiler's PTX")?;
    let mut changes: HashMap<usize, Vec<(String, String)>> = HashMap::new();
    let (mut repairs, mut warned) = (HashMap::new(), Vec::new());
    for function in &module.functions {
        for instruction in &function.instructions {
            let written = instruction.mnemonic();
            let exact = exact_form(instruction, settings);
            let (name, mnemonic) = (function.name, exact.as_ref().unwrap_or(&written));
            match Hazard::of_ptx(mnemonic) {
                Some(Hazard::Approximation(_)) if settings.replaces_approximations() => bail!(
                    "`{name}` has the approximation `{written}`, which lanemath cannot replace\n  \
                     help: call the math function in place of this inline assembly, or pass --math-only"
                ),
                Some(hazard @ (Hazard::AtomicSum | Hazard::Matrix))
                    if settings.replaces_approximations() && !warned.contains(&hazard) =>
                {
                    warned.push(hazard);
                    let text = format_args!(
                        "`{name}` has `{written}`, whose bits may differ between GPUs"
                    );
                    status::tell("warning", text);
                }
                _ => {}
            }
            repairs.extend(sign_repair(instruction).map(|sum| (instruction.line, sum)));
            changes
                .entry(instruction.line)
                .or_default()
                .extend(exact.map(|exact| (written, exact)));
        }
    }

    let (mut finished, mut is_inline_assembly) = (Vec::new(), false);
    for (number, line) in (1..).zip(ptx.split_inclusive(|&byte| byte == b'\n')) {
        let mut rest = line;
        for (written, exact) in changes.get(&number).into_iter().flatten() {
            let at = memchr::memmem::find(rest, written.as_bytes());
            let at = at.with_context(|| format!("cannot make line {number} of the PTX exact"))?;
            finished.extend([&rest[..at], exact.as_bytes()].concat());
            rest = &rest[at + written.len()..];
        }
        finished.extend(rest);
        match line.trim_ascii() {
            b"// begin inline asm" => is_inline_assembly = true,
            b"// end inline asm" => is_inline_assembly = false,
            _ => {}
        }
        if let Some(sum) = repairs.get(&number).filter(|_| !is_inline_assembly) {
            finished.extend(sum.as_bytes());
        }
    }
    Ok(finished)
}

/// NVVM makes a minimum of `x < 0 ? x : 0`, which gives -0 for -0, and a maximum of `x > -0 ? x : -0`.
/// Adding the constant gives a zero its sign. `fmin` and `fmax` are our own inline assembly.
fn sign_repair(instruction: &Instruction) -> Option<String> {
    let ([ty], [result, _, zero]) = (&instruction.modifiers[..], &instruction.operands[..]) else {
        return None;
    };
    let rounding = match (instruction.opcode, *zero) {
        ("min", "0f00000000" | "0d0000000000000000") => "rn",
        ("max", "0f80000000" | "0d8000000000000000") => "rm",
        _ => return None,
    };
    let sum = format!("\tadd.{rounding}.{ty} \t{result}, {result}, {zero};\n");
    instruction.guard.is_none().then_some(sum)
}

/// The mnemonic that gives IEEE 754's result, if `instruction` has another.
fn exact_form(instruction: &Instruction, settings: Settings) -> Option<String> {
    let mut modifiers = instruction.modifiers.clone();
    let hazard = Hazard::of_ptx(&instruction.mnemonic());
    if settings.replaces_approximations() {
        match hazard {
            Some(Hazard::Approximation(Some(
                Operation::Rcp | Operation::Sqrt | Operation::Div,
            ))) => {
                modifiers.retain(|modifier| !matches!(*modifier, "approx" | "full" | "ftz"));
                modifiers.insert(0, "rn");
            }
            Some(Hazard::Flushing) => modifiers.retain(|modifier| *modifier != "ftz"),
            _ => {}
        }
    }
    if instruction.is_contractible() {
        modifiers.insert(0, "rn");
    }
    (modifiers != instruction.modifiers)
        .then(|| format!("{}.{}", instruction.opcode, modifiers.join(".")))
}

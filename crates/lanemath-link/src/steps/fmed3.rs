//! Folding `llvm.amdgcn.fmed3` by the function's IEEE mode, as LLVM 22 does and older ones do not.

use std::cmp::Ordering;
use std::collections::HashSet;

use lanemath_emit::platform::{Fault, Feature};

use crate::Error;
use crate::analysis::modes;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Call, Float, Function, Value};

const INTRINSIC: &str = "llvm.amdgcn.fmed3.";
/// The name under which the optimiser sees the intrinsic: as a pure function that it cannot fold.
const DISGUISE: &str = "lanemath.fmed3.";

/// Folds each call whose constant operands allow it, and says whether there was any.
pub fn fold(kernel: &Kernel) -> bool {
    let callees = [named(kernel, INTRINSIC), named(kernel, DISGUISE)].concat();
    let is_fmed3 = |call: &Call| callees.iter().any(|&callee| is_plain_call(*call, callee));
    let mut pending: Vec<Call> =
        callees.iter().flat_map(|callee| callee.calls()).filter(is_fmed3).collect();
    let mut gone = HashSet::new();
    pending.reverse();
    while let Some(call) = pending.pop() {
        if !gone.contains(&*call)
            && let Some(value) = folded(kernel, call)
        {
            // Its result may be the constant that lets another fold.
            pending.extend(
                call.users().filter_map(|user| user.as_instruction()?.as_call()).filter(is_fmed3),
            );
            gone.insert(*call);
            call.replace_with(value);
        }
    }
    callees.into_iter().for_each(Function::erase_if_unused);
    !gone.is_empty()
}

/// Runs `passes` without letting an older LLVM fold the intrinsic, and folds it wherever an operand
/// is or becomes constant. Says whether it folded any.
pub fn optimise(kernel: &Kernel, passes: &str) -> Result<bool, Error> {
    let mut folded_any = fold(kernel);
    let disguised =
        kernel.platform().suffers(Fault::MedianMisfolded) && redirect(kernel, INTRINSIC, DISGUISE);
    kernel.run_passes(passes)?;
    while fold(kernel) {
        folded_any = true;
        kernel.run_passes("function(sccp,instsimplify,simplifycfg,early-cse<memssa>,adce)")?;
    }
    redirect(kernel, DISGUISE, INTRINSIC);
    if disguised && kernel.platform().has(Feature::AmdAttributorPass) {
        // It has had to assume that the unknown function needs every hidden kernel argument.
        kernel.run_passes("amdgpu-attributor")?;
    }
    Ok(folded_any)
}

fn named<'c>(kernel: &Kernel<'c>, prefix: &str) -> Vec<Function<'c>> {
    let is_fmed3 = |function: &Function| {
        let (result, parameters) =
            (function.signature().result(), function.signature().parameters());
        function.name().starts_with(prefix) && result.float().is_some() && parameters == [result; 3]
    };
    let functions = kernel.platform().is_amd().then(|| kernel.module.functions());
    functions.into_iter().flatten().filter(is_fmed3).collect()
}

fn is_plain_call<'c>(call: Call<'c>, callee: Function<'c>) -> bool {
    call.called() == callee.value() && call.signature() == callee.signature()
}

/// Says whether there was anything to redirect.
fn redirect(kernel: &Kernel, from: &str, to: &str) -> bool {
    let functions = named(kernel, from);
    for old in &functions {
        let name = format!("{to}{}", old.signature().result().suffix());
        let new = kernel.module.declare(&name, old.signature());
        let no_memory =
            if kernel.platform().has(Feature::MemoryAttribute) { "memory" } else { "readnone" };
        for keyword in [no_memory, "nounwind", "willreturn", "speculatable", "nosync", "nocallback"]
        {
            new.add_keyword(keyword);
        }
        old.replace_uses_with(new.value());
        old.erase_if_unused();
    }
    !functions.is_empty()
}

#[derive(Clone, Copy, PartialEq)]
enum Special {
    /// Or `undef`.
    QuietNan,
    SignallingNan,
    PlusInfinity,
    MinusInfinity,
}

fn folded<'c>(kernel: &Kernel<'c>, call: Call<'c>) -> Option<Value<'c>> {
    let (mut operands, ty) = (call.arguments(), call.ty());
    if let Some(&poison) = operands.iter().find(|operand| operand.is_poison()) {
        return Some(poison);
    }
    if call.has_keyword("strictfp") {
        return None;
    }
    let float = ty.float()?;
    let first_special =
        (0..3).find_map(|position| Some((position, special(operands[position], float)?)));
    let Some((position, special)) = first_special else {
        let [a, b, c] = [0, 1, 2].map(|position| operands[position].as_float_bits());
        return Some(ty.real_from_bits(median(float, [a?, b?, c?])));
    };
    let constant = operands.remove(position);
    let ieee = modes::ieee(call.function(), kernel.platform());
    let operation = match (special, position == 2, ieee) {
        (Special::SignallingNan, false, true) => return Some(operands[1]),
        (Special::SignallingNan, true, true) => {
            return Some(ty.real_from_bits(constant.as_float_bits()? | float.quiet_bit()));
        }
        (Special::PlusInfinity, _, true) => "maxnum",
        (_, _, true) => "minnum",
        (Special::PlusInfinity, _, false)
        | (Special::QuietNan | Special::SignallingNan, true, false) => "maximumnum",
        (_, _, false) => "minimumnum",
    };
    Some(
        extremum(operation, operands[0], operands[1], float).unwrap_or_else(|| {
            Builder::before(&kernel.module, *call).intrinsic(operation, &operands)
        }),
    )
}

fn special(operand: Value, float: Float) -> Option<Special> {
    if operand.is_undef() {
        return Some(Special::QuietNan);
    }
    let bits = operand.as_float_bits()?;
    match (bits & !float.sign_bit()).cmp(&float.infinity()) {
        Ordering::Less => None,
        Ordering::Equal if bits == float.infinity() => Some(Special::PlusInfinity),
        Ordering::Equal => Some(Special::MinusInfinity),
        Ordering::Greater if bits & float.quiet_bit() != 0 => Some(Special::QuietNan),
        Ordering::Greater => Some(Special::SignallingNan),
    }
}

/// The minimum or maximum of two constant numbers. Left to LLVM, the answer for two zeros would
/// depend on its version.
fn extremum<'c>(operation: &str, x: Value<'c>, y: Value<'c>, float: Float) -> Option<Value<'c>> {
    let number = |value: Value| {
        value.as_float_bits().filter(|bits| bits & !float.sign_bit() <= float.infinity())
    };
    let x_is_less = rank(float, number(x)?) < rank(float, number(y)?);
    Some(if x_is_less == operation.starts_with("min") { x } else { y })
}

/// Orders numbers, with -0 below +0.
fn rank(float: Float, bits: u64) -> i64 {
    let magnitude = (bits & !float.sign_bit()) as i64;
    if bits & float.sign_bit() == 0 { magnitude } else { !magnitude }
}

/// The hardware's median of three numbers: the larger of those left after dropping the first that
/// equals the largest. The two zeros are equal there, so this is not quite the middle one by rank.
fn median(float: Float, operands: [u64; 3]) -> u64 {
    let larger = |a, b| std::cmp::max_by_key(a, b, |&bits| rank(float, bits));
    let equal = |a: u64, b: u64| a == b || (a | b) & !float.sign_bit() == 0;
    let [a, b, c] = operands;
    match larger(larger(a, b), c) {
        largest if equal(largest, a) => larger(b, c),
        largest if equal(largest, b) => larger(a, c),
        _ => larger(a, b),
    }
}

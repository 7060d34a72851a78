//! Making `llvm.amdgcn.fmed3` give what the instruction gives, which LLVM's own folds do not.
//!
//! `v_med3` orders -0 below +0. With any NaN operand it is `min(min(a, b), c)`, where `min` takes the
//! number over a NaN. In the IEEE mode `min` gives a quiet NaN if an operand is a signalling one.

use std::collections::HashSet;

use lanemath_emit::platform::{Fault, Feature};

use crate::analysis::modes;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Call, Float, Function, Value};
use crate::{Error, Format};

const INTRINSIC: &str = "llvm.amdgcn.fmed3.";
/// The name under which the optimiser sees the intrinsic: as a pure function that it cannot fold.
const DISGUISE: &str = "lanemath.fmed3.";

/// Folds each call whose constant operands allow it, and says whether there was any.
pub fn fold(kernel: &Kernel, format: Format) -> bool {
    let callees = [named(kernel, INTRINSIC), named(kernel, DISGUISE)].concat();
    let is_fmed3 = |call: &Call| callees.iter().any(|&callee| is_plain_call(*call, callee));
    let mut pending: Vec<Call> =
        callees.iter().flat_map(|callee| callee.calls()).filter(is_fmed3).collect();
    let mut gone = HashSet::new();
    pending.reverse();
    while let Some(call) = pending.pop() {
        if !gone.contains(&*call)
            && let Some(value) = folded(kernel, call, format)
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

/// Runs `passes` without letting LLVM fold the intrinsic, and folds it wherever an operand
/// is or becomes constant.
pub fn optimise(kernel: &Kernel, passes: &str, format: Format) -> Result<(), Error> {
    fold(kernel, format);
    let disguised =
        kernel.platform().suffers(Fault::MedianMisfolded) && redirect(kernel, INTRINSIC, DISGUISE);
    kernel.run_passes(passes)?;
    while fold(kernel, format) {
        kernel.run_passes("function(sccp,instsimplify,simplifycfg,early-cse<memssa>,adce)")?;
    }
    redirect(kernel, DISGUISE, INTRINSIC);
    if disguised && kernel.platform().has(Feature::AmdAttributorPass) {
        // It has had to assume that the unknown function needs every hidden kernel argument.
        kernel.run_passes("amdgpu-attributor")?;
    }
    Ok(())
}

/// Hides the constants and the result of each call that is left, so that no later pass can make it a
/// clamp or a minimum, or move a negation into it.
pub fn shield<'c>(kernel: &Kernel<'c>) {
    for call in named(kernel, INTRINSIC).into_iter().flat_map(Function::calls) {
        let builder = Builder::before(&kernel.module, *call);
        let Some(callee) = call.called().as_function().filter(|&it| is_plain_call(call, it)) else {
            continue;
        };
        let hide = |it: Value<'c>| if it.is_constant() { builder.opaque_constant(it) } else { it };
        let median = builder.call(callee, &Vec::from_iter(call.arguments().into_iter().map(hide)));
        call.replace_with(builder.opaque(median));
    }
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
        new.make_pure();
        old.replace_uses_with(new.value());
        old.erase_if_unused();
    }
    !functions.is_empty()
}

fn folded<'c>(kernel: &Kernel<'c>, call: Call<'c>, format: Format) -> Option<Value<'c>> {
    let (mut operands, ty) = (call.arguments(), call.ty());
    if let Some(&poison) = operands.iter().find(|operand| operand.is_poison()) {
        return Some(poison);
    }
    if call.has_keyword("strictfp") {
        return None;
    }
    let platform = kernel.platform();
    // Where the mode cannot be switched, the instruction is `v_med3_num`, to which all NaNs are alike.
    let signals = platform.has(Feature::IeeeModeSwitch) && modes::ieee(call.function(), platform);
    let median = Median { float: ty.float()?, signals };
    let constants = [0, 1, 2].map(|position| median.constant(operands[position]));
    if let [Some(a), Some(b), Some(c)] = constants {
        return Some(ty.real_from_bits(median.of([a, b, c])));
    }
    match constants.map(|bits| bits.filter(|&bits| median.is_signalling(bits))) {
        [.., Some(nan)] => return Some(ty.real_from_bits(nan | median.float.quiet_bit())),
        [None, None, None] => {}
        _ => return Some(operands[2]),
    }
    // An infinity decides nothing, since another operand may be NaN.
    operands.remove(constants.iter().position(|bits| bits.is_some_and(|it| median.is_nan(it)))?);
    let minimum = match (signals, format.is_ir()) {
        (false, _) => "minimumnum",
        (true, true) => "minnum",
        // `minnum` leaves open what becomes of a signalling NaN, and would be no faster.
        (true, false) => return None,
    };
    Some(Builder::before(&kernel.module, *call).intrinsic(minimum, &operands))
}

/// The instruction, on the bits of its operands.
struct Median {
    float: Float,
    /// Whether it tells signalling NaNs from quiet ones.
    signals: bool,
}

impl Median {
    fn of(&self, mut operands: [u64; 3]) -> u64 {
        if operands.iter().any(|&bits| self.is_nan(bits)) {
            return self.min(self.min(operands[0], operands[1]), operands[2]);
        }
        operands.sort_by_key(|&bits| self.rank(bits));
        operands[1]
    }

    fn min(&self, a: u64, b: u64) -> u64 {
        match [a, b].into_iter().find(|&bits| self.is_signalling(bits)) {
            Some(nan) => nan | self.float.quiet_bit(),
            None if self.is_nan(a) => b,
            None if self.is_nan(b) => a,
            None => std::cmp::min_by_key(a, b, |&bits| self.rank(bits)),
        }
    }

    /// `undef` counts as a quiet NaN.
    fn constant(&self, operand: Value) -> Option<u64> {
        let nan = self.float.infinity() | self.float.quiet_bit();
        if operand.is_undef() { Some(nan) } else { operand.as_float_bits() }
    }

    fn is_nan(&self, bits: u64) -> bool {
        bits & !self.float.sign_bit() > self.float.infinity()
    }

    fn is_signalling(&self, bits: u64) -> bool {
        self.signals && self.is_nan(bits) && bits & self.float.quiet_bit() == 0
    }

    /// Orders numbers, with -0 below +0.
    fn rank(&self, bits: u64) -> i64 {
        let magnitude = (bits & !self.float.sign_bit()) as i64;
        if bits & self.float.sign_bit() == 0 { magnitude } else { !magnitude }
    }
}

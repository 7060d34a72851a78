//! Rewriting the arithmetic that a back end would compile wrongly. Each function here answers one
//! [`Fault`]. They run after the optimiser, which makes such instructions out of harmless ones.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use lanemath_emit::platform::Fault;

use crate::analysis::listing::Listing;
use crate::kernel::Kernel;
use crate::llvm::{
    Binary, Builder, Cast, Float, FloatCompare, Function, Instruction, Opcode, Value,
};

pub fn apply(kernel: &Kernel) {
    let suffers = |fault| kernel.platform().suffers(fault);
    half_quotients(kernel);
    for function in kernel.definitions() {
        let mut constants = Constants { kernel, function, hidden: HashMap::new() };
        for instruction in function.instructions() {
            if suffers(Fault::ZeroMinusBecomesNegation) {
                hide_zero_term(instruction, &mut constants);
            }
            if suffers(Fault::SelectBecomesExtreme) && instruction.opcode() == Opcode::FCmp {
                hide_chosen_constant(instruction, &mut constants, Float::is_zero);
            }
            if suffers(Fault::BfloatSelectKeepsNan) && instruction.opcode() == Opcode::FCmp {
                hide_chosen_constant(instruction, &mut constants, |float, _| float == Float::Bf16);
            }
            match instruction.opcode() {
                Opcode::FloatTruncate if suffers(Fault::ProductMergedWithNarrowing) => {
                    part_from_narrowing(kernel, instruction);
                }
                Opcode::ZeroExtend | Opcode::UnsignedToFloat
                    if suffers(Fault::ZeroExtensionKeepsSign) =>
                {
                    hide_sign(kernel, instruction);
                }
                Opcode::FCmp if suffers(Fault::SelectTakesComparedValue) => {
                    hide_compared_constant(instruction, &mut constants);
                }
                Opcode::ICmp if suffers(Fault::SignedBytesComparedUnsigned) => {
                    hide_compared_bytes(kernel, instruction);
                }
                Opcode::Shift if suffers(Fault::WideShiftByZeroIsUndefined) => {
                    hide_wide_shift_count(kernel, instruction);
                }
                Opcode::SignExtend if suffers(Fault::PairOfMasksFails) => {
                    part_masks(kernel, instruction);
                }
                Opcode::Bitcast => {
                    if suffers(Fault::FloatOperandLosesExtension) {
                        hide_reinterpreted_extension(kernel, instruction);
                    }
                    if suffers(Fault::VectorNegatedAsDouble) {
                        hide_reinterpreted_words(kernel, instruction);
                    }
                }
                _ => {}
            }
        }
    }
}

/// One function's hidden values. Each constant is hidden once, at the start.
struct Constants<'k, 'c> {
    kernel: &'k Kernel<'c>,
    function: Function<'c>,
    hidden: HashMap<Value<'c>, Value<'c>>,
}

impl<'c> Constants<'_, 'c> {
    /// Hides that operand of `user`, if `matters` holds for a constant in any of its lanes.
    fn hide(&mut self, user: Instruction<'c>, index: usize, matters: impl Fn(Float, u64) -> bool) {
        let (value, module) = (user.operands()[index], &self.kernel.module);
        if !has_constant(value, matters) {
            return;
        }
        let at_start = || {
            let entry = self.function.blocks().next().expect("the function has a body");
            let first = entry.into_iter().find(|it| it.opcode() != Opcode::Alloca);
            Builder::before(module, first.expect("a block ends in a branch")).opaque_constant(value)
        };
        let hidden = match value.is_constant() {
            true => *self.hidden.entry(value).or_insert_with(at_start),
            false => Builder::before(module, user).opaque(value),
        };
        user.set_operand(index, hidden);
    }
}

/// Whether the back end can find a constant that `matters` in `value`, once it has split vectors up.
pub fn has_constant(value: Value, matters: impl Fn(Float, u64) -> bool) -> bool {
    let Some(float) = value.ty().float() else { return false };
    let lanes = sources(value).into_iter().flat_map(Value::constant_lanes);
    lanes.filter_map(Value::as_float_bits).any(|bits| matters(float, bits))
}

/// `value`, and all that its lanes may have been moved from.
fn sources(value: Value) -> HashSet<Value> {
    let (mut pending, mut seen) = (vec![value], HashSet::new());
    while let Some(value) = pending.pop() {
        if seen.insert(value)
            && value.as_instruction().is_some_and(|it| it.opcode() == Opcode::MoveLanes)
        {
            pending.extend(value.operands());
        }
    }
    seen
}

/// The back end makes `0 - x` of a sum of zero and anything that it can negate for free, and a sum of
/// an FMA with a factor of ±1.
fn hide_zero_term<'c>(instruction: Instruction<'c>, constants: &mut Constants<'_, 'c>) {
    let is_fma = || {
        let name = instruction.as_call().map(|call| call.called().name()).unwrap_or_default();
        (name.starts_with("llvm.fma.") || name.starts_with("llvm.fmuladd."))
            && instruction.operands()[..2].iter().any(|&factor| has_constant(factor, is_unit))
    };
    let terms = match instruction.opcode() {
        Opcode::FAdd => 0..2,
        Opcode::FSub => 0..1,
        Opcode::Call if is_fma() => 2..3,
        _ => return,
    };
    terms.for_each(|index| constants.hide(instruction, index, |_, bits| bits == 0));
}

fn is_unit(float: Float, bits: u64) -> bool {
    // The exponent's bias is half of its largest value.
    bits & !float.sign_bit() == (float.infinity() >> 1) & float.infinity()
}

fn hide_compared_constant<'c>(comparison: Instruction<'c>, constants: &mut Constants<'_, 'c>) {
    // The back end may invert the second into the first.
    if ["one", "ueq"].map(FloatCompare::named).contains(&comparison.float_predicate()) {
        let is_normal = |float: Float, bits: u64| {
            (float.min_normal()..float.infinity()).contains(&(bits & !float.sign_bit()))
        };
        (0..2).for_each(|index| constants.hide(comparison, index, is_normal));
    }
}

/// Hides a constant that `matters`, where the comparison chooses between such a one and its other operand.
fn hide_chosen_constant<'c>(
    comparison: Instruction<'c>,
    constants: &mut Constants<'_, 'c>,
    matters: fn(Float, u64) -> bool,
) {
    let chooses = |x: Value<'c>| {
        let mut users = comparison.users().filter_map(Value::as_instruction);
        users.any(|user| {
            let operands = user.operands();
            operands.contains(&x) && operands.iter().any(|&it| has_constant(it, matters))
        })
    };
    for index in 0..2 {
        if chooses(comparison.operands()[1 - index]) {
            constants.hide(comparison, index, matters);
        }
    }
}

fn part_from_narrowing<'c>(kernel: &Kernel<'c>, narrowing: Instruction<'c>) {
    let wide = narrowing.operands()[0];
    let is_computed = wide.as_instruction().is_some_and(|it| {
        it.opcode() != Opcode::Load
            && !it.as_call().is_some_and(|call| call.called().is_inline_assembly())
    });
    if wide.ty().float() == Some(Float::F32) && is_computed {
        narrowing.set_operand(0, Builder::before(&kernel.module, narrowing).opaque(wide));
    }
}

/// The back end moves negations about and makes new ones, so any float operation may bring one here.
fn hide_reinterpreted_words<'c>(kernel: &Kernel<'c>, cast: Instruction<'c>) {
    let (Some(float), Some(lanes)) = (cast.ty().float(), cast.ty().lanes()) else { return };
    let (bits, source) = (float.bits() * lanes, cast.operands()[0]);
    let is_computed = source.as_instruction().is_some_and(|it| it.opcode() != Opcode::Load);
    let takes_it_whole = |user: Instruction| {
        user.opcode() == Opcode::Store
            || user.as_call().is_some_and(|call| call.called().name().starts_with("llvm.amdgcn."))
    };
    let may_be_negated = !cast.users().filter_map(Value::as_instruction).all(takes_it_whole);
    if bits > 32 && bits.is_multiple_of(32) && is_computed && may_be_negated {
        let (builder, word) =
            (Builder::before(&kernel.module, cast), kernel.context().int_type(32));
        let words = builder.opaque(builder.cast(Cast::Bits, source, word.times(bits / 32)));
        cast.replace_with(builder.cast(Cast::Bits, words, cast.ty()));
    }
}

fn part_masks<'c>(kernel: &Kernel<'c>, extension: Instruction<'c>) {
    let (ty, truths) = (extension.ty(), extension.operands()[0]);
    if ty.lanes().is_some() && ty.int_bits() == Some(16) && truths.ty().int_bits() == Some(1) {
        let builder = Builder::before(&kernel.module, extension);
        let mask = |lane: &[Value<'c>]| builder.opaque(builder.resized(lane[0], ty.scalar()));
        extension.replace_with(builder.map_lanes(ty, &[truths], mask));
    }
}

fn may_be_sign_extended(value: Value) -> bool {
    let is_signed =
        |it: Instruction| matches!(it.opcode(), Opcode::ShiftRightSigned | Opcode::SignExtend);
    sources(value).into_iter().filter_map(Value::as_instruction).any(is_signed)
}

/// Whether it is 16 bits that may be a byte with its sign.
fn may_be_signed_byte(value: Value) -> bool {
    value.ty().int_bits() == Some(16) && may_be_sign_extended(value)
}

fn hide_reinterpreted_extension<'c>(kernel: &Kernel<'c>, cast: Instruction<'c>) {
    let bits = cast.operands()[0];
    let fills_register = matches!(bits.ty().int_bits(), Some(16 | 32 | 64));
    if cast.ty().float().is_some() && fills_register && may_be_sign_extended(bits) {
        cast.set_operand(0, Builder::before(&kernel.module, cast).opaque(bits));
    }
}

fn hide_sign<'c>(kernel: &Kernel<'c>, extension: Instruction<'c>) {
    let narrow = extension.operands()[0];
    if may_be_signed_byte(narrow) {
        extension.set_operand(0, Builder::before(&kernel.module, extension).opaque(narrow));
    }
}

/// Single bytes count too, since the back end joins their loads.
fn hide_compared_bytes<'c>(kernel: &Kernel<'c>, comparison: Instruction<'c>) {
    let is_at_risk = |it: &Value| {
        !it.is_constant() && (it.ty().int_bits() == Some(8) || may_be_signed_byte(*it))
    };
    let operands = comparison.operands();
    if operands.iter().all(is_at_risk) {
        let (builder, ty) = (Builder::before(&kernel.module, comparison), operands[0].ty());
        let held = builder.resized(operands[0], ty.with_element(kernel.context().int_type(16)));
        comparison.set_operand(0, builder.resized(builder.opaque(held), ty));
    }
}

/// Divides in `f32`, which has enough digits that rounding twice does no harm.
fn half_quotients(kernel: &Kernel) {
    let platform = kernel.platform();
    let listing = LazyCell::new(|| Listing::of(&kernel.module));
    let is_at_risk = |division: &Instruction| {
        let is_reciprocal = || has_constant(division.operands()[0], is_unit);
        let as_reciprocal = || platform.suffers(Fault::InexactHalfReciprocal) && is_reciprocal();
        match division.ty().float() {
            Some(Float::F16) => platform.suffers(Fault::InexactHalfQuotient) || as_reciprocal(),
            Some(Float::Bf16) => as_reciprocal(),
            Some(Float::F32 | Float::F64) | None => false,
        }
    };
    let instructions = kernel.definitions().flat_map(Function::instructions);
    let divisions = instructions.filter(|it| it.opcode() == Opcode::FDiv).filter(is_at_risk);
    for division in Vec::from_iter(divisions.filter(|&it| !listing.allows_approximation(it))) {
        let (builder, ty) = (Builder::before(&kernel.module, division), division.ty());
        let wide = ty.with_element(kernel.context().single_type());
        let [x, y] =
            [0, 1].map(|index| builder.cast(Cast::FloatExtend, division.operands()[index], wide));
        let quotient = builder.opaque(builder.binary(Binary::FDiv, x, y));
        division.replace_with(builder.cast(Cast::FloatTruncate, quotient, ty));
    }
}

/// The back end may work out that a count is zero only after it has split the shift.
fn hide_wide_shift_count<'c>(kernel: &Kernel<'c>, shift: Instruction<'c>) {
    let (ty, count) = (shift.ty(), shift.operands()[1]);
    if ty.int_bits() > Some(64) && !count.is_constant() {
        let (builder, word) =
            (Builder::before(&kernel.module, shift), kernel.context().int_type(32));
        let hide = |lane: &[Value<'c>]| {
            builder.resized(builder.opaque(builder.resized(lane[0], word)), ty.scalar())
        };
        shift.set_operand(1, builder.map_lanes(ty, &[count], hide));
    }
}

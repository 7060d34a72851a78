//! Rewriting the conversions that LLVM would get wrong. Each function here answers one [`Fault`].

use lanemath_emit::platform::Fault;

use super::unknown_zero;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Cast, Float, FloatCompare, Function, Instruction, Opcode, Type, Value};

/// Before the optimiser: hides that a number was a `bf16`, if any is narrowed to `f16`.
pub fn hide_bfloats(kernel: &Kernel) {
    let instructions = || kernel.definitions().flat_map(Function::instructions);
    let narrows = |it: Instruction| {
        it.opcode() == Opcode::FloatTruncate && it.ty().float() == Some(Float::F16)
    };
    if !kernel.platform().suffers(Fault::BfloatNarrowedToHalf) || !instructions().any(narrows) {
        return;
    }
    for widening in instructions().filter(|it| it.opcode() == Opcode::FloatExtend) {
        let x = widening.operands()[0];
        if x.ty().float() == Some(Float::Bf16) {
            let builder = Builder::before(&kernel.module, widening);
            widening.replace_with(builder.cast(
                Cast::FloatExtend,
                builder.widened_bfloat(x),
                widening.ty(),
            ));
        }
    }
}

/// Before the optimiser: hides that an integer came from a float. Memory or a call may lie between
/// that and its conversion back, so all such integers are frozen, as our functions' already are.
pub fn hide_round_trips(kernel: &Kernel) {
    let suffers = |fault| kernel.platform().suffers(fault);
    let either_way = suffers(Fault::RoundTripKeepsMinusZero);
    for conversion in kernel.definitions().flat_map(Function::instructions) {
        let cast = match conversion.opcode() {
            Opcode::FloatToSigned if either_way || suffers(Fault::RoundTripTakenForExact) => {
                Cast::FloatToSigned
            }
            Opcode::FloatToUnsigned if either_way => Cast::FloatToUnsigned,
            _ => continue,
        };
        let builder = Builder::before(&kernel.module, conversion);
        let integer = builder.cast(cast, conversion.operands()[0], conversion.ty());
        conversion.replace_with(builder.freeze(integer));
    }
}

/// Before the optimiser: hides the bits of each integer that becomes a float and may be too large for
/// `f16`, if any number is converted to that. The optimiser would merge two conversions into one.
pub fn hide_half_overflows(kernel: &Kernel) {
    let instructions = || kernel.definitions().flat_map(Function::instructions);
    let is_of_integer =
        |it: &Instruction| matches!(it.opcode(), Opcode::SignedToFloat | Opcode::UnsignedToFloat);
    let gives_half = |it: Instruction| {
        (is_of_integer(&it) || it.opcode() == Opcode::FloatTruncate)
            && it.ty().float() == Some(Float::F16)
    };
    if !kernel.platform().suffers(Fault::HalfOverflowTakenForExact)
        || !instructions().any(gives_half)
    {
        return;
    }
    for conversion in instructions().filter(is_of_integer) {
        let integer = conversion.operands()[0];
        if integer.ty().int_bits() > Some(16) {
            let builder = Builder::before(&kernel.module, conversion);
            conversion.set_operand(0, unknown_zero::hide(kernel, &builder, integer));
        }
    }
}

/// After the optimiser, which makes such conversions out of harmless ones.
pub fn shield(kernel: &Kernel) {
    let suffers = |fault| kernel.platform().suffers(fault);
    if suffers(Fault::SaturationMisbounded) {
        kernel
            .definitions()
            .flat_map(Function::instructions)
            .for_each(|it| hide_saturation(kernel, it));
    }
    for conversion in kernel.definitions().flat_map(Function::instructions) {
        let (opcode, to) = (conversion.opcode(), conversion.ty());
        let cast = match opcode {
            Opcode::FloatToSigned => Cast::FloatToSigned,
            Opcode::FloatToUnsigned => Cast::FloatToUnsigned,
            Opcode::SignedToFloat => Cast::SignedToFloat,
            Opcode::UnsignedToFloat => Cast::UnsignedToFloat,
            Opcode::FloatTruncate => Cast::FloatTruncate,
            Opcode::FloatExtend => Cast::FloatExtend,
            _ => continue,
        };
        let (builder, x) = (Builder::before(&kernel.module, conversion), conversion.operands()[0]);
        let value = match (x.ty().int_bits(), to.int_bits()) {
            _ if x.ty().float().or(to.float()).is_none() => continue,
            (None, None) if is_lost_beside_memory(kernel, conversion) => {
                builder.map_lanes(to, &[x], |lane| builder.cast(cast, lane[0], to.scalar()))
            }
            (None, None)
                if suffers(Fault::CopysignMisreadsDoubles) && quarters_lanes(conversion) =>
            {
                builder.opaque(builder.cast(cast, x, to))
            }
            (Some(1), _) if is_bool_at_risk(kernel, conversion) => {
                let truth = if opcode == Opcode::SignedToFloat { -1.0 } else { 1.0 };
                builder.select(x, to.real(truth), to.real(0.0))
            }
            (_, Some(1)) if suffers(Fault::FloatToBoolTestsEquality) => {
                truncated_to_bit(&builder, x, opcode == Opcode::FloatToSigned)
            }
            (_, Some(..32))
                if suffers(Fault::OverflowSpreadsToLanes) && is_in_a_vector(conversion) =>
            {
                let words = to.with_element(kernel.context().int_type(32));
                builder.cast(Cast::Truncate, builder.cast(cast, x, words), to)
            }
            _ => continue,
        };
        conversion.replace_with(value);
    }
}

fn is_lost_beside_memory(kernel: &Kernel, conversion: Instruction) -> bool {
    let (fault, most_safe_lanes) = match conversion.opcode() {
        Opcode::FloatExtend => (Fault::WideningLostInLoad, Some(4)),
        _ => (Fault::NarrowingLostInStore, None),
    };
    kernel.platform().suffers(fault) && conversion.ty().lanes() > most_safe_lanes
}

fn is_bool_at_risk(kernel: &Kernel, conversion: Instruction) -> bool {
    let suffers = |fault| kernel.platform().suffers(fault);
    let is_signed = conversion.opcode() == Opcode::SignedToFloat;
    let to_bfloat = conversion.ty().float() == Some(Float::Bf16);
    is_signed && suffers(Fault::SignedBoolIsPositive)
        || is_signed && to_bfloat && suffers(Fault::SignedBoolIsPositiveBfloat)
        || to_bfloat && suffers(Fault::BoolToBfloatFails)
}

fn hide_saturation<'c>(kernel: &Kernel<'c>, conversion: Instruction<'c>) {
    let (context, to) = (kernel.context(), conversion.ty());
    let callee = conversion.as_call().map(|call| call.called().name()).unwrap_or_default();
    let base = ["fptosi.sat", "fptoui.sat"]
        .into_iter()
        .find(|it| callee.starts_with(&format!("llvm.{it}.")));
    let is_clamped = || {
        let operands = conversion.users().flat_map(Value::operands).flat_map(Value::constant_lanes);
        operands
            .filter_map(Value::as_int)
            .any(|n| n as i32 == i16::MAX.into() || n as i32 == i16::MIN.into())
    };
    if base.is_none() && !(conversion.opcode() == Opcode::FloatToSigned && is_clamped()) {
        return;
    }
    let (builder, x) = (Builder::before(&kernel.module, conversion), conversion.operands()[0]);
    let saturate = |base, to: Type<'c>, x: Value<'c>| {
        builder.call_named(&format!("llvm.{base}.{}.{}", to.suffix(), x.ty().suffix()), to, &[x])
    };
    conversion.replace_with(match (base, to.int_bits()) {
        (None, Some(32 | 64)) => builder.opaque(builder.cast(Cast::FloatToSigned, x, to)),
        (Some(base @ "fptosi.sat"), Some(16)) => {
            let words = builder.opaque(saturate(base, to.with_element(context.int_type(32)), x));
            builder.resized(builder.saturated(words, 16), to)
        }
        (Some(base), Some(33..)) if x.ty().float() == Some(Float::F16) => {
            let single =
                builder.cast(Cast::FloatExtend, x, x.ty().with_element(context.single_type()));
            saturate(base, to, builder.opaque(single))
        }
        _ => return,
    });
}

/// The bit is set by all that truncates to 1, or with a sign to -1. Anything larger gives poison.
fn truncated_to_bit<'c>(builder: &Builder<'_, 'c>, x: Value<'c>, is_signed: bool) -> Value<'c> {
    let (predicate, limit) = if is_signed { ("ole", -1.0) } else { ("oge", 1.0) };
    let predicate = FloatCompare::named(predicate).expect("LLVM has it");
    let x = if x.ty().float() == Some(Float::Bf16) { builder.widened_bfloat(x) } else { x };
    builder.compare_floats(predicate, x, x.ty().real(limit))
}

/// Whether it narrows the lanes of a vector from 64 bits to 16.
fn quarters_lanes(narrowing: Instruction) -> bool {
    let bits = [narrowing.operands()[0].ty(), narrowing.ty()].map(|ty| ty.float().map(Float::bits));
    bits == [Some(64), Some(16)] && is_in_a_vector(narrowing)
}

fn is_in_a_vector(value: Instruction) -> bool {
    value.ty().lanes().is_some() || value.users().any(|user| user.ty().lanes().is_some())
}

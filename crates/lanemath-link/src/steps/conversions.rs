//! Rewriting the conversions that LLVM would get wrong. Each function here answers one [`Fault`].

use lanemath_emit::platform::Fault;

use crate::kernel::Kernel;
use crate::llvm::{Builder, Cast, Float, FloatCompare, Function, Instruction, Opcode, Value};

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

/// After the optimiser, which makes such conversions out of harmless ones.
pub fn shield(kernel: &Kernel) {
    let suffers = |fault| kernel.platform().suffers(fault);
    for conversion in kernel.definitions().flat_map(Function::instructions) {
        let (opcode, to) = (conversion.opcode(), conversion.ty());
        let cast = match opcode {
            Opcode::FloatToSigned => Cast::FloatToSigned,
            Opcode::FloatToUnsigned => Cast::FloatToUnsigned,
            Opcode::SignedToFloat => Cast::SignedToFloat,
            Opcode::FloatTruncate => Cast::FloatTruncate,
            _ => continue,
        };
        let (builder, x) = (Builder::before(&kernel.module, conversion), conversion.operands()[0]);
        let value = match (x.ty().int_bits(), to.int_bits()) {
            _ if x.ty().float().or(to.float()).is_none() => continue,
            (None, None) if suffers(Fault::NarrowingLostInStore) && to.lanes().is_some() => {
                builder.map_lanes(to, &[x], |lane| builder.cast(cast, lane[0], to.scalar()))
            }
            (Some(1), _)
                if suffers(Fault::SignedBoolIsPositive)
                    || to.float() == Some(Float::Bf16)
                        && suffers(Fault::SignedBoolIsPositiveBfloat) =>
            {
                builder.select(x, to.real(-1.0), to.real(0.0))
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

/// The bit is set by all that truncates to 1, or with a sign to -1. Anything larger gives poison.
fn truncated_to_bit<'c>(builder: &Builder<'_, 'c>, x: Value<'c>, is_signed: bool) -> Value<'c> {
    let (predicate, limit) = if is_signed { ("ole", -1.0) } else { ("oge", 1.0) };
    let predicate = FloatCompare::named(predicate).expect("LLVM has it");
    let x = if x.ty().float() == Some(Float::Bf16) { builder.widened_bfloat(x) } else { x };
    builder.compare_floats(predicate, x, x.ty().real(limit))
}

fn is_in_a_vector(value: Instruction) -> bool {
    value.ty().lanes().is_some() || value.users().any(|user| user.ty().lanes().is_some())
}

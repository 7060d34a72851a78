//! Hiding from the optimiser that a numerator is zero, for [`Fault::ZeroOverZeroIsZero`].
//!
//! A number may turn out to be zero only after inlining, so all that can be zero are hidden. Their
//! bits are combined with an address that later becomes null, which does not hinder the vectorisers.

use lanemath_emit::platform::Fault;

use crate::Error;
use crate::kernel::Kernel;
use crate::llvm::{Binary, Builder, Cast, Function, Opcode, Value};

const UNKNOWN_ZERO: &str = "lanemath.zero";

pub fn hide(kernel: &Kernel) {
    if !kernel.platform().suffers(Fault::ZeroOverZeroIsZero) {
        return;
    }
    let context = kernel.context();
    let instructions = kernel.definitions().flat_map(Function::instructions);
    for division in instructions.filter(|it| it.opcode() == Opcode::FDiv) {
        let (ty, operands) = (division.ty(), division.operands());
        let Some(float) = ty.float() else { continue };
        let is_nonzero = |value: &Value| {
            let mut lanes = value.constant_lanes().into_iter().map(Value::as_float_bits);
            lanes.all(|bits| bits.is_some_and(|bits| bits & !float.sign_bit() != 0))
        };
        if operands.iter().any(is_nonzero) || operands.iter().all(|it| it.is_constant()) {
            continue;
        }
        let (builder, int) =
            (Builder::before(&kernel.module, division), context.int_type(float.bits()));
        let symbol = kernel.module.declare(UNKNOWN_ZERO, context.void_type().function(&[]));
        let zero = builder.cast(Cast::PointerToInt, symbol.value(), int);
        let zeros = ty.lanes().map_or(zero, |lanes| builder.splat(zero, lanes));
        let bits = builder.cast(Cast::Bits, operands[0], ty.with_element(int));
        division
            .set_operand(0, builder.cast(Cast::Bits, builder.binary(Binary::Xor, bits, zeros), ty));
    }
}

/// Takes back what [`hide`] did, with a pass that does not have the fault.
pub fn reveal(kernel: &Kernel) -> Result<(), Error> {
    let Some(symbol) = kernel.module.function(UNKNOWN_ZERO) else { return Ok(()) };
    symbol.value().replace_uses_with(symbol.value().ty().zero());
    symbol.erase_if_unused();
    kernel.run_passes("function(instsimplify)")
}

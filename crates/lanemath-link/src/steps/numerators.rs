//! Hiding from the optimiser that a numerator is zero, for [`Fault::ZeroOverZeroIsZero`].
//!
//! A number may turn out to be zero only after inlining, so all that can be zero are hidden.

use lanemath_emit::platform::Fault;

use super::unknown_zero;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Function, Opcode, Value};

pub fn hide(kernel: &Kernel) {
    if !kernel.platform().suffers(Fault::ZeroOverZeroIsZero) {
        return;
    }
    let instructions = kernel.definitions().flat_map(Function::instructions);
    for division in instructions.filter(|it| it.opcode() == Opcode::FDiv) {
        let (ty, operands) = (division.ty(), division.operands());
        let Some(float) = ty.float() else { continue };
        let is_nonzero = |value: &Value| {
            let mut lanes = value.constant_lanes().into_iter().map(Value::as_float_bits);
            lanes.all(|bits| bits.is_some_and(|bits| !float.is_zero(bits)))
        };
        if operands.iter().any(is_nonzero) || operands.iter().all(|it| it.is_constant()) {
            continue;
        }
        let builder = Builder::before(&kernel.module, division);
        division.set_operand(0, unknown_zero::hide_floats(kernel, &builder, operands[0]));
    }
}

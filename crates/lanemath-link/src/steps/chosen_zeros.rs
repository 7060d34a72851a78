//! Hiding from the optimiser the zero in `x > 0 ? 0 : x`, for [`Fault::ConvertedChoiceTurnedRound`].
//!
//! `x < 0 ? x : 0` is what the optimiser would make of it, and so is left alone, free to be narrowed.

use lanemath_emit::platform::Fault;

use super::shield::has_constant;
use super::unknown_zero;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Float, Function, Opcode};

/// The optimiser's own first steps, which make a `select` of a front end's branches. They might fold
/// a call of libm, so our functions must be in its place.
pub const PREPARATION: &str = "function(lower-expect,sroa,simplifycfg)";

/// Ask before our functions are linked in, whose conversions do not count.
pub fn are_at_risk(kernel: &Kernel) -> bool {
    let mut instructions = kernel.definitions().flat_map(Function::instructions);
    kernel.platform().suffers(Fault::ConvertedChoiceTurnedRound)
        && instructions.any(|it| matches!(it.opcode(), Opcode::FloatExtend | Opcode::FloatTruncate))
}

/// Needs the [`PREPARATION`].
pub fn hide(kernel: &Kernel) {
    let instructions = kernel.definitions().flat_map(Function::instructions);
    for choice in instructions.filter(|it| it.opcode() == Opcode::Select) {
        let operands = choice.operands();
        let predicate = operands[0].as_instruction().and_then(|it| it.float_predicate());
        let Some(predicate) = predicate else { continue };
        let (for_equals, other) = if predicate.holds_for_equals() { (1, 2) } else { (2, 1) };
        let is_zero = has_constant(operands[other], Float::is_zero);
        if predicate.is_ordering() && is_zero && !operands[for_equals].is_constant() {
            let builder = Builder::before(&kernel.module, choice);
            choice.set_operand(other, unknown_zero::hide_floats(kernel, &builder, operands[other]));
        }
    }
}

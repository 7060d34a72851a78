//! The last step of an exponential: scaling by 2ⁿ, up to overflow and down to zero.

use super::reduction::EXP_OUT_OF_RANGE;
use crate::functions::support::*;

/// `power`·2ⁿ, which is some base to the x. For |x| up to `always_normal` that is a normal number, and
/// above `out_of_range` it is 0 or ∞, whatever `power` and n are.
#[inline(always)]
pub(super) fn scale_result<V: Lanes>(
    x: V,
    (power, n): (V, Nearest<V>),
    always_normal: Constant,
    out_of_range: Constant,
) -> V {
    let unusual = !x.abs().le(always_normal);
    unusual.rare(
        power.add_to_exponent(n.low_bits),
        // Every e^-∞ of a softmax comes here, so this part is short.
        #[inline(always)]
        || {
            (unusual & !x.abs().gt(out_of_range)).rare(
                x.lt(0.0).select(0.0, INFINITY),
                #[inline(always)]
                || power.scale_near_ends(n, x.lt(0.0)),
            )
        },
    )
}

/// eˣ from eʳ and n, for any x. Beyond [`EXP_OUT_OF_RANGE`] they may be anything.
#[inline(always)]
pub(crate) fn scale_anywhere<V: Lanes>(x: V, exp_r: V, n: Nearest<V>) -> V {
    // Scaling a zero is quick where an underflow, as for every e^-∞ of a softmax, is not.
    let out_of_range = x.abs().gt(EXP_OUT_OF_RANGE);
    let limit = x.lt(0.0).select(0.0, INFINITY);
    out_of_range.select(limit, exp_r).scale(out_of_range.choose(Int::splat(0), n.to_int()))
}

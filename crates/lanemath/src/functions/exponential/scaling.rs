//! The last step of an exponential: scaling by 2ⁿ, up to overflow and down to zero.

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
                || scale_near_ends(x.lt(0.0), power, n),
            )
        },
    )
}

/// `power`·2ⁿ, for an n within 100 of either end of the exponent's range.
#[inline(always)]
fn scale_near_ends<V: Lanes>(is_low: Mask<V>, power: V, n: Nearest<V>) -> V {
    let least = V::FORMAT.min_normal();
    let (toward_one, back) = is_low
        .choose((V::splat(1.0 / least), V::splat(least)), (V::splat(least), V::splat(1.0 / least)));
    let moderate = power * toward_one.add_to_exponent(n.low_bits);
    // Adding 1 rounds just as an underflow does, which CPUs take far longer over.
    let is_subnormal = is_low & moderate.lt(1.0);
    let subnormal = V::from_bits((moderate + 1.0).to_bits() - V::splat(1.0).to_bits());
    // The limit keeps the product that is not chosen from underflowing all the same.
    is_subnormal.select(subnormal, moderate.at_least(is_low.select(1.0, 0.0)) * back)
}

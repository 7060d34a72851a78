use core::f64::consts::LOG2_E;

use super::scaling::scale_anywhere;
use crate::functions::coefficients::exp::{LN2_HI, LN2_LO};
use crate::functions::coefficients::exp_bases::EXPM1_POLY;
use crate::functions::support::*;

/// Up to this x, 2ⁿ - 1 is exact.
pub(crate) const EXPM1_LARGE: Constant = Constant(16.5, 36.5);
/// Below minus this, the result rounds to -1.
pub(crate) const EXPM1_SATURATION: Constant = Constant(18.0, 38.0);
/// ln(9/8)/2, which moves eʳ from [√½, √2] to [3/4, 3/2]. Unless n is 0, the result is then at least
/// 1/2 or at most -1/4. Just inside those, the ULP halves and the bound would not hold.
pub(super) const OFF_CENTRE: f64 = 0.058_891_517_828_191_73;

/// eˣ - 1.
/// Bound: `catalog/exponential.rs`.
#[inline(always)]
pub(crate) fn expm1<V: Lanes>(x: V) -> V {
    // A little less than log₂ e, so that both borderline cases get n = 0.
    let factor = LOG2_E * (1.0 - 8.0 * V::FORMAT.epsilon());
    let n = Nearest::to_product_for_bias(x - OFF_CENTRE, factor, V::BIAS);
    let r = Double::new(n.value.fma(-LN2_HI, x), n.value * -LN2_LO);
    let rounded = n.value.fma(-LN2_LO, r.hi);
    let (square, polynomial) = (rounded * rounded, rounded.in_pairs_if_wide(EXPM1_POLY));
    // eʳ = 1 + r.hi + tail.
    let tail = rounded.fma(rounded * polynomial, r.lo);

    let scale = V::splat(1.0).add_to_exponent(n.low_bits);
    let usual = if V::IS_F32 {
        // ln 2 is so near an `f32` that r is nearly exact for a small n, where the ULP is least.
        // Both sums are negated, which keeps the sign of a zero.
        (-scale).fma((-square).fma(polynomial, -rounded), -(V::splat(1.0) - scale))
    } else {
        let linear = Double::ordered_fma(r.hi, scale, scale - 1.0);
        (linear.hi + tail.fma(scale, linear.lo)).copysign(x)
    };
    x.abs().gt(EXPM1_LARGE).rare(
        usual,
        #[inline(always)]
        || {
            x.gt(EXPM1_LARGE).rare(
                x.lt(-EXPM1_SATURATION).select(-1.0, usual),
                #[inline(always)]
                || {
                    // r.hi is a multiple of x's ULP, so 1 + r.hi is exact.
                    let scaled_one = V::splat(1.0).add_to_exponent(-n.to_int().at_most(100));
                    scale_anywhere(x, (r.hi + 1.0) + (tail - scaled_one), n)
                },
            )
        },
    )
}

//! 2ˣ - 1 and 10ˣ - 1.

use super::expm1::OFF_CENTRE;
use crate::functions::coefficients::exp::{LN2_HI, LN2_LO, LOG2_E};
use crate::functions::coefficients::exp_minus_one::*;
use crate::functions::support::linear::{NEARLY_LINEAR, tiny_product};
use crate::functions::support::*;

/// 2ˣ - 1.
/// Bound: `catalog/exponential.rs`.
#[inline(always)]
pub(crate) fn exp2m1<V: Lanes>(x: V) -> V {
    let clamped = x.at_least(-60.0).at_most(Constant(129.0, 1025.0));
    power_minus_one(clamped, [LOG_OF_2_HI, LOG_OF_2_LO])
}

/// 10ˣ - 1.
/// Bound: `catalog/exponential.rs`.
#[inline(always)]
pub(crate) fn exp10m1<V: Lanes>(x: V) -> V {
    let clamped = x.at_least(-18.0).at_most(Constant(39.0, 309.0));
    power_minus_one(clamped, [LOG_OF_10_HI, LOG_OF_10_LO])
}

/// bˣ - 1 = 2ⁿ·((1 - 2⁻ⁿ) + r + r²/2 + r³·P(r)), for bˣ from 2⁻⁶⁰ to just past overflow.
#[inline(always)]
fn power_minus_one<V: Lanes>(x: V, log_base @ [high, low]: [Constant; 2]) -> V {
    let product = Double::product(x, high);
    let n = Nearest::to_product(product.hi - OFF_CENTRE, LOG2_E);
    // LN2_HI ends in zeros, so the first word is exact.
    let r = Double::ordered_sum(
        n.value.fma(-LN2_HI, product.hi),
        n.value.fma(-LN2_LO, x.fma(low, product.lo)),
    );

    // Where n is so low that this sum loses the 1, the result rounds to -1 or its neighbour.
    let one = V::splat(1.0);
    let offset = Double::ordered_sum(one, -one.add_to_exponent(-n.to_int().at_most(100)));
    let linear = Double::ordered_sum(offset.hi, r.hi);
    let slope = (r.hi * r.hi).fma(r.hi.polynomial(EXP_CUBIC_POLY), r.lo);
    let tail = (r.hi * 0.5).fma(r.hi, r.hi.fma(slope, offset.lo + r.lo + linear.lo));
    x.abs().lt(NEARLY_LINEAR).rare(
        (linear.hi + tail).scale(n.to_int()),
        #[inline(always)]
        || tiny_product(x, log_base),
    )
}

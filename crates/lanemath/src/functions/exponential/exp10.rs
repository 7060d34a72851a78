use super::scaling::scale_result;
use crate::functions::coefficients::exp_bases::{EXP10_POLY, LOG2_10, LOG10_2_HI, LOG10_2_LO};
use crate::functions::support::*;

/// For |x| up to this, 10ˣ is a normal number.
pub(crate) const EXP10_ALWAYS_NORMAL: Constant = Constant(37.5, 307.0);
/// For |x| above this, 10ˣ rounds to 0 or ∞.
const EXP10_OUT_OF_RANGE: Constant = Constant(46.0, 324.0);
/// Keeps r above -1/8 in `f64`. Below that the errors can add up to over an ULP, though for no `f32` they do.
const OFF_CENTRE: f64 = 0.02555;

/// 10ˣ.
/// Bound: `catalog/exponential.rs`.
#[inline(always)]
pub(crate) fn exp10<V: Lanes>(x: V) -> V {
    let n = Nearest::to_product_for_bias(if V::IS_F32 { x } else { x - OFF_CENTRE }, LOG2_10, 1);
    let r = n.value.fma(-LOG10_2_LO, n.value.fma(-LOG10_2_HI, x));
    // Half of 10ʳ has a slope near 1, and so takes the form that keeps `exp2` monotonic.
    let half = r.fma(r.in_pairs_if_wide(EXP10_POLY), r) + 0.5;
    let next = Nearest { value: n.value + 1.0, low_bits: n.low_bits + 1 };
    scale_result(x, (half, next), EXP10_ALWAYS_NORMAL, EXP10_OUT_OF_RANGE)
}

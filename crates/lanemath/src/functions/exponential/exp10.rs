use super::scaling::scale_result;
use crate::functions::coefficients::exp_bases::{EXP10_POLY, LOG2_10, LOG10_2_HI, LOG10_2_LO};
use crate::functions::support::*;

/// For |x| up to this, 10ˣ is a normal number.
pub(crate) const EXP10_ALWAYS_NORMAL: Constant = Constant(37.5, 307.0);
/// For |x| above this, 10ˣ rounds to 0 or ∞.
const EXP10_OUT_OF_RANGE: Constant = Constant(46.0, 324.0);
/// Keeps r above -1/8. Below that, the rounding errors of r and of the polynomial could both be a
/// quarter of an ULP.
const OFF_CENTRE: f64 = 0.0256;

/// 10ˣ.
/// Bound: `catalog/exponential.rs`.
#[inline(always)]
pub(crate) fn exp10<V: Lanes>(x: V) -> V {
    let n = Nearest::to_product(x - OFF_CENTRE, LOG2_10);
    let r = n.value.fma(-LOG10_2_LO, n.value.fma(-LOG10_2_HI, x));
    let power = r.polynomial(EXP10_POLY).fma(r, 1.0);
    scale_result(x, (power, n), EXP10_ALWAYS_NORMAL, EXP10_OUT_OF_RANGE)
}

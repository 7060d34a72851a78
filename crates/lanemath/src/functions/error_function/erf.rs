use crate::functions::coefficients::erf::{ERF_FAR_POLY, ERF_NEAR_POLY, ERF_SATURATION, ERF_SPLIT};
use crate::functions::exponential::reduction::{exp_reduced, reduce};
use crate::functions::support::*;

/// The error function.
/// Bound: `catalog/error_function.rs`.
#[inline(always)]
pub(crate) fn erf<V: Lanes>(x: V) -> V {
    let a = x.abs().at_most(ERF_SATURATION);
    let near = a.fma((a * a).long_polynomial(ERF_NEAR_POLY), a);

    // The exponent is near 0 where erfc is large, so its rounding errors are small where they count.
    let (n, r) = reduce((a - ERF_SPLIT).long_polynomial(ERF_FAR_POLY));
    let far = exp_reduced(r).add_to_exponent(n.low_bits).fma(-0.25, 1.0);
    a.gt(ERF_SPLIT).select(far, near).copysign(x)
}

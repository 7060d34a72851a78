//! The error and gamma functions.

use core::f64::consts::{LN_2, LOG2_E};

use super::Gpu;
use super::exponential::{Exponent, log2_e};
use super::logarithmic::{log2_absolute, log2_extended};
use crate::functions::coefficients::fast::{
    ERF_FAR_POLY, ERF_NEAR_POLY, ERF_SPLIT, ERFC_POLY, GAMMA_POLY, LGAMMA_FAR_POLY,
    LGAMMA_NEAR_POLY, SHORT_LOG2_E_HI, SHORT_LOG2_E_LO,
};
use crate::functions::support::*;

/// Bound: `catalog/error_function.rs`.
pub(crate) fn erf<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let far = -gpu.exp2(x.abs().at_most(4.5).polynomial(ERF_FAR_POLY)) + 1.0;
    x.abs().gt(ERF_SPLIT).select(far.copysign(x), x * (x * x).polynomial(ERF_NEAR_POLY))
}

/// Bound: `catalog/error_function.rs`.
pub(crate) fn erfc<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let a = x.abs().at_most(10.125);
    let inverse = gpu.rcp(a + 2.0);
    let factor = (a * inverse).polynomial(ERFC_POLY) * inverse;

    let square = Double::product(a, a);
    let Exponent { rest, scale } = Exponent::of_product(-square.hi, log2_e(), 0);
    let tail = gpu.exp2(square.lo.fma(-LOG2_E, rest)) * factor * scale;
    x.eq(0.0).select(1.0, x.lt(0.0).select(-tail + 2.0, tail))
}

/// Stirling's formula for Γ(x + 1), divided by x.
/// Bound: `catalog/gamma.rs`.
pub(crate) fn tgamma<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let w = Double::ordered_sum(V::splat(1.0), x);
    let log = log2_extended(gpu, w.hi, -f64::from(SHORT_LOG2_E_HI.0));
    let log = Double::new(log.hi, log.lo - SHORT_LOG2_E_LO);
    let Exponent { rest, scale } = Exponent::of_product(x, log, 0);
    // The derivative of x·ln w is x/w, which is about 1 wherever w is rounded by much.
    let power = gpu.exp2(w.lo.fma(LOG2_E, rest));

    let inverse = gpu.rcp(x * w.hi);
    let factor = (x * inverse).polynomial(GAMMA_POLY) * gpu.sqrt(w.hi);
    let usual = power * factor * (w.hi * inverse) * scale;
    (!x.is_between(power_of_two(-100), 34.0)).rare(usual, || crate::tgamma(x))
}

/// Bound: `catalog/gamma.rs`.
pub(crate) fn lgamma<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let log2 = log2_absolute(gpu, x);
    // Below 1/2, Γ(x) = Γ(x + 1)/x. The zeros are factored out, with x + 1 not rounded.
    let is_small = x.lt(0.5);
    let from_one = is_small.select(x, x - 1.0);
    let inverse = gpu.rcp(from_one + 2.5);
    let quotient = ((from_one - 0.5) * inverse).polynomial(LGAMMA_NEAR_POLY);
    let near = (from_one * (from_one - 1.0)).fma(quotient, is_small.select(log2 * -LN_2, 0.0));

    let far = (x - 0.5).fma(log2.fma(LN_2, -1.0), inverse.polynomial(LGAMMA_FAR_POLY));
    (!x.is_between(V::FORMAT.min_normal(), power_of_two(120)))
        .rare(x.gt(4.0).select(far, near), || crate::lgamma(x))
}

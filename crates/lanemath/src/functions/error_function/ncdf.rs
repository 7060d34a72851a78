use super::scaled::ScaledTail;
use crate::functions::coefficients::erfcx::{NCDF_CENTRE, NCDF_POLY, NCDF_UNDERFLOW};
use crate::functions::exponential::reduction::{exp_reduced_double, reduce_double};
use crate::functions::support::*;

const TAIL: ScaledTail = ScaledTail { slope: 1.0625, centre: NCDF_CENTRE, polynomial: NCDF_POLY };

/// The standard normal distribution function. Through erfc, the rounding of x/√2 would cost x² ULP.
/// Bound: `catalog/error_function.rs`.
#[inline(always)]
pub(crate) fn ncdf<V: Lanes>(x: V) -> V {
    let a = x.abs().at_most(NCDF_UNDERFLOW);
    let (n, r) = reduce_double(Double::product(a * -0.5, a));
    let lower = TAIL.times(a, exp_reduced_double(r)).scale(n.to_int() - 1);
    x.gt(0.0).select(-lower + 1.0, lower)
}

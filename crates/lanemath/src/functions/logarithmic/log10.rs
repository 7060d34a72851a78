use super::reduction::{SQRT_HALF, reduce};
use super::series::log_reduced_double;
use crate::functions::coefficients::exp_bases::{LOG10_2_HI, LOG10_2_LO};
use crate::functions::coefficients::log_bases::{LOG10_E_HI, LOG10_E_LO};
use crate::functions::support::*;

/// The logarithm to base 10.
#[inline(always)]
pub(crate) fn log10<V: Lanes>(x: V) -> V {
    let (f, e) = reduce(x, SQRT_HALF);
    let log = log_reduced_double(f);
    let small = log.lo.fma(LOG10_E_HI, log.hi.fma(LOG10_E_LO, e * LOG10_2_LO));
    // The outer sum is exact unless its ULP is at least twice that of the inner one.
    e.fma(LOG10_2_HI, log.hi.fma(LOG10_E_HI, small))
}

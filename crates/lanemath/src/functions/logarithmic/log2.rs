use super::reduction::{SQRT_HALF, reduce};
use super::series::log_reduced_double;
use crate::functions::coefficients::log_bases::{LOG2_E_HI, LOG2_E_LO};
use crate::functions::support::*;

/// The logarithm to base 2.
#[inline(always)]
pub(crate) fn log2<V: Lanes>(x: V) -> V {
    let (f, e) = reduce(x, SQRT_HALF);
    let log = log_reduced_double(f);
    // The second term is at most 1/2, so unless e is 0 its rounding costs a quarter of an ULP.
    e + log.hi.fma(LOG2_E_HI, log.lo.fma(LOG2_E_HI, log.hi * LOG2_E_LO))
}

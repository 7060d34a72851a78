use super::scaled::ScaledTail;
use crate::functions::coefficients::erf::{ERFC_CENTRE, ERFC_POLY, ERFC_UNDERFLOW};
use crate::functions::exponential::reduction::{exp_reduced_double, reduce_double};
use crate::functions::support::*;

const TAIL: ScaledTail = ScaledTail { slope: 1.5, centre: ERFC_CENTRE, polynomial: ERFC_POLY };

/// The complementary error function.
/// Bound: `catalog/error_function.rs`.
#[inline(always)]
pub(crate) fn erfc<V: Lanes>(x: V) -> V {
    let a = x.abs().at_most(ERFC_UNDERFLOW);
    let (n, r) = reduce_double(Double::product(-a, a));
    let upper = TAIL.times(a, exp_reduced_double(r)).scale(n.to_int());
    x.lt(0.0).select(-upper + 2.0, upper)
}

//! xʸ = exp(y·log x).

use super::cold::narrow_by_side;
use super::estimate::Estimate;
use super::exponential::{EXP_NORMAL, EXP_OUT_OF_RANGE, Exponential};
use super::logarithmic::precise_log;
use super::words::product;
use crate::functions::correct::double::{power_less, with_special_cases};
use crate::functions::support::*;
use crate::lanes::internal::widen;

/// xʸ.
#[inline(always)]
pub(crate) fn pow<V: Lanes>(x: V, y: V) -> V {
    let a = x.abs();
    let (estimate, log) = pow_estimate(a, y);
    let (magnitude, is_in_doubt) = estimate.test();
    (is_in_doubt | x.lt(0.0)).rare(
        magnitude,
        #[inline(always)]
        || {
            // Most exact ties are squares, and the cold path takes long over one.
            let is_square = y.eq(2.0);
            let is_far = !a.is_not_positive_normal() & log.abs().gt(EXP_OUT_OF_RANGE);
            let is_special = a.eq(0.0) | a.eq(1.0) | !a.lt(INFINITY) | y.is_nan();
            let far = log.lt(0.0).select(0.0, INFINITY);
            let magnitude = is_square.select(a * a, is_far.select(far, magnitude));
            let is_cold = is_in_doubt & !(is_square | is_far | is_special);
            let magnitude = is_cold.cold_call::<Pow, _>(magnitude, [a, y]);
            with_special_cases(x, y, (x.is_nan() | y.is_nan()).select(NAN, magnitude))
        },
    )
}

/// aʸ for a ≥ 0, and roughly its logarithm t.
// The logarithm errs by 64u², the product with y by 11u², and the exponential's reduction by as much
// again: under 2^-41.5·|t| in all. With the exponential's own 2^-39.7 that is under 2^-41.5·(|t| + 4).
// The test allows for 2⁻⁴⁰ in place of that factor.
#[inline(always)]
pub(super) fn pow_estimate<V: Lanes>(a: V, y: V) -> (Estimate<V>, V) {
    let t = product(y, precise_log(a));
    let exponential = Exponential::of_double(t);
    let value = exponential.significand();
    let estimate = Estimate::new(value, 40)
        .sized((t.hi.abs() + 4.0) * value.hi)
        .scaled(exponential.exponent)
        .unless(a.is_not_positive_normal() | t.hi.abs().gt(EXP_NORMAL));
    (estimate, t.hi)
}

struct Pow;

impl ColdPath<2> for Pow {
    const NAME: &str = "widened_pow";

    /// A power within 2⁻¹⁴¹ of a tie counts as that tie, which finds every exact one. By the number of
    /// arguments, the closest other should be about 2⁻⁸⁵ away.
    #[inline(always)]
    fn eval<V: Lanes>([a, y]: [V; 2]) -> V {
        let (a, y) = (widen(a), widen(y));
        narrow_by_side(
            crate::pow(a, y),
            #[inline(always)]
            |tie| power_less(a, y, tie),
        )
    }
}

//! log x = e·ln 2 - log c + log(1 + r), with one of 16 short c that make r = c·x/2ᵉ - 1 exact and small.

use super::estimate::{Estimate, Limits};
use super::words::{constant, lookup, ordered_sum, plus_product, product, series};
use crate::functions::coefficients::correct_f32::{
    LN2, LOG_INVERSES, LOG_SERIES, LOG_TAIL, LOG2_E, LOG10_E, PRECISE_LOGS, SHORT_LN2, SHORT_LOGS,
};
use crate::functions::support::*;

/// Where the first interval starts. That puts 1 inside one, whose c is 1.
const LEAST_SIGNIFICAND: f64 = 45.0 / 64.0;
/// [`log_of_double`] takes numbers below this, for which c/2ᵉ is normal.
pub(super) const LARGEST_DOUBLE: f64 = power_of_two(125);

#[inline(always)]
pub(super) fn log<V: Lanes>(x: V) -> Estimate<V> {
    Reduced::of(x).estimate(None).unless(x.is_not_positive_normal())
}

#[inline(always)]
pub(super) fn log2<V: Lanes>(x: V) -> Estimate<V> {
    log(x).times(LOG2_E)
}

#[inline(always)]
pub(super) fn log10<V: Lanes>(x: V) -> Estimate<V> {
    log(x).times(LOG10_E)
}

#[inline(always)]
pub(super) fn log1p<V: Lanes>(x: V) -> Estimate<V> {
    let successor = Double::sum(V::splat(1.0), x);
    let is_inside = successor.hi.is_between(V::FORMAT.min_normal(), LARGEST_DOUBLE);
    log_of_double(successor).with_sign_of(x).unless(!is_inside)
}

#[inline(always)]
pub(super) fn log_limits<V: Lanes>(x: V) -> Limits<V> {
    (x.le(0.0) | x.eq(INFINITY), x.eq(0.0).select(-INFINITY, x.lt(0.0).select(NAN, x)))
}

#[inline(always)]
pub(super) fn log1p_limits<V: Lanes>(x: V) -> Limits<V> {
    log_limits(x + 1.0)
}

/// The logarithm of a normal number below [`LARGEST_DOUBLE`], whose `lo` is a few ULP at most.
#[inline(always)]
pub(super) fn log_of_double<V: Lanes>(x: Double<V>) -> Estimate<V> {
    let reduced = Reduced::of(x.hi);
    let factor = V::from_bits(reduced.c.to_bits() + (reduced.m.to_bits() - x.hi.to_bits()));
    let r = Double::ordered_sum(reduced.r, x.lo * factor);
    Reduced { r: r.hi, ..reduced }.estimate(Some(r.lo))
}

/// The logarithm of a positive normal number, within a relative 64u², and with a `lo` below 10u.
// In units of u²: the series errs by 2 for its fit, 4 for the steps in one word and 4 for the others.
// r times it is at most 1.1 times log m, and log c at most 2.1 times, so with three roundings of a
// `lo` below 5u, and the table's, log m errs by under 29. It is at most 1.1 times the result, and
// e·ln 2 at most 2.1 times, with an error of 3. The last two sums round a `lo` below 10u.
#[inline(always)]
pub(super) fn precise_log<V: Lanes>(x: V) -> Double<V> {
    let Reduced { e, index, r, .. } = Reduced::of(x);
    let listed = Double::new(lookup(&PRECISE_LOGS[0], index), lookup(&PRECISE_LOGS[1], index));
    ordered_sum(product(e, LN2), plus_product(listed, r, series(r, &LOG_SERIES, 4)))
}

/// x = m·2ᵉ and m·c = 1 + r, where c has this `index`.
#[derive(Clone, Copy)]
struct Reduced<V: Lanes> {
    m: V,
    e: V,
    index: Int<V>,
    c: V,
    r: V,
}

impl<V: Lanes> Reduced<V> {
    #[inline(always)]
    fn of(x: V) -> Self {
        let (m, e) = x.split_exponent(LEAST_SIGNIFICAND);
        let index = (x.to_bits() - V::splat(LEAST_SIGNIFICAND).to_bits()) >> (V::FRACTION_BITS - 4);
        let c = lookup(&LOG_INVERSES, index);
        Self { m, e, index, c, r: m.fma(c, -1.0) }
    }

    /// The logarithm, where r may have a second word.
    #[inline(always)]
    fn estimate(self, r_lo: Option<V>) -> Estimate<V> {
        let Self { e, index, r, .. } = self;
        // The first word is exact: a multiple of 2⁻¹⁷, and below 128.
        let listed = Double::new(
            e.fma(constant::<V>(SHORT_LN2[0]), lookup(&SHORT_LOGS[0], index)),
            e.fma(constant::<V>(SHORT_LN2[1]), lookup(&SHORT_LOGS[1], index)),
        );
        let mut quadratic = Double::ordered_fma(r * -0.5, r, r);
        let (square, cube) = (r * r, r * r * r);
        if let Some(lo) = r_lo {
            quadratic.lo = quadratic.lo + lo.fma(square - r, lo);
        }
        let sum = ordered_sum(listed, quadratic);
        let value = Double::new(sum.hi, cube.fma(r.polynomial(LOG_TAIL), sum.lo));
        // The cubic term is rounded in one word. Its error is the larger only next to 1.
        Estimate::new(value, 36).sized(cube.abs().fma(power_of_two(13), sum.hi.abs()))
    }
}

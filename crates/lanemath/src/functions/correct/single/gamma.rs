//! With a = |x|, Γ(1 + a) = G/Q, where G = Γ(a + 4) by Stirling's series, and Q = (a + 1)(a + 2)(a + 3).

use super::estimate::{Estimate, Limits};
use super::exponential::Exponential;
use super::logarithmic::precise_log;
use super::trigonometric::{PI_WORDS, sine_of_half_turns, within_one_turn};
use super::words::{multiply_add, ordered_sum, plus_product, product, quotient, series};
use crate::functions::coefficients::correct_f32::{LOG_ROOT_TWO_PI, STIRLING_SERIES};
use crate::functions::support::*;

/// Below this, Γ(x) is nearer to 1/x than any tie is.
const RECIPROCAL: f64 = power_of_two(-60);

/// G/(Q·a) for x > 0, and π·Q/(G·sin πx) for x < 0.
#[inline(always)]
pub(super) fn tgamma<V: Lanes>(x: V) -> Estimate<V> {
    let a = x.abs();
    let exponential =
        Exponential::of_double(log_gamma_half_above(Double::ordered_sum(V::splat(3.5), a)));
    let g = exponential.significand();
    // Small integers are multiples of these products' ULPs.
    let q = plus_product(V::splat(11.0), a, Double::ordered_sum(V::splat(6.0), a));
    let q = plus_product(V::splat(6.0), a, q);

    let (dividend, divisor, exponent) = x.lt(0.0).rare(
        (g, product(a, q), exponential.exponent),
        #[inline(always)]
        || (product(q, PI_WORDS), product(g, sine_of_half_turns(x).0), -exponential.exponent),
    );
    // Up to 34 the result is normal on both sides. At a pole it is a NaN.
    Estimate::new(quotient(dividend, divisor), 38)
        .scaled(exponent)
        .unless(!a.is_between(RECIPROCAL, 34.0))
}

#[inline(always)]
pub(super) fn tgamma_limits<V: Lanes>(x: V) -> Limits<V> {
    let (is_tiny, is_huge) = (x.abs().lt(RECIPROCAL), x.abs().gt(42.0));
    let is_pole = x.lt(0.0) & x.round(Rounding::Nearest).eq(x);
    let far = x.gt(0.0).select(INFINITY, V::splat(0.0).copysign(within_one_turn(x)));
    (is_tiny | is_huge | is_pole, is_tiny.select(x.recip(), is_pole.select(NAN, far)))
}

/// log Γ(w + ½) for w ≥ 3.5.
#[inline(always)]
fn log_gamma_half_above<V: Lanes>(w: Double<V>) -> Double<V> {
    let inverse = quotient(V::splat(1.0), w);
    let log = precise_log(w.hi);
    let leading = product(w, Double::new(log.hi - 1.0, w.lo.fma(inverse.hi, log.lo)));
    let correction = series(product(inverse, inverse), &STIRLING_SERIES, 2);
    // Both terms are at least ½, and the second is below 1.
    ordered_sum(leading, multiply_add(inverse, correction, LOG_ROOT_TWO_PI))
}

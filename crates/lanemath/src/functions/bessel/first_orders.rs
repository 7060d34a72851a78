//! J and Y of orders 0 and 1: series below 2, and from there on a modulus times the sine of a phase.

use super::series::{break_tie, even_series, odd_series};
use crate::functions::coefficients::bessel::{
    BESSEL_SPLIT, J0_POLY, J1_POLY, MODULUS0_POLY, MODULUS1_POLY, PHASE0_POLY, PHASE1_POLY,
    TWO_OVER_PI_HI, TWO_OVER_PI_LO, Y0_POLY, Y1_POLY,
};
use crate::functions::coefficients::trigonometric::{HALF_PI_HI, HALF_PI_LO};
use crate::functions::logarithmic::log;
use crate::functions::support::*;
use crate::functions::trigonometric::reduction::reduce;
use crate::functions::trigonometric::sin_cos::sin_in_quadrant;
use crate::lanes::{Format, Table};

/// J₀.
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn j0<V: Lanes>(x: V) -> V {
    let a = x.abs();
    a.lt(BESSEL_SPLIT).select(even_series(a, J0_POLY), wave(a, MODULUS0_POLY, PHASE0_POLY, 1))
}

/// J₁.
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn j1<V: Lanes>(x: V) -> V {
    let a = x.abs();
    let far = wave(a, MODULUS1_POLY, PHASE1_POLY, 0);
    a.lt(BESSEL_SPLIT).select(odd_series(a, J1_POLY), far).flip_sign(x.to_bits())
}

/// J₁ for a 16-bit type.
#[inline(always)]
pub(crate) fn j1_half<V: Lanes>(_: Format, x: V) -> V {
    break_tie(x, j1(x), -1)
}

/// Y₀.
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn y0<V: Lanes>(x: V) -> V {
    x.lt(BESSEL_SPLIT).branch(
        wave(x.abs(), MODULUS0_POLY, PHASE0_POLY, 0),
        #[inline(always)]
        || {
            // (2/π)·J₀·log x + P(z), with the leading 1 of J₀ kept apart.
            let (z, log) = (x * x, log(x));
            let factor_lo = (z * TWO_OVER_PI_HI).fma(z.polynomial(J0_POLY), TWO_OVER_PI_LO);
            let y = log.fma(TWO_OVER_PI_HI, log.fma(factor_lo, z.polynomial(Y0_POLY)));
            x.eq(0.0).select(-INFINITY, y)
        },
    )
}

/// Y₁.
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn y1<V: Lanes>(x: V) -> V {
    x.lt(BESSEL_SPLIT).branch(
        wave(x.abs(), MODULUS1_POLY, PHASE1_POLY, -1),
        #[inline(always)]
        || {
            // (2/π)·(J₁·log x - 1/x) + x·P(z). 1/x itself would overflow too early.
            let z = x * x;
            let j1_over_x = z.fma(z.polynomial(J1_POLY), 0.5);
            let slope = (log(x) * TWO_OVER_PI_HI).fma(j1_over_x, z.polynomial(Y1_POLY));
            x.eq(0.0).select(-INFINITY, x.fma(slope, V::splat(-TWO_OVER_PI_HI) / x))
        },
    )
}

/// M(a)·sin(a + φ(a) - π/4 + quarter_turns·π/2), from the polynomials for M and φ.
#[inline(always)]
fn wave<V: Lanes>(a: V, modulus: Table, phase: Table, quarter_turns: i64) -> V {
    // The factor 16 keeps t, and the square of the modulus, normal for the largest arguments.
    let t = V::splat(16.0) / a;
    let v = t - 4.0;
    let modulus = t.fma(TWO_OVER_PI_HI, t * v.long_polynomial(modulus)).sqrt() * 0.25;

    // π/4 is taken off, or added at the price of a quarter turn, whichever leaves less.
    let (n, r) = reduce(a);
    let shift = t.fma(v.long_polynomial(phase), r.lo);
    let is_behind = (r.hi + shift).lt(0.0);
    let half = is_behind.select(0.5, -0.5);
    // Near a zero of the function both sums cancel, and so are exact.
    let angle = Double::ordered_sum(half.fma(HALF_PI_HI, r.hi), half.fma(HALF_PI_LO, shift));
    let n = n + is_behind.choose(Int::splat(quarter_turns - 1), Int::splat(quarter_turns));
    a.eq(INFINITY).select(0.0, modulus * sin_in_quadrant(n, angle))
}

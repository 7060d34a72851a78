//! J and Y of orders 0 and 1: series below 2, and from there on a modulus times the sine of a phase.
//! A first zero that lies near 2 or below has a polynomial of its own.

use super::series::{break_tie, even_series, odd_series};
use super::wave::Wave;
use crate::functions::coefficients::bessel::{
    BESSEL_SPLIT, J0_POLY, J1_POLY, TWO_OVER_PI_HI, TWO_OVER_PI_LO, Y0_POLY, Y1_POLY,
};
use crate::functions::coefficients::bessel_zeros::*;
use crate::functions::logarithmic::log;
use crate::functions::support::*;
use crate::lanes::{Format, Table};

/// J₀.
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn j0<V: Lanes>(x: V) -> V {
    let a = x.abs();
    let far = Wave { order: 0, is_y: false }.at(a);
    a.is_between(J0_NEAR_LEAST, J0_NEAR_LIMIT).rare(
        a.lt(BESSEL_SPLIT).select(even_series(a, J0_POLY), far),
        #[inline(always)]
        || near_first_zero(a, [J0_ZERO_HI, J0_ZERO_LO], J0_NEAR_POLY),
    )
}

/// J₁.
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn j1<V: Lanes>(x: V) -> V {
    let a = x.abs();
    let far = Wave { order: 1, is_y: false }.at(a);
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
        Wave { order: 0, is_y: true }.at(x),
        #[inline(always)]
        || {
            // (2/π)·J₀·log x + P(z), with the leading 1 of J₀ kept apart.
            let (z, log) = (x * x, log(x));
            let factor_lo = (z * TWO_OVER_PI_HI).fma(z.polynomial(J0_POLY), TWO_OVER_PI_LO);
            let y = log.fma(TWO_OVER_PI_HI, log.fma(factor_lo, z.polynomial(Y0_POLY)));
            x.is_between(Y0_NEAR_LEAST, Y0_NEAR_LIMIT).rare(
                x.eq(0.0).select(-INFINITY, y),
                #[inline(always)]
                || near_first_zero(x, [Y0_ZERO_HI, Y0_ZERO_LO], Y0_NEAR_POLY),
            )
        },
    )
}

/// Y₁.
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn y1<V: Lanes>(x: V) -> V {
    x.lt(Y1_NEAR_LIMIT).branch(
        Wave { order: 1, is_y: true }.at(x),
        #[inline(always)]
        || {
            // (2/π)·(J₁·log x - 1/x) + x·P(z). 1/x itself would overflow too early.
            let z = x * x;
            let j1_over_x = z.fma(z.polynomial(J1_POLY), 0.5);
            let slope = (log(x) * TWO_OVER_PI_HI).fma(j1_over_x, z.polynomial(Y1_POLY));
            x.is_between(Y1_NEAR_LEAST, Y1_NEAR_LIMIT).rare(
                x.eq(0.0).select(-INFINITY, x.fma(slope, V::splat(-TWO_OVER_PI_HI) / x)),
                #[inline(always)]
                || near_first_zero(x, [Y1_ZERO_HI, Y1_ZERO_LO], Y1_NEAR_POLY),
            )
        },
    )
}

/// (x - `high` - `low`)·P(x - `high`), for x within a factor 2 of `high`.
#[inline(always)]
fn near_first_zero<V: Lanes>(x: V, [high, low]: [Constant; 2], polynomial: Table) -> V {
    let distance = x - high;
    let slope = distance.long_polynomial(polynomial);
    distance.fma(slope, slope * -low)
}

//! Rounding to an integer, and splitting off the fraction.

use crate::functions::support::*;
use crate::lanes::Format;

#[inline(always)]
pub(crate) fn ceil<V: Lanes>(x: V) -> V {
    x.round(Rounding::Up)
}

#[inline(always)]
pub(crate) fn floor<V: Lanes>(x: V) -> V {
    x.round(Rounding::Down)
}

#[inline(always)]
pub(crate) fn trunc<V: Lanes>(x: V) -> V {
    x.round(Rounding::TowardZero)
}

#[inline(always)]
pub(crate) fn rint<V: Lanes>(x: V) -> V {
    x.round(Rounding::Nearest)
}

/// The nearest integer, away from zero on a tie.
#[inline(always)]
pub(crate) fn round<V: Lanes>(x: V) -> V {
    // A whole half would carry the float below it up to 1. The sum with a tie still rounds to the integer.
    trunc(x + V::splat(0.5 * below_one(V::FORMAT)).copysign(x))
}

/// The fraction and the integer part, both with the sign of x.
#[inline(always)]
pub(crate) fn modf<V: Lanes>(x: V) -> (V, V) {
    let integer = trunc(x);
    (x.eq(integer).select(0.0, x - integer).copysign(x), integer)
}

/// x - ⌊x⌋, kept below 1, and ⌊x⌋.
#[inline(always)]
pub(crate) fn fract<V: Lanes>(x: V) -> (V, V) {
    fract_in(V::FORMAT, x)
}

#[inline(always)]
pub(crate) fn fract_in<V: Lanes>(format: Format, x: V) -> (V, V) {
    let integer = floor(x);
    let fraction = (x - integer).at_most(below_one(format));
    let is_zero_or_infinite = (x + x).eq(x);
    (is_zero_or_infinite.select(V::splat(0.0).copysign(x), fraction), integer)
}

/// The largest number less than 1.
#[inline(always)]
const fn below_one(format: Format) -> f64 {
    1.0 - format.epsilon() / 2.0
}

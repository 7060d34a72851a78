//! Up to 1/2 a polynomial gives asin x. Above, acos x = 2·asin s with s = √((1 - x)/2).

use super::half_turns::in_half_turns;
use crate::functions::coefficients::inverse_trigonometric::ASIN_POLY;
use crate::functions::coefficients::trigonometric::{HALF_PI_HI, HALF_PI_LO};
use crate::functions::support::*;

/// Where the method changes.
pub(crate) const ASIN_FOLD: Constant = Constant(0.5, 0.5);

/// The arcsine.
/// Bound: `catalog/inverse_trigonometric.rs`.
#[inline(always)]
pub(crate) fn asin<V: Lanes>(x: V) -> V {
    let a = x.abs();
    let is_small = a.le(ASIN_FOLD);
    let square = a.fma(-0.5, 0.5);
    let s = square.sqrt();
    let (t, z) = is_small.choose((a, a * a), (s, square));
    let (cube, p) = (t * z, z.long_polynomial(ASIN_POLY));

    // The error of s only shows from s = 1/4 to 1/2, where a constant can stand for 1/(2s).
    let errors = (-s).fma(s, square).fma(1.25, V::splat(HALF_PI_LO) * -0.5);
    let leading = Double::ordered_fma(s, -2.0, HALF_PI_HI);
    let folded = leading.hi + cube.fma(p, errors).fma(-2.0, leading.lo);
    is_small.select(cube.fma(p, a), folded).copysign(x)
}

/// The arccosine.
/// Bound: `catalog/inverse_trigonometric.rs`.
#[inline(always)]
pub(crate) fn acos<V: Lanes>(x: V) -> V {
    let (quarter_turns, rest) = split_acos(x);
    let leading = quarter_turns.fma(HALF_PI_HI, rest.hi);
    let error = quarter_turns.fma(HALF_PI_HI, -leading) + rest.hi;
    leading + (quarter_turns.fma(HALF_PI_LO, error) + rest.lo)
}

/// asin(x)/π.
/// Bound: `catalog/inverse_trigonometric.rs`.
#[inline(always)]
pub(crate) fn asinpi<V: Lanes>(x: V) -> V {
    // acos(-|x|) - π/2.
    let (quarter_turns, rest) = split_acos(-x.abs());
    in_half_turns(quarter_turns - 1.0, 0.5, rest).copysign(x)
}

/// acos(x)/π.
/// Bound: `catalog/inverse_trigonometric.rs`.
#[inline(always)]
pub(crate) fn acospi<V: Lanes>(x: V) -> V {
    let (quarter_turns, rest) = split_acos(x);
    in_half_turns(quarter_turns, 0.5, rest)
}

/// acos x as 0, 1 or 2 quarter turns, and a rest whose `lo` is up to 5% of its `hi`.
#[inline(always)]
fn split_acos<V: Lanes>(x: V) -> (V, Double<V>) {
    let a = x.abs();
    let is_small = a.le(ASIN_FOLD);
    // The chord is 2s.
    let square = a.fma(-2.0, 2.0);
    let chord = square.sqrt().copysign(x);
    let (t, z) = is_small.choose((-x, x * x), (chord, square * 0.25));
    let error = is_small.select(0.0, (-chord).fma(chord, square) * rough_half_inverse(chord));
    let quarter_turns = is_small.select(1.0, x.lt(0.0).select(2.0, 0.0));
    (quarter_turns, Double::new(t, (t * z).fma(z.long_polynomial(ASIN_POLY), error)))
}

/// 1/(2x) within 7%, and finite for a zero. Bit patterns are nearly logarithms, so they subtract.
#[inline(always)]
fn rough_half_inverse<V: Lanes>(x: V) -> V {
    V::from_bits((V::splat(1.0).to_bits() + V::splat(0.48).to_bits()) - x.to_bits())
}

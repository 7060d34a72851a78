use super::reduction::reduce;
use crate::functions::coefficients::trigonometric::{COS_POLY, SIN_COS_ROWS, SIN_POLY};
use crate::functions::support::*;

/// The sine.
/// Bound: `catalog/trigonometric.rs`.
#[inline(always)]
pub(crate) fn sin<V: Lanes>(x: V) -> V {
    let (n, r) = reduce(x.abs());
    sin_in_quadrant(n, r).flip_sign(x.to_bits())
}

/// The cosine.
/// Bound: `catalog/trigonometric.rs`.
#[inline(always)]
pub(crate) fn cos<V: Lanes>(x: V) -> V {
    let (n, r) = reduce(x.abs());
    sin_in_quadrant(n + 1, r)
}

/// [`sin`] and [`cos`], to the bit.
/// Bound: `catalog/trigonometric.rs`.
#[inline(always)]
pub(crate) fn sincos<V: Lanes>(x: V) -> (V, V) {
    let (n, r) = reduce(x.abs());
    let z = r.hi * r.hi;
    let sine = r.hi + tail(r, z.polynomial(SIN_POLY));
    let cosine = cos_from_tail(r, tail(r, z.polynomial(COS_POLY)));
    let (sine, cosine) = rotate(n, sine, cosine);
    (sine.flip_sign(x.to_bits()), cosine)
}

/// sin(n·π/2 + r) for |r| ≲ π/4.
#[inline(always)]
pub(crate) fn sin_in_quadrant<V: Lanes>(n: Int<V>, r: Double<V>) -> V {
    let is_sine = (n & 1).eq(0);
    let z = r.hi * r.hi;
    // Two short polynomials cost no more than choosing the coefficients of one.
    let polynomial = if V::IS_F32 {
        is_sine.select(z.polynomial(SIN_POLY), z.polynomial(COS_POLY))
    } else {
        SIN_COS_ROWS.at(n).polynomial::<0>(z)
    };
    let tail = tail(r, polynomial);
    negate_in_lower_half(n, is_sine.select(r.hi + tail, cos_from_tail(r, tail)))
}

/// The sine and cosine of an angle that is n quarter turns larger.
#[inline(always)]
fn rotate<V: Lanes>(n: Int<V>, sine: V, cosine: V) -> (V, V) {
    let (sine, cosine) = (n & 1).eq(0).choose((sine, cosine), (cosine, sine));
    (negate_in_lower_half(n, sine), negate_in_lower_half(n + 1, cosine))
}

/// Negates `value` where n is 2 or 3 modulo 4.
#[inline(always)]
pub(super) fn negate_in_lower_half<V: Lanes>(n: Int<V>, value: V) -> V {
    value.flip_sign(n << (V::FORMAT.bits - 2))
}

/// With the matching polynomial, sin r = r.hi + tail and cos r = 1 - r.hi·(r.hi/2 + tail).
#[inline(always)]
fn tail<V: Lanes>(r: Double<V>, polynomial: V) -> V {
    (r.hi * r.hi * r.hi).fma(polynomial, r.lo)
}

#[inline(always)]
fn cos_from_tail<V: Lanes>(r: Double<V>, tail: V) -> V {
    (-r.hi).fma(r.hi.fma(0.5, tail), 1.0)
}

use super::reduction::reduce;
use crate::functions::coefficients::trigonometric::{COS_POLY, SIN_POLY};
use crate::functions::support::*;

/// The sine.
#[inline(always)]
pub(crate) fn sin<V: Lanes>(x: V) -> V {
    let (n, r) = reduce(x.abs());
    sin_in_quadrant(n, r).flip_sign(x.to_bits())
}

/// The cosine.
#[inline(always)]
pub(crate) fn cos<V: Lanes>(x: V) -> V {
    let (n, r) = reduce(x.abs());
    sin_in_quadrant(n + 1, r)
}

/// sin(n·π/2 + r) for |r| ≲ π/4.
#[inline(always)]
pub(crate) fn sin_in_quadrant<V: Lanes>(n: Int<V>, r: Double<V>) -> V {
    let is_sine = (n & 1).eq(0);
    let z = r.hi * r.hi;
    // sin r = r.hi + tail, and cos r = 1 - r.hi·(r.hi/2 + tail).
    let tail = (z * r.hi).fma(is_sine.select(z.polynomial(SIN_POLY), z.polynomial(COS_POLY)), r.lo);
    let magnitude = is_sine.select(r.hi + tail, (-r.hi).fma(r.hi.fma(0.5, tail), 1.0));
    magnitude.flip_sign(n << (V::FORMAT.bits - 2))
}

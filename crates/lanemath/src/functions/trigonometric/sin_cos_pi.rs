use super::half_turns::reduce_half_turns;
use super::sin_cos::{negate_in_lower_half, rotate};
use crate::functions::coefficients::half_turns::{COSPI_HEAD, COSPI_POLY, SINPI_HEAD, SINPI_POLY};
use crate::functions::support::*;

/// sin πx.
/// Bound: `catalog/trigonometric.rs`.
#[inline(always)]
pub(crate) fn sinpi<V: Lanes>(x: V) -> V {
    let (n, r) = reduce_half_turns(x.abs());
    sinpi_in_quadrant(n, r).flip_sign(x.to_bits())
}

/// cos πx.
/// Bound: `catalog/trigonometric.rs`.
#[inline(always)]
pub(crate) fn cospi<V: Lanes>(x: V) -> V {
    let (n, r) = reduce_half_turns(x.abs());
    sinpi_in_quadrant(n + 1, r)
}

/// [`sinpi`] and [`cospi`], to the bit.
/// Bound: `catalog/trigonometric.rs`.
#[inline(always)]
pub(crate) fn sincospi<V: Lanes>(x: V) -> (V, V) {
    let (n, r) = reduce_half_turns(x.abs());
    let z = r * r;
    let sine = r.fma(SINPI_HEAD, r * z.polynomial(SINPI_POLY));
    let cosine = (-r).fma(r.fma(COSPI_HEAD, r * z.polynomial(COSPI_POLY)), 1.0);
    let (sine, cosine) = rotate(n, sine, cosine);
    (with_positive_zero(sine).flip_sign(x.to_bits()), with_positive_zero(cosine))
}

/// sin π(n/2 + r) for |r| ≤ 1/4.
#[inline(always)]
fn sinpi_in_quadrant<V: Lanes>(n: Int<V>, r: V) -> V {
    let is_sine = (n & 1).eq(0);
    let z = r * r;
    // This is sin πr, or (1 - cos πr)/r. The leading term is not rounded on its own.
    let odd = r.fma(
        is_sine.select(SINPI_HEAD, COSPI_HEAD),
        r * is_sine.select(z.polynomial(SINPI_POLY), z.polynomial(COSPI_POLY)),
    );
    with_positive_zero(negate_in_lower_half(n, is_sine.select(odd, (-r).fma(odd, 1.0))))
}

/// C23 gives the zeros of a positive angle no sign, whichever way the curve crosses.
#[inline(always)]
fn with_positive_zero<V: Lanes>(value: V) -> V {
    value + 0.0
}

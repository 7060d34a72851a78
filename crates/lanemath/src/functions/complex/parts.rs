//! Small steps that the complex functions share.

pub(super) use num_complex::Complex;

use crate::functions::support::*;
use crate::functions::{inverse_trigonometric, logarithmic};

/// z with its parts exchanged. For an odd f that is real on the real axis, -i·f(iz) is
/// `mirrored(f(mirrored(z)))`.
#[inline(always)]
pub(super) fn mirrored<V: Lanes>(z: Complex<V>) -> Complex<V> {
    Complex::new(z.im, z.re)
}

/// |re| + |im|, which is within a factor √2 of |z|, and keeps a NaN.
#[inline(always)]
pub(super) fn size<V: Lanes>(z: Complex<V>) -> V {
    z.re.abs() + z.im.abs()
}

/// Where a part is infinite, even beside a NaN.
#[inline(always)]
pub(super) fn is_infinite<V: Lanes>(z: Complex<V>) -> Mask<V> {
    z.re.abs().eq(INFINITY) | z.im.abs().eq(INFINITY)
}

/// `copysign`, with a NaN counted as positive, because targets disagree on its sign.
#[inline(always)]
pub(super) fn signed_like<V: Lanes>(magnitude: V, sign: V) -> V {
    magnitude.copysign(sign.is_nan().select(0.0, sign))
}

/// re² + im², with the error of the last rounding left in.
#[inline(always)]
pub(super) fn squared_norm<V: Lanes>(z: Complex<V>) -> Double<V> {
    let square = Double::product(z.im, z.im);
    Double::new(z.re.fma(z.re, square.hi), square.lo)
}

/// `dividend / divisor`, given the inverse of a positive `divisor.hi`. A zero keeps its sign.
#[inline(always)]
pub(super) fn quotient<V: Lanes>(dividend: Double<V>, divisor: Double<V>, inverse: V) -> V {
    let estimate = dividend.hi * inverse;
    let excess = estimate.fma(divisor.hi, -dividend.hi) + estimate.fma(divisor.lo, -dividend.lo);
    (-excess).fma(inverse, estimate)
}

/// The real `atan2`, out of line.
#[inline(always)]
pub(super) fn atan2<V: Lanes>(y: V, x: V) -> V {
    V::Backend::out_of_line(
        #[inline(always)]
        move || inverse_trigonometric::atan2(y, x),
    )
}

/// The real `log1p`, out of line.
#[inline(always)]
pub(super) fn log1p<V: Lanes>(x: V) -> V {
    V::Backend::out_of_line(
        #[inline(always)]
        move || logarithmic::log1p(x),
    )
}

/// For an infinite z, its infinite parts become ±1 and the others ±0.
#[inline(always)]
pub(super) fn direction_if_infinite<V: Lanes>(z: Complex<V>) -> Complex<V> {
    let re = signed_like(z.re.abs().eq(INFINITY).select(1.0, 0.0), z.re);
    let im = signed_like(z.im.abs().eq(INFINITY).select(1.0, 0.0), z.im);
    is_infinite(z).choose(Complex::new(re, im), z)
}

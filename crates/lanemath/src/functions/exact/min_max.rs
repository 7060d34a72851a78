//! Choosing among numbers. -0 is always below +0.

use crate::functions::support::*;

/// The lesser number, ignoring a NaN.
#[inline(always)]
pub(crate) fn fmin<V: Lanes>(x: V, y: V) -> V {
    V::from_raw(Backend::minimum_number(x.raw(), y.raw()))
}

/// The greater number, ignoring a NaN.
#[inline(always)]
pub(crate) fn fmax<V: Lanes>(x: V, y: V) -> V {
    V::from_raw(Backend::maximum_number(x.raw(), y.raw()))
}

/// The lesser number, or a NaN if there is one.
#[inline(always)]
pub(crate) fn minimum<V: Lanes>(x: V, y: V) -> V {
    (x.is_nan() | y.is_nan()).select(NAN, fmin(x, y))
}

/// The greater number, or a NaN if there is one.
#[inline(always)]
pub(crate) fn maximum<V: Lanes>(x: V, y: V) -> V {
    (x.is_nan() | y.is_nan()).select(NAN, fmax(x, y))
}

/// The number of lesser magnitude, or else [`fmin`].
#[inline(always)]
pub(crate) fn minmag<V: Lanes>(x: V, y: V) -> V {
    x.abs().lt(y.abs()).select(x, y.abs().lt(x.abs()).select(y, fmin(x, y)))
}

/// The number of greater magnitude, or else [`fmax`].
#[inline(always)]
pub(crate) fn maxmag<V: Lanes>(x: V, y: V) -> V {
    x.abs().gt(y.abs()).select(x, y.abs().gt(x.abs()).select(y, fmax(x, y)))
}

/// The middle one of three numbers. Beside a NaN, the least of the others.
#[inline(always)]
pub(crate) fn med3<V: Lanes>(x: V, y: V, z: V) -> V {
    let lesser = fmin(x, y);
    let has_nan = x.is_nan() | y.is_nan() | z.is_nan();
    has_nan.select(fmin(lesser, z), fmax(lesser, fmin(fmax(x, y), z)))
}

/// x, raised to `lo` and then lowered to `hi`.
#[inline(always)]
pub(crate) fn clamp<V: Lanes>(x: V, lo: V, hi: V) -> V {
    fmin(fmax(x, lo), hi)
}

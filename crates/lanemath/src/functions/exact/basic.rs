//! Signs, neighbours, and single arithmetic operations.

use crate::functions::rounded::{Rtp, narrow};
use crate::functions::support::*;
use crate::lanes::Format;

#[inline(always)]
pub(crate) fn fabs<V: Lanes>(x: V) -> V {
    x.abs()
}

#[inline(always)]
pub(crate) fn copysign<V: Lanes>(x: V, y: V) -> V {
    x.copysign(y)
}

#[inline(always)]
pub(crate) fn fdim<V: Lanes>(x: V, y: V) -> V {
    x.le(y).select(0.0, x - y)
}

/// The least number above x.
#[inline(always)]
pub(crate) fn succ<V: Lanes>(x: V) -> V {
    let next = x.lt(0.0).choose(x.to_bits() - 1, x.abs().to_bits() + 1);
    x.lt(INFINITY).select(V::from_bits(next), x)
}

#[inline(always)]
pub(crate) fn succ_in<V: Lanes>(format: Format, x: V) -> V {
    narrow::<Rtp, V>(format, succ(x))
}

/// The greatest number below x.
#[inline(always)]
pub(crate) fn pred<V: Lanes>(x: V) -> V {
    -succ(-x)
}

#[inline(always)]
pub(crate) fn pred_in<V: Lanes>(format: Format, x: V) -> V {
    -succ_in(format, -x)
}

/// The neighbour of x on the side of y.
#[inline(always)]
pub(crate) fn nextafter<V: Lanes>(x: V, y: V) -> V {
    nextafter_in(V::FORMAT, x, y)
}

#[inline(always)]
pub(crate) fn nextafter_in<V: Lanes>(format: Format, x: V, y: V) -> V {
    let flip = y.lt(x).choose(Int::splat(-1), Int::splat(0));
    // A NaN in x passes through.
    let neighbour = succ_in(format, x.flip_sign(flip)).flip_sign(flip);
    (x.eq(y) | y.is_nan()).select(y, neighbour)
}

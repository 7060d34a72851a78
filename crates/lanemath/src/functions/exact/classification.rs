//! Questions about a number. Only the subnormal range depends on the format.

use crate::functions::support::*;
use crate::lanes::Format;

// The classes, as OCML numbers them.
const FP_NAN: i64 = 0;
const FP_INFINITE: i64 = 1;
const FP_ZERO: i64 = 2;
const FP_SUBNORMAL: i64 = 3;
const FP_NORMAL: i64 = 4;

#[inline(always)]
pub(crate) fn isnan<V: Lanes>(x: V) -> Mask<V> {
    x.is_nan()
}

#[inline(always)]
pub(crate) fn isinf<V: Lanes>(x: V) -> Mask<V> {
    x.abs().eq(INFINITY)
}

#[inline(always)]
pub(crate) fn isfinite<V: Lanes>(x: V) -> Mask<V> {
    x.abs().lt(INFINITY)
}

#[inline(always)]
pub(crate) fn signbit<V: Lanes>(x: V) -> Mask<V> {
    x.is_sign_negative()
}

#[inline(always)]
pub(crate) fn isnormal<V: Lanes>(x: V) -> Mask<V> {
    isnormal_in(V::FORMAT, x)
}

#[inline(always)]
pub(crate) fn isnormal_in<V: Lanes>(format: Format, x: V) -> Mask<V> {
    x.abs().ge(format.min_normal()) & isfinite(x)
}

#[inline(always)]
pub(crate) fn fpclassify<V: Lanes>(x: V) -> Int<V> {
    fpclassify_in(V::FORMAT, x)
}

#[inline(always)]
pub(crate) fn fpclassify_in<V: Lanes>(format: Format, x: V) -> Int<V> {
    let tiny = x.eq(0.0).choose(Int::splat(FP_ZERO), Int::splat(FP_SUBNORMAL));
    let finite = x.abs().lt(format.min_normal()).choose(tiny, Int::splat(FP_NORMAL));
    isfinite(x).choose(finite, x.is_nan().choose(Int::splat(FP_NAN), Int::splat(FP_INFINITE)))
}

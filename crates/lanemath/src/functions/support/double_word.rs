//! Arithmetic between normalised double words. u is 2⁻²⁴ in `f32` and 2⁻⁵³ in `f64`.

use super::Double;
use crate::lanes::{Constant, Lanes};

/// `x`, exactly.
#[inline(always)]
pub(crate) fn exactly<V: Lanes>(x: impl Into<V>) -> Double<V> {
    Double::new(x.into(), V::splat(0.0))
}

/// The constant with these words.
#[inline(always)]
pub(crate) fn constant<V: Lanes>(hi: Constant, lo: Constant) -> Double<V> {
    Double::new(hi.into(), lo.into())
}

#[inline(always)]
pub(crate) fn negated<V: Lanes>(a: Double<V>) -> Double<V> {
    Double::new(-a.hi, -a.lo)
}

/// `a + b`, within 3u²·(|a| + |b|), and normalised.
#[inline(always)]
pub(crate) fn add<V: Lanes>(a: Double<V>, b: Double<V>) -> Double<V> {
    let sum = Double::sum(a.hi, b.hi);
    Double::new(sum.hi, sum.lo + (a.lo + b.lo)).normalized()
}

/// `a * b`, within a relative 6u². Its `lo` may be 3u times its `hi`.
#[inline(always)]
pub(crate) fn multiply<V: Lanes>(a: Double<V>, b: Double<V>) -> Double<V> {
    let product = a.times(b.hi);
    Double::new(product.hi, a.hi.fma(b.lo, product.lo))
}

/// `a / b`, within a relative 11u². Its `lo` may be 3u times its `hi`.
#[inline(always)]
pub(crate) fn divide<V: Lanes>(a: Double<V>, b: V) -> Double<V> {
    let inverse = b.recip();
    let hi = a.hi * inverse;
    Double::new(hi, ((-hi).fma(b, a.hi) + a.lo) * inverse)
}

/// [`divide`] by a double word, within a relative 20u².
#[inline(always)]
pub(crate) fn divide_by_double<V: Lanes>(a: Double<V>, b: Double<V>) -> Double<V> {
    let inverse = b.hi.recip();
    let hi = a.hi * inverse;
    Double::new(hi, a.remainder(hi, b) * inverse)
}

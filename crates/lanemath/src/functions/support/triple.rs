//! Triple-word numbers, for deciding on which side of the overflow threshold a result lies.

use super::Double;
use crate::lanes::Lanes;

/// An unevaluated sum of three floats, each a few ULP of the one before.
pub(crate) type Triple<V> = (V, V, V);

/// a·b + c. Only the third word is rounded.
#[inline(always)]
pub(crate) fn multiply_add<V: Lanes>(a: Triple<V>, b: V, c: Triple<V>) -> Triple<V> {
    let (high, middle) = (Double::product(a.0, b), Double::product(a.1, b));
    let first = Double::sum(high.hi, c.0);
    let (left, right) = (Double::sum(first.lo, c.1), Double::sum(high.lo, middle.hi));
    let second = Double::sum(left.hi, right.hi);
    (first.hi, second.hi, a.2.fma(b, c.2) + middle.lo + left.lo + right.lo + second.lo)
}

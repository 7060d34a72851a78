//! Triple-word numbers: an unevaluated sum of three floats. u is 2⁻²⁴ in `f32` and 2⁻⁵³ in `f64`.

use super::Double;
use crate::lanes::internal::Zip;
use crate::lanes::{Lanes, State};

/// `hi + mid + lo`. The stated errors hold unless something overflows or underflows.
///
/// No operation renormalises, so after a cancellation `mid` may exceed `hi`. The errors are therefore
/// in terms of a number's *size*: any s with |hi| ≤ s, |mid| ≤ 4u·s and |lo| ≤ 16u²·s.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Triple<V> {
    pub hi: V,
    pub mid: V,
    pub lo: V,
}

impl<V: Lanes> Triple<V> {
    /// These words, as they are.
    #[inline(always)]
    pub fn new(hi: impl Into<V>, mid: impl Into<V>, lo: impl Into<V>) -> Self {
        Self { hi: hi.into(), mid: mid.into(), lo: lo.into() }
    }

    /// `x`, exactly.
    #[inline(always)]
    pub fn of(x: impl Into<V>) -> Self {
        Self::new(x, 0.0, 0.0)
    }

    /// 1/k within a relative 4u³, for an integer k below 2¹⁰, which makes both remainders exact.
    // The third word is below 2u²/k, and has two roundings: that of `hi` and its own.
    #[inline(always)]
    pub fn reciprocal(k: V) -> Self {
        let hi = k.recip();
        let remainder = (-hi).fma(k, 1.0);
        let mid = remainder * hi;
        Self { hi, mid, lo: (-mid).fma(k, remainder) * hi }
    }

    /// `self * factor + addend`, within 128u³·s, where s is |factor| times the size of `self`, plus
    /// the size of `addend`.
    // Only the third word is rounded. Its five terms are below 16, 4, 5, 5 and 6 times u²·s, so
    // the five roundings come to less than (16 + 20 + 25 + 30 + 36)·u³·s.
    #[inline(always)]
    pub fn multiply_add(self, factor: V, addend: Self) -> Self {
        let (high, middle) = (Double::product(self.hi, factor), Double::product(self.mid, factor));
        let first = Double::sum(high.hi, addend.hi);
        let (left, right) = (Double::sum(first.lo, addend.mid), Double::sum(high.lo, middle.hi));
        let second = Double::sum(left.hi, right.hi);
        let lo = self.lo.fma(factor, addend.lo) + middle.lo + left.lo + right.lo + second.lo;
        Self { hi: first.hi, mid: second.hi, lo }
    }

    /// The sum, rounded twice. Where `hi` and `mid` cancel, the first rounding is exact.
    #[inline(always)]
    pub fn value(self) -> V {
        (self.hi + self.mid) + self.lo
    }
}

impl<V: Lanes> State<V> for Triple<V> {
    #[inline(always)]
    fn zip(self, other: Self, with: &mut impl Zip<V::Backend>) -> Self {
        let (hi, mid, lo) = (self.hi, self.mid, self.lo).zip((other.hi, other.mid, other.lo), with);
        Self { hi, mid, lo }
    }
}

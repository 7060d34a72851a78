//! Double-word numbers: an unevaluated sum of two floats.

use crate::lanes::internal::Zip;
use crate::lanes::{Lanes, State};

/// `hi + lo`. The constructors are exact unless something overflows or underflows.
#[derive(Clone, Copy)]
pub(crate) struct Double<V> {
    pub(crate) hi: V,
    pub(crate) lo: V,
}

impl<V: Lanes> Double<V> {
    #[inline(always)]
    pub(crate) fn new(hi: V, lo: V) -> Self {
        Self { hi, lo }
    }

    /// `a + b`.
    #[inline(always)]
    pub(crate) fn sum(a: V, b: V) -> Self {
        let hi = a + b;
        let b_part = hi - a;
        Self { hi, lo: (a - (hi - b_part)) + (b - b_part) }
    }

    /// `a + b`, where `a` is a multiple of `b`'s ULP, as it is if |a| ≥ |b|.
    #[inline(always)]
    pub(crate) fn ordered_sum(a: V, b: V) -> Self {
        let hi = a + b;
        Self { hi, lo: (a - hi) + b }
    }

    /// `a * b`.
    #[inline(always)]
    pub(crate) fn product(a: V, b: impl Into<V>) -> Self {
        let b = b.into();
        let hi = a * b;
        Self { hi, lo: a.fma(b, -hi) }
    }

    /// `a * b + c`, where `c - hi` is exact, as it is if |a·b| ≤ |c|/2. `lo` is rounded.
    #[inline(always)]
    pub(crate) fn ordered_fma(a: V, b: impl Into<V>, c: impl Into<V>) -> Self {
        let (b, c) = (b.into(), c.into());
        let hi = a.fma(b, c);
        Self { hi, lo: a.fma(b, c - hi) }
    }

    /// The sum, rounded.
    #[inline(always)]
    pub(crate) fn value(self) -> V {
        self.hi + self.lo
    }

    /// The same number with `lo` at most half an ULP of `hi`, given that |lo| ≤ |hi|.
    #[inline(always)]
    pub(crate) fn normalized(self) -> Self {
        Self::ordered_sum(self.hi, self.lo)
    }

    /// `self * factor`, with a rounded `lo`.
    #[inline(always)]
    pub(crate) fn times(self, factor: V) -> Self {
        let product = Self::product(self.hi, factor);
        Self { hi: product.hi, lo: self.lo.fma(factor, product.lo) }
    }

    /// `self - quotient * divisor`, for a quotient that is right to a few ULP.
    #[inline(always)]
    pub(crate) fn remainder(self, quotient: V, divisor: Self) -> V {
        (-quotient).fma(divisor.hi, self.hi) + (-quotient).fma(divisor.lo, self.lo)
    }

    /// `self / divisor`, rounded, from an `inverse` of the divisor that is right to a few ULP.
    #[inline(always)]
    pub(crate) fn over(self, divisor: Self, inverse: V) -> V {
        let quotient = self.value() * inverse;
        self.remainder(quotient, divisor).fma(inverse, quotient)
    }
}

impl<V: Lanes> State<V> for Double<V> {
    #[inline(always)]
    fn zip(self, other: Self, with: &mut impl Zip<V::Backend>) -> Self {
        Self { hi: self.hi.zip(other.hi, with), lo: self.lo.zip(other.lo, with) }
    }
}

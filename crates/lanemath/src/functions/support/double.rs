//! Double-word numbers: an unevaluated sum of two floats. u is 2⁻²⁴ in `f32` and 2⁻⁵³ in `f64`.

use crate::lanes::internal::Zip;
use crate::lanes::{Lanes, State};

/// `hi + lo`. The stated errors hold unless something overflows or underflows.
///
/// It is *normalised* if |lo| ≤ u·|hi|.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Double<V> {
    pub hi: V,
    pub lo: V,
}

impl<V: Lanes> Double<V> {
    /// These words, as they are.
    #[inline(always)]
    pub fn new(hi: V, lo: V) -> Self {
        Self { hi, lo }
    }

    /// `a + b`, exact and normalised.
    #[inline(always)]
    pub fn sum(a: V, b: V) -> Self {
        let hi = a + b;
        let b_part = hi - a;
        Self { hi, lo: (a - (hi - b_part)) + (b - b_part) }
    }

    /// `a + b`, exact and normalised, where `a` is a multiple of `b`'s ULP, as it is if |a| ≥ |b|.
    #[inline(always)]
    pub fn ordered_sum(a: V, b: V) -> Self {
        let hi = a + b;
        Self { hi, lo: (a - hi) + b }
    }

    /// `a * b`, exact and normalised.
    #[inline(always)]
    pub fn product(a: V, b: impl Into<V>) -> Self {
        let b = b.into();
        let hi = a * b;
        Self { hi, lo: a.fma(b, -hi) }
    }

    /// `a * b + c` within a relative u², where `c - hi` is exact, as it is if |a·b| ≤ |c|/2.
    #[inline(always)]
    pub fn ordered_fma(a: V, b: impl Into<V>, c: impl Into<V>) -> Self {
        let (b, c) = (b.into(), c.into());
        let hi = a.fma(b, c);
        Self { hi, lo: a.fma(b, c - hi) }
    }

    /// The sum, rounded.
    #[inline(always)]
    pub fn value(self) -> V {
        self.hi + self.lo
    }

    /// The same number, normalised, given that |lo| ≤ |hi|.
    #[inline(always)]
    pub fn normalized(self) -> Self {
        Self::ordered_sum(self.hi, self.lo)
    }

    /// `self * factor`, within u times its `lo`: a relative 3u² if `self` is normalised.
    #[inline(always)]
    pub fn times(self, factor: V) -> Self {
        let product = Self::product(self.hi, factor);
        Self { hi: product.hi, lo: self.lo.fma(factor, product.lo) }
    }

    /// `self - quotient * divisor`, for a quotient that is right to a few ULP.
    #[inline(always)]
    pub fn remainder(self, quotient: V, divisor: Self) -> V {
        (-quotient).fma(divisor.hi, self.hi) + (-quotient).fma(divisor.lo, self.lo)
    }

    /// `self / divisor`, from an `inverse` of the divisor that is right to a relative 2u. With normalised
    /// operands it is within a relative 40u² before its one rounding.
    // The first quotient errs by 4u. Its correction errs by 2u for the inverse and 2u for the
    // remainder's sum and first part, and by 3u² for the second part: under 25u² in all.
    #[inline(always)]
    pub fn over(self, divisor: Self, inverse: V) -> V {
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

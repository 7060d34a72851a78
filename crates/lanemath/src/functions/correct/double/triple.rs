//! The arithmetic of the cold paths.
//!
//! Operands and results are *normalised*: each word is at most about u times the one before it.

use crate::functions::support::*;
use crate::lanes::Table;

impl<V: Lanes> Triple<V> {
    /// A constant's words.
    #[inline(always)]
    pub fn constant([hi, mid, lo]: [f64; 3]) -> Self {
        Self::new(hi, mid, lo)
    }

    /// A normalised double word, exactly.
    #[inline(always)]
    pub fn of_double(x: Double<V>) -> Self {
        Self::new(x.hi, x.lo, 0.0)
    }

    /// One entry of each of three tables.
    #[inline(always)]
    pub fn lookup([hi, mid, lo]: [Table; 3], index: Int<V>) -> Self {
        Self::new(V::lookup(hi, index), V::lookup(mid, index), V::lookup(lo, index))
    }

    /// `self * factor`, exactly, for a power of two of either sign.
    #[inline(always)]
    pub fn scaled(self, factor: impl Into<V>) -> Self {
        let factor = factor.into();
        Self::new(self.hi * factor, self.mid * factor, self.lo * factor)
    }

    /// The same number, normalised, even if `hi` and `mid` cancel.
    #[inline(always)]
    pub fn normalized(self) -> Self {
        let upper = Double::sum(self.hi, self.mid);
        let lower = Double::sum(upper.lo, self.lo);
        let upper = Double::sum(upper.hi, lower.hi);
        Self::new(upper.hi, upper.lo, lower.lo)
    }

    /// `self + other`, within 8u³·s, where s is the sum of their magnitudes. It is exact if all their
    /// words are multiples of one power of two above 4u³·s.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        self.loose_sum(other).normalized()
    }

    /// `self * other`, within a relative 32u³. It is exact if they have 108 bits between them.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        let product = self.loose_product(other);
        let upper = Double::ordered_sum(product.hi, product.mid);
        let lower = Double::sum(upper.lo, product.lo);
        Self::new(upper.hi, lower.hi, lower.lo)
    }

    /// `self / divisor`, within a relative 128u³.
    // Each digit leaves 4u of what is left, so three leave 64u³. The first remainder errs by 48u³.
    #[inline(always)]
    pub fn over(self, divisor: Self) -> Self {
        let inverse = divisor.hi.recip();
        let first = self.hi * inverse;
        let rest = self.plus(divisor.times(Self::of(-first)));
        let second = rest.hi * inverse;
        let rest = rest.plus(divisor.times(Self::of(-second)));
        Self::new(first, second, rest.hi * inverse).normalized()
    }

    /// The sum of `coefficient(k)`·`self`ᵏ for k below `terms`, within a relative 20u³. The
    /// coefficients must be within 4u³, and each term at most 1/128 of the one before it.
    // A step of Horner's rule then needs no normalising. Its sum errs by 11u³, its product by
    // 100u³/128, and it passes on 1/128 of the error so far.
    #[inline(always)]
    pub fn series(self, terms: u32, coefficient: impl Fn(V) -> Self) -> Self {
        let (_, sum) = V::repeat(
            terms,
            (V::splat(f64::from(terms - 1)), Self::of(0.0)),
            #[inline(always)]
            |(k, _)| k.ge(0.0),
            #[inline(always)]
            |(k, sum)| (k - 1.0, self.loose_product(sum).loose_sum(coefficient(k))),
        );
        sum.normalized()
    }

    // Only the third word is rounded: three times, at up to 1, 3 and 4 times u²·s.
    #[inline(always)]
    fn loose_sum(self, other: Self) -> Self {
        let (first, second) = (Double::sum(self.hi, other.hi), Double::sum(self.mid, other.mid));
        let mid = Double::sum(first.lo, second.hi);
        Self::new(first.hi, mid.hi, (self.lo + other.lo) + (second.lo + mid.lo))
    }

    // The third word's roundings are at up to 2, 3, 4, 5, 5 and 10 times u², and 2u³ is left out.
    #[inline(always)]
    fn loose_product(self, other: Self) -> Self {
        let first = Double::product(self.hi, other.hi);
        let (left, right) =
            (Double::product(self.hi, other.mid), Double::product(self.mid, other.hi));
        let cross = Double::sum(left.hi, right.hi);
        let mid = Double::sum(first.lo, cross.hi);
        let lo = self.mid.fma(other.mid, left.lo + right.lo);
        let lo = self.hi.fma(other.lo, self.lo.fma(other.hi, lo));
        Self::new(first.hi, mid.hi, lo + (cross.lo + mid.lo))
    }
}

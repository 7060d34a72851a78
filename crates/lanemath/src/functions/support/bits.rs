//! Working with a float's sign, exponent and low bits.

use crate::lanes::{Constant, Int, Lanes, Mask, power_of_two};

pub(crate) const INFINITY: f64 = f64::INFINITY;
pub(crate) const NAN: f64 = f64::NAN;
pub(crate) const MIN_NORMAL: Constant = Constant(f32::MIN_POSITIVE, f64::MIN_POSITIVE);

/// Operations on the fields of a float.
pub(crate) trait Bits: Lanes {
    const FRACTION_BITS: u32 = Self::FORMAT.fraction_bits();
    const FRACTION_MASK: i64 = (1 << Self::FRACTION_BITS) - 1;
    const SIGN_MASK: i64 = 1 << (Self::FORMAT.bits - 1);
    const BIAS: i64 = Self::FORMAT.max_exponent();
    /// A sum with this has no fraction, and holds the other term's nearest integer in its low bits.
    const SHIFTER: f64 = 1.5 * power_of_two(Self::FRACTION_BITS as i64);

    /// Negates `self` where the top bit of `bits` is set.
    #[inline(always)]
    fn flip_sign(self, bits: Int<Self>) -> Self {
        Self::from_bits(self.to_bits() ^ (bits & Self::SIGN_MASK))
    }

    /// Where the sign bit is set.
    #[inline(always)]
    fn is_sign_negative(self) -> Mask<Self> {
        self.to_bits().lt(0)
    }

    /// Where `self` is negative, zero, subnormal, infinite or a NaN.
    #[inline(always)]
    fn is_not_positive_normal(self) -> Mask<Self> {
        let least = 1 << Self::FRACTION_BITS;
        Int::<Self>::splat(((2 * Self::BIAS) << Self::FRACTION_BITS) - 1)
            .lt_unsigned(self.to_bits() - least)
    }

    /// Where `least` ≤ `self` < `limit`, for two positive constants.
    #[inline(always)]
    fn is_between(self, least: impl Into<Self>, limit: impl Into<Self>) -> Mask<Self> {
        let least = least.into().to_bits();
        (self.to_bits() - least).lt_unsigned(limit.into().to_bits() - least)
    }

    /// `self` cut to half its precision, so that its square is exact.
    #[inline(always)]
    fn leading_half(self) -> Self {
        Self::from_bits(self.to_bits() & (-1 << Self::FORMAT.precision.div_ceil(2)))
    }

    /// For `self` ≥ 0, a normal number or zero, and the exponent that scales it back to `self`.
    #[inline(always)]
    fn normalize(self) -> (Self, Self) {
        let subnormal = self.lt(MIN_NORMAL);
        // Taking the fraction as an integer avoids arithmetic on subnormals, which CPUs do slowly.
        let unit = power_of_two(Self::FRACTION_BITS.into());
        let integer = Self::from_bits(self.to_bits() | Self::splat(unit).to_bits()) - unit;
        let exponent = Self::FORMAT.min_exponent() - i64::from(Self::FRACTION_BITS);
        (subnormal.select(integer, self), subnormal.select(exponent as f64, 0.0))
    }

    /// Splits a positive normal number into m·2ᵉ with m from `least` to just under twice that, where
    /// `least` is from 0.5 to 1. Returns m and e.
    #[inline(always)]
    fn split_exponent(self, least: impl Into<Self>) -> (Self, Self) {
        let least = least.into().to_bits();
        if Self::IS_F32 {
            let exponent = (self.to_bits() - least) >> Self::FRACTION_BITS;
            (
                Self::from_bits(self.to_bits() - (exponent << Self::FRACTION_BITS)),
                exponent.to_float(),
            )
        } else {
            // Biased, since few targets shift or convert signed 64-bit integers cheaply.
            let biased = self.to_bits() + (Self::splat(1.0).to_bits() - least);
            let shifted =
                biased.shr_unsigned(Self::FRACTION_BITS) | Self::splat(Self::SHIFTER).to_bits();
            let exponent = Self::from_bits(shifted) - (Self::SHIFTER + Self::BIAS as f64);
            (Self::from_bits((biased & Self::FRACTION_MASK) + least), exponent)
        }
    }
}

impl<V: Lanes> Bits for V {}

/// An integer below 2²² (`f32`) or 2⁵¹ (`f64`) in magnitude, as a float and as bits.
#[derive(Clone, Copy)]
pub(crate) struct Nearest<V: Lanes> {
    pub(crate) value: V,
    /// Its low 22 or 51 bits are the integer's.
    pub(crate) low_bits: Int<V>,
}

impl<V: Lanes> Nearest<V> {
    /// The integer nearest to the exact `x * factor`.
    #[inline(always)]
    pub(crate) fn to_product(x: V, factor: impl Into<V>) -> Self {
        let shifted = x.fma(factor, V::SHIFTER);
        Self { value: shifted - V::SHIFTER, low_bits: shifted.to_bits() }
    }

    /// [`to_product`](Self::to_product) for a caller that goes on to add `bias` to the integer, as
    /// an exponent field does. The sum here has it already, and the compiler cancels the rest.
    #[inline(always)]
    pub(crate) fn to_product_for_bias(x: V, factor: impl Into<V>, bias: i64) -> Self {
        // An `f64` with a low word would cost a GPU more than the addition.
        let bias = if V::IS_F32 { bias } else { 0 };
        let shifter = V::SHIFTER + bias as f64;
        let shifted = x.fma(factor, shifter);
        Self { value: shifted - shifter, low_bits: shifted.to_bits() - bias }
    }

    /// The integer over 2^`count`, rounded down.
    #[inline(always)]
    pub(crate) fn shifted_right(self, count: u32) -> Self {
        let zero = V::splat(V::SHIFTER).to_bits();
        let low_bits = self.low_bits.shr_unsigned(count) + (zero - zero.shr_unsigned(count));
        Self { value: V::from_bits(low_bits) - V::SHIFTER, low_bits }
    }

    #[inline(always)]
    pub(crate) fn to_int(self) -> Int<V> {
        self.low_bits - V::splat(V::SHIFTER).to_bits()
    }
}

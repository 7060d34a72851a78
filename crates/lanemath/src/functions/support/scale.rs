//! Multiplying by 2ⁿ. The less a way assumes of n and of the result, the more it costs:
//!
//! | Way | For |
//! | --- | --- |
//! | [`Scale::add_to_exponent`] | A normal number and a normal result |
//! | [`Scale::two_to`], [`Scale::power_with_field`] | 2ⁿ itself, where it is normal |
//! | [`Lanes::scale`] | Any result, with n within twice the exponent's range |
//! | [`Scale::scale_near_ends`] | A result near overflow or underflow, with no slow subnormal product |
//! | [`Scale::scale_far`] | Any n, and a number of moderate size |
//! | [`Scale::scaled_product`] | Any n, and any number |

use super::bits::{Bits, Nearest};
use crate::lanes::{Constant, Int, Lanes, Mask};

/// The ways to multiply by 2ⁿ, besides [`Lanes::scale`].
pub(crate) trait Scale: Bits {
    /// `self * 2ⁿ`, where both are normal. Only the low 9 (`f32`) or 12 (`f64`) bits of `n` count.
    #[inline(always)]
    fn add_to_exponent(self, n: Int<Self>) -> Self {
        Self::from_bits(self.to_bits() + (n << Self::FRACTION_BITS))
    }

    /// `self / 2ⁿ`, likewise.
    #[inline(always)]
    fn subtract_from_exponent(self, n: Int<Self>) -> Self {
        Self::from_bits(self.to_bits() - (n << Self::FRACTION_BITS))
    }

    /// The power of two whose exponent field is the low bits of `biased`.
    #[inline(always)]
    fn power_with_field(biased: Int<Self>) -> Self {
        Self::from_bits(biased << Self::FRACTION_BITS)
    }

    /// 2ⁿ, where that is a normal number.
    #[inline(always)]
    fn two_to(n: Self) -> Self {
        Self::splat(1.0).add_to_exponent(Nearest::to_product(n, 1.0).low_bits)
    }

    /// `self * 2ⁿ` for `self` near 1, and an n within 100 of the exponent's low end where `is_low`,
    /// or else of its high end.
    #[inline(always)]
    fn scale_near_ends(self, n: Nearest<Self>, is_low: Mask<Self>) -> Self {
        let least = Self::FORMAT.min_normal();
        let (up, down) = (Self::splat(1.0 / least), Self::splat(least));
        let (toward_one, back) = is_low.choose((up, down), (down, up));
        let moderate = self * toward_one.add_to_exponent(n.low_bits);
        // Adding 1 rounds just as an underflow does, which CPUs take far longer over.
        let is_subnormal = is_low & moderate.lt(1.0);
        let subnormal = Self::from_bits((moderate + 1.0).to_bits() - Self::splat(1.0).to_bits());
        // The limit keeps the product that is not chosen from underflowing all the same.
        is_subnormal.select(subnormal, moderate.at_least(is_low.select(1.0, 0.0)) * back)
    }

    /// `self * 2ⁿ` for any integer n. Where that is not 0, |self| must be from 2⁻²⁰ to 2²⁰.
    #[inline(always)]
    fn scale_far(self, n: Self) -> Self {
        let limit = Constant(200.0, 1200.0);
        self.scale(n.at_most(limit).at_least(-limit).to_int())
    }

    /// `self * factor * 2ⁿ` for any integer n, and `factor` near 1.
    #[inline(always)]
    fn scaled_product(self, factor: Self, n: Self) -> Self {
        // This takes the least subnormal number beyond the largest one, so it needs three factors.
        let limit = Constant(300.0, 2400.0);
        let n = n.at_most(limit).at_least(-limit);
        let third = Nearest::to_product(n, 1.0 / 3.0).value;
        self * Self::two_to(third) * factor * Self::two_to(third) * Self::two_to(third.fma(-2.0, n))
    }
}

impl<V: Lanes> Scale for V {}

//! `float` and `double`, classified by their bits, which raises no exception and ignores the modes.

use lanemath::lanes::Element;
use lanemath::{Scalar, Wide};

pub trait Float: Scalar + Wide + Element + Into<f64> + PartialOrd {
    /// The bits of the smallest normal number.
    const LEAST_NORMAL: u64 = 1 << Self::FORMAT.fraction_bits();
    /// The bits of +∞.
    const INFINITE: u64 = (1 << (Self::FORMAT.bits - 1)) - Self::LEAST_NORMAL;

    /// The bits without the sign.
    fn magnitude(self) -> u64;

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.magnitude() == 0
    }

    #[inline(always)]
    fn is_tiny(self) -> bool {
        self.magnitude() < Self::LEAST_NORMAL
    }

    #[inline(always)]
    fn is_normal(self) -> bool {
        (Self::LEAST_NORMAL..Self::INFINITE).contains(&self.magnitude())
    }

    #[inline(always)]
    fn is_finite(self) -> bool {
        self.magnitude() < Self::INFINITE
    }

    #[inline(always)]
    fn is_nan(self) -> bool {
        self.magnitude() > Self::INFINITE
    }

    #[inline(always)]
    fn is_signalling(self) -> bool {
        self.is_nan() && self.magnitude() & (Self::LEAST_NORMAL >> 1) == 0
    }
}

impl Float for f32 {
    #[inline(always)]
    fn magnitude(self) -> u64 {
        (self.to_bits() & (!0 >> 1)).into()
    }
}

impl Float for f64 {
    #[inline(always)]
    fn magnitude(self) -> u64 {
        self.to_bits() & (!0 >> 1)
    }
}

//! The instructions whose results the manuals only bound.

use crate::float::{Exact, Format, Round};

/// Which of the results that a manual allows an approximate instruction gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approximations {
    /// The one nearest to the exact value.
    Nearest,
    /// The least.
    Least,
    /// The greatest.
    Greatest,
    /// One of those three, picked by this seed and the exact value. The default, with seed 0.
    Scattered(u64),
}

/// The largest error of an instruction.
#[derive(Clone, Copy, Debug)]
pub enum Tolerance {
    Ulps(f64),
    /// As a power of two.
    Relative(f64),
    /// As a power of two, which is absolute for results below 1.
    RelativeAboveOne(f64),
}

impl Approximations {
    /// What an instruction gives in place of `exact`. Zeros, infinities and NaNs are exact.
    pub(crate) fn of(self, format: Format, exact: f64, tolerance: Tolerance) -> u64 {
        let nearest = format.nearest(exact);
        let allowed = match tolerance {
            Tolerance::Ulps(count) => count * ulp(format, exact),
            Tolerance::Relative(power) => exact.abs() * power.exp2(),
            Tolerance::RelativeAboveOne(power) => exact.abs().max(1.0) * power.exp2(),
        };
        let is_exact_zero = exact == 0.0 && !matches!(tolerance, Tolerance::RelativeAboveOne(_));
        if is_exact_zero || !format.value(nearest).is_finite() {
            return nearest;
        }
        let erring = match self.for_value(exact.to_bits()) {
            Self::Least => format.round(Exact::Sum(exact, -allowed), Round::TowardPositive),
            Self::Greatest => format.round(Exact::Sum(exact, allowed), Round::TowardNegative),
            Self::Nearest | Self::Scattered(_) => nearest,
        };
        // An underflow keeps its sign, and a normal result is not lost to flushing.
        let differs_in_kind = (erring ^ nearest) & (format.sign() | format.infinity()) != 0;
        if differs_in_kind && format.exponent(erring) == 0 { nearest } else { erring }
    }

    /// Never `Scattered`.
    pub(crate) fn for_value(self, key: u64) -> Self {
        let Self::Scattered(seed) = self else { return self };
        let mut random = fastrand::Rng::with_seed(key ^ seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        [Self::Nearest, Self::Least, Self::Greatest][random.usize(..3)]
    }
}

/// A power of two has the ULP of the numbers below it, so that 1 ULP never passes a neighbour.
fn ulp(format: Format, x: f64) -> f64 {
    let binade = f64::from_bits(x.abs().next_down().to_bits() & Format::F64.infinity());
    (binade * 0.5_f64.powi(format.fraction_bits() as i32)).max(format.value(1))
}

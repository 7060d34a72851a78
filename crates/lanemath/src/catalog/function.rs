//! What the catalog knows about a function.

use core::fmt;

use crate::functions::fast::Vendor;
use crate::half_precision::Corrections;
use crate::lanes::{Constant, Rounding};
use crate::operation::Operation;
use crate::value::Type;

/// One function in one type.
#[derive(Debug)]
#[non_exhaustive]
pub struct Function {
    /// The name, such as `exp`.
    pub name: &'static str,
    /// The type that follows the name in `exp.f32`.
    pub ty: Type,
    /// What it computes.
    #[doc(hidden)]
    pub operation: Operation,
    /// The direction that its name states: `Up` for `add_rtp`, and none for `exp` or `fma`.
    pub rounding: Option<Rounding>,
    /// The name of the function whose correctly rounded form it is: `exp` for `cr_exp`.
    pub rounds: Option<&'static str>,
    /// The arguments, in C's order.
    pub args: &'static [Parameter],
    /// The results. The first is the one that C returns.
    pub results: &'static [Parameter],
    /// The error bound, in the portable tier.
    pub bound: Bound,
    pub(super) fast: Option<FastEntry>,
    /// The ordinary range of each argument: what benchmarks use, and the fast path covers.
    #[doc(hidden)]
    pub ordinary: &'static [Range],
    /// Magnitudes of the first argument at which the method changes, for tests to aim at.
    #[doc(hidden)]
    pub boundaries: &'static [Constant],
    /// What it computes, as in the documentation.
    pub description: &'static str,
    /// How it computes that, in a line.
    #[doc(hidden)]
    pub method: &'static str,
    /// The 16-bit results that replace its kernel's.
    #[doc(hidden)]
    pub corrections: Corrections,
    #[cfg(feature = "dynamic")]
    pub(super) compiled: super::dynamic::Compiled,
}

impl Function {
    /// The direction in which it rounds, or aims to: its [`rounding`](Self::rounding), or else to nearest.
    #[doc(hidden)]
    pub fn direction(&self) -> Rounding {
        self.rounding.unwrap_or(Rounding::Nearest)
    }

    /// The name under which other libraries have it: `exp` for both `exp` and `cr_exp`.
    #[doc(hidden)]
    pub fn plain_name(&self) -> &'static str {
        self.rounds.unwrap_or(self.name)
    }

    /// Whether `pattern` is its name, such as `exp`, or its name and type, such as `exp.f32`. Case
    /// does not matter.
    #[doc(hidden)]
    pub fn is_named(&self, pattern: &str) -> bool {
        let (name, ty) = pattern.split_once('.').unwrap_or((pattern, self.ty.name()));
        name.eq_ignore_ascii_case(self.name) && ty.eq_ignore_ascii_case(self.ty.name())
    }
}

/// Prints the name and the type, as in `exp.f32`.
impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.name, self.ty)
    }
}

/// The `fast` line of a catalog entry.
#[derive(Clone, Copy, Debug)]
pub(super) struct FastEntry {
    pub(super) bound: f64,
    /// Set where the other vendor's instructions gain nothing.
    pub(super) only_on: Option<Vendor>,
}

/// An argument or a result.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name in the documentation.
    pub name: &'static str,
    /// Its type.
    pub ty: Type,
}

/// Where an argument's values ordinarily lie. Both parts of a complex one lie there.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Range {
    /// Evenly between two numbers.
    Linear(f64, f64),
    /// Between two positive numbers, evenly in the logarithm.
    Logarithmic(f64, f64),
}

impl Range {
    /// The value that lies `fraction` of the way through it, for a fraction from 0 to 1.
    #[inline]
    pub fn at(self, fraction: f64) -> f64 {
        match self {
            Self::Linear(low, high) => low + (high - low) * fraction,
            Self::Logarithmic(low, high) => low * libm::pow(high / low, fraction),
        }
    }
}

/// How far a result may be from the exact value, in ULPs of that value, for any argument.
///
/// Each part of a complex result counts on its own, except under [`Complex`](Self::Complex).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Bound {
    /// Not at all.
    Exact,
    /// It is the exact value, rounded in this direction.
    Rounded(Rounding),
    /// Less than this.
    Below(f64),
    /// At most this.
    AtMost(f64),
    /// At most 2 for x > 0, and at most 4 for x < 0.
    LogGamma,
    /// At most this; for x < 0 in ULPs of max(|y|, 1).
    Digamma(f64),
    /// At most this; in `f64` for |x| > 100 in ULPs of max(|y|, 2⁻¹⁴ / √|x|).
    Bessel(f64),
    /// At most this; for |x| > max(|n|, 1), where the function has its zeros, in ULPs of
    /// max(|y|, a / √|x|). Up to order 256, a is 0.8, which makes that the amplitude. For higher orders
    /// it is 2⁻³⁹ in `f64`, and 2⁻¹⁰ in the other types.
    Oscillating(f64),
    /// At most this in each part, and also at most 4 in ULPs of the larger part.
    Parts(f64),
    /// At most this in each part, in ULPs of the larger part, times max(|w·log z| / 1024, 1). A part
    /// that is within that error of overflow may be finite or not.
    Complex(f64),
}

impl Bound {
    /// What this `f32` and `f64` bound becomes in `ty`, for a function with `args` arguments.
    pub(crate) const fn in_type(self, ty: Type, args: usize) -> Self {
        match self {
            Self::Exact | Self::Rounded(_) => self,
            _ if !ty.is_half() => self,
            _ if args == 1 => Self::Rounded(Rounding::Nearest),
            Self::Oscillating(_) => Self::Oscillating(0.51),
            _ => Self::AtMost(0.51),
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact => f.write_str("exact"),
            Self::Rounded(Rounding::Nearest) => f.write_str("correctly rounded"),
            Self::Rounded(Rounding::Up) => f.write_str("rounded up"),
            Self::Rounded(Rounding::Down) => f.write_str("rounded down"),
            Self::Rounded(Rounding::TowardZero) => f.write_str("rounded toward zero"),
            Self::Below(ulps) => write!(f, "< {ulps} ULP"),
            Self::AtMost(ulps) => write!(f, "≤ {ulps} ULP"),
            Self::LogGamma => f.write_str("≤ 2 ULP; for x < 0, ≤ 4 ULP"),
            Self::Digamma(ulps) => write!(f, "≤ {ulps} ULP; for x < 0, of max(abs(y), 1)"),
            Self::Bessel(ulps) => {
                write!(
                    f,
                    "≤ {ulps} ULP; in f64 for abs(x) > 100, of max(abs(y), 2^-14 / sqrt(abs(x)))"
                )
            }
            Self::Oscillating(ulps) => write!(
                f,
                "≤ {ulps} ULP; for abs(x) > max(abs(n), 1), of max(abs(y), a / sqrt(abs(x))), \
                 where a = 0.8 up to order 256, then 2^-10 (2^-39 in f64)"
            ),
            Self::Parts(ulps) => write!(f, "≤ {ulps} ULP, and ≤ 4 ULP of the larger part"),
            Self::Complex(ulps) => {
                write!(f, "≤ {ulps} ULP of the larger part, times max(abs(w log z) / 1024, 1)")
            }
        }
    }
}

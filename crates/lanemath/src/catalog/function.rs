//! What the catalog knows about a function.

use core::fmt;

use crate::lanes::{Constant, Rounding};
use crate::value::Type;

/// One function in one type.
#[derive(Debug)]
#[non_exhaustive]
pub struct Function {
    /// The name, such as `exp`.
    pub name: &'static str,
    /// The type that follows the name in `exp.f32`.
    pub ty: Type,
    /// The arguments, in C's order.
    pub args: &'static [Parameter],
    /// The results. The first is the one that C returns.
    pub results: &'static [Parameter],
    /// The error bound.
    pub bound: Bound,
    /// The ordinary range of each argument: what benchmarks use, and the fast path covers.
    pub ordinary: &'static [Range],
    /// Magnitudes of the first argument at which the method changes, for tests to aim at.
    pub boundaries: &'static [Constant],
    /// What it computes, as in the documentation.
    pub description: &'static str,
    /// How it computes that, in a line.
    pub method: &'static str,
    /// Stands for the name and the type, and is quicker to look up.
    #[cfg_attr(not(feature = "dynamic"), allow(dead_code))]
    pub(crate) key: u64,
}

/// A [`Function::key`]. The table that it indexes checks that no two are equal.
pub(crate) const fn key(name: &str, ty: Type) -> u64 {
    let (mut key, mut rest) = (ty as u64 + 1, name.as_bytes());
    while let [byte, tail @ ..] = rest {
        (key, rest) = (key.wrapping_mul(131).wrapping_add(*byte as u64), tail);
    }
    key
}

impl Function {
    /// Whether `pattern` is its name, such as `exp`, or its name and type, such as `exp.f32`. Case
    /// does not matter.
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

/// How far a result may be from the exact value, in ULPs, for any argument.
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
    /// At most 2 for x > 0. For x < 0 at most 4, in ULPs of max(|y|, 1).
    LogGamma,
    /// At most this; for |x| ≥ 0.5 in ULPs of max(|y|, 0.8 / √|x|).
    Oscillating(f64),
    /// At most this in each part, in ULPs of the larger part.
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
            Self::LogGamma => f.write_str("≤ 2 ULP; for x < 0, ≤ 4 ULP of max(abs(y), 1)"),
            Self::Oscillating(ulps) => {
                write!(f, "≤ {ulps} ULP; for abs(x) ≥ 0.5, of max(abs(y), 0.8 / sqrt(abs(x)))")
            }
            Self::Complex(ulps) => write!(f, "≤ {ulps} ULP of the larger part"),
        }
    }
}

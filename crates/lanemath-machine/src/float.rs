//! IEEE 754's operations on bit patterns.
//!
//! Every value of every [`Format`] is an `f64`. What the host cannot round is computed in 113 bits
//! and rounded to odd, after which a second rounding gives what a single one would have.

use std::cmp::Ordering;

pub use rustc_apfloat::Round;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single};
use rustc_apfloat::{Float, FloatConvert, Status, StatusAnd};

use crate::low;

/// IEEE 754's default rounding.
pub const NEAREST: Round = Round::NearestTiesToEven;

/// A floating-point type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Format {
    F16,
    BF16,
    F32,
    F64,
}

/// An operation whose result is rounded.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Exact {
    Value(f64),
    Integer(i128),
    Sum(f64, f64),
    Product(f64, f64),
    Quotient(f64, f64),
    Root(f64),
    Fma(f64, f64, f64),
}

impl Format {
    /// The format that both vendors call `name`.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "f16" => Self::F16,
            "bf16" => Self::BF16,
            "f32" => Self::F32,
            "f64" => Self::F64,
            _ => return None,
        })
    }

    /// Its width.
    pub fn bits(self) -> u32 {
        match self {
            Self::F16 | Self::BF16 => 16,
            Self::F32 => 32,
            Self::F64 => 64,
        }
    }

    /// The width of the stored part of its significand.
    pub fn fraction_bits(self) -> u32 {
        match self {
            Self::F16 => 10,
            Self::BF16 => 7,
            Self::F32 => 23,
            Self::F64 => 52,
        }
    }

    /// The pattern of -0.
    pub fn sign(self) -> u64 {
        1 << (self.bits() - 1)
    }

    /// The pattern of +∞.
    pub fn infinity(self) -> u64 {
        self.sign() - (1 << self.fraction_bits())
    }

    /// The bit that makes a NaN quiet.
    pub fn quiet(self) -> u64 {
        1 << (self.fraction_bits() - 1)
    }

    /// The biased exponent of `x`.
    pub fn exponent(self, x: u64) -> i32 {
        ((x & self.infinity()) >> self.fraction_bits()) as i32
    }

    /// Whether `x` is a NaN.
    pub fn is_nan(self, x: u64) -> bool {
        x & (self.sign() - 1) > self.infinity()
    }

    /// Whether `x` is a signalling NaN.
    pub fn is_signalling(self, x: u64) -> bool {
        self.is_nan(x) && x & self.quiet() == 0
    }

    /// Whether `x` is subnormal.
    pub fn is_subnormal(self, x: u64) -> bool {
        self.exponent(x) == 0 && low(x, self.fraction_bits()) != 0
    }

    /// `x`, or the zero of its sign if it is subnormal.
    pub fn flush(self, x: u64) -> u64 {
        if self.exponent(x) == 0 { x & self.sign() } else { x }
    }

    /// The number whose pattern is the low bits of `x`.
    pub fn value(self, x: u64) -> f64 {
        match self {
            Self::F16 => {
                let wide: Double = Half::from_bits(low(x, 16).into()).convert(&mut false).value;
                f64::from_bits(wide.to_bits() as u64)
            }
            Self::BF16 => f32::from_bits((x as u32) << 16).into(),
            Self::F32 => f32::from_bits(x as u32).into(),
            Self::F64 => f64::from_bits(x),
        }
    }

    /// The pattern nearest to `value`.
    pub fn nearest(self, value: f64) -> u64 {
        self.round(Exact::Value(value), NEAREST)
    }

    /// The pattern of `exact`, rounded once. A NaN is quiet.
    pub fn round(self, exact: Exact, round: Round) -> u64 {
        use Exact::*;

        // An `f64` has more than twice the digits of the others, so rounding twice does no harm.
        let on_host = match (exact, self) {
            _ if round != NEAREST => None,
            (Value(x), _) => Some(x),
            (Sum(x, y), _) => Some(x + y),
            (Product(x, y), _) => Some(x * y),
            (Quotient(x, y), _) => Some(x / y),
            (Root(x), _) => Some(x.sqrt()),
            (Fma(x, y, z), Self::F64) => Some(x.mul_add(y, z)),
            (Fma(x, y, z), Self::F32) => Some((x as f32).mul_add(y as f32, z as f32).into()),
            (Fma(..) | Integer(_), _) => None,
        };
        match (on_host, self) {
            (Some(x), _) if x.is_nan() => self.infinity() | self.quiet(),
            (Some(x), Self::F64) => x.to_bits(),
            (Some(x), Self::F32) => (x as f32).to_bits().into(),
            (Some(x), _) => self.narrow(wide(x), round),
            (None, _) => self.round_scaled(exact, 0, round),
        }
    }

    /// The pattern of `exact` times 2 to the `power`, rounded once.
    pub fn round_scaled(self, exact: Exact, power: i32, round: Round) -> u64 {
        self.narrow(exact.to_odd(round).scalbn(power.clamp(-5000, 5000)), round)
    }

    fn narrow(self, x: Quad, round: Round) -> u64 {
        fn to<F: Float>(x: Quad, round: Round) -> u64
        where
            Quad: FloatConvert<F>,
        {
            x.convert_r(round, &mut false).value.to_bits() as u64
        }
        match self {
            _ if x.is_nan() => self.infinity() | self.quiet(),
            Self::F16 => to::<Half>(x, round),
            Self::BF16 => to::<BFloat>(x, round),
            Self::F32 => to::<Single>(x, round),
            Self::F64 => to::<Double>(x, round),
        }
    }

    /// The lesser or the greater of `x` and `y`, as `wanted` says. -0 is below +0, and a number
    /// wins over a NaN.
    pub fn extreme(self, wanted: Ordering, x: u64, y: u64) -> u64 {
        match (self.is_nan(x), self.is_nan(y)) {
            (true, true) => x | self.quiet(),
            (false, true) => x,
            (false, false) if self.value(x).total_cmp(&self.value(y)) == wanted => x,
            (_, false) => y,
        }
    }
}

impl Exact {
    /// `round` decides only the sign of an exact zero.
    fn to_odd(self, round: Round) -> Quad {
        let compute = |round| match self {
            Self::Value(x) => Status::OK.and(wide(x)),
            Self::Integer(n) => Quad::from_i128_r(n, round),
            Self::Sum(x, y) => wide(x).add_r(wide(y), round),
            Self::Product(x, y) => wide(x) * wide(y),
            Self::Quotient(x, y) => wide(x).div_r(wide(y), round),
            Self::Root(x) => root_toward_zero(x),
            Self::Fma(x, y, z) => (wide(x) * wide(y)).value.add_r(wide(z), round),
        };
        match compute(Round::TowardZero) {
            it if it.status.contains(Status::INEXACT) => Quad::from_bits(it.value.to_bits() | 1),
            it if it.value.is_zero() => compute(round).value,
            it => it.value,
        }
    }
}

/// Not the root, but a number that no `f64` parts from it. That serves any directed rounding.
fn root_toward_zero(x: f64) -> StatusAnd<Quad> {
    let root = wide(x.sqrt());
    match (root * root).value.partial_cmp(&wide(x)) {
        Some(Ordering::Less) => Status::INEXACT.and(root),
        Some(Ordering::Greater) => Status::INEXACT.and(root.next_down().value),
        Some(Ordering::Equal) | None => Status::OK.and(root),
    }
}

fn wide(x: f64) -> Quad {
    Double::from_bits(x.to_bits().into()).convert(&mut false).value
}

/// `x` rounded to a whole number.
pub fn integral(x: f64, round: Round) -> f64 {
    match round {
        Round::NearestTiesToEven => x.round_ties_even(),
        Round::NearestTiesToAway => x.round(),
        Round::TowardPositive => x.ceil(),
        Round::TowardNegative => x.floor(),
        Round::TowardZero => x.trunc(),
    }
}

/// The integer of `bits` bits that is nearest to `n`.
pub fn saturate(n: i128, bits: u32, is_signed: bool) -> i128 {
    let magnitude = 1 << (bits - u32::from(is_signed));
    n.clamp(if is_signed { -magnitude } else { 0 }, magnitude - 1)
}

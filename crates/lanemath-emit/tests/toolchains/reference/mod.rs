//! What each symbol should give, from the ABIs' documentation. Nothing here uses lanemath's functions.
//!
//! It is exact where the function is, and otherwise only close enough to tell functions apart.

mod directed;
mod exact;
mod integers;
mod smooth;

use std::fmt;

use lanemath::f16;
use lanemath_emit::abi::Type;

#[derive(Clone)]
pub struct Number {
    pub ty: Type,
    pub bits: u64,
}

pub fn width(ty: &Type) -> u32 {
    match ty {
        Type::Int(bits) => *bits,
        Type::Half => 16,
        Type::Float => 32,
        _ => 64,
    }
}

/// `x`, rounded to a floating-point type.
fn round(x: f64, ty: &Type) -> f64 {
    match ty {
        Type::Half => f16::from_f64(x).to_f64(),
        Type::Float => (x as f32).into(),
        _ => x,
    }
}

impl Number {
    /// The bits as a signed integer.
    fn signed(&self) -> i64 {
        let unused = 64 - width(&self.ty);
        self.bits.cast_signed() << unused >> unused
    }

    fn value(&self) -> f64 {
        match self.ty {
            Type::Half => f16::from_bits(self.bits as u16).to_f64(),
            Type::Float => f32::from_bits(self.bits as u32).into(),
            Type::Double => f64::from_bits(self.bits),
            _ => self.signed() as f64,
        }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} ({:#x})", self.value(), self.bits)
    }
}

#[derive(Debug)]
pub enum Expected {
    /// Within some ULPs of this, or of 1/16 if that is larger.
    Near(f64),
    /// This, rounded to the result's type. A zero's sign counts.
    Rounded(f64),
    /// The low bits of this integer.
    Int(i128),
    /// These bits, in a result of any type.
    Bits(u64),
    Anything,
}

impl Expected {
    pub fn allows(&self, got: &Number) -> bool {
        let is = |x: f64| {
            round(x, &got.ty).to_bits() == got.value().to_bits()
                || x.is_nan() && got.value().is_nan()
        };
        let unused = 64 - width(&got.ty);
        let tolerance = match got.ty {
            Type::Half => 4e-3,
            Type::Float => 2e-6,
            _ => 1e-11,
        };
        match *self {
            Self::Near(x) => {
                is(x) || x.is_finite() && (got.value() - x).abs() <= tolerance * x.abs().max(0.0625)
            }
            Self::Rounded(x) => is(x),
            Self::Int(n) => (n as u64 ^ got.bits) << unused == 0,
            Self::Bits(bits) => (bits ^ got.bits) << unused == 0,
            Self::Anything => true,
        }
    }
}

pub struct Call<'a> {
    pub symbol: &'a str,
    /// As the ABI spells it, without prefix and mangling.
    pub name: &'a str,
    pub args: Vec<Number>,
    /// The element type of what is returned.
    pub result: &'a Type,
    pub is_vector: bool,
}

impl Call<'_> {
    fn is_nvidia(&self) -> bool {
        self.symbol.starts_with("__nv_")
    }

    /// The first four arguments, or zeros.
    fn values(&self) -> [f64; 4] {
        std::array::from_fn(|index| self.args.get(index).map_or(0.0, Number::value))
    }

    /// The name without libdevice's `f` for single precision, and without the marks of an approximation.
    fn stem(&self) -> &str {
        let is_single = self.is_nvidia()
            && (*self.result == Type::Float || self.args.iter().any(|arg| arg.ty == Type::Float));
        let name = self.name.strip_suffix('f').filter(|_| is_single).unwrap_or(self.name);
        ["native_", "half_", "fast_"].iter().fold(name, |name, mark| name.trim_start_matches(mark))
    }
}

/// The results of a function that works lane by lane.
pub fn of_lane(call: &Call) -> Option<Vec<Expected>> {
    let single = integers::expected(call).or_else(|| directed::expected(call)).map(|it| vec![it]);
    single.or_else(|| exact::expected(call)).or_else(|| smooth::real(call))
}

/// The lanes of the result, for a function of whole vectors. The call holds all lanes of all arguments.
pub fn of_whole_vectors(call: &Call) -> Option<Vec<Expected>> {
    let truths = |test: fn(&Number) -> bool| call.args.iter().map(test);
    let truth = match call.name {
        "any" => truths(|n| n.signed() < 0).any(|it| it),
        "all" => truths(|n| n.signed() < 0).all(|it| it),
        "Any" => truths(|n| n.bits != 0).any(|it| it),
        "All" => truths(|n| n.bits != 0).all(|it| it),
        _ => return smooth::norm(call).or_else(|| smooth::complex(call)),
    };
    Some(vec![Expected::Int(truth.into())])
}

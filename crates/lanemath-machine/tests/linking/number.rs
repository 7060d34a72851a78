//! Numbers of any type, and what they should give: by `rustc_apfloat` where IEEE 754 says, else by the CPU.

use std::fmt;

use fastrand::Rng;
use lanemath::catalog::{self, Buffer, Type};
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single};
use rustc_apfloat::{Float as _, FloatConvert, Round};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ty {
    Float(Type),
    Int(u32),
}

pub const F16: Ty = Ty::Float(Type::F16);
pub const BF16: Ty = Ty::Float(Type::BF16);
pub const F32: Ty = Ty::Float(Type::F32);
pub const F64: Ty = Ty::Float(Type::F64);
pub const FLOATS: [Ty; 4] = [F16, BF16, F32, F64];
pub const BOOL: Ty = Ty::Int(1);
pub const I32: Ty = Ty::Int(32);
pub const I64: Ty = Ty::Int(64);
pub const NEAREST: Round = Round::NearestTiesToEven;

/// Evaluates `$body` with `F` as the soft float of this type.
macro_rules! with_float {
    ($ty:expr, $body:expr) => {
        match $ty {
            F16 => with_float!(@ Half, $body),
            BF16 => with_float!(@ BFloat, $body),
            F32 => with_float!(@ Single, $body),
            F64 => with_float!(@ Double, $body),
            other => panic!("{other:?} is no float"),
        }
    };
    (@ $float:ty, $body:expr) => {{
        type F = $float;
        $body
    }};
}

impl Ty {
    pub fn bits(self) -> u32 {
        match self {
            Self::Float(float) => 8 * float.size() as u32,
            Self::Int(bits) => bits,
        }
    }

    /// As in the name of an intrinsic.
    pub fn suffix(self) -> String {
        match self {
            Self::Float(float) => float.to_string(),
            Self::Int(bits) => format!("i{bits}"),
        }
    }

    pub fn with_bits(self, bits: u128) -> Number {
        Number { ty: self, bits: bits & u128::MAX >> (128 - self.bits()) }
    }

    pub fn rounding(self, exact: Quad, round: Round) -> Number {
        self.with_bits(with_float!(
            self,
            FloatConvert::<F>::convert_r(exact, round, &mut false).value.to_bits()
        ))
    }

    pub fn of(self, value: f64) -> Number {
        match self {
            Self::Float(_) => F64.with_bits(value.to_bits().into()).to_float(self, NEAREST),
            Self::Int(_) => self.with_bits(value as i128 as u128),
        }
    }

    /// Special values, small ones with ties among them, those near a power of two, and any bits.
    pub fn random(self, random: &mut Rng) -> Number {
        let sparse = |random: &mut Rng| {
            let top = random.u32(..self.bits());
            let ties = [8, 11, 24, 53].map(|precision| top.saturating_sub(precision));
            let lower = [top, random.choice(ties).unwrap(), random.u32(..=top)];
            let bits = lower[..random.usize(1..=3)].iter().fold(0, |bits, place| bits | 1 << place);
            bits - u128::from(random.u8(..4) == 0)
        };
        let sign = if random.bool() { 1.0 } else { -1.0 };
        match (self, random.u8(..8)) {
            (Self::Int(_), 0..3) => self.of(random.i32(-9..=9).into()),
            (Self::Int(_), 3..5) => self.with_bits(sparse(random)),
            (Self::Int(_), 5) => self.with_bits(sparse(random).wrapping_neg()),
            (_, 0) => self.of(sign * random.choice([0.0, 1.0, f64::INFINITY, f64::NAN]).unwrap()),
            (_, 1) => self.of(f64::from(random.i32(-9..=9)) / 2.0),
            (_, 2 | 3) => self.of(sign * 4.0 * random.f64()),
            (_, 4) => self.with_bits(sparse(random)).quiet(),
            (_, 5) => {
                let ulps = random.choice([8, 11, 24]).unwrap();
                let near = 1.0 + f64::from(random.i32(-2..4)) * 0.5_f64.powi(ulps);
                let exponents =
                    [-150, -134, -127, -25, -15, 0, 7, 15, 16, 31, 32, 63, 64, 99, 127, 128];
                self.of(sign * near * 2_f64.powi(random.choice(exponents).unwrap()))
            }
            _ => self.with_bits(random.u128(..)).quiet(),
        }
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            F16 => f.write_str("half"),
            BF16 => f.write_str("bfloat"),
            F32 => f.write_str("float"),
            F64 => f.write_str("double"),
            _ => f.write_str(&self.suffix()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Number {
    pub ty: Ty,
    pub bits: u128,
}

impl Number {
    pub fn signed(self) -> i128 {
        let unused = 128 - self.ty.bits();
        self.bits.cast_signed() << unused >> unused
    }

    pub fn value(self) -> f64 {
        f64::from_bits(self.to_float(F64, NEAREST).bits as u64)
    }

    pub fn is_nan(self) -> bool {
        matches!(self.ty, Ty::Float(_)) && self.value().is_nan()
    }

    /// LLVM promises little of a signalling NaN.
    fn quiet(self) -> Self {
        if self.is_nan() { self.ty.of(f64::NAN) } else { self }
    }

    /// Whether it is finite and not zero, and `other` is at most so many floats away.
    pub fn is_near(self, other: Self, steps: u128) -> bool {
        self.bits.abs_diff(other.bits) <= steps
            && self.exact().is_finite_non_zero()
            && !other.is_nan()
    }

    pub fn exact(self) -> Quad {
        with_float!(self.ty, F::from_bits(self.bits).convert(&mut false).value)
    }

    pub fn to_float(self, to: Ty, round: Round) -> Self {
        to.rounding(self.exact(), round)
    }

    pub fn int_to_float(self, is_signed: bool, to: Ty, round: Round) -> Self {
        to.with_bits(with_float!(
            to,
            match is_signed {
                true => F::from_i128_r(self.signed(), round).value.to_bits(),
                false => F::from_u128_r(self.bits, round).value.to_bits(),
            }
        ))
    }

    /// The saturated integer, and whether the rounded number fits.
    pub fn to_int(self, is_signed: bool, to: Ty, round: Round) -> (Self, bool) {
        let x = self.rounded(round).value();
        let width = to.bits() - u32::from(is_signed);
        let limit = 2_f64.powi(width as i32);
        let least = if is_signed { -limit } else { 0.0 };
        let bits = match x.max(least) {
            _ if x.is_nan() => 0,
            _ if x >= limit => u128::MAX.checked_shr(128 - width).unwrap_or(0),
            within if is_signed => within as i128 as u128,
            within => within as u128,
        };
        (to.with_bits(bits), (least..limit).contains(&x))
    }

    pub fn rounded(self, round: Round) -> Self {
        self.ty.with_bits(with_float!(
            self.ty,
            F::from_bits(self.bits).round_to_integral(round).value.to_bits()
        ))
    }

    pub fn scaled(self, exponent: Self, round: Round) -> Self {
        self.ty.rounding(self.exact().scalbn(exponent.signed().clamp(-5000, 5000) as _), round)
    }

    pub fn negated(self) -> Self {
        self.ty.with_bits(self.bits ^ 1 << (self.ty.bits() - 1))
    }
}

/// All NaNs are alike.
impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.bits == other.bits || self.is_nan() && other.is_nan()
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.ty {
            Ty::Float(_) => write!(f, "{:e} ({:#x})", self.value(), self.bits),
            Ty::Int(_) => write!(f, "{}", self.signed()),
        }
    }
}

/// One of LLVM's arithmetic operations.
pub fn arithmetic(name: &str, args: &[Number], round: Round) -> Number {
    let ty = args[0].ty;
    ty.with_bits(with_float!(ty, {
        let x = |index: usize| F::from_bits(args[index].bits);
        let result = match name {
            "fadd" => x(0).add_r(x(1), round),
            "fsub" => x(0).sub_r(x(1), round),
            "fmul" => x(0).mul_r(x(1), round),
            "fdiv" => x(0).div_r(x(1), round),
            "frem" => x(0).c_fmod(x(1)),
            "fma" => x(0).mul_add_r(x(1), x(2), round),
            "fmuladd" => x(0).mul_r(x(1), round).value.add_r(x(2), round),
            _ => panic!("{name} is no arithmetic"),
        };
        result.value.to_bits()
    }))
}

pub fn function(name: &str, ty: Ty) -> &'static catalog::Function {
    let Ty::Float(float) = ty else { panic!("{ty} is no float") };
    catalog::find(name, float).unwrap_or_else(|| panic!("there is no {name}.{float}"))
}

/// The type of each real number among `parameters`.
pub fn types(parameters: &[catalog::Parameter]) -> Vec<Ty> {
    let scalar = |ty: Type| match ty.part() {
        Type::Bool => BOOL,
        part if part.format().is_some() => Ty::Float(part),
        part => Ty::Int(8 * part.size() as u32),
    };
    parameters.iter().flat_map(|it| vec![scalar(it.ty); it.ty.parts()]).collect()
}

/// The catalog's function on this processor. A complex number is two of `args`.
pub fn cpu(name: &str, ty: Ty, args: &[Number]) -> Vec<Number> {
    let (function, mut bits) = (function(name, ty), args.iter().map(|arg| arg.bits as u64));
    let column = |it: &catalog::Parameter| {
        Buffer::from_bits(it.ty, &Vec::from_iter(bits.by_ref().take(it.ty.parts())))
    };
    let results =
        function.eval(lanemath::Isa::best(), &Vec::from_iter(function.args.iter().map(column)));
    let bits = results.iter().flat_map(|it| (0..it.ty().parts()).map(|part| it.bits(part)));
    types(function.results)
        .into_iter()
        .zip(bits)
        .map(|(ty, bits)| ty.with_bits(bits.into()))
        .collect()
}

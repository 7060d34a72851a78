//! OpenCL C's types of numbers, with their names and their codes in a mangled name.

use lanemath::catalog;

use super::Dialect;
use crate::abi::Type;

#[derive(Clone, Copy)]
pub(super) struct Float {
    pub ty: catalog::Type,
    pub code: &'static str,
}

/// SYCL's half is `_Float16`, which has a code of its own.
pub(super) const FLOATS: [Float; 4] = [
    Float { ty: catalog::Type::F16, code: "Dh" },
    Float { ty: catalog::Type::F32, code: "f" },
    Float { ty: catalog::Type::F64, code: "d" },
    Float { ty: catalog::Type::F16, code: "DF16_" },
];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Integer {
    pub bits: u32,
    pub is_signed: bool,
}

impl Integer {
    pub fn all() -> impl Iterator<Item = Self> {
        let both = |bits| [true, false].map(|is_signed| Self { bits, is_signed });
        [8, 16, 32, 64].into_iter().flat_map(both)
    }

    pub fn code(self) -> &'static str {
        let codes = match self.bits {
            8 => ["h", "c"],
            16 => ["t", "s"],
            32 => ["j", "i"],
            _ => ["m", "l"],
        };
        codes[usize::from(self.is_signed)]
    }

    /// Those that a dialect may give it: SYCL has `signed char` too.
    pub fn codes(self, dialect: Dialect) -> impl Iterator<Item = &'static str> {
        let has_another = dialect == Dialect::Spirv && self.code() == "c";
        has_another.then_some("a").into_iter().chain([self.code()])
    }

    pub fn unsigned(self) -> Self {
        Self { is_signed: false, ..self }
    }

    pub fn with_bits(self, bits: u32) -> Self {
        Self { bits, ..self }
    }

    /// The one of two words that suits its sign.
    pub fn by_sign(self, signed: &'static str, unsigned: &'static str) -> &'static str {
        if self.is_signed { signed } else { unsigned }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Element {
    Float(Float),
    Integer(Integer),
}

impl Element {
    /// The integers and these `floats`.
    pub fn all(floats: &[Float]) -> impl Iterator<Item = Self> {
        Integer::all().map(Self::Integer).chain(floats.iter().copied().map(Self::Float))
    }

    /// The types that have a name.
    pub fn named() -> impl Iterator<Item = Self> {
        Self::all(&FLOATS[..3])
    }

    /// Such as `uchar4`.
    pub fn name(self, lanes: Option<u32>) -> String {
        let (sign, stem) = match self {
            Self::Float(_) => ("", self.ty().to_string()),
            Self::Integer(integer) => {
                let size = (integer.bits / 8).ilog2() as usize;
                (integer.by_sign("", "u"), ["char", "short", "int", "long"][size].into())
            }
        };
        format!("{sign}{stem}{}", digits(lanes))
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Float(float) => float.code,
            Self::Integer(integer) => integer.code(),
        }
    }

    pub fn ty(self) -> Type {
        match self {
            Self::Float(float) => float.ty.into(),
            Self::Integer(integer) => Type::Int(integer.bits),
        }
    }
}

/// How a name ends for this width.
pub(super) fn digits(lanes: Option<u32>) -> String {
    lanes.map(|lanes| lanes.to_string()).unwrap_or_default()
}

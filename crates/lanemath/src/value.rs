//! The types that arguments and results are stored in, and how each rides in lanes.

use core::fmt;

use half::{bf16, f16};
use num_complex::Complex;

use crate::lanes::{Element, Format};

/// The type of an argument or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Type {
    F16,
    BF16,
    F32,
    F64,
    I32,
    U32,
    I64,
    U64,
    Bool,
    /// A complex number of two `f32`.
    C32,
    /// A complex number of two `f64`.
    C64,
}

impl Type {
    /// The name in lower case, such as `f32`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::F16 => "f16",
            Self::BF16 => "bf16",
            Self::F32 => "f32",
            Self::F64 => "f64",
            Self::I32 => "i32",
            Self::U32 => "u32",
            Self::I64 => "i64",
            Self::U64 => "u64",
            Self::Bool => "bool",
            Self::C32 => "c32",
            Self::C64 => "c64",
        }
    }

    /// The bytes that one value takes.
    #[inline]
    pub const fn size(self) -> usize {
        match self {
            Self::Bool => 1,
            Self::F16 | Self::BF16 => 2,
            Self::F32 | Self::I32 | Self::U32 => 4,
            Self::F64 | Self::I64 | Self::U64 | Self::C32 => 8,
            Self::C64 => 16,
        }
    }

    /// The type of each part of a complex number; any other type is its own part.
    #[inline]
    pub const fn part(self) -> Self {
        match self {
            Self::C32 => Self::F32,
            Self::C64 => Self::F64,
            other => other,
        }
    }

    /// 2 for a complex number, otherwise 1.
    #[inline]
    pub const fn parts(self) -> usize {
        if matches!(self, Self::C32 | Self::C64) { 2 } else { 1 }
    }

    /// The format of a real floating-point type.
    #[inline]
    pub const fn format(self) -> Option<Format> {
        match self {
            Self::F16 => Some(Format::F16),
            Self::BF16 => Some(Format::BF16),
            Self::F32 => Some(Format::F32),
            Self::F64 => Some(Format::F64),
            _ => None,
        }
    }

    /// Whether this is `f16` or `bf16`.
    #[inline]
    pub const fn is_half(self) -> bool {
        matches!(self, Self::F16 | Self::BF16)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

pub(crate) mod sealed {
    pub trait Sealed {}
}

/// A Rust type that has a [`Type`].
pub trait Value: Copy + Default + Send + Sync + 'static + sealed::Sealed {
    /// Which one.
    const TYPE: Type;

    /// One part as a lane: a float converted exactly, an integer or `bool` extended and read as bits.
    #[doc(hidden)]
    fn to_word<E: Element>(self, part: usize) -> E;
    /// Undoes [`to_word`](Self::to_word), rounding floats to nearest and truncating integers.
    #[doc(hidden)]
    fn set_word<E: Element>(&mut self, part: usize, word: E);
}

macro_rules! value {
    ($($rust:ty: $name:ident, |$value:ident| $to:expr, |$word:ident| $from:expr;)*) => {$(
        impl sealed::Sealed for $rust {}

        impl Value for $rust {
            const TYPE: Type = Type::$name;

            #[inline(always)]
            fn to_word<E: Element>(self, _: usize) -> E {
                let $value = self;
                $to
            }

            #[inline(always)]
            fn set_word<E: Element>(&mut self, _: usize, $word: E) {
                *self = $from;
            }
        }
    )*};
}

value! {
    f16: F16, |x| x.to_f32().to_word(0), |word| f16::from_f32(word.to_f64() as f32);
    bf16: BF16, |x| x.to_f32().to_word(0), |word| bf16::from_f32(word.to_f64() as f32);
    f32: F32, |x| E::from_f64(x.into()), |word| word.to_f64() as f32;
    f64: F64, |x| E::from_f64(x), |word| word.to_f64();
    i32: I32, |n| E::from_int_bits(n.into()), |word| word.to_int_bits() as i32;
    u32: U32, |n| E::from_int_bits(n.into()), |word| word.to_int_bits() as u32;
    i64: I64, |n| E::from_int_bits(n), |word| word.to_int_bits();
    u64: U64, |n| E::from_int_bits(n.cast_signed()), |word| word.to_int_bits().cast_unsigned();
    bool: Bool, |flag| E::from_int_bits(flag.into()), |word| word.to_int_bits() != 0;
}

impl<T: Element> sealed::Sealed for Complex<T> {}

impl<T: Element> Value for Complex<T> {
    const TYPE: Type = if T::FORMAT.bits == 32 { Type::C32 } else { Type::C64 };

    #[inline(always)]
    fn to_word<E: Element>(self, part: usize) -> E {
        if part == 0 { self.re } else { self.im }.to_word(0)
    }

    #[inline(always)]
    fn set_word<E: Element>(&mut self, part: usize, word: E) {
        if part == 0 { &mut self.re } else { &mut self.im }.set_word(0, word);
    }
}

/// Evaluates `$body` with `$T` naming the Rust type of a [`Type`].
macro_rules! with_type {
    ($type:expr, $T:ident => $body:expr) => {
        $crate::value::with_type!(@arms $type, $T, $body,
            F16 half::f16, BF16 half::bf16, F32 f32, F64 f64, I32 i32, U32 u32, I64 i64, U64 u64,
            Bool bool, C32 num_complex::Complex<f32>, C64 num_complex::Complex<f64>)
    };
    (@arms $type:expr, $T:ident, $body:expr, $($name:ident $rust:ty),*) => {
        match $type {
            $($crate::value::Type::$name => {
                type $T = $rust;
                $body
            })*
        }
    };
}
pub(crate) use with_type;

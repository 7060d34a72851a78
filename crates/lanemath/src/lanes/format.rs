//! The parameters of the IEEE 754 binary formats, and constants that differ between them.

use crate::value::{Type, Value};

/// An IEEE 754 binary format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Format {
    /// The width of a value.
    pub bits: u32,
    /// The bits of the significand, the hidden one included.
    pub precision: u32,
}

impl Format {
    /// binary16.
    pub const F16: Self = Self { bits: 16, precision: 11 };
    /// bfloat16.
    pub const BF16: Self = Self { bits: 16, precision: 8 };
    /// binary32.
    pub const F32: Self = Self { bits: 32, precision: 24 };
    /// binary64.
    pub const F64: Self = Self { bits: 64, precision: 53 };

    /// The stored bits of the significand.
    #[inline(always)]
    pub const fn fraction_bits(self) -> u32 {
        self.precision - 1
    }

    /// The exponent of the largest finite value, which is also the bias.
    #[inline(always)]
    pub const fn max_exponent(self) -> i64 {
        (1 << (self.bits - self.precision - 1)) - 1
    }

    /// The exponent of the smallest normal value.
    #[inline(always)]
    pub const fn min_exponent(self) -> i64 {
        1 - self.max_exponent()
    }

    /// The largest finite value.
    #[inline(always)]
    pub const fn max(self) -> f64 {
        (2.0 - self.epsilon()) * power_of_two(self.max_exponent())
    }

    /// The smallest positive normal value.
    #[inline(always)]
    pub const fn min_normal(self) -> f64 {
        power_of_two(self.min_exponent())
    }

    /// The distance from 1 to the next larger value.
    #[inline(always)]
    pub const fn epsilon(self) -> f64 {
        power_of_two(-(self.fraction_bits() as i64))
    }
}

/// 2ⁿ, for n from -1022 to 1023.
#[inline(always)]
pub(crate) const fn power_of_two(n: i64) -> f64 {
    f64::from_bits(((n + 1023) as u64) << 52)
}

/// A number with one value for `f32` lanes and one for `f64` lanes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Constant(pub f32, pub f64);

impl core::ops::Neg for Constant {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}

/// A list of numbers for `f32` lanes and one for `f64` lanes: coefficients, or a lookup table.
#[derive(Clone, Copy, Debug)]
pub struct Table(pub &'static [f32], pub &'static [f64]);

/// What a lane holds: `f32` or `f64`.
pub trait Element: Value {
    /// Its format.
    const FORMAT: Format;

    #[doc(hidden)]
    fn from_f64(value: f64) -> Self;
    #[doc(hidden)]
    fn to_f64(self) -> f64;
    /// The float whose bits are the low bits of `bits`.
    #[doc(hidden)]
    fn from_int_bits(bits: i64) -> Self;
    /// The bits, sign-extended.
    #[doc(hidden)]
    fn to_int_bits(self) -> i64;
    #[doc(hidden)]
    fn of_constant(constant: Constant) -> Self;
    #[doc(hidden)]
    fn of_table(table: Table) -> &'static [Self];
}

macro_rules! element {
    ($float:ty, $int:ty, $format:ident, $field:tt) => {
        impl Element for $float {
            const FORMAT: Format = Type::$format.format().unwrap();

            #[inline(always)]
            fn from_f64(value: f64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn to_f64(self) -> f64 {
                self as f64
            }
            #[inline(always)]
            fn from_int_bits(bits: i64) -> Self {
                Self::from_bits((bits as $int).cast_unsigned())
            }
            #[inline(always)]
            fn to_int_bits(self) -> i64 {
                self.to_bits().cast_signed() as i64
            }
            #[inline(always)]
            fn of_constant(constant: Constant) -> Self {
                constant.$field
            }
            #[inline(always)]
            fn of_table(table: Table) -> &'static [Self] {
                table.$field
            }
        }
    };
}

element!(f32, i32, F32, 0);
element!(f64, i64, F64, 1);

//! The type that an instruction gives an operand.

use crate::float::Format;
use crate::{low, signed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    /// Of the whole, where it is a pair.
    pub bits: u32,
    pub is_signed: bool,
    pub format: Option<Format>,
    /// Whether it is two values of 16 bits. Only PTX says so in a type.
    pub is_pair: bool,
}

impl Type {
    /// PTX's truth value.
    pub const PREDICATE: Self = Self::unsigned(1);
    /// This lane's bit of one of AMD's scalar registers.
    pub const MASK: Self = Self::unsigned(1);
    pub const U32: Self = Self::unsigned(32);

    pub const fn unsigned(bits: u32) -> Self {
        Self { bits, is_signed: false, format: None, is_pair: false }
    }

    pub const fn signed(bits: u32) -> Self {
        Self { is_signed: true, ..Self::unsigned(bits) }
    }

    pub fn float(format: Format) -> Self {
        Self { format: Some(format), ..Self::unsigned(format.bits()) }
    }

    pub fn in_ptx(name: &str) -> Option<Self> {
        if let Some(element) = name.strip_suffix("x2") {
            let element = Self::in_ptx(element).filter(|it| it.bits == 16)?;
            return Some(Self { bits: 32, is_pair: true, ..element });
        }
        let number = Self::named(name, "s").filter(|it| matches!(it.bits, 8 | 16 | 32 | 64));
        number.or((name == "pred").then_some(Self::PREDICATE))
    }

    pub fn in_amd(name: &str) -> Option<Self> {
        Self::named(name, "i").filter(|it| it.bits <= 64)
    }

    fn named(name: &str, signed_letter: &str) -> Option<Self> {
        Format::named(name).map(Self::float).or_else(|| match name.split_at_checked(1)? {
            ("b" | "u", bits) => bits.parse().ok().map(Self::unsigned),
            (letter, bits) if letter == signed_letter => bits.parse().ok().map(Self::signed),
            _ => None,
        })
    }

    /// The low bits of `value`, extended as this type is.
    pub fn extend(self, value: u64) -> u64 {
        if self.is_signed {
            signed(value, self.bits).cast_unsigned()
        } else {
            low(value, self.bits)
        }
    }

    /// The integer that an extended `value` stands for.
    pub fn number(self, value: u64) -> i128 {
        if self.is_signed { value.cast_signed().into() } else { value.into() }
    }

    /// Applies `compute` to each half of pairs, or else to the whole.
    pub fn each<const N: usize>(self, values: [u64; N], compute: impl Fn([u64; N]) -> u64) -> u64 {
        let element = Self { bits: 16, ..self };
        let half =
            |shift: u32| low(compute(values.map(|it| element.extend(it >> shift))), 16) << shift;
        if self.is_pair { half(0) | half(16) } else { compute(values) }
    }
}

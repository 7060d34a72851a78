//! Operands.

use std::fmt;

use super::types::{Type, list};

/// A register or a constant. It prints as an operand, with its type.
#[derive(Clone, Debug)]
pub(crate) struct Value {
    pub ty: Type,
    pub name: String,
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ty, self.name)
    }
}

impl Value {
    /// `literal`, in every lane if `ty` is a vector.
    fn literal(ty: &Type, literal: String) -> Self {
        let name = match ty {
            Type::Vector(lanes, element) => {
                format!("<{}>", list((0..*lanes).map(|_| format!("{element} {literal}"))))
            }
            _ => literal,
        };
        Self { ty: ty.clone(), name }
    }

    pub fn int(ty: &Type, value: i64) -> Self {
        Self::literal(ty, if ty.bits() == 1 { (value != 0).to_string() } else { value.to_string() })
    }

    pub fn wide_int(ty: &Type, value: i128) -> Self {
        Self::literal(ty, value.to_string())
    }

    /// `value`, rounded to `ty`.
    pub fn float(ty: &Type, value: f64) -> Self {
        let value = match ty.element() {
            Type::Half => lanemath::f16::from_f64(value).to_f64(),
            Type::BFloat => lanemath::bf16::from_f64(value).to_f64(),
            Type::Float => (value as f32).into(),
            _ => value,
        };
        Self::literal(ty, format!("0x{:016X}", value.to_bits()))
    }

    /// The `float` or `double` with these bits.
    pub fn float_bits(ty: &Type, bits: i64) -> Self {
        let single = f32::from_bits(bits as u32);
        let double = match ty.element() {
            Type::Double => bits.cast_unsigned(),
            // A conversion might not keep the payload.
            _ if single.is_nan() => (bits.cast_unsigned() << 29) | 0x7ff << 52,
            _ => f64::from(single).to_bits(),
        };
        let sign = u64::from(bits < 0) << 63;
        Self::literal(ty, format!("0x{:016X}", double & (u64::MAX >> 1) | sign))
    }

    pub fn undefined(ty: &Type) -> Self {
        Self { ty: ty.clone(), name: "undef".into() }
    }
}

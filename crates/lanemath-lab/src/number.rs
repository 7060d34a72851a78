//! Bit patterns and the numbers they stand for.

use anyhow::{Context, Result, ensure};
use half::{bf16, f16};
use lanemath::catalog::Type;
use lanemath::lanes::{Format, Rounding};
use rug::Float;

/// The value of a bit pattern: exact, except for long integers. A NaN keeps its sign.
pub fn decode(ty: Type, bits: u64) -> f64 {
    match ty {
        Type::F16 => f16::from_bits(bits as u16).to_f64(),
        Type::BF16 => bf16::from_bits(bits as u16).to_f64(),
        Type::F32 => f32::from_bits(bits as u32).into(),
        Type::F64 => f64::from_bits(bits),
        _ => integer(ty, bits) as f64,
    }
}

/// The bit pattern of `value`, or of a neighbour if the type does not hold it.
pub fn encode(ty: Type, value: f64) -> u64 {
    match ty {
        Type::F16 => f16::from_f64(value).to_bits().into(),
        Type::BF16 => bf16::from_f64(value).to_bits().into(),
        Type::F32 => (value as f32).to_bits().into(),
        Type::F64 => value.to_bits(),
        _ => from_ordinal(ty, value as i128),
    }
}

/// All of a type's bits.
pub fn mask(ty: Type) -> u64 {
    u64::MAX >> (64 - 8 * ty.size())
}

/// The value of an integer's or a `bool`'s bit pattern.
pub fn integer(ty: Type, bits: u64) -> i128 {
    match ty {
        Type::I32 => (bits as i32).into(),
        Type::I64 => bits.cast_signed().into(),
        _ => bits.into(),
    }
}

/// The least and the greatest value of an integer type.
pub fn integer_range(ty: Type) -> (i128, i128) {
    let all = i128::from(mask(ty));
    if matches!(ty, Type::I32 | Type::I64) { (-all / 2 - 1, all / 2) } else { (0, all) }
}

/// A value's place in the order of its type, in which neighbours differ by 1.
pub fn ordinal(ty: Type, bits: u64) -> i128 {
    if ty.format().is_none() {
        return integer(ty, bits);
    }
    let magnitude = i128::from(bits & (mask(ty) >> 1));
    if bits > mask(ty) >> 1 { -magnitude } else { magnitude }
}

/// Undoes [`ordinal`], stopping at the ends of the type.
pub fn from_ordinal(ty: Type, ordinal: i128) -> u64 {
    if ty.format().is_none() {
        let (least, greatest) = integer_range(ty);
        return ordinal.clamp(least, greatest) as u64 & mask(ty);
    }
    let sign = if ordinal < 0 { (mask(ty) >> 1) + 1 } else { 0 };
    sign | ordinal.abs().min(encode(ty, f64::INFINITY).into()) as u64
}

/// Whether two values are the same, with zeros told apart and NaNs not.
pub fn same(a: f64, b: f64) -> bool {
    a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan())
}

/// The exponent of one ULP at a finite `value`.
pub fn ulp_exponent(value: &Float, format: Format) -> i32 {
    let least = format.min_exponent() as i32;
    value.get_exp().map_or(least, |exponent| (exponent - 1).max(least))
        - format.fraction_bits() as i32
}

/// Rounds to an integer.
pub fn round_to_integer(value: Float, rounding: Rounding) -> Float {
    match rounding {
        Rounding::Nearest => value.round_even(),
        Rounding::Up => value.ceil(),
        Rounding::Down => value.floor(),
        Rounding::TowardZero => value.trunc(),
    }
}

/// Rounds as IEEE 754 does, with gradual underflow and with overflow.
pub fn round(value: &Float, format: Format, rounding: Rounding) -> f64 {
    if !value.is_normal() {
        return value.to_f64();
    }
    let exponent = ulp_exponent(value, format);
    let rounded = (round_to_integer(value.clone() >> exponent, rounding) << exponent).to_f64();
    if rounded.abs() <= format.max() {
        return rounded;
    }
    let stays_finite = match rounding {
        Rounding::Nearest => false,
        Rounding::Up => rounded < 0.0,
        Rounding::Down => rounded > 0.0,
        Rounding::TowardZero => true,
    };
    if stays_finite { format.max() } else { f64::INFINITY }.copysign(rounded)
}

/// A float as its bit pattern in full width, an integer in decimal.
pub fn show_bits(ty: Type, bits: u64) -> String {
    match ty.format() {
        Some(_) => format!("{bits:#0width$x}", width = 2 + 2 * ty.size()),
        None => integer(ty, bits).to_string(),
    }
}

/// [`show_bits`], followed for a float by its value.
pub fn show(ty: Type, bits: u64) -> String {
    let (pattern, value) = (show_bits(ty, bits), decode(ty, bits));
    match ty {
        Type::F64 => format!("{pattern} ({value:?})"),
        Type::F16 | Type::BF16 | Type::F32 => format!("{pattern} ({:?})", value as f32),
        _ => pattern,
    }
}

/// Undoes [`show_bits`].
pub fn parse_bits(ty: Type, text: &str) -> Result<u64> {
    if ty.format().is_none() {
        let (least, greatest) = integer_range(ty);
        let value = text.parse().ok().filter(|value| (least..=greatest).contains(value));
        return Ok(from_ordinal(ty, value.with_context(|| format!("`{text}` is no {ty}"))?));
    }
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X"));
    let bits = digits.and_then(|digits| u64::from_str_radix(digits, 16).ok());
    let bits =
        bits.with_context(|| format!("`{text}` is no bit pattern: expected 0x and digits"))?;
    ensure!(bits <= mask(ty), "`{text}` has too many bits for {ty}");
    Ok(bits)
}

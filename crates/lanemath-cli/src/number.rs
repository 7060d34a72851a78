//! Numbers as text, and their bit patterns.

use lanemath::catalog::Type;
use lanemath::{bf16, f16};
use rustc_apfloat::Float;
use rustc_apfloat::ieee::{BFloat, Double, Half, Single};

/// How floats are written. Integers are always decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Decimal, or hexadecimal as in C.
    Value,
    /// `0x` and the full bit pattern.
    Bits,
}

/// The bit pattern of `text` in `ty`, which is not complex.
pub fn parse(text: &str, ty: Type, notation: Notation) -> Result<u64, String> {
    let shown = text.escape_debug();
    if text.contains(';') {
        return Err(format!(
            "`{shown}` has a semicolon; separate arguments with spaces or tabs, and write a point for decimals"
        ));
    }
    if text.contains(',') {
        return Err(format!(
            "`{shown}` is ambiguous: a comma may be a decimal point, a thousands separator or the end of an \
             argument; write a point for decimals, and spaces between arguments"
        ));
    }
    // A spreadsheet may quote any cell.
    let text = text.trim_matches('"');
    // Typeset documents have a minus sign of their own.
    let text = text.replace('\u{2212}', "-").to_ascii_lowercase();
    let digits = 2 * ty.size();
    match (ty.format(), notation) {
        (None, _) => parse_integer(&text, ty).ok_or_else(|| format!("`{shown}` is not an integer that fits {ty}")),
        (Some(_), Notation::Bits) => text
            .strip_prefix("0x")
            .filter(|hex| hex.len() == digits && hex.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .and_then(|hex| u64::from_str_radix(hex, 16).ok())
            .ok_or_else(|| format!("`{shown}` is not the bit pattern of an {ty}: 0x and {digits} hexadecimal digits")),
        (Some(_), Notation::Value) if text.contains("0x") && !text.contains(['p', '.']) => Err(format!(
            "`{shown}` is ambiguous: pass --bits for a bit pattern, or add an exponent, as in 0x10p0, for a value"
        )),
        (Some(_), Notation::Value) => parse_float(&text, ty).ok_or_else(|| format!("`{shown}` is not a number")),
    }
}

fn parse_integer(text: &str, ty: Type) -> Option<u64> {
    match ty {
        Type::I32 => text.parse::<i32>().ok().map(|n| n.cast_unsigned().into()),
        Type::U32 => text.parse::<u32>().ok().map(u64::from),
        Type::I64 => text.parse::<i64>().ok().map(i64::cast_unsigned),
        _ => text.parse().ok(),
    }
}

/// Rounds lower-case `text` straight to `ty`: going through a wider type would round twice.
fn parse_float(text: &str, ty: Type) -> Option<u64> {
    let magnitude = text.strip_prefix(['+', '-']).unwrap_or(text);
    let magnitude = match magnitude {
        "infinity" => "inf".into(),
        _ if magnitude.starts_with(['+', '-']) => return None,
        _ if magnitude.starts_with("0x") => {
            let (digits, exponent) = magnitude.split_once('p').unwrap_or((magnitude, "0"));
            format!("{digits}p{}", exponent.parse::<i16>().ok()?)
        }
        // Rust's grammar is the stricter one: it wants digits, and none after `nan`.
        _ => magnitude.parse::<f64>().ok().map(|_| magnitude.to_owned())?,
    };
    fn round<F: Float>(magnitude: &str, negative: bool) -> Option<u64> {
        let value: F = magnitude.parse().ok()?;
        u64::try_from(if negative { -value } else { value }.to_bits()).ok()
    }
    let round = match ty {
        Type::F16 => round::<Half>,
        Type::BF16 => round::<BFloat>,
        Type::F32 => round::<Single>,
        _ => round::<Double>,
    };
    round(&magnitude, text.starts_with('-'))
}

/// The text that [`parse`] reads back as `bits`, short of a NaN's sign and payload.
pub fn print(bits: u64, ty: Type, notation: Notation) -> String {
    let text = match ty {
        Type::I32 => (bits as i32).to_string(),
        Type::I64 => bits.cast_signed().to_string(),
        _ if ty.format().is_none() => bits.to_string(),
        _ if notation == Notation::Bits => format!("0x{bits:0digits$x}", digits = 2 * ty.size()),
        Type::F16 => shortest(f16::from_bits(bits as u16).into(), bits, ty),
        Type::BF16 => shortest(bf16::from_bits(bits as u16).into(), bits, ty),
        Type::F32 => format!("{:?}", f32::from_bits(bits as u32)),
        _ => format!("{:?}", f64::from_bits(bits)),
    };
    text.to_ascii_lowercase()
}

/// The 16-bit `value`, rounded to the fewest digits that still name it.
fn shortest(value: f64, bits: u64, ty: Type) -> String {
    let mut roundings = (0..5).map(|decimals| format!("{value:.decimals$e}"));
    let enough = roundings.find(|text| parse_float(text, ty) == Some(bits));
    format!("{:?}", enough.and_then(|text| text.parse().ok()).unwrap_or(value))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Notation::{Bits, Value};
    use super::*;

    #[test]
    fn spellings_give_the_same_value() {
        for text in
            ["-1.5", "-15E-1", "-.15e+1", "-0x1.8p0", "-0X3P-1", "-0x1.8", "\u{2212}1.5", "-01.50"]
        {
            assert_eq!(parse(text, Type::F32, Value), Ok(0xbfc0_0000), "{text}");
        }
        for text in ["inf", "+INF", "Infinity", "1e99999999999"] {
            assert_eq!(parse(text, Type::F16, Value), Ok(0x7c00), "{text}");
        }
        assert_eq!(parse("NaN", Type::F32, Value), Ok(0x7fc0_0000));
        assert_eq!(parse("-0", Type::F64, Value), Ok(1 << 63));
    }

    #[test]
    fn decimals_are_rounded_once() {
        // Each is a hair above a tie, which rounding through f64 would land on.
        assert_eq!(parse("1.00048828125000000000001", Type::F16, Value), Ok(0x3c01));
        assert_eq!(parse("1.00390625000000000000001", Type::BF16, Value), Ok(0x3f81));
        assert_eq!(parse("1.000000059604644775390625001", Type::F32, Value), Ok(0x3f80_0001));
    }

    #[test]
    fn doubtful_text_is_refused() {
        for text in ["", ".", "e5", "1e", "--1", "1.2.3", "0x", "0xp1", "0x1p", "nan1", "1f"] {
            assert!(parse(text, Type::F64, Value).is_err(), "{text}");
        }
        for text in ["1,5", "0x3f800000"] {
            assert!(parse(text, Type::F32, Value).unwrap_err().contains("ambiguous"), "{text}");
        }
        assert!(parse("0x3f80", Type::F32, Bits).is_err());
        assert!(parse("2147483648", Type::I32, Value).is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn printed_values_read_back(bits: u64) {
            for ty in [Type::F16, Type::BF16, Type::F32, Type::F64, Type::I32, Type::U32, Type::I64, Type::U64] {
                let bits = bits >> (64 - 8 * ty.size());
                for notation in [Value, Bits] {
                    let text = print(bits, ty, notation);
                    prop_assert!(text == "nan" || parse(&text, ty, notation) == Ok(bits), "{ty} {text}");
                }
            }
        }

        #[test]
        fn decimals_agree_with_rust_and_nothing_panics(text in "[-+]?(0x)?[0-9a.]{0,22}([ep][-+]?[0-9]{0,12})?") {
            let ours = parse(&text, Type::F64, Value).ok();
            prop_assert!(text.contains("0x") || ours == text.parse().ok().map(f64::to_bits));
        }
    }
}

//! Inputs that reach every path of a function, made with integer arithmetic and exact operations alone.

use lanemath::catalog::{Buffer, Function, Range, Type};
use lanemath::lanes::Format;
use lanemath::{bf16, f16};
use xxhash_rust::xxh64::xxh64;

/// `rows` rows of arguments for `function`. Each `batch` gives different ones.
///
/// Kinds of value are mixed at random, so a vector's lanes take different paths. A lone 16-bit argument
/// counts through its values instead.
pub fn inputs(function: &Function, rows: usize, batch: u64) -> Vec<Buffer> {
    let columns = function.args.iter().zip(function.ordinary).zip(0_u64..);
    let column = |((arg, &range), index): ((&lanemath::catalog::Parameter, &Range), u64)| {
        let ty = arg.ty.part();
        let value = |row: u64| {
            let random = |stream: u64| xxh64(&row.to_le_bytes(), batch << 8 | index << 1 | stream);
            match ty.format() {
                _ if ty.is_half() && function.args.len() == 1 => row,
                Some(format) => float(function, ty, format, range, random(0), random(1)),
                None => integer(ty, range, random(0), random(1)),
            }
        };
        Buffer::from_bits(
            arg.ty,
            &(0..(rows * arg.ty.parts()) as u64).map(value).collect::<Vec<_>>(),
        )
    };
    columns.map(column).collect()
}

fn float(
    function: &Function,
    ty: Type,
    format: Format,
    range: Range,
    choice: u64,
    random: u64,
) -> u64 {
    let fraction_bits = format.fraction_bits();
    let fraction = random & ((1 << fraction_bits) - 1);
    let bias = format.max_exponent().cast_unsigned();
    let infinity = (2 * bias + 1) << fraction_bits;
    let pick = choice >> 8;
    let sign = (choice >> 7 & 1) << (format.bits - 1);
    match choice % 16 {
        0..6 => bits_of(ordinary(range, random), ty),
        6..9 => random,
        9..12 => sign | (bias - 12 + pick % 24) << fraction_bits | fraction,
        12 => sign | bits_of((pick % 400) as f64 / 2.0, ty),
        13 => sign | fraction >> (pick % u64::from(fraction_bits)),
        14 if !function.boundaries.is_empty() => {
            let boundary = function.boundaries[(pick % function.boundaries.len() as u64) as usize];
            let boundary = if ty == Type::F64 { boundary.1 } else { boundary.0.into() };
            sign ^ (bits_of(boundary, ty) + random % 9).saturating_sub(4)
        }
        _ => {
            let quiet_nan = infinity | 1 << (fraction_bits - 1);
            let specials = [
                0,
                1,
                1 << fraction_bits,
                bias << fraction_bits,
                infinity - 1,
                infinity,
                infinity + 1,
                quiet_nan,
            ];
            sign | specials[(pick % 8) as usize]
        }
    }
}

fn integer(ty: Type, range: Range, choice: u64, random: u64) -> u64 {
    let width = 8 * ty.size() as u64;
    let pick = choice >> 8;
    match choice % 8 {
        0..4 => (ordinary(range, random) as i64).cast_unsigned(),
        4 => (1_u64 << (pick % width)).wrapping_add(random % 3).wrapping_sub(1),
        _ => (random.cast_signed() >> (64 - width + pick % width)).cast_unsigned(),
    }
}

fn ordinary(range: Range, random: u64) -> f64 {
    match range {
        Range::Linear(low, high) => {
            low + (high - low) * ((random >> 11) as f64 / (1_u64 << 53) as f64)
        }
        Range::Logarithmic(low, high) => {
            f64::from_bits(low.to_bits() + random % (high.to_bits() - low.to_bits()))
        }
        _ => unreachable!("every kind of range has a case"),
    }
}

fn bits_of(value: f64, ty: Type) -> u64 {
    match ty {
        // Through f32, since `half` converts an f64 differently on different processors.
        Type::F16 => f16::from_f32(value as f32).to_bits().into(),
        Type::BF16 => bf16::from_f32(value as f32).to_bits().into(),
        Type::F32 => (value as f32).to_bits().into(),
        _ => value.to_bits(),
    }
}

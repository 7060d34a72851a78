//! The arguments behind the last release's digests.
//!
//! They follow from a function's types alone, by exact operations, so no change to the catalog or to
//! a dependency moves them. A change to this file does: record the release again, from its own code.

use std::f64::consts::{FRAC_PI_4, LN_2, LOG2_E, LOG10_2, SQRT_2};

use lanemath::catalog::{Buffer, Type};
use lanemath::lanes::Format;
use lanemath::{bf16, f16};

/// The rows in a block. Each of its columns holds one kind of value, so few blocks take slow paths.
pub const BLOCK: usize = 1 << 10;

/// What a block of arguments aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aim {
    /// Every bit pattern of one 16-bit argument, in turn.
    Every16,
    /// Ordinary numbers, and the places where functions commonly change their method.
    Anywhere,
    /// The second argument of `jn` is anywhere, and its order at most 260.
    Order,
    /// Powers near the ends of the range, which magnify the last bits of their logarithm most.
    Power,
    /// The same for Γ, whose argument is then as large as can be.
    Gamma,
}

/// Steele, Lea and Flood's SplitMix64.
struct Random(u64);

impl Random {
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, limit: u64) -> u64 {
        ((self.bits() >> 32) * limit) >> 32
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * ((self.bits() >> 11) as i64 as f64 / (1_u64 << 53) as f64)
    }

    /// A number of steps in either direction, as likely to have few digits as many.
    fn steps(&mut self, format: Format) -> u64 {
        let digits = 1 + self.below(format.precision.into());
        (self.bits().cast_signed() >> (64 - digits)).cast_unsigned()
    }
}

/// Block number `index` of arguments of these `types`.
pub fn block(types: &[Type], aim: Aim, index: u64) -> Vec<Buffer> {
    let random = &mut Random(Random(index).bits());
    let mut columns: Vec<Vec<u64>> = Vec::new();
    for &ty in types {
        let rows = 0..BLOCK * ty.parts();
        let (part, kind, is_signed) = (ty.part(), random.below(16), random.below(2) == 0);
        let first = columns.first().filter(|_| ty == types[0]);
        let value = |row: usize| match (aim, part.format()) {
            (Aim::Every16, _) => index * BLOCK as u64 + row as u64,
            (Aim::Order, None) => {
                let reach = if kind == 0 { 260 } else { 2 + kind };
                random.below(2 * reach).wrapping_sub(reach)
            }
            (Aim::Power, Some(_)) if columns.is_empty() => encode(part, base(types, random)),
            (Aim::Power, _) => exponent(decode(types[0], columns[0][row]), types, random),
            (Aim::Gamma, Some(format)) => {
                let top = if format.bits == 64 { 172.0 } else { 36.0 };
                encode(part, random.between(0.5 * top, top) * if is_signed { -1.0 } else { 1.0 })
            }
            (_, None) => integer(part, kind, random),
            (_, Some(format)) => match (kind, first, &columns[..]) {
                // The addend of an FMA that cancels.
                (13, Some(_), [x, y]) => {
                    let product = decode(part, x[row]) * decode(part, y[row]);
                    encode(part, -product).wrapping_add(random.steps(format))
                }
                (13 | 14, Some(first), _) => first[row].wrapping_add(random.steps(format)),
                _ => {
                    let kind = if kind < 13 { kind } else { random.below(13) };
                    let sign = (random.bits() & u64::from(is_signed)) << (format.bits - 1);
                    magnitude(part, format, kind, random) ^ sign
                }
            },
        };
        let column = rows.map(value).collect();
        columns.push(column);
    }
    types.iter().zip(&columns).map(|(&ty, bits)| Buffer::from_bits(ty, bits)).collect()
}

fn magnitude(ty: Type, format: Format, kind: u64, random: &mut Random) -> u64 {
    let (fraction_bits, bias) = (format.fraction_bits(), format.max_exponent().cast_unsigned());
    let infinity = (2 * bias + 1) << fraction_bits;
    let fraction = random.bits() >> (64 - fraction_bits);
    let centre = match kind {
        0 => return encode(ty, random.between(0.0, 1.0)),
        1 => return encode(ty, random.between(0.0, 4.0)),
        2 => return encode(ty, random.between(0.0, 32.0)),
        3 => return encode(ty, random.between(0.0, 1.1 * bias as f64)),
        4 => {
            let reach = u64::from(format.precision + 4).min(bias);
            return (bias - reach + random.below(2 * reach)) << fraction_bits | fraction;
        }
        5 => return random.bits() >> (65 - format.bits),
        6 => {
            // Short significands make exact results and ties.
            let zeros = random.below(format.precision.into());
            return (bias - 8 + random.below(24)) << fraction_bits | fraction >> zeros << zeros;
        }
        7 => {
            let ends = [0, 1, 1 << fraction_bits, infinity - 1, infinity, infinity + 1];
            let inward = fraction >> random.below(2 * u64::from(fraction_bits)).min(63);
            let end = ends[random.below(6) as usize];
            return if end < infinity - 1 { end + inward } else { end - inward };
        }
        8 => 1.0,
        9 => (1 + random.below(800)) as f64 * 0.25,
        10 => (1 + (random.bits() >> (63 - random.below(24)))) as f64 * FRAC_PI_4,
        11 => {
            // Where exponentials overflow, become subnormal and vanish.
            let exponents = [bias + 1, bias + 2, bias - 1, bias + u64::from(fraction_bits)];
            let units = [LN_2, 1.0, LOG10_2];
            exponents[random.below(4) as usize] as f64 * units[random.below(3) as usize]
        }
        _ => decode(ty, (1 + random.below(2 * bias)) << fraction_bits),
    };
    encode(ty, centre).wrapping_add(random.steps(format))
}

fn integer(ty: Type, kind: u64, random: &mut Random) -> u64 {
    let width = 8 * ty.size() as u64;
    let reach = match kind {
        0..4 => 8,
        4..7 => 300,
        7..9 => 2400,
        _ => {
            // Any length, with a run of zeros or ones at the end, as next to a tie.
            let bits = random.bits().cast_signed() >> (64 - width + random.below(width));
            let zeros = random.below(width) * (kind % 2);
            return (bits >> zeros << zeros).wrapping_add(random.below(3) as i64 - 1) as u64;
        }
    };
    random.below(2 * reach).wrapping_sub(reach)
}

/// A base near an end of the logarithm's reduced range, where its series is least accurate.
fn base(types: &[Type], random: &mut Random) -> f64 {
    let reach = if types[0] == Type::F64 { 0.1 } else { 0.15 };
    [SQRT_2, SQRT_2 / 2.0][random.below(2) as usize] * random.between(1.0 - reach, 1.0 + reach)
}

fn exponent(base: f64, types: &[Type], random: &mut Random) -> u64 {
    let top = types[0].format().map_or(0, Format::max_exponent) as f64;
    let target = random.between(0.7 * top, top + 2.0) * [1.0, -1.0][random.below(2) as usize];
    let s = (base - 1.0) / (base + 1.0);
    let log2 = 2.0 * LOG2_E * s * (1.0 + s * s * (1.0 / 3.0 + s * s / 5.0));
    encode(types[1], target / log2)
}

fn encode(ty: Type, value: f64) -> u64 {
    match ty {
        // Through f32, since `half` converts an f64 differently on different processors.
        _ if value.is_nan() => 0,
        Type::F16 => f16::from_f32(value as f32).to_bits().into(),
        Type::BF16 => bf16::from_f32(value as f32).to_bits().into(),
        Type::F32 => (value as f32).to_bits().into(),
        Type::F64 => value.to_bits(),
        _ => (value as i64).cast_unsigned(),
    }
}

fn decode(ty: Type, bits: u64) -> f64 {
    match ty {
        Type::F16 => f16::from_bits(bits as u16).into(),
        Type::BF16 => bf16::from_bits(bits as u16).into(),
        Type::F32 => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    }
}

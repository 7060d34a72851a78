//! The vector unit's integer instructions.

use lanemath_link::assembly::integer;

use super::decoder::Decoder;
use super::operation::Operation;
use super::scalar::logic;
use crate::float::saturate;
use crate::low;
use crate::types::Type;

const U32: Type = Type::U32;

pub fn decode(it: &mut Decoder) -> Option<Operation> {
    let (result, ty) = (*it.types.first()?, *it.types.last()?);
    arithmetic(it, result, ty).or_else(|| with_carry(it, result, ty)).or_else(|| on_bits(it, ty))
}

fn arithmetic(it: &mut Decoder, result: Type, ty: Type) -> Option<Operation> {
    fn exactly<const N: usize>(
        it: &mut Decoder,
        result: Type,
        sources: [Type; N],
        compute: fn([i128; N]) -> i128,
    ) -> Operation {
        let clamps = it.modifiers.take("clamp");
        Operation::new(result, sources, move |_, values| {
            let exact = compute(values.map(|value| result.number(value)));
            (if clamps { saturate(exact, result.bits, result.is_signed) } else { exact }) as u64
        })
    }
    Some(match it.stem {
        "add" | "add_nc" => exactly(it, ty, [ty; 2], |[a, b]| a + b),
        "sub" | "sub_nc" => exactly(it, ty, [ty; 2], |[a, b]| a - b),
        "subrev" | "subrev_nc" => exactly(it, ty, [ty; 2], |[a, b]| b - a),
        "mul" | "mul_lo" => exactly(it, result, [ty; 2], |[a, b]| a * b),
        "mul_hi" => exactly(it, result, [ty; 2], |[a, b]| (a * b) >> 32),
        "mad" | "mad_legacy" if result.bits < 64 => {
            exactly(it, result, [ty, ty, result], |[a, b, c]| a * b + c)
        }
        "add3" => exactly(it, ty, [ty; 3], |[a, b, c]| a + b + c),
        "sad" if ty.bits == 32 => exactly(it, ty, [ty; 3], |[a, b, c]| (a - b).abs() + c),
        "min" => exactly(it, ty, [ty; 2], |[a, b]| a.min(b)),
        "max" => exactly(it, ty, [ty; 2], |[a, b]| a.max(b)),
        "min3" => exactly(it, ty, [ty; 3], |[a, b, c]| a.min(b).min(c)),
        "max3" => exactly(it, ty, [ty; 3], |[a, b, c]| a.max(b).max(c)),
        "minmax" => exactly(it, ty, [ty; 3], |[a, b, c]| a.min(b).max(c)),
        "maxmin" => exactly(it, ty, [ty; 3], |[a, b, c]| a.max(b).min(c)),
        "med3" => exactly(it, ty, [ty; 3], |[a, b, c]| c.clamp(a.min(b), a.max(b))),
        _ => return None,
    })
}

fn with_carry(it: &mut Decoder, result: Type, ty: Type) -> Option<Operation> {
    fn carrying<const N: usize>(
        it: &mut Decoder,
        result: Type,
        sources: [Type; N],
        compute: fn([i128; N]) -> i128,
    ) -> Operation {
        let clamps = it.modifiers.take("clamp");
        Operation::with_flag(result, sources, move |_, values| {
            let exact = compute(values.map(|value| result.number(value)));
            let fitting = saturate(exact, result.bits, result.is_signed);
            ((if clamps { fitting } else { exact }) as u64, fitting != exact)
        })
    }
    let with_carry_in = [ty, ty, Type::MASK];
    Some(match it.stem {
        "add_co" => carrying(it, ty, [ty; 2], |[a, b]| a + b),
        "sub_co" => carrying(it, ty, [ty; 2], |[a, b]| a - b),
        "subrev_co" => carrying(it, ty, [ty; 2], |[a, b]| b - a),
        "addc_co" | "add_co_ci" => carrying(it, ty, with_carry_in, |[a, b, c]| a + b + c),
        "subb_co" | "sub_co_ci" => carrying(it, ty, with_carry_in, |[a, b, c]| a - b - c),
        "subbrev_co" | "subrev_co_ci" => carrying(it, ty, with_carry_in, |[a, b, c]| b - a - c),
        "mad" | "mad_co" => carrying(it, result, [ty, ty, result], |[a, b, c]| a * b + c),
        _ => return None,
    })
}

fn on_bits(it: &mut Decoder, ty: Type) -> Option<Operation> {
    let shift = move |count: u64| count as u32 % ty.bits;
    let count = Type::unsigned(ty.bits.min(32));
    Some(match it.stem {
        "mov" | "readfirstlane" => Operation::new(ty, [ty], |_, [a]| a),
        "cndmask" => {
            if it.operands.len() == 3 {
                it.operands.push("vcc");
            }
            Operation::new(
                ty,
                [ty, ty, Type::MASK],
                |_, [a, b, is_set]| if is_set == 1 { b } else { a },
            )
        }
        "not" => Operation::new(ty, [ty], |_, [a]| !a),
        "or3" => Operation::new(ty, [ty; 3], |_, [a, b, c]| a | b | c),
        "xor3" => Operation::new(ty, [ty; 3], |_, [a, b, c]| a ^ b ^ c),
        "and_or" => Operation::new(ty, [ty; 3], |_, [a, b, c]| a & b | c),
        "xad" => Operation::new(ty, [ty; 3], |_, [a, b, c]| (a ^ b) + c),
        "bfi" => Operation::new(ty, [ty; 3], |_, [a, b, c]| a & b | !a & c),
        "bitop3" => {
            let table = it.setting("bitop3").map_or(Some(0), integer)?.cast_unsigned();
            Operation::new(ty, [ty; 3], move |_, [a, b, c]| {
                let row = |bit: u32| (a >> bit & 1) << 2 | (b >> bit & 1) << 1 | c >> bit & 1;
                (0..32).fold(0, |all, bit| all | (table >> row(bit) & 1) << bit)
            })
        }
        "lshlrev" => Operation::new(ty, [count, ty], move |_, [n, a]| a << shift(n)),
        "lshrrev" | "ashrrev" => {
            Operation::new(ty, [count, ty], move |_, [n, a]| (ty.number(a) >> shift(n)) as u64)
        }
        "lshl_or" => Operation::new(ty, [ty; 3], move |_, [a, n, b]| a << shift(n) | b),
        "lshl_add" => {
            Operation::new(ty, [ty, U32, ty], move |_, [a, n, b]| (a << shift(n)).wrapping_add(b))
        }
        "add_lshl" => Operation::new(ty, [ty; 3], move |_, [a, b, n]| (a + b) << shift(n)),
        "alignbit" => Operation::new(ty, [ty; 3], move |_, [a, b, n]| (a << 32 | b) >> shift(n)),
        "alignbyte" => Operation::new(ty, [ty; 3], |_, [a, b, n]| (a << 32 | b) >> (8 * (n & 3))),
        "bfe" => Operation::new(ty, [ty; 3], move |_, [a, b, c]| field(ty, a, shift(b), shift(c))),
        "bfm" => Operation::new(ty, [ty; 2], move |_, [a, b]| low(u64::MAX, shift(a)) << shift(b)),
        "bfrev" => Operation::new(ty, [ty], |_, [a]| a.reverse_bits() >> 32),
        "bcnt" => Operation::new(ty, [ty; 2], |_, [a, b]| u64::from(a.count_ones()) + b),
        // No lane is below this one.
        "mbcnt_lo" | "mbcnt_hi" => Operation::new(ty, [ty; 2], |_, [_, b]| b),
        "ffbl" | "ctz" | "ffbh" | "clz" | "cls" => {
            count_bits(matches!(it.stem, "ffbl" | "ctz"), ty)
        }
        "perm" => Operation::new(ty, [ty; 3], |_, [a, b, selectors]| {
            let byte = |place: u64| permuted(a << 32 | b, selectors >> (8 * place) & 0xff);
            (0..4).fold(0, |all, place| all | byte(place) << (8 * place))
        }),
        stem => {
            let logic = logic(stem)?;
            Operation::new(ty, [ty; 2], move |_, [a, b]| logic(a, b))
        }
    })
}

fn permuted(bytes: u64, selector: u64) -> u64 {
    match selector {
        0..8 => bytes >> (8 * selector) & 0xff,
        8..12 => 0xff * (bytes >> (16 * (selector - 8) + 15) & 1),
        12 => 0,
        _ => 0xff,
    }
}

/// `width` bits of `value` from `start` on, extended as `ty` is.
pub fn field(ty: Type, value: u64, start: u32, width: u32) -> u64 {
    Type { bits: width.min(64), ..ty }.extend((ty.number(value) >> start) as u64)
}

/// Counts trailing zeros, leading zeros or, of a signed type, leading sign bits. -1 stands for all.
pub fn count_bits(is_trailing: bool, ty: Type) -> Operation {
    Operation::new(U32, [ty], move |_, [a]| match if ty.number(a) < 0 { !a } else { a } {
        0 => u64::MAX,
        a if is_trailing => a.trailing_zeros().into(),
        a => (a.leading_zeros() + ty.bits - 64).into(),
    })
}

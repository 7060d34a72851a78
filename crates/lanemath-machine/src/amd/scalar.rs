//! The scalar unit's integer instructions.

use super::decoder::Decoder;
use super::operation::Operation;
use super::vector::{count_bits, field};
use crate::low;
use crate::types::Type;

const U32: Type = Type::U32;
const I16: Type = Type::signed(16);

pub fn logic(stem: &str) -> Option<fn(u64, u64) -> u64> {
    Some(match stem {
        "and" => |a, b| a & b,
        "or" => |a, b| a | b,
        "xor" => |a, b| a ^ b,
        "nand" => |a, b| !(a & b),
        "nor" => |a, b| !(a | b),
        "xnor" => |a, b| !(a ^ b),
        "andn2" | "and_not1" => |a, b| a & !b,
        "orn2" | "or_not1" => |a, b| a | !b,
        "andn1" | "and_not0" => |a, b| !a & b,
        "orn1" | "or_not0" => |a, b| !a | b,
        _ => return None,
    })
}

/// An operation that sets `scc` unless its result is 0.
fn testing<const N: usize>(
    result: Type,
    sources: [Type; N],
    compute: impl Fn([u64; N]) -> u64 + Send + Sync + 'static,
) -> Operation {
    Operation::with_flag(result, sources, move |_, values| {
        let value = result.extend(compute(values));
        (value, value != 0)
    })
}

/// An operation that sets `scc` if its result does not fit.
fn overflowing(
    sources: [Type; 2],
    compute: impl Fn([i128; 2], i128) -> i128 + Send + Sync + 'static,
) -> Operation {
    let ty = sources[0];
    Operation::with_flag(ty, sources, move |lane, values| {
        let exact = compute(values.map(|it| ty.number(it)), lane.scc.into());
        (exact as u64, ty.number(ty.extend(exact as u64)) != exact)
    })
}

pub fn decode(it: &mut Decoder) -> Option<Operation> {
    let (result, ty) = (*it.types.first()?, *it.types.last()?);
    let shift = move |count: u64| count as u32 % ty.bits;
    if matches!(it.stem, "addk" | "addk_co" | "mulk" | "cmov" | "bitset0" | "bitset1") {
        it.operands.insert(0, it.operands.first()?);
    }
    Some(match it.stem {
        "mov" | "sext" => Operation::new(result, [ty], |_, [a]| a),
        "movk" => Operation::new(ty, [I16], |_, [a]| a),
        "cselect" => Operation::new(ty, [ty; 2], |lane, [a, b]| if lane.scc { a } else { b }),
        "cmov" => Operation::new(ty, [ty; 2], |lane, [old, a]| if lane.scc { a } else { old }),
        "not" => testing(ty, [ty], |[a]| !a),
        "lshl" => testing(ty, [ty, U32], move |[a, n]| a << shift(n)),
        "lshr" | "ashr" => testing(ty, [ty, U32], move |[a, n]| (ty.number(a) >> shift(n)) as u64),
        "bfe" => {
            testing(ty, [ty, U32], move |[a, b]| field(ty, a, shift(b), b as u32 >> 16 & 0x7f))
        }
        "bfm" => Operation::new(ty, [U32; 2], move |_, [a, b]| low(u64::MAX, shift(a)) << shift(b)),
        "bitset0" => Operation::new(ty, [ty, U32], move |_, [a, n]| a & !(1 << shift(n))),
        "bitset1" => Operation::new(ty, [ty, U32], move |_, [a, n]| a | 1 << shift(n)),
        "bitcmp0" | "bitcmp1" => {
            let wanted = u64::from(it.stem == "bitcmp1");
            it.operands.insert(0, "null");
            testing(U32, [ty, U32], move |[a, n]| (a >> shift(n) & 1 == wanted).into())
        }
        "brev" => Operation::new(ty, [ty], move |_, [a]| a.reverse_bits() >> (64 - ty.bits)),
        "bcnt1" => testing(result, [ty], |[a]| a.count_ones().into()),
        "ff1" | "ctz" | "flbit" | "clz" | "cls" => count_bits(matches!(it.stem, "ff1" | "ctz"), ty),
        "pack_ll" | "pack_lh" | "pack_hl" | "pack_hh" => {
            let [first, second] =
                [5, 6].map(|at| if it.stem.as_bytes()[at] == b'h' { 16 } else { 0 });
            Operation::new(U32, [U32; 2], move |_, [a, b]| b >> second << 16 | low(a >> first, 16))
        }
        "add" | "add_co" => overflowing([ty; 2], |[a, b], _| a + b),
        "sub" | "sub_co" => overflowing([ty; 2], |[a, b], _| a - b),
        "addc" | "add_co_ci" => overflowing([ty; 2], |[a, b], carry| a + b + carry),
        "subb" | "sub_co_ci" => overflowing([ty; 2], |[a, b], borrow| a - b - borrow),
        "addk" | "addk_co" => overflowing([ty, I16], |[a, b], _| a + b),
        "lshl1_add" | "lshl2_add" | "lshl3_add" | "lshl4_add" => {
            let count = it.stem.as_bytes()[4] - b'0';
            overflowing([ty; 2], move |[a, b], _| (a << count) + b)
        }
        "add_nc" => Operation::new(ty, [ty; 2], |_, [a, b]| a.wrapping_add(b)),
        "sub_nc" => Operation::new(ty, [ty; 2], |_, [a, b]| a.wrapping_sub(b)),
        "mul" => Operation::new(ty, [ty; 2], |_, [a, b]| a.wrapping_mul(b)),
        "mulk" => Operation::new(ty, [ty, I16], |_, [a, b]| a.wrapping_mul(b)),
        "mul_hi" => Operation::new(ty, [ty; 2], |_, [a, b]| a.wrapping_mul(b) >> 32),
        "abs" => testing(ty, [ty], |[a]| a.cast_signed().unsigned_abs()),
        "absdiff" => {
            testing(ty, [ty; 2], |[a, b]| (a.wrapping_sub(b) as i32).unsigned_abs().into())
        }
        "min" | "max" => {
            let is_min = it.stem == "min";
            Operation::with_flag(ty, [ty; 2], move |_, [a, b]| {
                let is_first =
                    if is_min { ty.number(a) < ty.number(b) } else { ty.number(a) > ty.number(b) };
                (if is_first { a } else { b }, is_first)
            })
        }
        stem => {
            let logic = logic(stem)?;
            testing(ty, [ty; 2], move |[a, b]| logic(a, b))
        }
    })
}

//! Moves, logic and shifts.

use super::decoder::{Decoder, items};
use super::lane::Lane;
use crate::code::{Step, simple, unknown};
use crate::types::Type;
use crate::{Fault, low, signed};

pub fn decode(it: &mut Decoder) -> Result<Step<Lane>, Fault> {
    const U32: Type = Type::U32;
    let ty = it.ty()?;
    let bits = ty.bits;
    match it.opcode {
        "mov" => mov(it, ty),
        "and" => it.compute(ty, [ty; 2], |_, [a, b]| a & b),
        "or" => it.compute(ty, [ty; 2], |_, [a, b]| a | b),
        "xor" => it.compute(ty, [ty; 2], |_, [a, b]| a ^ b),
        "not" => it.compute(ty, [ty], |_, [a]| !a),
        "lop3" => it.compute(ty, [ty; 4], |_, [a, b, c, table]| {
            let row = |bit: u32| (a >> bit & 1) << 2 | (b >> bit & 1) << 1 | c >> bit & 1;
            (0..32).fold(0, |all, bit| all | (table >> row(bit) & 1) << bit)
        }),
        "shl" => it.compute(ty, [ty, U32], |_, [a, n]| a.unbounded_shl(n as u32)),
        "shr" => it.compute(ty, [ty, U32], move |_, [a, n]| (ty.number(a) >> n.min(64)) as u64),
        "shf" => {
            let (is_left, wraps) = (it.modifiers.take("l"), it.modifiers.take("wrap"));
            it.modifiers.ignore(|word| matches!(word, "r" | "clamp"));
            it.compute(ty, [ty; 3], move |_, [a, b, n]| {
                let (both, n) = (b << 32 | a, if wraps { n & 31 } else { n.min(32) });
                if is_left { both << n >> 32 } else { both >> n }
            })
        }
        "bfe" => it.compute(ty, [ty, U32, U32], move |_, [a, start, length]| {
            let field = (ty.number(a) >> (start & 0xff).min(64)) as u64;
            let length = (length as u32 & 0xff).min(bits);
            if ty.is_signed { signed(field, length) as u64 } else { low(field, length) }
        }),
        "bfi" => it.compute(ty, [ty, ty, U32, U32], |_, [a, b, start, length]| {
            let start = start as u32 & 0xff;
            let mask = low(u64::MAX, (length as u32 & 0xff).min(64)).unbounded_shl(start);
            b & !mask | a.unbounded_shl(start) & mask
        }),
        "prmt" => it.compute(ty, [ty; 3], |_, [a, b, selectors]| {
            (0..4).fold(0, |all, place| {
                let selector = selectors >> (4 * place);
                let byte = (b << 32 | a) >> (8 * (selector & 7)) & 0xff;
                all | (if selector & 8 == 0 { byte } else { 0xff * (byte >> 7) }) << (8 * place)
            })
        }),
        "clz" => it.compute(U32, [ty], move |_, [a]| (a.leading_zeros() + bits - 64).into()),
        "popc" => it.compute(U32, [ty], |_, [a]| a.count_ones().into()),
        "brev" => it.compute(ty, [ty], move |_, [a]| a.reverse_bits() >> (64 - bits)),
        "bfind" => {
            let is_shift = it.modifiers.take("shiftamt");
            it.compute(U32, [ty], move |_, [a]| {
                let highest = (if ty.number(a) < 0 { !a } else { a }).checked_ilog2();
                highest.map_or(u32::MAX, |bit| if is_shift { bits - 1 - bit } else { bit }).into()
            })
        }
        _ => unknown(),
    }
}

/// Also packs `{a, b}` into one register, and unpacks it.
fn mov(it: &mut Decoder, ty: Type) -> Result<Step<Lane>, Fault> {
    let [to, from] = it.operands()?;
    let part = |list| Type::unsigned(ty.bits / items(list).count().max(1) as u32);
    if to.starts_with('{') {
        let registers: Vec<_> =
            items(to).map(|item| it.register(item)).collect::<Result<_, _>>()?;
        let (whole, part) = (it.source(from, ty)?, part(to));
        simple(move |lane: &mut Lane| {
            let whole = lane.read(whole);
            for (&register, index) in registers.iter().zip(0..) {
                lane.write(register, part.extend(whole >> (index * part.bits)));
            }
        })
    } else if from.starts_with('{') {
        let (register, part) = (it.register(to)?, part(from));
        let parts: Vec<_> =
            items(from).map(|item| it.source(item, part)).collect::<Result<_, _>>()?;
        simple(move |lane: &mut Lane| {
            let values = parts.iter().rev().map(|&source| part.extend(lane.read(source)));
            lane.write(register, values.fold(0, |all, value| all.unbounded_shl(part.bits) | value));
        })
    } else {
        it.compute(ty, [ty], |_, [a]| a)
    }
}

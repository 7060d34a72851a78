//! Integer arithmetic.

use super::decoder::Decoder;
use super::lane::Lane;
use crate::code::{Step, unknown};
use crate::types::Type;
use crate::{Fault, low};

pub fn decode(it: &mut Decoder, ty: Type) -> Result<Step<Lane>, Fault> {
    let unary = |it: &mut Decoder, compute: fn(i128) -> i128| {
        it.compute(ty, [ty], move |_, all| ty.each(all, |[a]| compute(ty.number(a)) as u64))
    };
    let binary = |it: &mut Decoder, compute: fn(i128, i128) -> i128| {
        it.compute(ty, [ty; 2], move |_, all| {
            ty.each(all, |[a, b]| compute(ty.number(a), ty.number(b)) as u64)
        })
    };
    let carry = Carry {
        reads: matches!(it.opcode, "addc" | "subc" | "madc"),
        writes: it.modifiers.take("cc"),
    };
    match it.opcode {
        "abs" => unary(it, i128::abs),
        "neg" => unary(it, |a| -a),
        "min" => binary(it, i128::min),
        "max" => binary(it, i128::max),
        // Dividing by zero gives an unspecified value, and no trap.
        "div" => binary(it, |a, b| a.checked_div(b).unwrap_or(-1)),
        "rem" => binary(it, |a, b| a.checked_rem(b).unwrap_or(-1)),
        "add" if ty.is_pair => binary(it, |a, b| a + b),
        _ if ty.is_pair => unknown(),
        "add" | "addc" => it.compute(ty, [ty; 2], move |lane, all| carry.sum(lane, ty, all, 1)),
        "sub" | "subc" => it.compute(ty, [ty; 2], move |lane, all| carry.sum(lane, ty, all, -1)),
        "mul" | "mad" | "madc" => product(it, ty, carry),
        "sad" => it.compute(ty, [ty; 3], move |_, [a, b, c]| {
            c.wrapping_add(ty.number(a).abs_diff(ty.number(b)) as u64)
        }),
        _ => unknown(),
    }
}

#[derive(Clone, Copy)]
struct Carry {
    reads: bool,
    writes: bool,
}

impl Carry {
    fn sum(self, lane: &mut Lane, ty: Type, operands: [u64; 2], sign: i128) -> u64 {
        let [a, b] = operands.map(|it| i128::from(low(it, ty.bits)));
        let sum = a + sign * (b + i128::from(self.reads && lane.carry));
        if self.writes {
            lane.carry = sum >> ty.bits != 0;
        }
        sum as u64
    }
}

fn product(it: &mut Decoder, ty: Type, carry: Carry) -> Result<Step<Lane>, Fault> {
    let part = it.modifiers.find(|word| match word {
        "lo" => Some((ty, 0)),
        "hi" => Some((ty, ty.bits)),
        "wide" if ty.bits < 64 => Some((Type { bits: 2 * ty.bits, ..ty }, 0)),
        _ => None,
    });
    let (result, shift) = part.ok_or("expected `lo`, `hi` or `wide`")?;
    let product = move |a, b| (ty.number(a).wrapping_mul(ty.number(b)) >> shift) as u64;
    if it.opcode == "mul" {
        it.compute(result, [ty; 2], move |_, [a, b]| product(a, b))
    } else {
        it.compute(result, [ty, ty, result], move |lane, [a, b, c]| {
            carry.sum(lane, result, [product(a, b), c], 1)
        })
    }
}

//! Comparisons, on either unit.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::decoder::{Decoder, Unit};
use super::lane::Lane;
use super::operation::Operation;
use crate::float::Format;
use crate::types::Type;

pub fn decode(it: &mut Decoder) -> Option<Operation> {
    let ((kind, name), ty) = (it.stem.split_once('_')?, *it.types.last()?);
    let second = match (kind, name) {
        ("cmpk", _) => Type { bits: 16, ..ty },
        (_, "class") => Type::unsigned(ty.bits.min(32)),
        _ => ty,
    };
    let relation = if name == "class" { None } else { Some(relation(name)?) };
    let holds = move |lane: &Lane, [a, b]: [u64; 2]| {
        let order = match (relation, ty.format) {
            (None, format) => return format.is_some_and(|format| b >> class(format, a) & 1 == 1),
            (_, Some(format)) => lane.value(format, a).partial_cmp(&lane.value(format, b)),
            (_, None) => Some(ty.number(a).cmp(&ty.number(b))),
        };
        relation.is_some_and(|(orders, is_negated)| {
            order.is_some_and(|it| orders.contains(&it)) != is_negated
        })
    };
    if it.unit == Unit::Scalar {
        it.operands.insert(0, "null");
        return Some(Operation::with_flag(Type::U32, [ty, second], move |lane, all| {
            (0, holds(lane, all))
        }));
    }
    if kind == "cmpx" {
        // Before gfx10 it has a destination too, which LLVM does not use.
        it.operands.insert(0, "exec");
    }
    Some(Operation::new(Type::MASK, [ty, second], move |lane, all| holds(lane, all).into()))
}

/// The orders in which a relation holds, and whether its opposite is meant.
fn relation(name: &str) -> Option<(&'static [Ordering], bool)> {
    let (name, is_negated) = match name {
        "ne" => ("eq", true),
        "u" => ("o", true),
        "t" | "tru" => ("f", true),
        _ => name.strip_prefix('n').map_or((name, false), |rest| (rest, true)),
    };
    let orders: &[_] = match name {
        "f" => &[],
        "lt" => &[Less],
        "eq" => &[Equal],
        "gt" => &[Greater],
        "le" => &[Less, Equal],
        "lg" => &[Less, Greater],
        "ge" => &[Greater, Equal],
        "o" => &[Less, Equal, Greater],
        _ => return None,
    };
    Some((orders, is_negated))
}

/// 0 and 1 are the NaNs, and 2 to 9 go from -∞ to +∞.
fn class(format: Format, x: u64) -> u32 {
    let magnitude = match x & !format.sign() {
        _ if format.is_nan(x) => return (!format.is_signalling(x)).into(),
        0 => 0,
        x if format.is_subnormal(x) => 1,
        x if x < format.infinity() => 2,
        _ => 3,
    };
    if x & format.sign() == 0 { 6 + magnitude } else { 5 - magnitude }
}

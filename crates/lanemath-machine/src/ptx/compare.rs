//! Comparing and selecting.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::decoder::Decoder;
use super::lane::{Lane, Source};
use crate::code::{Step, simple, unknown};
use crate::float::Format;
use crate::types::Type;
use crate::{Fault, low};

pub fn decode(it: &mut Decoder) -> Result<Step<Lane>, Fault> {
    let ty = it.ty()?;
    match (it.opcode, ty.format) {
        ("selp", _) => {
            it.compute(ty, [ty, ty, Type::PREDICATE], |_, [a, b, p]| if p == 1 { a } else { b })
        }
        ("testp", Some(format)) => {
            let test = it.modifiers.find(class).ok_or("its test is not known")?;
            it.compute(Type::PREDICATE, [ty], move |_, [x]| test(format, x).into())
        }
        ("setp", _) => {
            let (compare, to) = (comparison(it, ty)?, it.instruction.operands[0]);
            let (p, q) = to.split_once('|').unwrap_or((to, "_"));
            let registers = [it.register(p)?, it.register(q)?];
            simple(move |lane: &mut Lane| {
                for (register, holds) in registers.into_iter().zip(compare(lane)) {
                    lane.write(register, holds.into());
                }
            })
        }
        ("set", _) => {
            let compared = it.ty()?;
            let (compare, to) =
                (comparison(it, compared)?, it.register(it.instruction.operands[0])?);
            let truth = ty.format.map_or(u64::MAX, |format| format.nearest(1.0));
            simple(move |lane: &mut Lane| {
                let [first, second] = compare(lane).map(|holds| if holds { truth } else { 0 });
                lane.write(
                    to,
                    if compared.is_pair { low(first, 16) | second << 16 } else { first },
                );
            })
        }
        _ => unknown(),
    }
}

fn class(name: &str) -> Option<fn(Format, u64) -> bool> {
    Some(match name {
        "finite" => |format, x| format.value(x).is_finite(),
        "infinite" => |format, x| format.value(x).is_infinite(),
        "number" => |format, x| !format.is_nan(x),
        "notanumber" => Format::is_nan,
        // The manual counts zeros as normal.
        "normal" => |format, x| format.value(x).is_finite() && !format.is_subnormal(x),
        "subnormal" => Format::is_subnormal,
        _ => return None,
    })
}

/// The orders in which a relation holds, and whether it holds for NaN.
fn relation(name: &str) -> Option<(&'static [Ordering], bool)> {
    let (ordered, if_unordered) =
        name.strip_suffix('u').map_or((name, name == "nan"), |it| (it, true));
    let orders: &[_] = match ordered {
        "eq" => &[Equal],
        "ne" => &[Less, Greater],
        "lt" | "lo" => &[Less],
        "le" | "ls" => &[Less, Equal],
        "gt" | "hi" => &[Greater],
        "ge" | "hs" => &[Greater, Equal],
        "num" => &[Less, Equal, Greater],
        "nan" => &[],
        _ => return None,
    };
    Some((orders, if_unordered))
}

/// Gives the outcome and its opposite or, for pairs, the outcome for each half.
fn comparison(it: &mut Decoder, ty: Type) -> Result<impl Fn(&Lane) -> [bool; 2] + use<>, Fault> {
    let (orders, if_unordered) = it.modifiers.find(relation).ok_or("its relation is not known")?;
    let flushes = it.modifiers.take("ftz");
    let logic = it.modifiers.find(|word| -> Option<fn(bool, bool) -> bool> {
        match word {
            "and" => Some(|a, b| a & b),
            "or" => Some(|a, b| a | b),
            "xor" => Some(|a, b| a ^ b),
            _ => None,
        }
    });
    let (a, b, other) = match (logic, &it.instruction.operands[..]) {
        (None, &[_, a, b]) => (a, b, Source::Constant(0)),
        (Some(_), &[_, a, b, c]) => (a, b, it.source(c, Type::PREDICATE)?),
        _ => return unknown(),
    };
    let sources = [it.source(a, ty)?, it.source(b, ty)?];
    let holds = move |[a, b]: [u64; 2]| {
        let order = match ty.format {
            Some(format) => {
                let [a, b] =
                    [a, b].map(|x| format.value(if flushes { format.flush(x) } else { x }));
                a.partial_cmp(&b)
            }
            None => Some(ty.number(a).cmp(&ty.number(b))),
        };
        order.map_or(if_unordered, |order| orders.contains(&order)).into()
    };
    Ok(move |lane: &Lane| {
        let outcome = ty.each(sources.map(|source| ty.extend(lane.read(source))), holds);
        let both = [outcome & 1 == 1, if ty.is_pair { outcome >> 16 == 1 } else { outcome == 0 }];
        both.map(|holds| logic.map_or(holds, |logic| logic(holds, lane.read(other) & 1 == 1)))
    })
}

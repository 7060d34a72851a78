//! Conversions, on either unit.

use super::decoder::Decoder;
use super::lane::Lane;
use super::operation::Operation;
use crate::float::{Exact, Format, NEAREST, Round, integral, saturate};
use crate::low;
use crate::types::Type;

pub fn decode(it: &mut Decoder) -> Option<Operation> {
    if let Some(byte) = it.stem.strip_prefix("cvt_f32_ubyte") {
        let shift = 8 * byte.parse::<u32>().ok()?;
        return Some(Operation::new(Type::float(Format::F32), [Type::U32], move |_, [a]| {
            Format::F32.nearest(low(a >> shift, 8) as f64)
        }));
    }
    let [to, from] = it.types[..] else { return None };
    let pair = |round| {
        Operation::new(Type::U32, [from; 2], move |lane, values| {
            let [first, second] = values.map(|a| convert(lane, to, from, round, a));
            second << 16 | low(first, 16)
        })
    };
    let single =
        |round| Operation::new(to, [from], move |lane, [a]| convert(lane, to, from, round, a));
    Some(match it.stem {
        "cvt" => single(None),
        "cvt_flr" | "cvt_floor" => single(Some(Round::TowardNegative)),
        "cvt_hi" => {
            Operation::new(to, [Type::U32], move |lane, [a]| convert(lane, to, from, None, a >> 16))
        }
        "cvt_pkrtz" | "cvt_pk_rtz" => pair(Some(Round::TowardZero)),
        "cvt_pk" if to.format == Some(Format::BF16) => pair(Some(NEAREST)),
        "cvt_pk" if to.bits == 16 => pair(None),
        _ => return None,
    })
}

/// Without a rounding, a float result follows the mode and an integer is truncated. NaN becomes 0.
fn convert(lane: &Lane, to: Type, from: Type, round: Option<Round>, a: u64) -> u64 {
    let whole = |n| saturate(n, to.bits, to.is_signed) as u64;
    match (to.format, from.format) {
        (None, None) => whole(from.number(a)),
        (None, Some(from)) => {
            whole(integral(lane.value(from, a), round.unwrap_or(Round::TowardZero)) as i128)
        }
        (Some(to), None) => lane.round(to, Exact::Integer(from.number(a))),
        (Some(to), Some(from)) => {
            let round = round.unwrap_or(lane.rounding(to));
            lane.result(to, to.round(Exact::Value(lane.value(from, a)), round))
        }
    }
}

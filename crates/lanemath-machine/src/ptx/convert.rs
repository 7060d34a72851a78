//! `cvt`.

use super::decoder::Decoder;
use super::float::Finish;
use super::lane::Lane;
use crate::Fault;
use crate::code::{Step, unknown};
use crate::float::{Exact, Format, NEAREST, integral, saturate};
use crate::types::Type;

pub fn decode(it: &mut Decoder) -> Result<Step<Lane>, Fault> {
    let (to, from) = (it.ty()?, it.ty()?);
    match (to.format, from.format) {
        _ if from.is_pair => unknown(),
        (None, None) => {
            let saturates = it.modifiers.take("sat");
            it.compute(to, [from], move |_, [a]| {
                if saturates { saturate(from.number(a), to.bits, to.is_signed) as u64 } else { a }
            })
        }
        (None, Some(format)) => {
            let (finish, round) =
                (Finish::take(it), it.rounding("i").ok_or("expected a rounding")?);
            let for_nan =
                if format == Format::F64 || to.bits == 64 { 1 << (to.bits - 1) } else { 0 };
            it.compute(to, [from], move |_, [a]| match value(finish, format, a) {
                x if x.is_nan() => for_nan,
                x => saturate(integral(x, round) as i128, to.bits, to.is_signed) as u64,
            })
        }
        (Some(format), None) => {
            let (finish, round) = (Finish::take(it), it.rounding("").ok_or("expected a rounding")?);
            it.compute(to, [from], move |_, [a]| {
                finish.result(format, format.round(Exact::Integer(from.number(a)), round))
            })
        }
        (Some(result), Some(operand)) => between_floats(it, [to, from], [result, operand]),
    }
}

/// `ftz` applies only to `f32`.
fn value(finish: Finish, format: Format, x: u64) -> f64 {
    format.value(if format == Format::F32 { finish.operand(format, x) } else { x })
}

fn between_floats(
    it: &mut Decoder,
    [to, from]: [Type; 2],
    [result, operand]: [Format; 2],
) -> Result<Step<Lane>, Fault> {
    let finish = Finish::take(it);
    let (to_whole, round) = (it.rounding("i"), it.rounding("").unwrap_or(NEAREST));
    let mut for_result = finish;
    for_result.flushes &= result == Format::F32;
    let convert = move |a| {
        let x = value(finish, operand, a);
        let x = to_whole.map_or(x, |round| integral(x, round));
        for_result.result(result, result.round(Exact::Value(x), round))
    };
    if to.is_pair {
        it.compute(to, [from; 2], move |_, [high, low]| convert(high) << 16 | convert(low))
    } else {
        it.compute(to, [from], move |_, [a]| convert(a))
    }
}

//! Operations and conversions in a named direction.

use lanemath::internal::Operation;
use rug::Float;

use super::Expected::{self, Value};
use super::{Call, Formula, exactly};
use crate::number::{integer_range, round_to_integer};

pub(super) fn find(operation: Operation) -> Option<Formula> {
    Some(match operation {
        Operation::Add => |c| c.one(&c.big(0) + &c.big(1)),
        Operation::Sub => |c| c.one(&c.big(0) - &c.big(1)),
        Operation::Mul => |c| c.one(&c.big(0) * &c.big(1)),
        Operation::Div => |c| c.one(&c.big(0) / &c.big(1)),
        Operation::Rcp => |c| c.one(c.big(0).recip_ref()),
        Operation::Sqrt => |c| c.one(c.big(0).sqrt_ref()),
        Operation::Rsqrt => super::elementary::rsqrt,
        Operation::Fma => |c| c.one(c.big(0).mul_add_ref(&c.big(1), &c.big(2))),
        Operation::Convert => |c| match c.function.results[0].ty.format() {
            Some(_) => vec![Value(c.big(0))],
            None => to_integer(c),
        },
        _ => return None,
    })
}

fn to_integer(call: &Call) -> Vec<Expected> {
    let (from, to) = (call.function.ty, call.function.results[0].ty);
    let (least, greatest) = integer_range(to);
    if call.float(0).is_nan() {
        // As the PTX manual defines `cvt`: zero between 32-bit types, and otherwise the top bit alone.
        let top_bit = if least < 0 { least } else { greatest / 2 + 1 };
        return exactly([if from.size() == 4 && to.size() == 4 { 0.0 } else { top_bit as f64 }]);
    }
    let x = Float::with_val(64, call.float(0));
    vec![Value(round_to_integer(x, call.function.direction()).clamp(&least, &greatest))]
}

//! Operations and conversions in a named direction.

use rug::Float;

use super::Expected::{self, Value};
use super::{Call, Formula, exactly, rounding_of};
use crate::number::{integer_range, round_to_integer};

pub(super) fn find(name: &str) -> Option<Formula> {
    let (operation, "rte" | "rtp" | "rtn" | "rtz") = name.rsplit_once('_')? else { return None };
    Some(match operation {
        "add" => |c| c.one(&c.big(0) + &c.big(1)),
        "sub" => |c| c.one(&c.big(0) - &c.big(1)),
        "mul" => |c| c.one(&c.big(0) * &c.big(1)),
        "div" => |c| c.one(&c.big(0) / &c.big(1)),
        "rcp" => |c| c.one(c.big(0).recip_ref()),
        "sqrt" => |c| c.one(c.big(0).sqrt_ref()),
        "fma" => |c| c.one(c.big(0).mul_add_ref(&c.big(1), &c.big(2))),
        "to_i32" | "to_u32" | "to_i64" | "to_u64" => to_integer,
        "to_f16" | "to_bf16" | "to_f32" | "from_i32" | "from_u32" | "from_i64" | "from_u64" => {
            |c| vec![Value(c.big(0))]
        }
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
    vec![Value(round_to_integer(x, rounding_of(call.function)).clamp(&least, &greatest))]
}

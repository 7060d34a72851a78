//! The gamma function, its logarithm, and the derivative of that.

use std::cmp::Ordering;

use rug::Float;
use rug::float::Round;

use super::Expected::{self, Value};
use super::{Call, Formula, mark_inexact};

pub(super) fn find(name: &str) -> Option<Formula> {
    Some(match name {
        "tgamma" => tgamma,
        "lgamma" => |c| vec![Value(log_gamma(c).0)],
        "lgamma_r" => |c| {
            let (value, sign) = log_gamma(c);
            let x = c.float(0);
            let has_sign = x >= 0.0 || x > x.floor();
            vec![Value(value), Value(Float::with_val(2, if has_sign { sign as i32 } else { 1 }))]
        },
        "digamma" => |c| c.one(c.big(0).digamma_ref()),
        _ => return None,
    })
}

fn tgamma(call: &Call) -> Vec<Expected> {
    // Far out of every type's range, only the sign is left to find.
    let x = match call.float(0) {
        x if x.is_finite() && x > 200.0 => 200.0,
        x if x < -300.0 => x % 2.0 - 298.0,
        x => x,
    };
    call.one(Float::with_val(53, x).gamma_ref())
}

fn log_gamma(call: &Call) -> (Float, Ordering) {
    let mut value = Float::with_val(call.precision(), call.float(0));
    let (sign, ordering) = value.ln_abs_gamma_round(Round::Nearest);
    (mark_inexact(value, ordering), sign)
}

//! Functions whose result is exact, or rounded once.

use std::cmp::Ordering;

use rug::Float;
use rug::float::Round;

use super::Expected::{self, Value};
use super::{Call, Formula, exactly};
use crate::number::{decode, encode, from_ordinal, ordinal};

pub(super) fn find(name: &str) -> Option<Formula> {
    Some(match name {
        "ceil" => |c| exactly([c.float(0).ceil()]),
        "floor" => |c| exactly([c.float(0).floor()]),
        "trunc" => |c| exactly([c.float(0).trunc()]),
        "round" => |c| exactly([c.float(0).round()]),
        "rint" | "nearbyint" => |c| exactly([c.float(0).round_ties_even()]),
        "modf" => |c| {
            let x = c.float(0);
            exactly([if x.is_infinite() { 0.0 } else { x.fract() }.copysign(x), x.trunc()])
        },
        "fract" => fract,

        "fmod" => |c| c.one(&c.big(0) % &c.big(1)),
        "remainder" => |c| c.one(c.big(0).remainder_ref(&c.big(1))),
        "remquo" => remquo,
        "fma" => |c| c.one(c.big(0).mul_add_ref(&c.big(1), &c.big(2))),
        "fdim" => |c| c.one(c.big(0).positive_diff_ref(&c.big(1))),

        "ldexp" | "scalbn" => |c| scale(c, c.float(1)),
        "scalb" => scalb,
        "frexp" => |c| {
            let exponent = c.big(0).get_exp().unwrap_or(0);
            exactly([(c.big(0) >> exponent).to_f64(), exponent.into()])
        },
        "logb" => |c| exactly([logb(c)]),
        "ilogb" => |c| exactly([logb(c).min(i32::MAX.into()).max(i32::MIN.into())]),

        "fabs" => |c| exactly([c.float(0).abs()]),
        "copysign" => |c| exactly([c.float(0).copysign(c.float(1))]),
        "nextafter" => |c| match c.float(0).partial_cmp(&c.float(1)) {
            Some(Ordering::Less) => step(c, 1),
            Some(Ordering::Greater) => step(c, -1),
            Some(Ordering::Equal) => exactly([c.float(1)]),
            None => exactly([f64::NAN]),
        },
        "succ" => |c| step(c, 1),
        "pred" => |c| step(c, -1),

        "fmin" | "minimum_number" => |c| exactly([fmin(c.float(0), c.float(1))]),
        "fmax" | "maximum_number" => |c| exactly([fmax(c.float(0), c.float(1))]),
        "minimum" => |c| unless_nan(c, fmin),
        "maximum" => |c| unless_nan(c, fmax),
        "minmag" => |c| by_magnitude(c, Ordering::Less, fmin),
        "maxmag" => |c| by_magnitude(c, Ordering::Greater, fmax),
        "clamp" => |c| exactly([fmin(fmax(c.float(0), c.float(1)), c.float(2))]),
        "med3" => |c| {
            let mut values = [0, 1, 2].map(|place| c.float(place));
            values.sort_by(f64::total_cmp);
            let [x, y, z] = values;
            exactly([if x.is_nan() || z.is_nan() { fmin(fmin(x, y), z) } else { y }])
        },

        "isnan" => |c| flag(c.float(0).is_nan()),
        "isinf" => |c| flag(c.float(0).is_infinite()),
        "isfinite" => |c| flag(c.float(0).is_finite()),
        "isnormal" => |c| flag(classify(c) == 4),
        "signbit" => |c| flag(c.float(0).is_sign_negative()),
        "fpclassify" => |c| exactly([classify(c).into()]),
        _ => return None,
    })
}

fn flag(value: bool) -> Vec<Expected> {
    exactly([value.into()])
}

fn classify(call: &Call) -> i32 {
    match call.float(0).abs() {
        x if x.is_nan() => 0,
        f64::INFINITY => 1,
        0.0 => 2,
        x if x < call.format().min_normal() => 3,
        _ => 4,
    }
}

fn fract(call: &Call) -> Vec<Expected> {
    let x = call.float(0);
    if x == 0.0 || x.is_infinite() {
        return exactly([0.0_f64.copysign(x), x]);
    }
    let floor = Float::with_val(53, x.floor());
    let fraction = call.round(&call.big(0) - &floor);
    let below_one = 1.0 - call.format().epsilon() / 2.0;
    let fraction = if fraction > below_one { Float::with_val(53, below_one) } else { fraction };
    vec![Value(fraction), Value(floor)]
}

fn remquo(call: &Call) -> Vec<Expected> {
    let mut remainder = Float::with_val(53, call.float(0));
    let (_, quotient) = remainder.remainder_quo31_round(&call.big(1), Round::Nearest);
    let quotient = if remainder.is_nan() { 0 } else { quotient % 128 };
    vec![Value(remainder), Value(Float::with_val(8, quotient))]
}

fn scale(call: &Call, exponent: f64) -> Vec<Expected> {
    vec![Value(call.big(0) << exponent.clamp(-5000.0, 5000.0) as i32)]
}

fn scalb(call: &Call) -> Vec<Expected> {
    match call.float(1) {
        y if y.is_finite() => scale(call, y.round_ties_even()),
        y => exactly([call.float(0) * y.exp2()]),
    }
}

fn logb(call: &Call) -> f64 {
    call.big(0).get_exp().map_or(call.float(0).abs().log2(), |exponent| (exponent - 1).into())
}

/// The neighbour above (1) or below (-1).
fn step(call: &Call, direction: i128) -> Vec<Expected> {
    let (ty, x) = (call.function.ty, call.float(0));
    let next = decode(ty, from_ordinal(ty, ordinal(ty, encode(ty, x)) + direction));
    exactly([match next {
        _ if x.is_nan() => x,
        0.0 => next.copysign(x),
        _ => next,
    }])
}

fn fmin(x: f64, y: f64) -> f64 {
    if x.is_nan() || (!y.is_nan() && y.total_cmp(&x).is_lt()) { y } else { x }
}

fn fmax(x: f64, y: f64) -> f64 {
    -fmin(-x, -y)
}

fn unless_nan(call: &Call, choose: fn(f64, f64) -> f64) -> Vec<Expected> {
    let (x, y) = (call.float(0), call.float(1));
    exactly([if x.is_nan() || y.is_nan() { f64::NAN } else { choose(x, y) }])
}

fn by_magnitude(call: &Call, wanted: Ordering, otherwise: fn(f64, f64) -> f64) -> Vec<Expected> {
    let (x, y) = (call.float(0), call.float(1));
    exactly([match x.abs().partial_cmp(&y.abs()) {
        None | Some(Ordering::Equal) => otherwise(x, y),
        Some(ordering) if ordering == wanted => x,
        Some(_) => y,
    }])
}

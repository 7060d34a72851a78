//! Bessel functions.

use rug::Float;

use super::Expected::{self, EitherSign, Value};
use super::{Call, Formula, exactly, pi, series};

/// The highest order for which `jn` and `yn` give a number.
pub const MAX_ORDER: u32 = 256;

pub(super) fn find(name: &str) -> Option<Formula> {
    Some(match name {
        "j0" => |c| c.one(c.big(0).j0_ref()),
        "j1" => |c| match c.float(0) {
            f64::NEG_INFINITY => vec![EitherSign(Float::new(2))],
            _ => c.one(c.big(0).j1_ref()),
        },
        "y0" => |c| c.one(c.big(0).y0_ref()),
        "y1" => |c| c.one(c.big(0).y1_ref()),
        "jn" => |c| any_order(c, false),
        "yn" => |c| any_order(c, true),
        "i0" => |c| modified(c, 0),
        "i1" => |c| modified(c, 1),
        _ => return None,
    })
}

fn any_order(call: &Call, second_kind: bool) -> Vec<Expected> {
    let (n, x) = (call.int(0), call.float(1));
    let order = n.unsigned_abs();
    if order > MAX_ORDER || (second_kind && x < 0.0) {
        return exactly([f64::NAN]);
    }
    if x.is_infinite() {
        return vec![EitherSign(Float::new(2))];
    }
    let magnitude = Float::with_val(call.working_precision(), x.abs());
    // MPFR is slow at high orders, so the recurrence takes over wherever it is stable.
    let value = if order < 2 || x == 0.0 || (!second_kind && x.abs() < f64::from(order)) {
        if second_kind { magnitude.yn(order as i32) } else { magnitude.jn(order as i32) }
    } else {
        let start = |n| if second_kind { magnitude.clone().yn(n) } else { magnitude.clone().jn(n) };
        let climb = |(previous, current): (Float, Float), k: u32| {
            (current.clone(), current * (2 * k) / &magnitude - previous)
        };
        (1..order).fold((start(0), start(1)), climb).1
    };
    let negate = order % 2 == 1 && (n < 0) != (!second_kind && x.is_sign_negative());
    vec![Value(if negate { -value } else { value })]
}

fn modified(call: &Call, order: u32) -> Vec<Expected> {
    let argument = call.float(0);
    if argument.is_nan() {
        return exactly([argument]);
    }
    let precision = call.working_precision();
    // Every type overflows before 1000.
    let x = Float::with_val(precision, argument.abs().min(1000.0));
    let value = if x < 50 {
        let half: Float = x >> 1;
        let square = half.clone().square();
        series(if order == 0 { Float::with_val(precision, 1) } else { half }, |term, k| {
            *term *= &square;
            *term /= k * (k + order);
        })
    } else {
        // The terms fall to e⁻¹⁰⁰, which is below the precision, before they grow.
        let first = x.clone().exp() / (pi(precision) * 2_u32 * &x).sqrt();
        series(first, |term, k| {
            *term *= (2 * k as i32 - 1).pow(2) - 4 * order as i32;
            *term /= 8 * k;
            *term /= &x;
        })
    };
    // The terms that were left out are positive, which decides the ties of x/2 among subnormals.
    let ordering =
        if argument == 0.0 { std::cmp::Ordering::Equal } else { std::cmp::Ordering::Less };
    let value = super::mark_inexact(value, ordering);
    vec![Value(if order == 1 && argument.is_sign_negative() { -value } else { value })]
}

//! Bessel functions.

use lanemath::catalog::Type;
use rug::ops::NegAssign;
use rug::{Assign, Float};

use super::Expected::{self, EitherSign, Value};
use super::{Call, Formula, exactly, pi, series};

/// The highest order for which `jn` and `yn` give a number at every argument.
pub const MAX_ORDER: u32 = 1 << 17;
/// From this order on, J is below 2⁻¹³⁰⁰ and Y below -2¹³⁰⁰ for x up to half the order.
const STEEP_ORDER: u32 = 2048;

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
    if x.is_nan() || (second_kind && x < 0.0) {
        return exactly([f64::NAN]);
    }
    if x.is_infinite() {
        return vec![EitherSign(Float::new(2))];
    }
    // Only past the highest order can this round, and so move the end of the NaNs.
    let n_as_float =
        if call.function.ty == Type::F64 { order.into() } else { f64::from(order as f32) };
    // The further bits are for results next to a zero.
    let magnitude = Float::with_val(call.working_precision() + 40, x.abs());
    let in_mpfr = |order: u32| {
        let magnitude = magnitude.clone();
        if second_kind { magnitude.yn(order as i32) } else { magnitude.jn(order as i32) }
    };
    let value = if x == 0.0 {
        in_mpfr(order.min(2))
    } else if order >= STEEP_ORDER && x.abs() <= n_as_float / 2.0 {
        if second_kind { Float::with_val(2, -1) << 1300 } else { Float::with_val(2, 1) >> 1300 }
    } else if order > MAX_ORDER {
        return exactly([f64::NAN]);
    } else if order < 2 || x.abs() > n_as_float.powi(2).max(1000.0) {
        in_mpfr(order)
    } else if second_kind || x.abs() >= n_as_float {
        // MPFR is slow at high orders.
        walk(&magnitude, [in_mpfr(0), in_mpfr(1)], 1..order)[1].clone()
    } else {
        falling(&magnitude, order)
    };
    let negate = order % 2 == 1 && (n < 0) != (!second_kind && x.is_sign_negative());
    vec![Value(if negate { -value } else { value })]
}

/// Steps by f(k - 1) + f(k + 1) = (2k/x)·f(k) past each k of `orders`. The second term is that of the next k.
fn walk(x: &Float, mut terms: [Float; 2], orders: impl Iterator<Item = u32>) -> [Float; 2] {
    let (ratio, mut product) = (Float::with_val(x.prec(), 2 / x), Float::new(x.prec()));
    for k in orders {
        let [previous, current] = &mut terms;
        product.assign(&*current * k);
        product *= &ratio;
        *previous -= &product;
        previous.neg_assign();
        terms.swap(0, 1);
    }
    terms
}

/// J for x below the order, by Miller's method. The start's error falls to 2⁻¹³⁰ on the way.
fn falling(x: &Float, order: u32) -> Float {
    let lead = 40 + 16 * f64::from(order).cbrt().ceil() as u32;
    let start = [0, 1].map(|value| Float::with_val(x.prec(), value));
    let at_order = walk(x, start, (order + 1..order + lead).rev());
    let [first, zeroth] = walk(x, at_order.clone(), (1..=order).rev());
    // J₀ and J₁ are never both near a zero.
    let is_zeroth = *zeroth.as_abs() > *first.as_abs();
    &at_order[1] * if is_zeroth { x.clone().j0() / zeroth } else { x.clone().j1() / first }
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

//! Exponentials, logarithms, powers, norms, and the trigonometric and hyperbolic functions.

use rug::Float;
use rug::ops::Pow;

use super::Expected::{self, Value};
use super::{Call, Formula, exactly};

pub(super) fn find(name: &str) -> Option<Formula> {
    Some(match name {
        "exp" => |c| c.one(c.big(0).exp_ref()),
        "exp2" => |c| c.one(c.big(0).exp2_ref()),
        "exp10" => |c| c.one(saturated(c).exp10_ref()),
        "expm1" => |c| c.one(saturated(c).exp_m1_ref()),
        "exp2m1" => |c| c.one(stopped_at(c, 2000.0).exp2_m1_ref()),
        "exp10m1" => |c| c.one(saturated(c).exp10_m1_ref()),
        "log" => |c| c.one(c.big(0).ln_ref()),
        "log2" => |c| c.one(c.big(0).log2_ref()),
        "log10" => |c| c.one(c.big(0).log10_ref()),
        "log1p" => |c| c.one(c.big(0).ln_1p_ref()),
        "log2p1" => |c| c.one(c.big(0).log2_1p_ref()),
        "log10p1" => |c| c.one(c.big(0).log10_1p_ref()),

        "pow" | "pown" => pow,
        "powr" => powr,
        "rootn" => |c| c.one(c.big(0).root_i_ref(c.int(1))),
        "sqrt" => |c| c.one(c.big(0).sqrt_ref()),
        "rsqrt" => rsqrt,
        "cbrt" => |c| c.one(c.big(0).cbrt_ref()),
        "rcbrt" => |c| c.one(c.big(0).root_i_ref(-3)),
        "hypot" | "cabs" => |c| c.one(c.big(0).hypot_ref(&c.big(1))),
        "len3" | "len4" => |c| c.one(sum_of_squares(c).sqrt_ref()),
        "rhypot" | "rlen3" | "rlen4" => |c| c.one(sum_of_squares(c).recip_sqrt_ref()),

        "sin" => |c| c.one(c.big(0).sin_ref()),
        "cos" => |c| c.one(c.big(0).cos_ref()),
        "tan" => |c| c.one(c.big(0).tan_ref()),
        "sincos" => {
            |c| vec![Value(c.round(c.big(0).sin_ref())), Value(c.round(c.big(0).cos_ref()))]
        }
        "sinpi" => |c| c.one(c.big(0).sin_pi_ref()),
        "cospi" => |c| c.one(c.big(0).cos_pi_ref()),
        "tanpi" => |c| c.one(c.big(0).tan_pi_ref()),
        "sincospi" => {
            |c| vec![Value(c.round(c.big(0).sin_pi_ref())), Value(c.round(c.big(0).cos_pi_ref()))]
        }
        "asin" => |c| c.one(c.big(0).asin_ref()),
        "acos" => |c| c.one(c.big(0).acos_ref()),
        "atan" => |c| c.one(c.big(0).atan_ref()),
        "atan2" => |c| c.one(c.big(0).atan2_ref(&c.big(1))),
        "carg" => |c| c.one(c.big(1).atan2_ref(&c.big(0))),
        "asinpi" => |c| c.one(c.big(0).asin_pi_ref()),
        "acospi" => |c| c.one(c.big(0).acos_pi_ref()),
        "atanpi" => |c| c.one(c.big(0).atan_pi_ref()),
        "atan2pi" => |c| c.one(c.big(0).atan2_pi_ref(&c.big(1))),

        "sinh" => |c| c.one(saturated(c).sinh_ref()),
        "cosh" => |c| c.one(saturated(c).cosh_ref()),
        "tanh" => |c| c.one(saturated(c).tanh_ref()),
        "asinh" => |c| c.one(c.big(0).asinh_ref()),
        "acosh" => |c| c.one(c.big(0).acosh_ref()),
        "atanh" => |c| c.one(c.big(0).atanh_ref()),
        _ => return None,
    })
}

/// The argument, with finite values stopped where an exponential is far out of every type's range.
fn saturated(call: &Call) -> Float {
    stopped_at(call, 1000.0)
}

fn stopped_at(call: &Call, limit: f64) -> Float {
    let x = call.float(0);
    Float::with_val(53, if x.is_finite() { x.clamp(-limit, limit) } else { x })
}

fn pow(call: &Call) -> Vec<Expected> {
    call.one((&call.big(0)).pow(&call.big(1)))
}

/// exp(y·log x), with that formula's special values.
fn powr(call: &Call) -> Vec<Expected> {
    let (x, y) = (call.float(0), call.float(1));
    if (y * x.ln()).is_nan() {
        return exactly([f64::NAN]);
    }
    call.one((&call.big(0).abs()).pow(&call.big(1)))
}

pub(super) fn rsqrt(call: &Call) -> Vec<Expected> {
    // MPFR gives +∞ for -0, where C23 gives -∞.
    match call.float(0) {
        x if x == 0.0 => exactly([1.0 / x]),
        _ => call.one(call.big(0).recip_sqrt_ref()),
    }
}

/// As in `hypot`, an infinite argument wins over a NaN.
fn sum_of_squares(call: &Call) -> Float {
    let places = 0..call.function.args.len();
    if places.clone().any(|place| call.float(place).is_infinite()) {
        return Float::with_val(53, f64::INFINITY);
    }
    let args: Vec<_> = places.map(|place| call.big(place)).collect();
    let squares = Float::dot(args.iter().map(|x| (x, x)));
    let precision = 2 * call.working_precision();
    let (sum, ordering) = Float::with_val_round(precision, squares, rug::float::Round::Nearest);
    super::mark_inexact(sum, ordering)
}

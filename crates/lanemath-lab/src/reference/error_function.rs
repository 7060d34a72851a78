//! The error function and its relatives.

use std::f64::consts::{FRAC_2_SQRT_PI, PI};

use rug::Float;

use super::Expected::{self, Value};
use super::{Call, Formula, exactly, pi, series};

pub(super) fn find(name: &str) -> Option<Formula> {
    Some(match name {
        "erf" => |c| c.one(c.big(0).erf_ref()),
        "erfc" => |c| c.one(saturated(c, 30.0).erfc_ref()),
        "erfcx" => erfcx,
        "ncdf" => |c| {
            let scaled = -saturated(c, 42.0) / root_two(c);
            vec![Value(c.round(scaled.erfc_ref()) >> 1)]
        },
        "erfinv" => erfinv,
        "erfcinv" => |c| vec![Value(erfcinv(c, c.float(0)))],
        "ncdfinv" => |c| match c.float(0) {
            0.5 => exactly([0.0]),
            p => vec![Value(-erfcinv(c, 2.0 * p) * root_two(c))],
        },
        _ => return None,
    })
}

fn root_two(call: &Call) -> Float {
    Float::with_val(call.working_precision(), 2).sqrt()
}

/// The argument, with finite values stopped at a `limit` beyond which no type's result changes.
fn saturated(call: &Call, limit: f64) -> Float {
    let x = call.float(0);
    let x = if x.is_finite() { x.clamp(-limit, limit) } else { x };
    Float::with_val(call.working_precision(), x)
}

fn erfcx(call: &Call) -> Vec<Expected> {
    let precision = call.working_precision();
    if call.float(0) > 10.0 {
        // The terms fall to e⁻¹⁰⁰, which is below the precision, before they grow.
        let x = Float::with_val(precision, call.float(0));
        let ratio = -0.5 / x.clone().square();
        let first = (x * pi(precision).sqrt()).recip();
        return vec![Value(series(first, |term, k| {
            *term *= &ratio;
            *term *= 2 * k - 1;
        }))];
    }
    let x = saturated(call, 30.0);
    vec![Value(x.clone().square().exp() * call.round(x.erfc_ref()))]
}

fn erfinv(call: &Call) -> Vec<Expected> {
    let y = call.float(0);
    let x = if y.abs() < 0.5 { invert_erf(call, y.abs()) } else { erfcinv(call, 1.0 - y.abs()) };
    vec![Value(if y.is_sign_negative() { -x } else { x })]
}

fn erfcinv(call: &Call, y: f64) -> Float {
    // The subtractions are exact where their result is used.
    match y {
        0.0 => Float::with_val(53, f64::INFINITY),
        0.0..=0.5 => invert_erfc(call, y),
        0.5..=1.0 => invert_erf(call, 1.0 - y),
        1.0..=2.0 => -erfcinv(call, 2.0 - y),
        _ => Float::with_val(53, f64::NAN),
    }
}

/// For y from 0 to 0.5.
fn invert_erf(call: &Call, y: f64) -> Float {
    let newton = |x: f64, _| x - (libm::erf(x) - y) * (x * x).exp() / FRAC_2_SQRT_PI;
    refine(call, (0..5).fold(y / FRAC_2_SQRT_PI, newton), |x| x.erf() - y)
}

/// For y above 0, up to 0.5.
fn invert_erfc(call: &Call, y: f64) -> Float {
    let improve = |x: f64, _| {
        if y < 1e-290 {
            return (-y.ln() - (x * PI.sqrt()).ln() - 0.5 / (x * x)).sqrt();
        }
        let erfc = libm::erfc(x);
        x + (erfc / y).ln() * erfc * (x * x).exp() / FRAC_2_SQRT_PI
    };
    refine(call, (0..6).fold((-y.ln()).sqrt(), improve), |x| y - x.erfc())
}

/// Halley's method for the root of `excess`, whose derivative is that of erf.
fn refine(call: &Call, start: f64, excess: impl Fn(Float) -> Float) -> Float {
    let precision = call.precision() + 12;
    let mut x = Float::with_val(precision, start);
    for _ in 0..10 {
        let newton = excess(x.clone()) * x.clone().square().exp() * pi(precision).sqrt() / 2;
        let step: Float = &newton / (Float::with_val(precision, &newton * &x) + 1);
        x -= &step;
        // The next step would be about the cube of this one.
        if step.get_exp().zip(x.get_exp()).is_none_or(|(step, x)| step < x - 40) {
            return x;
        }
    }
    panic!("the reference of {} does not converge from {start}", call.function)
}

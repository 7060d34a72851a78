//! Complex functions: MPC for finite arguments, and the tables of C23 Annex G for the others.

use rug::float::Round;
use rug::{Complex, Float};

use super::Expected::{self, EitherSign, Infinity, Value};
use super::{Call, Formula, mark_inexact, pi};

const NAN: f64 = f64::NAN;
const INFINITY: f64 = f64::INFINITY;

/// Beyond this, e^±x times the sine or cosine of any number is out of every type's range.
pub(super) const EXPONENTIAL_LIMIT: f64 = 1600.0;

type Parts = [Expected; 2];
/// A function of x + iy, for y ≥ 0 and, if it is odd or even, for x ≥ 0.
type Piece = fn(&Call, f64, f64) -> Parts;

pub(super) fn find(name: &str) -> Option<Formula> {
    Some(match name {
        "cproj" => cproj,
        "cmul" => cmul,
        "cdiv" => cdiv,
        "cpow" => super::complex_power::cpow,
        "cexp" => |c| upper_half(c, exp),
        "clog" => |c| upper_half(c, log),
        "csqrt" => |c| upper_half(c, sqrt),
        "cacos" => |c| upper_half(c, acos),
        "cacosh" => |c| upper_half(c, acosh),
        "csinh" => |c| odd(c, sinh, c.float(0), c.float(1)).into(),
        "ctanh" => |c| odd(c, tanh, c.float(0), c.float(1)).into(),
        "casinh" => |c| odd(c, asinh, c.float(0), c.float(1)).into(),
        "catanh" => |c| odd(c, atanh, c.float(0), c.float(1)).into(),
        "ccosh" => |c| even(c, cosh, c.float(0), c.float(1)),
        "csin" => |c| turned(c, sinh),
        "ctan" => |c| turned(c, tanh),
        "casin" => |c| turned(c, asinh),
        "catan" => |c| turned(c, atanh),
        "ccos" => |c| even(c, cosh, -c.float(1), c.float(0)),
        _ => return None,
    })
}

/// `part`, negated if `sign` is negative. The sign of a NaN decides nothing.
fn signed(part: Expected, sign: f64) -> Expected {
    match part {
        Value(value) if sign.is_nan() => EitherSign(value),
        Value(value) if sign.is_sign_negative() => Value(-value),
        other => other,
    }
}

/// Extends by f(z̄) = conj f(z).
fn upper_half(call: &Call, piece: Piece) -> Vec<Expected> {
    let (x, y) = (call.float(0), call.float(1));
    let [re, im] = piece(call, x, y.abs());
    vec![re, signed(im, y)]
}

fn odd(call: &Call, piece: Piece, x: f64, y: f64) -> Parts {
    let [re, im] = piece(call, x.abs(), y.abs());
    [signed(re, x), signed(im, y)]
}

fn even(call: &Call, piece: Piece, x: f64, y: f64) -> Vec<Expected> {
    let [re, im] = piece(call, x.abs(), y.abs());
    vec![re, signed(signed(im, x), y)]
}

/// -i·f(iz), which for an odd f exchanges the parts before and after.
fn turned(call: &Call, piece: Piece) -> Vec<Expected> {
    let [im, re] = odd(call, piece, call.float(1), call.float(0));
    vec![re, im]
}

fn value(number: f64) -> Expected {
    Value(Float::with_val(53, number))
}

fn either_sign(number: f64) -> Expected {
    EitherSign(Float::with_val(53, number))
}

fn both(re: f64, im: f64) -> Parts {
    [value(re), value(im)]
}

/// The angle of x + iy, in full precision.
fn angle(call: &Call, x: f64, y: f64) -> Expected {
    Value(call.round(Float::with_val(53, y).atan2_ref(&Float::with_val(53, x))))
}

fn right_angle(call: &Call) -> Float {
    pi(call.precision()) >> 1
}

/// One MPC operation on x + iy.
macro_rules! mpc {
    ($call:expr, $x:expr, $y:expr, $operation:ident) => {{
        let z = Complex::with_val(53, ($x, $y));
        let nearest = (Round::Nearest, Round::Nearest);
        let (result, orderings) =
            Complex::with_val_round($call.precision(), z.$operation(), nearest);
        let (re, im) = result.into_real_imag();
        [Value(mark_inexact(re, orderings.0)), Value(mark_inexact(im, orderings.1))]
    }};
}

/// `scale`·(cos y + i sin y), for a scale of 0 or ∞ and a finite y.
fn scaled_turn(scale: f64, y: f64) -> Parts {
    both(scale * y.cos(), if y == 0.0 { 0.0 } else { scale * y.sin() })
}

fn exp(call: &Call, x: f64, y: f64) -> Parts {
    match (x, y.is_finite()) {
        (INFINITY | f64::NEG_INFINITY, true) => scaled_turn(x.exp(), y),
        (INFINITY, false) => [either_sign(x), value(NAN)],
        (f64::NEG_INFINITY, false) => [either_sign(0.0), either_sign(0.0)],
        (_, true) if x.is_finite() => {
            mpc!(call, x.clamp(-EXPONENTIAL_LIMIT, EXPONENTIAL_LIMIT), y, exp_ref)
        }
        _ => both(NAN, if y == 0.0 { y } else { NAN }),
    }
}

fn sinh(call: &Call, x: f64, y: f64) -> Parts {
    match (x, y.is_finite()) {
        (INFINITY, true) => scaled_turn(x, y),
        (0.0 | INFINITY, false) => [either_sign(x), value(NAN)],
        (_, true) if x.is_finite() => mpc!(call, x.min(EXPONENTIAL_LIMIT), y, sinh_ref),
        _ => both(NAN, if y == 0.0 { y } else { NAN }),
    }
}

fn cosh(call: &Call, x: f64, y: f64) -> Parts {
    match (x, y.is_finite()) {
        (INFINITY, true) => scaled_turn(x, y),
        (INFINITY, false) => [if y.is_nan() { value(x) } else { either_sign(x) }, value(NAN)],
        (_, true) if x.is_finite() => mpc!(call, x.min(EXPONENTIAL_LIMIT), y, cosh_ref),
        _ => [value(NAN), if x == 0.0 || y == 0.0 { either_sign(0.0) } else { value(NAN) }],
    }
}

/// (sinh x cosh x + i sin y cos y) / (sinh² x + cos² y). Nothing cancels in that, whereas MPC's own
/// function needs hundreds of digits wherever the parts differ much in size.
fn tanh(call: &Call, x: f64, y: f64) -> Parts {
    match (x, y.is_finite()) {
        (INFINITY, false) => [value(1.0), either_sign(0.0)],
        (0.0, false) => both(x, NAN),
        (_, true) if !x.is_nan() => {
            let big = |number| Float::with_val(call.working_precision(), number);
            let (sinh, cosh) = big(x.min(EXPONENTIAL_LIMIT)).sinh_cosh(big(0.0));
            let (sin, cos) = big(y).sin_cos(big(0.0));
            let denominator = sinh.clone().square() + cos.clone().square();
            let im = sin * cos / &denominator;
            let im = if x == INFINITY { big(0.0).copysign(&im) } else { im };
            [Value(sinh * cosh / denominator), Value(im)]
        }
        _ => both(NAN, if y == 0.0 { y } else { NAN }),
    }
}

/// Annex G's values for the functions that grow as the logarithm does. `None` for a finite argument.
fn logarithm_like(call: &Call, x: f64, y: f64) -> Option<Parts> {
    if x.is_infinite() || y.is_infinite() {
        return Some([value(INFINITY), angle(call, x, y)]);
    }
    (x.is_nan() || y.is_nan()).then(|| both(NAN, NAN))
}

fn log(call: &Call, x: f64, y: f64) -> Parts {
    logarithm_like(call, x, y).unwrap_or_else(|| mpc!(call, x, y, ln_ref))
}

fn asinh(call: &Call, x: f64, y: f64) -> Parts {
    if x.is_nan() && y == 0.0 {
        return both(x, y);
    }
    logarithm_like(call, x, y).unwrap_or_else(|| mpc!(call, x, y, asinh_ref))
}

fn acosh(call: &Call, x: f64, y: f64) -> Parts {
    if x == 0.0 && y.is_nan() {
        return [value(NAN), Value(right_angle(call))];
    }
    logarithm_like(call, x, y).unwrap_or_else(|| mpc!(call, x, y, acosh_ref))
}

/// -i·acosh z, in the upper half.
fn acos(call: &Call, x: f64, y: f64) -> Parts {
    let [im, re] = acosh(call, x, y);
    [re, signed(im, -1.0)]
}

fn atanh(call: &Call, x: f64, y: f64) -> Parts {
    match (x, y) {
        (0.0 | INFINITY, _) if y.is_nan() => both(0.0, y),
        (INFINITY, _) | (_, INFINITY) => [value(0.0), Value(right_angle(call))],
        _ if x.is_nan() || y.is_nan() => both(NAN, NAN),
        _ => mpc!(call, x, y, atanh_ref),
    }
}

fn sqrt(call: &Call, x: f64, y: f64) -> Parts {
    match (x, y) {
        (_, INFINITY) => both(y, y),
        (INFINITY, _) => both(x, 0.0 * y),
        (f64::NEG_INFINITY, _) => both(0.0 * y, INFINITY),
        _ if x.is_nan() || y.is_nan() => both(NAN, NAN),
        _ => mpc!(call, x, y, sqrt_ref),
    }
}

fn cproj(call: &Call) -> Vec<Expected> {
    let (x, y) = (call.float(0), call.float(1));
    let is_infinite = x.is_infinite() || y.is_infinite();
    if is_infinite { [value(INFINITY), signed(value(0.0), y)] } else { both(x, y) }.into()
}

/// The plain formula, in a range where nothing overflows. Where that loses an infinity, Annex G's
/// example repeats it on the factors' directions.
fn cmul(call: &Call) -> Vec<Expected> {
    let product = |parts: [f64; 4]| {
        let [a, b, c, d] = parts.map(|part| Float::with_val(53, part));
        [call.round(a.mul_sub_mul_ref(&c, &b, &d)), call.round(a.mul_add_mul_ref(&d, &b, &c))]
    };
    let parts = [0, 1, 2, 3].map(|place| call.float(place));
    let plain = product(parts);
    if !plain.iter().all(Float::is_nan) || !parts.iter().any(|part| part.is_infinite()) {
        return plain.map(Value).into();
    }
    let direction = |place: usize| match parts[place] {
        part if part.is_infinite() => part.signum(),
        part if part.is_nan() || parts[place ^ 1].is_infinite() => 0.0,
        part => part,
    };
    product([0, 1, 2, 3].map(direction)).map(|part| Value(part * INFINITY)).into()
}

/// Annex G says only whether a special quotient is an infinity or a zero, and leaves a zero's sign open.
fn cdiv(call: &Call) -> Vec<Expected> {
    let [a, b, c, d] = [0, 1, 2, 3].map(|place| call.float(place));
    let finite = |re: f64, im: f64| re.is_finite() && im.is_finite();
    let infinite = |re: f64, im: f64| re.is_infinite() || im.is_infinite();
    let by_zero = c == 0.0 && d == 0.0;
    if (infinite(a, b) && finite(c, d)) || (by_zero && finite(a, b) && (a != 0.0 || b != 0.0)) {
        return vec![Infinity, Infinity];
    }
    if finite(a, b) && infinite(c, d) {
        return vec![either_sign(0.0), either_sign(0.0)];
    }
    if by_zero && (a.abs() > 0.0 || b.abs() > 0.0) {
        // A NaN beside a nonzero part: the standard's own example gives an infinity, unasked.
        return vec![Expected::Unspecified, Expected::Unspecified];
    }
    if by_zero || !finite(a, b) || !finite(c, d) {
        return both(NAN, NAN).into();
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|place| call.big(place));
    let precision = call.working_precision();
    let denominator = Float::with_val(precision, c.mul_add_mul_ref(&c, &d, &d));
    let re = Float::with_val(precision, a.mul_add_mul_ref(&c, &b, &d)) / &denominator;
    let im = Float::with_val(precision, b.mul_sub_mul_ref(&c, &a, &d)) / &denominator;
    [re, im].map(|part| if part.is_zero() { EitherSign(part) } else { Value(part) }).into()
}

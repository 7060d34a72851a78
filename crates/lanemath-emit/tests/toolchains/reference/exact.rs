//! Functions with one right result, special values included.

use lanemath::f16;
use lanemath_emit::abi::Type;

use super::Expected::{self, Anything, Int, Rounded};
use super::{Call, round};

/// `fmin`, with -0 below +0.
fn least(x: f64, y: f64) -> f64 {
    if y.is_nan() || !x.is_nan() && x.total_cmp(&y).is_le() { x } else { y }
}

fn greatest(x: f64, y: f64) -> f64 {
    -least(-x, -y)
}

/// The neighbour of `x` in type `ty`, toward `y`.
fn next_after(x: f64, y: f64, ty: &Type) -> f64 {
    match ty {
        Type::Double => libm::nextafter(x, y),
        Type::Float => libm::nextafterf(x as f32, y as f32).into(),
        _ if x.is_nan() || y.is_nan() => f64::NAN,
        _ if x == y => y,
        _ if x == 0.0 => f16::from_bits(1).to_f64().copysign(y),
        _ => f16::from_bits(
            f16::from_f64(x).to_bits().wrapping_add_signed(if (x < y) == (x > 0.0) {
                1
            } else {
                -1
            }),
        )
        .to_f64(),
    }
}

fn is_normal(x: f64, ty: &Type) -> bool {
    match ty {
        Type::Half => f16::from_f64(x).is_normal(),
        Type::Float => (x as f32).is_normal(),
        _ => x.is_normal(),
    }
}

fn truth(call: &Call) -> Option<bool> {
    let [x, y, ..] = call.values();
    Some(match call.stem() {
        "isnan" | "isnand" | "IsNan" => x.is_nan(),
        "isinf" | "isinfd" | "IsInf" => x.is_infinite(),
        "isfinite" | "isfinited" | "finite" | "IsFinite" => x.is_finite(),
        "isnormal" | "IsNormal" => is_normal(x, &call.args[0].ty),
        "signbit" | "signbitd" | "SignBitSet" => call.args[0].signed() < 0,
        "isequal" | "FOrdEqual" => x == y,
        "isnotequal" | "FUnordNotEqual" => x != y,
        "isgreater" | "FOrdGreaterThan" => x > y,
        "isgreaterequal" | "FOrdGreaterThanEqual" => x >= y,
        "isless" | "FOrdLessThan" => x < y,
        "islessequal" | "FOrdLessThanEqual" => x <= y,
        "islessgreater" | "LessOrGreater" | "FOrdNotEqual" => {
            x.partial_cmp(&y).is_some_and(|it| it.is_ne())
        }
        "isordered" | "Ordered" => x.partial_cmp(&y).is_some(),
        "isunordered" | "Unordered" => x.partial_cmp(&y).is_none(),
        _ => return None,
    })
}

fn integer(call: &Call) -> Option<Expected> {
    let [x, ..] = call.values();
    Some(match call.stem() {
        "ilogb" if x.is_nan() => Int(if call.is_nvidia() { i32::MIN } else { i32::MAX }.into()),
        "ilogb" => Int(libm::ilogb(x).into()),
        "fpclassify" => {
            let classes =
                [x.is_nan(), x.is_infinite(), x == 0.0, !is_normal(x, &call.args[0].ty), true];
            Int(classes.iter().position(|&it| it)? as i128)
        }
        "llrint" | "llround" if !x.is_finite() => Anything,
        "llrint" => Int(x.round_ties_even() as i128),
        "llround" => Int(x.round() as i128),
        _ => Int(i128::from(truth(call)?) * if call.is_vector { -1 } else { 1 }),
    })
}

fn float(call: &Call) -> Option<f64> {
    let ([x, y, z, _], ty) = (call.values(), call.result);
    Some(match call.stem() {
        "fabs" => x.abs(),
        "copysign" => x.copysign(y),
        "ceil" => x.ceil(),
        "floor" => x.floor(),
        "trunc" => x.trunc(),
        "round" => x.round(),
        "rint" | "nearbyint" => x.round_ties_even(),
        "sqrt" => x.sqrt(),
        "fma" | "mad" | "fmuladd" if *ty == Type::Float => {
            (x as f32).mul_add(y as f32, z as f32).into()
        }
        "fma" | "mad" | "fmuladd" => x.mul_add(y, z),
        "divide" | "fdivide" => x / y,
        "recip" | "rcp" => 1.0 / x,
        "rcp64h" => f64::from_bits((1.0 / x).to_bits() >> 32 << 32),
        "fdim" => libm::fdim(x, y),
        "fmod" => x % y,
        "remainder" => libm::remainder(x, y),
        "fmin" | "min" | "fmin_common" => least(x, y),
        "fmax" | "max" | "fmax_common" => greatest(x, y),
        "minmag" | "maxmag" => match (x.abs().partial_cmp(&y.abs()), call.name == "minmag") {
            (Some(order), is_min) if order.is_ne() => [y, x][usize::from(order.is_lt() == is_min)],
            (_, true) => least(x, y),
            (_, false) => greatest(x, y),
        },
        "clamp" | "fclamp" => least(greatest(x, y), z),
        "saturate" => least(greatest(x, 0.0), 1.0),
        "step" => f64::from(u8::from(y.partial_cmp(&x).is_none_or(|it| it.is_ge()))),
        "sign" if x.is_nan() => 0.0,
        "sign" if x == 0.0 => x,
        "sign" => x.signum(),
        "ldexp" | "scalbn" => libm::scalbn(x, y as i32),
        "logb" if x == 0.0 || !x.is_finite() => x.abs().log2(),
        "logb" => libm::ilogb(x).into(),
        "nextafter" => next_after(x, y, ty),
        "succ" => next_after(x, f64::INFINITY, ty),
        "pred" => next_after(x, f64::NEG_INFINITY, ty),
        "nan" => f64::NAN,
        "half2float" => f16::from_bits(call.args[0].bits as u16).to_f64(),
        _ => return None,
    })
}

pub fn expected(call: &Call) -> Option<Vec<Expected>> {
    let [x, y, ..] = call.values();
    let fraction = |of: f64| if x.is_infinite() || x == 0.0 { 0_f64.copysign(x) } else { of };
    Some(match call.stem() {
        "frexp" => vec![Rounded(libm::frexp(x).0), Int(libm::frexp(x).1.into())],
        "modf" => vec![Rounded(fraction(x.fract().copysign(x))), Rounded(x.trunc())],
        "fract" => {
            let rounded = round(x - x.floor(), call.result);
            let below_one =
                if rounded == 1.0 { next_after(1.0, 0.0, call.result) } else { rounded };
            vec![Rounded(fraction(below_one)), Rounded(x.floor())]
        }
        "remquo" | "remquo2" => {
            let (rest, quotient) = libm::remquo(x, y);
            vec![Rounded(rest), Int(if rest.is_nan() { 0 } else { quotient % 128 }.into())]
        }
        // A NaN's sign is unspecified.
        "copysign" if y.is_nan() => vec![Anything],
        _ => vec![integer(call).or_else(|| float(call).map(Rounded))?],
    })
}

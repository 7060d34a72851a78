//! Operations and conversions with a named rounding, in software binary128.

use lanemath_emit::abi::Type;
use rustc_apfloat::ieee::{Double, Half, Quad, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

use super::{Call, Expected, width};

fn quad(x: f64) -> Quad {
    Double::from_bits(x.to_bits().into()).convert(&mut false).value
}

/// Rounding twice is harmless: in one direction always, and to nearest with more than twice the digits.
fn narrow(x: Quad, ty: &Type, mode: Round) -> f64 {
    let wide: Double = match width(ty) {
        16 => FloatConvert::<Half>::convert_r(x, mode, &mut false).value.convert(&mut false).value,
        32 => {
            FloatConvert::<Single>::convert_r(x, mode, &mut false).value.convert(&mut false).value
        }
        _ => x.convert_r(mode, &mut false).value,
    };
    f64::from_bits(wide.to_bits() as u64)
}

/// A number that rounds like √x: the nearest `f64`, and one of Newton's steps.
fn sqrt(x: f64) -> Quad {
    let root = quad(x.sqrt());
    if !root.is_finite_non_zero() {
        return root;
    }
    let residual = (-root).mul_add(root, quad(x)).value;
    (root + (residual / root.scalbn(1)).value).value
}

/// PTX's `cvt` saturates. A NaN gives 0 between 32-bit types, and otherwise only the top bit.
fn to_integer(call: &Call, is_unsigned: bool, mode: Round) -> i128 {
    let (x, bits) = (call.args[0].value(), width(call.result));
    let top = 1_i128 << (bits - 1);
    match x.is_nan() {
        true if bits == 32 && call.args[0].ty == Type::Float => 0,
        true => top,
        false => {
            let n = narrow(quad(x).round_to_integral(mode).value, &Type::Double, mode) as i128;
            if is_unsigned { n.clamp(0, 2 * top - 1) } else { n.clamp(-top, top - 1) }
        }
    }
}

pub fn expected(call: &Call) -> Option<Expected> {
    let (stem, mode) = match call.name.strip_prefix("cvt") {
        Some(rest) => rest.split_once('_').map(|(mode, types)| (types, mode))?,
        None => call.name.rsplit_once('_')?,
    };
    let mode = match mode {
        "rte" | "rn" => Round::NearestTiesToEven,
        "rtp" | "ru" => Round::TowardPositive,
        "rtn" | "rd" => Round::TowardNegative,
        "rtz" | "rz" => Round::TowardZero,
        _ => return None,
    };
    let [x, y, z, _] = call.values().map(quad);
    let exact = match stem {
        "add" | "fadd" | "dadd" => x.add_r(y, mode).value,
        "sub" | "fsub" | "dsub" => x.sub_r(y, mode).value,
        "mul" | "fmul" | "dmul" => x.mul_r(y, mode).value,
        "div" | "fdiv" | "ddiv" => x.div_r(y, mode).value,
        "rcp" | "frcp" | "drcp" => quad(1.0).div_r(x, mode).value,
        "fma" | "fmaf" | "fmaf_ieee" => x.mul_add_r(y, z, mode).value,
        "sqrt" | "fsqrt" | "dsqrt" => sqrt(call.args[0].value()),
        "rsqrt" | "frsqrt" => (quad(1.0) / sqrt(call.args[0].value())).value,
        "float2half" if x.is_nan() => return Some(Expected::Anything),
        "float2half" => {
            let half = FloatConvert::<Half>::convert_r(x, mode, &mut false).value;
            return Some(Expected::Bits(half.to_bits() as u64));
        }
        _ if matches!(call.result, Type::Int(_)) => {
            return Some(Expected::Int(to_integer(call, stem.contains("2u"), mode)));
        }
        _ if stem.starts_with('u') || stem.contains("_u") => {
            Quad::from_u128(call.args[0].bits.into()).value
        }
        _ if matches!(call.args[0].ty, Type::Int(_)) => {
            Quad::from_i128(call.args[0].signed().into()).value
        }
        _ => x,
    };
    Some(Expected::Rounded(narrow(exact, call.result, mode)))
}

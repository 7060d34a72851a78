//! Conversions between all floats, and to and from integers of any width.

use lanemath::catalog::{self, Type::F32};

use super::unpacked::{LEADING, Mode, Unpacked, limited, long, negated_if};
use super::{Operation, Type};
use crate::llvm::{Body, Value};
use crate::platform::Fault;

/// To a wider float, which is exact.
pub(super) fn widened(body: &mut Body, x: &Value, to: &Type) -> Value {
    if x.ty != *to && x.ty.lanes() > Some(4) && body.must_avoid(Fault::WideningLostInLoad) {
        let each = |body: &mut Body, lane: &[Value]| widened(body, &lane[0], to.element());
        return body.each_lane(std::slice::from_ref(x), each);
    }
    if x.ty != Type::BFloat {
        return body.cast("fpext", x, to);
    }
    // Not every back end can convert it.
    let bits = body.cast("bitcast", x, &Type::I16);
    let bits = body.cast("zext", &bits, &Type::I32);
    let bits = body.with_int("shl", &bits, 16);
    let single = body.cast("bitcast", &bits, &Type::Float);
    body.cast("fpext", &single, to)
}

/// From one float to a wider or a narrower one.
pub(super) fn between(from: catalog::Type, to: catalog::Type, mode: Mode) -> Option<Operation> {
    let (source, target, ty) = (from.format()?, to.format()?, Type::from(to));
    if source.bits == target.bits {
        return None;
    }
    Operation::find(&format!("to_{to}_{}", mode.suffix()), from).or_else(|| {
        Some(Operation::single(&[&from.into()], &ty.clone(), move |body, args| {
            if source.bits < target.bits {
                return widened(body, &args[0], &ty);
            }
            let x = Unpacked::of_float(body, &args[0], source);
            let magnitude = x.narrowed(body, source, target, mode);
            x.signed(body, &magnitude, &ty)
        }))
    })
}

pub(super) fn from_integer(
    bits: u32,
    is_signed: bool,
    to: catalog::Type,
    mode: Mode,
) -> Option<Operation> {
    let (format, ty, letter) = (to.format()?, Type::from(to), if is_signed { 'i' } else { 'u' });
    Operation::find(&format!("from_{letter}{bits}_{}", mode.suffix()), to).or_else(|| {
        Some(Operation::single(&[&Type::Int(bits)], &ty.clone(), move |body, args| {
            let n = Unpacked::of_integer(body, &args[0], is_signed);
            let magnitude = n.rounded(body, format, mode);
            n.signed(body, &magnitude, &ty)
        }))
    })
}

/// Truncates and saturates. A NaN gives 0.
pub(super) fn to_integer(from: catalog::Type, bits: u32, is_signed: bool) -> Option<Operation> {
    let (format, wide) = (from.format()?, Type::Int(bits.next_power_of_two().max(64)));
    let mut convert = Operation::single(&[&from.into()], &Type::Int(bits), move |body, args| {
        let (x, zero) = (Unpacked::of_float(body, &args[0], format), Value::int(&wide, 0));
        let down = body.binary("sub", &long(LEADING), &x.exponent);
        let down = limited(body, &down, "icmp sgt", &long(63));
        let down = limited(body, &down, "icmp slt", &long(0));
        let up = body.with_int("sub", &x.exponent, LEADING);
        let up = limited(body, &up, "icmp slt", &long(0));
        let lowered = body.binary("lshr", &x.significand, &down);
        let [lowered, up] = [lowered, up].map(|part| body.cast("zext", &part, &wide));
        let magnitude = body.binary("shl", &lowered, &up);

        let all_ones = body.with_int("lshr", &Value::int(&wide, -1), (wide.bits() - bits).into());
        let largest = body.with_int("lshr", &all_ones, is_signed.into());
        let least = body.with_int("xor", &largest, -1);
        let limit = body.select(&x.is_negative, &least, &largest);
        let first_beyond = i64::from(bits - u32::from(is_signed)).min(format.max_exponent() + 1);
        let is_beyond = body.compare("icmp sge", &x.exponent, &long(first_beyond));
        let within = negated_if(body, &x.is_negative, &magnitude);
        let n = body.select(&is_beyond, &limit, &within);

        let [_, is_nan] = x.specials(body, format);
        let is_zero = if is_signed { is_nan } else { body.binary("or", &is_nan, &x.is_negative) };
        let n = body.select(&is_zero, &zero, &n);
        body.cast("trunc", &n, &Type::Int(bits))
    });
    convert.is_signed = is_signed;
    Some(convert)
}

/// C's `lrint` and `lround`: the catalog's function `rounding`, as a signed integer.
pub(super) fn to_long(rounding: &str, from: catalog::Type, bits: u32) -> Option<Operation> {
    let through = if from.is_half() { F32 } else { from };
    let convert = Operation::find(&format!("to_i{bits}_rtz"), through)
        .or_else(|| to_integer(through, bits, true))?;
    Some(Operation::find(rounding, from)?.then(&Type::Int(bits), move |body, _, rounded| {
        let x = widened(body, &rounded[0], &through.into());
        convert.write(body, &[x]).remove(0)
    }))
}

/// `ldexp`, whose result is rounded where it leaves the normal range.
pub(super) fn scaled(float: catalog::Type, mode: Mode) -> Option<Operation> {
    let (format, frexp, ty) = (float.format()?, catalog::find("frexp", float)?, Type::from(float));
    Some(Operation::single(&[&ty.clone(), &Type::I32], &ty.clone(), move |body, args| {
        let parts = body.call_function(frexp, &args[..1]);
        let mut x = Unpacked::of_float(body, &parts[0], format);
        let [is_special, _] = x.specials(body, format);
        for term in [&parts[1], &args[1]] {
            let term = body.cast("sext", term, &Type::I64);
            x.exponent = body.binary("add", &x.exponent, &term);
        }
        let magnitude = x.rounded(body, format, mode);
        let result = x.signed(body, &magnitude, &ty);
        body.select(&is_special, &args[0], &result)
    }))
}

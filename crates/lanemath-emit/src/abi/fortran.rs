//! The math of flang's run-time library: `_FortranAModuloReal8`.

use lanemath::catalog::{self, Type::F32, Type::F64};

use super::unpacked::negated_if;
use super::{Operation, Signature, Type, exponents};
use crate::llvm::Value;

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let complex_power =
        |ty, bits| Some(complex_power(ty, bits)?.with_complex_as_declared(declared));
    match symbol.strip_prefix("_FortranA")? {
        "ModReal4" => Some(with_source(Operation::find("fmod", F32)?, declared)),
        "ModReal8" => Some(with_source(Operation::find("fmod", F64)?, declared)),
        "ModuloReal4" => Some(with_source(modulo(F32)?, declared)),
        "ModuloReal8" => Some(with_source(modulo(F64)?, declared)),
        "ErfcScaled4" => Operation::find("erfcx", F32),
        "ErfcScaled8" => Operation::find("erfcx", F64),
        "FPow4i" => exponents::power(F32, 32),
        "FPow4k" => exponents::power(F32, 64),
        "FPow8i" => exponents::power(F64, 32),
        "FPow8k" => exponents::power(F64, 64),
        "cpowi" => complex_power(F32, 32),
        "cpowk" => complex_power(F32, 64),
        "zpowi" => complex_power(F64, 32),
        "zpowk" => complex_power(F64, 64),
        _ => None,
    }
}

/// Ignores the file and line with which flang's own stops for a divisor of 0. That gives a NaN here.
fn with_source(operation: Operation, declared: Option<&Signature>) -> Operation {
    let file = match declared.and_then(|signature| signature.parameters.get(2)) {
        Some(pointer @ Type::Pointer(_)) => pointer.clone(),
        _ => Type::Pointer(0),
    };
    let (args, results) =
        ([&operation.args[..], &[file, Type::I32]].concat(), operation.results.clone());
    operation.adapt(args, results, |inner, body, args| inner.write(body, &args[..2]))
}

/// The remainder with the divisor's sign, a zero too. As in flang, an infinite divisor gives a NaN.
fn modulo(float: catalog::Type) -> Option<Operation> {
    let (add, ty) = (catalog::find("add_rte", float)?, Type::from(float));
    Some(Operation::find("fmod", float)?.then(&ty.clone(), move |body, args, results| {
        let (remainder, divisor) = (&results[0], &args[1]);
        let signed = body.overloaded("llvm.copysign", &[remainder.clone(), divisor.clone()]);
        let is_opposite = body.compare("fcmp one", &signed, remainder);
        let wrapped = body.apply(add, &[remainder, divisor]);
        let result = body.select(&is_opposite, &wrapped, &signed);
        let magnitude = body.overloaded("llvm.fabs", &args[1..]);
        let is_infinite = body.compare("fcmp oeq", &magnitude, &Value::float(&ty, f64::INFINITY));
        body.select(&is_infinite, &Value::float(&ty, f64::NAN), &result)
    }))
}

/// A complex number to an integer power, by squaring from the exponent's highest bit down.
fn complex_power(float: catalog::Type, bits: u32) -> Option<Operation> {
    let (cmul, cdiv) = (catalog::find("cmul", float)?, catalog::find("cdiv", float)?);
    let (part, int) = (Type::from(float), Type::Int(bits));
    let ty = part.times(Some(2));
    Some(Operation::single(&[&ty, &int.clone()], &ty, move |body, args| {
        let (z, zero) = (&args[0], Value::int(&int, 0));
        let is_negative = body.compare("icmp slt", &args[1], &zero);
        let n = negated_if(body, &is_negative, &args[1]);
        let zeros = body.overloaded("llvm.ctlz", &[n.clone(), Value::int(&Type::BOOL, 0)]);
        let highest = body.binary("sub", &Value::int(&int, (bits - 1).into()), &zeros);
        let steps = body.cast("trunc", &highest, &Type::I32);
        let power = body.fold(&steps, z, |body, so_far, step| {
            let square = body.apply(cmul, &[so_far, so_far]);
            let done = body.with_int("add", step, 1);
            let done = body.cast("zext", &done, &int);
            let place = body.binary("sub", &highest, &done);
            let shifted = body.binary("lshr", &n, &place);
            let is_set = body.cast("trunc", &shifted, &Type::BOOL);
            body.unless(&is_set, &square, |body| body.apply(cmul, &[&square, z]))
        });
        let one = body.vector(&[1.0, 0.0].map(|value| Value::float(&part, value)));
        let is_zero = body.compare("icmp eq", &n, &zero);
        let power = body.select(&is_zero, &one, &power);
        body.unless(&is_negative, &power, |body| body.apply(cdiv, &[&one, &power]))
    }))
}

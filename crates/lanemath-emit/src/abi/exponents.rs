//! `pown` and `ldexp` with exponents of any width.

use lanemath::catalog::{self, Type::F64};

use super::unpacked::limited;
use super::{Operation, Type};
use crate::llvm::{Body, Value};

/// The nearest integer of so many `bits` that is odd just if `n` is.
fn fitted(body: &mut Body, n: &Value, bits: u32) -> Value {
    let ty = Type::Int(bits);
    if n.ty.bits() <= bits {
        return body.cast("sext", n, &ty);
    }
    let odd = body.with_int("and", n, 1);
    let least = body.with_int("or", &odd, -1 << (bits - 1));
    let largest = body.with_int("or", &odd, (i64::MAX >> (64 - bits)) - 1);
    let n = limited(body, n, "icmp slt", &least);
    let n = limited(body, &n, "icmp sgt", &largest);
    body.cast("trunc", &n, &ty)
}

/// Gives `name` an exponent of so many `bits`, where all beyond an `i32` act alike.
pub(super) fn saturating(name: &str, ty: catalog::Type, bits: u32) -> Option<Operation> {
    let (inner, float) = (Operation::find(name, ty)?, Type::from(ty));
    Some(inner.adapt(vec![float.clone(), Type::Int(bits)], vec![float], |inner, body, args| {
        let n = fitted(body, &args[1], 32);
        inner.write(body, &[args[0].clone(), n])
    }))
}

/// The neighbours of 1 leave the range of `f32` by the power 2³¹, but that of `f64` only by 2⁶³.
pub(super) fn power(ty: catalog::Type, bits: u32) -> Option<Operation> {
    let short = saturating("pown", ty, bits)?;
    if ty != F64 || bits <= 32 {
        return Some(short);
    }
    let find = |name| catalog::find(name, F64);
    let (pow, fma, to_float) = (find("pow")?, find("fma")?, find("from_i64_rte")?);
    let (sub, mul) = (find("sub_rte")?, find("mul_rte")?);
    Some(short.then(&Type::Double, move |body, args, results| {
        let n = fitted(body, &args[1], 64);
        let offset = body.with_int("add", &n, 1 << 31);
        let is_long = body.compare("icmp uge", &offset, &Value::int(&n.ty, 1 << 32));
        body.unless(&is_long, &results[0], |body| {
            // From 2⁵³ on, n is a multiple of 2¹¹, which a double holds, and a rest.
            let offset = body.with_int("add", &n, 1 << 53);
            let is_exact = body.compare("icmp ult", &offset, &Value::int(&n.ty, 1 << 54));
            let rest = body.with_int("srem", &n, 2048);
            let rest = body.select(&is_exact, &Value::int(&n.ty, 0), &rest);
            let main = body.binary("sub", &n, &rest);
            let [main, rest] = [main, rest].map(|part| body.apply(to_float, &[&part]));
            let base = body.overloaded("llvm.fabs", &args[..1]);
            let power = body.apply(pow, &[&base, &main]);

            // There a finite power other than 0 has a base 1 + d with |d| < 2⁻⁴³, so (1 + d)^rest is 1 + d·rest.
            let d = body.apply(sub, &[&base, &Value::float(&Type::Double, 1.0)]);
            let excess = body.apply(mul, &[&d, &rest]);
            let corrected = body.apply(fma, &[&power, &excess, &power]);
            // An infinite or zero power is final, and may have made that a NaN, or changed its sign.
            let holds = body.compare("fcmp ogt", &corrected, &Value::float(&Type::Double, 0.0));
            let magnitude = body.select(&holds, &corrected, &power);
            body.overloaded("llvm.copysign", &[magnitude, results[0].clone()])
        })
    }))
}

//! The exact functions that take fewer steps on the stored type, or in one instruction.

use lanemath::catalog::Function;
use lanemath::catalog::Type::{BF16, F16};
use lanemath::internal::Operation;
use lanemath::lanes::Rounding;

use crate::llvm::{Body, Type, Value};
use crate::platform::{Feature, Vendor};

/// The sign of a 16-bit float, from its bits. A GPU that widens a NaN may drop its sign.
pub(super) fn half_sign(body: &mut Body, function: &Function, args: &[Value]) -> Option<Value> {
    let (sign, magnitude) = (i16::MIN.into(), i16::MAX.into());
    match function.operation {
        _ if !function.ty.is_half() => None,
        Operation::Signbit => Some(body.compare("icmp slt", &args[0], &Value::int(&Type::I16, 0))),
        Operation::Fabs => Some(body.with_int("and", &args[0], magnitude)),
        Operation::Copysign => {
            let magnitude = body.with_int("and", &args[0], magnitude);
            let sign = body.with_int("and", &args[1], sign);
            Some(body.binary("or", &magnitude, &sign))
        }
        _ => None,
    }
}

/// A 16-bit FMA, which is long in `f32` lanes because it must not round twice.
pub(super) fn half_fma(body: &mut Body, function: &Function, args: &[Value]) -> Option<Value> {
    if (function.operation, function.direction()) != (Operation::Fma, Rounding::Nearest) {
        return None;
    }
    let platform = body.platform();
    let has_half = platform.has(Feature::HalfArithmetic);
    match (platform.vendor()?, function.ty) {
        (Vendor::Nvidia, F16) if has_half => Some(body.ptx("fma.rn.f16", &Type::I16, args)),
        (Vendor::Nvidia, BF16) if platform.has(Feature::BfloatFma) => {
            Some(body.ptx("fma.rn.bf16", &Type::I16, args))
        }
        // With guards, a factor of 1 would leave a sum to fuse.
        (Vendor::Amd, F16) if has_half && !body.options().guard_contraction => {
            let args: Vec<_> =
                args.iter().map(|arg| body.cast("bitcast", arg, &Type::Half)).collect();
            let result = body.overloaded("llvm.fma", &args);
            Some(body.cast("bitcast", &result, &Type::I16))
        }
        _ => None,
    }
}

/// AMD's `v_ldexp`, which takes any exponent.
pub(super) fn ldexp(body: &mut Body, function: &Function, args: &[Value]) -> Option<Value> {
    let applies = function.operation == Operation::Ldexp
        && !function.ty.is_half()
        && body.platform().has(Feature::LdexpInstruction);
    applies.then(|| body.ldexp(args))
}

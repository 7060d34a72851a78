//! The exact functions that take fewer steps on the stored type, or in one instruction.

use lanemath::catalog::Function;
use lanemath::catalog::Type::{BF16, F16};
use lanemath::internal::Operation;
use lanemath::lanes::Rounding;

use crate::Arch;
use crate::llvm::{Body, Type, Value};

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
    let options = body.options();
    let capability = options.compute_capability();
    // Before GCN 3, LLVM computes it in `f32` and rounds twice.
    let is_early_gcn = |name: &String| name.starts_with("gfx6") || name.starts_with("gfx7");
    match (options.arch, function.ty) {
        (Arch::Nvptx, F16) if capability >= Some(53) => {
            Some(body.ptx("fma.rn.f16", &Type::I16, args))
        }
        (Arch::Nvptx, BF16) if capability >= Some(80) => {
            Some(body.ptx("fma.rn.bf16", &Type::I16, args))
        }
        // With guards, a factor of 1 would leave a sum to fuse.
        (Arch::Amdgcn, F16)
            if !options.guard_contraction
                && !options.processor.as_ref().is_none_or(is_early_gcn) =>
        {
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
        && body.options().arch == Arch::Amdgcn;
    applies.then(|| body.ldexp(args))
}

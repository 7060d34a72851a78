//! The operations and conversions that name their rounding.
//!
//! On NVIDIA they are written as assembly, which no pass fuses, flushes or approximates. The intrinsics
//! would not do: LLVM 15 fuses those that round to nearest, and before version 22 it may fold the
//! conversion of a NaN to another value than PTX defines.

use lanemath::catalog::{self, Function};
use lanemath::internal::Operation;
use lanemath::lanes::Rounding;

use crate::graph::Kind;
use crate::llvm::{Body, Type, Value};
use crate::platform::Feature;

/// NVIDIA's own instruction, or for `f16` that of `f32` and a conversion in the same direction.
pub(super) fn on_nvidia(body: &mut Body, function: &Function, args: &[Value]) -> Option<Value> {
    let mode = match function.rounding? {
        Rounding::Nearest => "rn",
        Rounding::Up => "rp",
        Rounding::Down => "rm",
        Rounding::TowardZero => "rz",
    };
    if !body.platform().is_nvidia() {
        return None;
    }
    let operation = match function.operation {
        Operation::Add => "add",
        Operation::Sub => "sub",
        Operation::Mul => "mul",
        Operation::Div => "div",
        Operation::Rcp => "rcp",
        Operation::Sqrt => "sqrt",
        Operation::Fma => "fma",
        Operation::Convert => {
            let (from, to) = (function.args[0].ty, function.results[0].ty);
            let to_integer = if to.format().is_none() { "i" } else { "" };
            let instruction = format!("cvt.{mode}{to_integer}.{}.{}", ptx_type(to), ptx_type(from));
            return Some(body.ptx(&instruction, &Kind::of(to).into(), args));
        }
        _ => return None,
    };
    arithmetic(body, operation, mode, function.ty, args)
}

fn arithmetic(
    body: &mut Body,
    operation: &str,
    mode: &str,
    ty: catalog::Type,
    args: &[Value],
) -> Option<Value> {
    let has_half_instruction = mode == "rn"
        && matches!(operation, "add" | "sub" | "mul")
        && body.platform().has(Feature::HalfArithmetic);
    if !ty.is_half() || ty == catalog::Type::F16 && has_half_instruction {
        return Some(body.ptx(&format!("{operation}.{mode}.{ty}"), &args[0].ty, args));
    }
    // An FMA is the one operation that cannot be rounded to nearest twice.
    if ty == catalog::Type::BF16 || (operation, mode) == ("fma", "rn") {
        return None;
    }
    let args: Vec<_> = args.iter().map(|arg| body.widen_f16(arg)).collect();
    let wide = body.ptx(&format!("{operation}.{mode}.f32"), &Type::Float, &args);
    Some(body.ptx(&format!("cvt.{mode}.f16.f32"), &Type::I16, &[wide]))
}

fn ptx_type(ty: catalog::Type) -> String {
    ty.name().replace('i', "s")
}

/// A quotient that no compiler fuses with the caller's sum.
///
/// The tracer guards sums and products, but cannot know that a divisor will be a power of two once
/// this is inlined, which makes the quotient a product.
pub(super) fn unfused_quotient(
    body: &mut Body,
    function: &Function,
    args: &[Value],
) -> Option<Value> {
    let options = body.options();
    // Rounding to `bf16` takes integer operations, which already part it from any sum.
    let is_exposed = options.guard_contraction && function.ty != catalog::Type::BF16;
    let is_quotient =
        (function.operation, function.rounding) == (Operation::Div, Some(Rounding::Nearest));
    if !is_quotient || body.platform().is_nvidia() || !is_exposed {
        return None;
    }
    let is_f16 = function.ty == catalog::Type::F16;
    let [x, y] =
        [&args[0], &args[1]].map(|arg| if is_f16 { body.widen_f16(arg) } else { arg.clone() });
    let y = body.opaque(&y);
    let quotient = body.binary("fdiv", &x, &y);
    Some(if is_f16 { body.round_to_f16(&quotient) } else { quotient })
}

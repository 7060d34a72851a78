//! The `native_*` and `fast_*` functions: a GPU's approximations in `f32`, and otherwise the accurate ones.

use std::f64::consts::{LN_2, LOG2_10, LOG2_E, LOG10_2};

use lanemath::catalog;

use super::{Operation, Type, translate};
use crate::Arch;
use crate::llvm::{Body, Value};

const SAME: &str = "cos exp exp10 exp2 log log10 log2 pow powr rsqrt sin sincos sqrt tan tanh";
const RENAMED: &[(&str, &str)] = &[("divide", "div_rte"), ("recip", "rcp_rte")];

/// The accurate function that `name` approximates. The names are OpenCL's.
pub(super) fn accurate(name: &str, ty: catalog::Type) -> Option<Operation> {
    Operation::find(translate(name, SAME, RENAMED)?, ty)
}

pub(super) fn operation(name: &str, ty: catalog::Type) -> Option<Operation> {
    let accurate = accurate(name, ty)?;
    // Only some GPUs have an instruction for tanh.
    if ty != catalog::Type::F32 || name == "tanh" {
        return Some(accurate);
    }
    let (name, args, results) = (name.to_owned(), accurate.args.clone(), accurate.results.clone());
    Some(accurate.adapt(args, results, move |accurate, body, args| match &*name {
        _ if body.options().arch == Arch::Host => accurate.write(body, args),
        "sincos" => vec![instruction(body, "sin", &args[0]), instruction(body, "cos", &args[0])],
        _ => vec![approximation(body, &name, args)],
    }))
}

fn approximation(body: &mut Body, name: &str, args: &[Value]) -> Value {
    let x = &args[0];
    let constant = |value| Value::float(&Type::Float, value);
    match name {
        "exp" | "exp10" => {
            let power =
                body.binary("fmul", x, &constant(if name == "exp" { LOG2_E } else { LOG2_10 }));
            instruction(body, "exp2", &power)
        }
        "log" | "log10" => {
            let log2 = instruction(body, "log2", x);
            body.binary("fmul", &log2, &constant(if name == "log" { LN_2 } else { LOG10_2 }))
        }
        "pow" | "powr" => {
            let log2 = instruction(body, "log2", x);
            let power = body.binary("fmul", &log2, &args[1]);
            instruction(body, "exp2", &power)
        }
        "tan" => {
            let quotient = [instruction(body, "sin", x), instruction(body, "cos", x)];
            approximation(body, "divide", &quotient)
        }
        "divide" if body.options().arch == Arch::Nvptx => {
            body.ptx("div.approx.f32", &Type::Float, args)
        }
        "divide" => {
            let reciprocal = instruction(body, "recip", &args[1]);
            body.binary("fmul", x, &reciprocal)
        }
        _ => instruction(body, name, x),
    }
}

/// What both makers have an instruction for.
fn instruction(body: &mut Body, name: &str, x: &Value) -> Value {
    // Before LLVM 17 the generic intrinsics were the bare instructions.
    let is_old = body.options().llvm_major < 17;
    let (nvidia, amd) = match name {
        "exp2" => ("ex2", if is_old { "exp2" } else { "amdgcn.exp2" }),
        "log2" => ("lg2", if is_old { "log2" } else { "amdgcn.log" }),
        "recip" => ("rcp", "amdgcn.rcp"),
        "rsqrt" => ("rsqrt", "amdgcn.rsq"),
        "sqrt" => ("sqrt", if is_old { "sqrt" } else { "amdgcn.sqrt" }),
        sin_or_cos => (sin_or_cos, sin_or_cos),
    };
    let args = std::slice::from_ref(x);
    match body.options().arch {
        Arch::Nvptx => body.ptx(&format!("{nvidia}.approx.f32"), &Type::Float, args),
        _ => body.overloaded(&format!("llvm.{amd}"), args),
    }
}

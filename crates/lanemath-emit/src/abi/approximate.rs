//! The `native_*` and `fast_*` functions: a GPU's approximations in `f32`, and otherwise the accurate ones.

use std::f64::consts::{LN_2, LOG2_10, LOG2_E, LOG10_2};

use lanemath::catalog;

use super::{Operation, Type, translate};
use crate::approximations::Operation::{self as Instruction, *};
use crate::llvm::{Body, Subnormals, Value};

const SAME: &str = "cos exp exp10 exp2 log log10 log2 pow powr rsqrt sin sincos sqrt tan tanh";
const RENAMED: &[(&str, &str)] = &[("divide", "div_rte"), ("recip", "rcp_rte")];

/// The accurate function that `name` approximates. The names are OpenCL's.
pub(super) fn accurate(name: &str, ty: catalog::Type) -> Option<Operation> {
    Operation::find(translate(name, SAME, RENAMED)?, ty)
}

pub(super) fn operation(name: &str, ty: catalog::Type) -> Option<Operation> {
    let accurate = accurate(name, ty)?;
    let Some(formula) = Formula::of(name).filter(|_| ty == catalog::Type::F32) else {
        return Some(accurate);
    };
    let (args, results) = (accurate.args.clone(), accurate.results.clone());
    Some(accurate.adapt(
        args,
        results,
        move |accurate, body, args| match body.platform().vendor() {
            Some(_) => formula.write(body, args),
            None => accurate.write(body, args),
        },
    ))
}

/// How a function is made of the instructions that both makers have.
#[derive(Clone, Copy)]
enum Formula {
    Single(Instruction),
    /// 2 to the power of this multiple of the argument.
    Exponential(f64),
    /// This multiple of the binary logarithm.
    Logarithm(f64),
    Power,
    Tangent,
    SineAndCosine,
}

impl Formula {
    /// There is none for `tanh`, which only some GPUs have an instruction for.
    fn of(name: &str) -> Option<Self> {
        Some(match name {
            "exp2" => Self::Single(Exp2),
            "log2" => Self::Single(Log2),
            "recip" => Self::Single(Rcp),
            "rsqrt" => Self::Single(Rsqrt),
            "sqrt" => Self::Single(Sqrt),
            "sin" => Self::Single(Sin),
            "cos" => Self::Single(Cos),
            "divide" => Self::Single(Div),
            "exp" => Self::Exponential(LOG2_E),
            "exp10" => Self::Exponential(LOG2_10),
            "log" => Self::Logarithm(LN_2),
            "log10" => Self::Logarithm(LOG10_2),
            "pow" | "powr" => Self::Power,
            "tan" => Self::Tangent,
            "sincos" => Self::SineAndCosine,
            _ => return None,
        })
    }

    fn write(self, body: &mut Body, args: &[Value]) -> Vec<Value> {
        let apply = |body: &mut Body, instruction, args: &[Value]| {
            body.approximate(instruction, Subnormals::Kept, args)
        };
        let constant = |value| Value::float(&Type::Float, value);
        vec![match self {
            Self::Single(instruction) => apply(body, instruction, args),
            Self::Exponential(factor) => {
                let power = body.binary("fmul", &args[0], &constant(factor));
                apply(body, Exp2, &[power])
            }
            Self::Logarithm(factor) => {
                let log2 = apply(body, Log2, args);
                body.binary("fmul", &log2, &constant(factor))
            }
            Self::Power => {
                let log2 = apply(body, Log2, &args[..1]);
                let power = body.binary("fmul", &log2, &args[1]);
                apply(body, Exp2, &[power])
            }
            Self::Tangent => {
                let quotient = Self::SineAndCosine.write(body, args);
                apply(body, Div, &quotient)
            }
            Self::SineAndCosine => return vec![apply(body, Sin, args), apply(body, Cos, args)],
        }]
    }
}

//! Floating-point arithmetic.

use std::cmp::Ordering;

use super::decoder::Decoder;
use super::lane::Lane;
use crate::approximation::Tolerance;
use crate::code::{Step, unknown};
use crate::float::{Exact, Format, NEAREST};
use crate::types::Type;
use crate::{Approximations, Fault};

/// What modifiers do to the operands and the result of any operation.
#[derive(Clone, Copy)]
pub struct Finish {
    pub flushes: bool,
    saturates: bool,
    is_relu: bool,
}

impl Finish {
    pub fn take(it: &mut Decoder) -> Self {
        let [flushes, saturates, is_relu] =
            ["ftz", "sat", "relu"].map(|word| it.modifiers.take(word));
        Self { flushes, saturates, is_relu }
    }

    pub fn operand(self, format: Format, x: u64) -> u64 {
        if self.flushes { format.flush(x) } else { x }
    }

    pub fn result(self, format: Format, x: u64) -> u64 {
        match self.operand(format, x) {
            x if format.is_nan(x) && self.saturates => 0,
            x if format.is_nan(x) => format.sign() - 1,
            x if x & format.sign() != 0 && (self.saturates || self.is_relu) => 0,
            x if self.saturates => x.min(format.nearest(1.0)),
            x => x,
        }
    }
}

struct Operation {
    ty: Type,
    format: Format,
    finish: Finish,
}

impl Operation {
    fn on_bits<const N: usize>(
        self,
        it: &mut Decoder,
        compute: impl Fn(Approximations, [u64; N]) -> u64 + Send + Sync + 'static,
    ) -> Result<Step<Lane>, Fault> {
        let Self { ty, format, finish } = self;
        it.compute(ty, [ty; N], move |lane, all| {
            ty.each(all, |operands| {
                let operands = operands.map(|x| finish.operand(format, x));
                finish.result(format, compute(lane.approximations, operands))
            })
        })
    }

    fn rounded<const N: usize>(
        self,
        it: &mut Decoder,
        exact: fn([f64; N]) -> Exact,
    ) -> Result<Step<Lane>, Fault> {
        let (format, round) = (self.format, it.rounding("").unwrap_or(NEAREST));
        self.on_bits(it, move |_, all| format.round(exact(all.map(|x| format.value(x))), round))
    }

    fn approximate<const N: usize>(
        self,
        it: &mut Decoder,
        tolerance: Tolerance,
        exact: fn([f64; N]) -> f64,
    ) -> Result<Step<Lane>, Fault> {
        let format = self.format;
        self.on_bits(it, move |approximations, all| {
            let operands = all.map(|x| format.value(x));
            // The manual lists the results for these.
            let is_listed = operands.iter().any(|x| *x == 0.0 || !x.is_finite());
            let approximations = if is_listed { Approximations::Nearest } else { approximations };
            approximations.of(format, exact(operands), tolerance)
        })
    }
}

pub fn decode(it: &mut Decoder, ty: Type) -> Result<Step<Lane>, Fault> {
    let Some(format) = ty.format else { return unknown() };
    let (operation, sign) = (Operation { ty, format, finish: Finish::take(it) }, format.sign());
    if format == Format::F32 && (it.modifiers.take("approx") || it.modifiers.take("full")) {
        return approximate(it, operation);
    }
    // These leave a NaN's payload alone, which LLVM relies on and the manual says only of `f64`.
    let on_sign = |it: &mut Decoder, change: fn(u64, u64) -> u64| {
        let finish = operation.finish;
        it.compute(ty, [ty], move |_, all| {
            ty.each(all, |[x]| change(finish.operand(format, x), sign))
        })
    };
    match it.opcode {
        "abs" => on_sign(it, |x, sign| x & !sign),
        "neg" => on_sign(it, |x, sign| x ^ sign),
        "copysign" => it.compute(ty, [ty; 2], move |_, [a, b]| a & sign | b & !sign),
        "add" => operation.rounded(it, |[a, b]| Exact::Sum(a, b)),
        "sub" => operation.rounded(it, |[a, b]| Exact::Sum(a, -b)),
        "mul" => operation.rounded(it, |[a, b]| Exact::Product(a, b)),
        "fma" | "mad" => operation.rounded(it, |[a, b, c]| Exact::Fma(a, b, c)),
        "div" => operation.rounded(it, |[a, b]| Exact::Quotient(a, b)),
        "rcp" => operation.rounded(it, |[a]| Exact::Quotient(1.0, a)),
        "sqrt" => operation.rounded(it, |[a]| Exact::Root(a)),
        "min" | "max" => {
            let wanted = if it.opcode == "min" { Ordering::Less } else { Ordering::Greater };
            let keeps_nan = it.modifiers.take("NaN");
            let pick = move |a, b| match [a, b].into_iter().find(|&x| keeps_nan && format.is_nan(x))
            {
                Some(nan) => nan,
                None => format.extreme(wanted, a, b),
            };
            if it.instruction.operands.len() == 4 {
                operation.on_bits(it, move |_, [a, b, c]| pick(pick(a, b), c))
            } else {
                operation.on_bits(it, move |_, [a, b]| pick(a, b))
            }
        }
        _ => unknown(),
    }
}

fn approximate(it: &mut Decoder, operation: Operation) -> Result<Step<Lane>, Fault> {
    use Tolerance::*;

    match it.opcode {
        "rcp" => operation.approximate(it, Ulps(1.0), |[a]| a.recip()),
        "sqrt" => operation.approximate(it, Relative(-23.0), |[a]| a.sqrt()),
        "rsqrt" => operation.approximate(it, Relative(-22.9), |[a]| a.sqrt().recip()),
        // Two from the correctly rounded result.
        "ex2" => operation.approximate(it, Ulps(2.5), |[a]| a.exp2()),
        "lg2" => operation.approximate(it, RelativeAboveOne(-22.0), |[a]| a.log2()),
        "div" if it.instruction.has("full") => operation.approximate(it, Ulps(2.0), |[a, b]| a / b),
        "div" => operation.approximate(it, Ulps(2.0), |[a, b]| {
            if b.abs() > 126_f64.exp2() { a * 0_f64.copysign(b) } else { a / b }
        }),
        _ => unknown(),
    }
}

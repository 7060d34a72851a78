//! The integer built-ins. Each works on its whole vector at once.

use super::types::Integer;
use super::{Dialect, Overload};
use crate::abi::unpacked::limited;
use crate::abi::{Operation, Type, words};
use crate::llvm::{Body, Value};
use crate::platform::Fault;

/// SPIR-V has each of these twice, as in `s_abs` and `u_abs`.
const BY_SIGN: &str = "abs abs_diff add_sat clamp hadd mad24 mad_hi mad_sat max min mul24 mul_hi \
    rhadd sub_sat upsample";
const ON_BITS: &str = "clz ctz popcount rotate";

#[derive(Clone, Copy)]
pub(super) struct Function {
    name: &'static str,
    /// Where the name tells, and not the types.
    is_signed: Option<bool>,
}

pub(super) fn names(dialect: Dialect) -> Vec<(String, Function)> {
    let signs: &[_] = match dialect {
        Dialect::C => &[("", None)],
        Dialect::Spirv => &[("s_", Some(true)), ("u_", Some(false))],
    };
    let by_sign = words(BY_SIGN).flat_map(|name| signs.iter().map(move |&sign| (name, sign)));
    let spell = |(name, (mark, is_signed))| {
        (format!("{}{mark}{name}", dialect.prefix()), Function { name, is_signed })
    };
    by_sign.chain(words(ON_BITS).map(|name| (name, ("", None)))).map(spell).collect()
}

impl Function {
    pub fn overloads(self, lanes: Option<u32>) -> Vec<Overload> {
        let mut overloads = Vec::new();
        for integer in Integer::all().filter(|it| self.is_signed != Some(!it.is_signed)) {
            let Some(operation) = operation(self.name, integer, lanes) else { continue };
            let mut codes = vec![integer.code(); operation.args.len()];
            if self.name == "upsample" {
                codes[1] = integer.unsigned().code();
            }
            if lanes.is_some() && matches!(self.name, "clamp" | "max" | "min") {
                let operation = (1..codes.len()).fold(operation.clone(), Operation::with_scalar);
                overloads.push(Overload { codes: codes.clone(), operation });
            }
            overloads.push(Overload { codes, operation });
        }
        overloads
    }
}

fn operation(name: &'static str, integer: Integer, lanes: Option<u32>) -> Option<Operation> {
    let (arity, bits) = match name {
        "mad24" | "mul24" if integer.bits != 32 => return None,
        "upsample" if integer.bits == 64 => return None,
        "upsample" => (2, 2 * integer.bits),
        "abs" | "clz" | "ctz" | "popcount" => (1, integer.bits),
        "clamp" | "mad24" | "mad_hi" | "mad_sat" => (3, integer.bits),
        _ => (2, integer.bits),
    };
    let [ty, result] = [integer.bits, bits].map(|bits| Type::Int(bits).times(lanes));
    let write = move |body: &mut Body, args: &[Value]| compute(body, name, integer, args);
    let mut operation = Operation::single(&vec![&ty; arity], &result, write);
    operation.is_signed = integer.is_signed && !name.starts_with("abs");
    Some(operation)
}

fn compute(body: &mut Body, name: &str, integer: Integer, args: &[Value]) -> Value {
    let (a, b, sign) = (&args[0], &args[args.len().min(2) - 1], integer.by_sign("s", "u"));
    let (less, greater) = (format!("icmp {sign}lt"), format!("icmp {sign}gt"));
    let wide = integer.with_bits(2 * integer.bits);
    let wide_product = |body: &mut Body| {
        let [a, b] = [a, b].map(|it| wrapped(body, it, integer, wide.bits));
        body.binary("mul", &a, &b)
    };
    match name {
        "abs" => compute(body, "abs_diff", integer, &[a.clone(), Value::int(&a.ty, 0)]),
        "abs_diff" => {
            let [most, least] = [less, greater].map(|beyond| limited(body, a, &beyond, b));
            body.binary("sub", &most, &least)
        }
        "add_sat" | "sub_sat" => body.overloaded(&format!("llvm.{sign}{}.sat", &name[..3]), args),
        "hadd" | "rhadd" => {
            // a + b is twice the bits that both have, and once those that differ.
            let (join, adjust) = if name == "hadd" { ("and", "add") } else { ("or", "sub") };
            let (joined, differing) = (body.binary(join, a, b), body.binary("xor", a, b));
            let half = body.with_int(integer.by_sign("ashr", "lshr"), &differing, 1);
            body.binary(adjust, &joined, &half)
        }
        "max" => limited(body, a, &less, b),
        "min" => limited(body, a, &greater, b),
        "clamp" => {
            let raised = limited(body, a, &less, b);
            limited(body, &raised, &greater, &args[2])
        }
        "clz" | "ctz" => {
            let intrinsic = if name == "clz" { "llvm.ctlz" } else { "llvm.cttz" };
            body.overloaded(intrinsic, &[a.clone(), Value::int(&Type::BOOL, 0)])
        }
        "popcount" => body.overloaded("llvm.ctpop", args),
        "rotate" => body.overloaded("llvm.fshl", &[a, a, b].map(Value::clone)),
        "mul24" => body.binary("mul", a, b),
        "mul_hi" => {
            let product = wide_product(body);
            let high = body.with_int("lshr", &product, integer.bits.into());
            body.cast("trunc", &high, &a.ty)
        }
        "mad24" | "mad_hi" => {
            let product = compute(body, &name.replace("mad", "mul"), integer, &args[..2]);
            body.binary("add", &product, &args[2])
        }
        "mad_sat" => {
            let (product, term) = (wide_product(body), wrapped(body, &args[2], integer, wide.bits));
            let sum = body.binary("add", &product, &term);
            saturated(body, &sum, wide, integer)
        }
        "upsample" => {
            let [high, low] = [a, b].map(|it| wrapped(body, it, integer.unsigned(), wide.bits));
            let high = body.with_int("shl", &high, integer.bits.into());
            body.binary("or", &high, &low)
        }
        _ => unreachable!("{name} is no integer built-in"),
    }
}

/// `n`, of the type `from`, modulo 2 to the power of `bits`.
pub(super) fn wrapped(body: &mut Body, n: &Value, from: Integer, bits: u32) -> Value {
    let is_at_risk = (from.bits, from.is_signed) == (16, false) && bits > 16;
    let hides = is_at_risk && body.must_avoid(Fault::ZeroExtensionKeepsSign);
    let n = if hides { body.opaque(n) } else { n.clone() };
    body.resize(from.by_sign("sext", "zext"), &n, &Type::Int(bits).times(n.ty.lanes()))
}

/// The number of the type `to` that is nearest to `n`, which has the type `from`.
pub(super) fn saturated(body: &mut Body, n: &Value, from: Integer, to: Integer) -> Value {
    let [had, has] = [from, to].map(|it| it.bits - u32::from(it.is_signed));
    let mut n = n.clone();
    if from.is_signed && (!to.is_signed || has < had) {
        let least = Value::wide_int(&n.ty, -i128::from(to.is_signed) << has);
        n = limited(body, &n, "icmp slt", &least);
    }
    if has < had {
        let most = Value::wide_int(&n.ty, (1 << has) - 1);
        n = limited(body, &n, from.by_sign("icmp sgt", "icmp ugt"), &most);
    }
    wrapped(body, &n, from, to.bits)
}

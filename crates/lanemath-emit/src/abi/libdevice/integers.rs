//! libdevice's functions on integers.

use crate::abi::{Operation, Type};
use crate::llvm::{Body, Value};

pub(super) const NAMES: &str = "abs llabs brev brevll byte_perm clz clzll ffs ffsll popc popcll hadd \
    uhadd rhadd urhadd max umax llmax ullmax min umin llmin ullmin mul24 umul24 mulhi umulhi mul64hi \
    umul64hi sad usad";

/// How an operation reads its integers.
#[derive(Clone, Copy)]
struct Sign {
    extension: &'static str,
    shift_right: &'static str,
    less: &'static str,
}

const SIGNED: Sign = Sign { extension: "sext", shift_right: "ashr", less: "icmp slt" };
const UNSIGNED: Sign = Sign { extension: "zext", shift_right: "lshr", less: "icmp ult" };

type Write = fn(&mut Body, Sign, &[Value]) -> Value;

pub(super) fn operation(name: &str) -> Option<Operation> {
    let name = crate::abi::words(NAMES).find(|known| *known == name)?;
    let (sign, stem) = name.strip_prefix('u').map_or((SIGNED, name), |stem| (UNSIGNED, stem));
    let ty = if stem.contains("ll") || stem.contains("64") { Type::I64 } else { Type::I32 };
    let stem = stem.trim_start_matches("ll").trim_end_matches("ll");
    let (arity, write): (usize, Write) = match stem {
        "abs" => {
            (1, |body, sign, args| distance(body, sign, &args[0], &Value::int(&args[0].ty, 0)))
        }
        "brev" => (1, |body, _, args| body.overloaded("llvm.bitreverse", args)),
        "clz" => (1, |body, _, args| leading_zeros(body, &args[0])),
        "ffs" => (1, first_set),
        "popc" => (1, |body, _, args| body.overloaded("llvm.ctpop", args)),
        "hadd" => (2, |body, sign, args| average(body, sign, args, "and", "add")),
        "rhadd" => (2, |body, sign, args| average(body, sign, args, "or", "sub")),
        "min" => (2, |body, sign, args| ordered(body, sign, &args[0], &args[1]).0),
        "max" => (2, |body, sign, args| ordered(body, sign, &args[0], &args[1]).1),
        "mul24" => (2, product_of_24_bits),
        "mulhi" | "mul64hi" => (2, high_product),
        "sad" => (3, |body, sign, args| {
            let distance = distance(body, sign, &args[0], &args[1]);
            body.binary("add", &distance, &args[2])
        }),
        _ => (3, permute_bytes),
    };
    let result = if matches!(stem, "clz" | "ffs" | "popc") { Type::I32 } else { ty.clone() };
    Some(Operation::single(&vec![&ty; arity], &result.clone(), move |body, args| {
        let value = write(body, sign, args);
        body.resize("zext", &value, &result)
    }))
}

/// The lesser and the greater.
fn ordered(body: &mut Body, sign: Sign, a: &Value, b: &Value) -> (Value, Value) {
    let is_less = body.compare(sign.less, a, b);
    (body.select(&is_less, a, b), body.select(&is_less, b, a))
}

fn distance(body: &mut Body, sign: Sign, a: &Value, b: &Value) -> Value {
    let is_less = body.compare(sign.less, a, b);
    let (up, down) = (body.binary("sub", b, a), body.binary("sub", a, b));
    body.select(&is_less, &up, &down)
}

fn leading_zeros(body: &mut Body, x: &Value) -> Value {
    let zero_is_poison = Value::int(&Type::BOOL, 0);
    body.overloaded("llvm.ctlz", &[x.clone(), zero_is_poison])
}

/// The place of the lowest set bit, from 1, or 0.
fn first_set(body: &mut Body, _: Sign, args: &[Value]) -> Value {
    let x = &args[0];
    let negated = body.binary("sub", &Value::int(&x.ty, 0), x);
    let lowest = body.binary("and", x, &negated);
    let above = leading_zeros(body, &lowest);
    body.binary("sub", &Value::int(&x.ty, x.ty.bits().into()), &above)
}

/// a + b is 2(a & b) + (a ^ b), and also 2(a | b) - (a ^ b). Halving either cannot overflow.
fn average(body: &mut Body, sign: Sign, args: &[Value], common: &str, combine: &str) -> Value {
    let common = body.binary(common, &args[0], &args[1]);
    let differing = body.binary("xor", &args[0], &args[1]);
    let half = body.with_int(sign.shift_right, &differing, 1);
    body.binary(combine, &common, &half)
}

fn product_of_24_bits(body: &mut Body, sign: Sign, args: &[Value]) -> Value {
    let [a, b] = [&args[0], &args[1]].map(|arg| {
        let high = body.with_int("shl", arg, 8);
        body.with_int(sign.shift_right, &high, 8)
    });
    body.binary("mul", &a, &b)
}

fn high_product(body: &mut Body, sign: Sign, args: &[Value]) -> Value {
    let bits = args[0].ty.bits();
    let [a, b] =
        [&args[0], &args[1]].map(|arg| body.cast(sign.extension, arg, &Type::Int(2 * bits)));
    let product = body.binary("mul", &a, &b);
    body.with_int("lshr", &product, bits.into())
}

/// Each nibble of the third argument picks, by its low three bits, one of the bytes of the first two.
fn permute_bytes(body: &mut Body, _: Sign, args: &[Value]) -> Value {
    if body.options().arch == crate::Arch::Nvptx {
        // The instruction would spread a byte's sign for the fourth bit.
        let selector = body.with_int("and", &args[2], 0x7777);
        return body.ptx("prmt.b32", &Type::I32, &[args[0].clone(), args[1].clone(), selector]);
    }
    let bytes = super::floats::join(body, &args[1], &args[0]);
    let selector = body.cast("zext", &args[2], &Type::I64);
    (0..4).fold(Value::int(&Type::I64, 0), |result, place| {
        let nibble = body.with_int("lshr", &selector, 4 * place);
        let index = body.with_int("and", &nibble, 7);
        let shift = body.with_int("shl", &index, 3);
        let shifted = body.binary("lshr", &bytes, &shift);
        let byte = body.with_int("and", &shifted, 0xff);
        let placed = body.with_int("shl", &byte, 8 * place);
        body.binary("or", &result, &placed)
    })
}

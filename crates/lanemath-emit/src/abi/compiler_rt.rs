//! The helpers of compiler-rt and libgcc, which name each type by two letters: `__muldc3`, `__fixsfti`.

use lanemath::catalog::{self, Type::*};

use super::unpacked::Mode;
use super::{Operation, Signature, Type, complex, conversions, exponents};
use crate::llvm::Value;

const FLOATS: [(&str, catalog::Type); 4] = [("hf", F16), ("bf", BF16), ("sf", F32), ("df", F64)];
const COMPLEX: [(&str, catalog::Type); 3] = [("hc", F16), ("sc", F32), ("dc", F64)];
const INTEGERS: [(&str, u32); 3] = [("si", 32), ("di", 64), ("ti", 128)];

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let name = match symbol.strip_prefix("__")? {
        "gnu_h2f_ieee" => "extendhfsf2",
        "gnu_f2h_ieee" => "truncsfhf2",
        name => name,
    };
    if let Some((operator, ty)) = name.strip_suffix('3').and_then(|name| ending(name, &COMPLEX)) {
        return Some(on_complex(operator, ty)?.with_complex_as_declared(declared));
    }
    let operation = on_reals(name)?;
    // Compilers without a 16-bit float pass its bits.
    let has_bits = |it: &Signature| it.result == Type::I16 || it.parameters.contains(&Type::I16);
    Some(if declared.is_some_and(has_bits) { operation.with_half_bits() } else { operation })
}

/// Takes one of `types` off the end of `name`.
fn ending<'a, T: Copy>(name: &'a str, types: &[(&str, T)]) -> Option<(&'a str, T)> {
    types.iter().find_map(|&(letters, ty)| Some((name.strip_suffix(letters)?, ty)))
}

fn on_reals(name: &str) -> Option<Operation> {
    if let Some((rest, bits)) = ending(name, &INTEGERS) {
        return match ending(rest, &FLOATS)? {
            ("fix", from) => conversions::to_integer(from, bits, true),
            ("fixuns", from) => conversions::to_integer(from, bits, false),
            _ => None,
        };
    }
    if let Some((rest, to)) = ending(name, &FLOATS) {
        return match ending(rest, &INTEGERS)? {
            ("float", bits) => conversions::from_integer(bits, true, to, Mode::Nearest),
            ("floatun", bits) => conversions::from_integer(bits, false, to, Mode::Nearest),
            _ => None,
        };
    }
    if let Some((operator, ty)) = name.strip_suffix('3').and_then(|name| ending(name, &FLOATS)) {
        let is_known = matches!(operator, "add" | "sub" | "mul" | "div");
        return Operation::find(&format!("{operator}_rte"), ty).filter(|_| is_known);
    }
    let (operator, ty) = ending(name.strip_suffix('2')?, &FLOATS)?;
    let float = Type::from(ty);
    match (operator, ending(operator, &FLOATS)) {
        (_, Some(("extend", from))) if from.size() < ty.size() => {
            conversions::between(from, ty, Mode::Nearest)
        }
        (_, Some(("trunc", from))) if from.size() > ty.size() => {
            conversions::between(from, ty, Mode::Nearest)
        }
        ("powi", _) => exponents::power(ty, 32),
        ("neg", _) => Some(Operation::single(&[&float], &float, |body, args| {
            body.instruction(&args[0].ty, format!("fneg {}", args[0]))
        })),
        ("cmp" | "eq" | "ne" | "lt" | "le", _) => Some(comparison(&float, [-1, 1, 1])),
        ("gt" | "ge", _) => Some(comparison(&float, [-1, 1, -1])),
        ("unord", _) => Some(comparison(&float, [0, 0, 1])),
        _ => None,
    }
}

/// Gives 0 for equal arguments, and otherwise one of `results`: for less, greater and unordered.
fn comparison(float: &Type, results: [i64; 3]) -> Operation {
    Operation::single(&[float; 2], &Type::I32, move |body, args| {
        let cases = ["fcmp olt", "fcmp ogt", "fcmp uno"].into_iter().zip(results);
        cases.fold(Value::int(&Type::I32, 0), |otherwise, (predicate, result)| {
            let holds = body.compare(predicate, &args[0], &args[1]);
            body.select(&holds, &Value::int(&Type::I32, result), &otherwise)
        })
    })
}

/// C's `*` and `/`, of four parts. Those of 16 bits go through `f32`.
fn on_complex(operator: &str, float: catalog::Type) -> Option<Operation> {
    let name = match operator {
        "mul" => "cmul",
        "div" => "cdiv",
        _ => return None,
    };
    let (part, wide) = (Type::from(float), if float.is_half() { F32 } else { float });
    let function = catalog::find(name, wide)?;
    let narrow = conversions::between(wide, float, Mode::Nearest);
    Some(Operation::single(&[&part; 4], &part.times(Some(2)), move |body, args| {
        let args = Vec::from_iter(args.iter().map(|x| body.cast("fpext", x, &wide.into())));
        let [z, w] = [&args[..2], &args[2..]].map(|parts| body.vector(parts));
        let result = body.apply(function, &[&z, &w]);
        let Some(narrow) = &narrow else { return result };
        let parts = complex::parts(body, &result);
        let parts = parts.map(|part| narrow.write(body, &[part]).remove(0));
        body.vector(&parts)
    }))
}

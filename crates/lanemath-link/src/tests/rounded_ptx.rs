//! Models of the PTX instructions that name their rounding. Each is read as the PTX manual spells it,
//! and calls the CPU's function of that meaning. So they check the choice of instruction.

use lanemath::Isa;
use lanemath::catalog::{self, Buffer, Function};

/// The instructions for a mnemonic's `parts`, in the terms of `on_host`. `ty` is that of its operands.
pub fn model(parts: &[&str], ty: &str) -> Option<String> {
    let (name, float) = meaning(parts)?;
    let function = catalog::functions()
        .iter()
        .find(|function| function.name == name && function.ty.name() == float)?;
    let (from, to) = (8 * function.args[0].ty.size(), 8 * function.results[0].ty.size());
    assert_eq!(from, width(ty), "{parts:?}");

    let mut lines = Vec::new();
    let mut args = ["i64 0"; 3].map(String::from);
    for (arg, name) in args.iter_mut().zip(&["a", "b", "c"][..function.args.len()]) {
        lines.push(format!("%{name}.bits = bitcast T %{name} to i{from}"));
        lines.push(format!("%{name}.long = zext i{from} %{name}.bits to i128"));
        lines.push(format!("%{name}.word = trunc i128 %{name}.long to i64"));
        *arg = format!("i64 %{name}.word");
    }
    let pointer =
        |address: *const ()| format!("inttoptr (i64 {} to ptr)", address.expose_provenance());
    let (callee, function) =
        (pointer(evaluate as _), pointer(std::ptr::from_ref(*function).cast()));
    lines.push(format!("%word = call i64 {callee}(ptr {function}, {})", args.join(", ")));
    lines.push(format!("%long = zext i64 %word to i128\n%bits = trunc i128 %long to i{to}"));
    lines.push(format!("%r = bitcast i{to} %bits to R"));
    Some(lines.join("\n"))
}

fn width(ty: &str) -> usize {
    match ty {
        "i16" => 16,
        "i32" | "float" => 32,
        _ => 64,
    }
}

/// The name and the type in the catalog.
fn meaning<'a>(parts: &[&'a str]) -> Option<(String, &'a str)> {
    let direction = |modifier: &str| match modifier {
        "rn" => Some("rte"),
        "rz" => Some("rtz"),
        "rm" => Some("rtn"),
        "rp" => Some("rtp"),
        _ => None,
    };
    let is_integer = |ty: &str| ty.starts_with(['s', 'u']);
    let (operation, modifier, float) = match *parts {
        ["cvt", modifier, to, from] if is_integer(to) => {
            (format!("to_{}", to.replace('s', "i")), modifier.strip_suffix('i')?, from)
        }
        ["cvt", modifier, to, from] if is_integer(from) => {
            (format!("from_{}", from.replace('s', "i")), modifier, to)
        }
        ["cvt", modifier, to, from] => (format!("to_{to}"), modifier, from),
        [operation, modifier, ty] => (operation.into(), modifier, ty),
        _ => return None,
    };
    Some((format!("{operation}_{}", direction(modifier)?), float))
}

extern "C" fn evaluate(function: &Function, a: u64, b: u64, c: u64) -> u64 {
    let args = function.args.iter().zip([a, b, c]);
    let args = Vec::from_iter(args.map(|(arg, bits)| Buffer::from_bits(arg.ty, &[bits])));
    function.eval(Isa::Fallback, &args)[0].bits(0)
}

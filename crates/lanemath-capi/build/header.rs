//! `lanemath.h`.

use lanemath::catalog::{Function, Parameter, Type};

pub fn source(functions: &[&Function]) -> String {
    let mut declarations = String::new();
    for types in functions.chunk_by(|a, b| a.name == b.name) {
        let summary = types[0].description.split_inclusive(". ").next().unwrap_or_default();
        declarations += &format!("\n/* {} */\n", summary.trim_end());
        declarations.extend(types.iter().copied().map(declare));
    }
    include_str!("header_frame.h").replace("\n/* FUNCTIONS */\n", &declarations)
}

fn declare(function: &Function) -> String {
    let value = |arg: &Parameter| format!("{} {}", c_type(arg.ty), arg.name);
    let input = |arg: &Parameter| format!("const {} *{}", c_type(arg.ty), arg.name);
    let output = |result: &Parameter| format!("{} *out_{}", c_type(result.ty), result.name);
    let scalar: Vec<_> =
        function.args.iter().map(value).chain(function.results[1..].iter().map(output)).collect();
    let array: Vec<_> =
        function.args.iter().map(input).chain(function.results.iter().map(output)).collect();
    let (symbol, returned) = (function.symbol(), c_type(function.results[0].ty));
    format!(
        "{returned} {symbol}({});\nvoid {symbol}_array({}, size_t count);\n",
        scalar.join(", "),
        array.join(", ")
    )
}

fn c_type(ty: Type) -> String {
    match ty {
        Type::F32 => "float".into(),
        Type::F64 => "double".into(),
        Type::Bool => "bool".into(),
        Type::I32 | Type::I64 => format!("int{}_t", 8 * ty.size()),
        Type::U32 | Type::U64 => format!("uint{}_t", 8 * ty.size()),
        _ => format!("lanemath_{ty}"),
    }
}

//! C that applies a function of the header to row `i` of the columns `c0`, `c1` and so on.

use lanemath::catalog::{Function, Type};
use lanemath_emit::c::type_name;

/// The columns of the arguments, then those of the results. `space` qualifies their pointers.
pub fn statements(function: &Function, space: &str) -> String {
    let cell = |column: usize, ty| {
        // OpenCL does not say how large a `bool` is.
        let ty = if ty == Type::Bool { "unsigned char".into() } else { type_name(ty) };
        format!("(({space} {ty} *)c{column})[i]")
    };
    let args = function.args.iter().enumerate().map(|(column, arg)| cell(column, arg.ty));
    let (args, column) = (args.collect::<Vec<_>>().join(", "), function.args.len());
    let (first, name) = (cell(column, function.results[0].ty), function.symbol());
    match function.results.get(1) {
        None => format!("{first} = {name}({args});"),
        Some(second) => format!(
            "{} second; {first} = {name}({args}, &second); {} = second;",
            type_name(second.ty),
            cell(column + 1, second.ty)
        ),
    }
}

//! `liblanemath_c` disturbs nothing in a program, and nothing in a program disturbs it.

use lanemath::Isa;
use lanemath::catalog::{self, Function, Parameter, Type};

use crate::{array_types, build, output_of, pkg_config, program, source, write};

/// C that defines a function's two forms, and its row in `any_modes.c`'s table.
fn forms(function: &Function) -> (String, String) {
    let symbol = function.symbol();
    let count = function.args.len();
    let column = |(index, ty)| match index {
        _ if index < count => format!("(({ty} *)&in[{index}])"),
        _ => format!("(({ty} *)&out[{}])", index - count),
    };
    let columns: Vec<_> = array_types(&symbol).into_iter().enumerate().map(column).collect();
    let values = columns[..count].iter().map(|column| format!("{column}[i]"));
    let pointers = columns[count + 1..].iter().map(|column| format!("{column} + i"));
    let definitions = format!(
        "static void scalar_{symbol}(void) {{ for (int i = 0; i < ROWS; i++) {}[i] = {symbol}({}); }}\n\
         static void array_{symbol}(void) {{ {symbol}_array({}, ROWS); }}\n",
        columns[count],
        values.chain(pointers).collect::<Vec<_>>().join(", "),
        columns.join(", ")
    );
    // Beside a float, an integer may be a number of steps.
    let kind = |arg: &Parameter| match arg.ty {
        Type::I32 if count > 1 => "n".into(),
        ty => ty.part().size().to_string(),
    };
    let kinds: String = function.args.iter().map(kind).collect();
    (
        definitions,
        format!("{{\"{function}\", \"{kinds}\", {{scalar_{symbol}, array_{symbol}}}}},\n"),
    )
}

#[test]
fn every_function_works_in_any_modes_and_on_a_small_stack() {
    let functions = catalog::functions();
    let (definitions, rows): (String, String) = functions.iter().copied().map(forms).unzip();
    let table = format!("static const __typeof__(*function) FUNCTIONS[] = {{\n{rows}}};\n");
    write("any_modes.inc", &(definitions + &table));
    let built = build("any_modes", &source("any_modes.c"), &pkg_config("lanemath"));
    for isa in Isa::ALL.iter().filter(|isa| isa.is_available()) {
        let output = output_of(program(&built).env("LANEMATH_ISA", isa.name()));
        assert_eq!(output, format!("{} functions, 0 failures\n", functions.len()));
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn modes_that_the_c_library_has_set_change_nothing() {
    let built = build("caller_modes", &source("caller_modes.c"), "-llanemath_c -lm");
    output_of(&mut program(&built));
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_first_call_may_be_interrupted() {
    for name in ["fork_during_first_call", "signal_during_first_call"] {
        let built = build(name, &source(&format!("{name}.c")), "-llanemath_c -pthread");
        output_of(&mut program(&built));
    }
}

#[test]
fn no_call_allocates() {
    let built = build("no_allocation", &source("no_allocation.c"), "-llanemath_c -llanemath_m");
    for setting in ["", "scalar", "mistyped"] {
        output_of(program(&built).env("LANEMATH_ISA", setting));
    }
}

//! Every function of `liblanemath_c`, in each way that it can be called.

use lanemath::Isa;
use lanemath::catalog::{self, Buffer, Function, Type};

use crate::{array_types, build, output_of, pkg_config, program, write};

const ROWS: usize = 3;

/// C that calls `function` as a scalar, on arrays, in place and on nothing, and checks each result.
fn calls(function: &Function) -> String {
    let symbol = function.symbol();
    let c_types = array_types(&symbol);

    let columns = function.args.iter().enumerate().map(|(index, arg)| arguments(arg.ty, index));
    let args: Vec<_> = columns.collect();
    let results = function.eval(Isa::Fallback, &args);
    let mut code = String::from("{\n");
    for (index, (column, ty)) in args.iter().chain(&results).zip(&c_types).enumerate() {
        let bytes: String = column.as_bytes().iter().map(|byte| format!("\\x{byte:02x}")).collect();
        code += &format!(
            "{ty} v{index}[{ROWS}], r{index}[{ROWS}]; memcpy(v{index}, \"{bytes}\", sizeof v{index}); (void)r{index};\n"
        );
    }
    let (first, end) = (args.len(), args.len() + results.len());
    let list = |range: std::ops::Range<usize>, form: &str| {
        range.map(|i| form.replace('#', &i.to_string())).collect::<String>()
    };
    let check = list(first..end, &format!("CHECK(r#, v#, \"{function}\"); "));

    let scalar_args = list(0..first, ", v#[i]") + &list(first + 1..end, ", &r#[i]");
    code += &format!(
        "for (int i = 0; i < {ROWS}; i++) r{first}[i] = {symbol}({}); {check}\n",
        &scalar_args[2..]
    );
    let outputs = list(first..end, "r#, ");
    code += &format!("{symbol}_array({}{outputs}{ROWS}); {check}\n", list(0..first, "v#, "));
    if args[0].ty() == results[0].ty() {
        code += &format!(
            "memcpy(r{first}, v0, sizeof v0); {symbol}_array(r{first}, {}{outputs}{ROWS}); {check}\n",
            list(1..first, "v#, ")
        );
    }
    code + &format!("{symbol}_array({}0);\n}}\n", list(0..end, "NULL, "))
}

/// Small positive numbers, different for each argument.
fn arguments(ty: Type, position: usize) -> Buffer {
    let part = |index: usize| {
        let value = 0.3 + 0.11 * index as f32 + 1.3 * position as f32;
        match ty.part() {
            Type::F16 => lanemath::f16::from_f32(value).to_bits().into(),
            Type::BF16 => lanemath::bf16::from_f32(value).to_bits().into(),
            Type::F32 => value.to_bits().into(),
            Type::F64 => f64::from(value).to_bits(),
            _ => index as u64 + 2,
        }
    };
    Buffer::from_bits(ty, &(0..ROWS * ty.parts()).map(part).collect::<Vec<_>>())
}

#[test]
fn every_symbol_gives_its_function_on_every_instruction_set() {
    let body: String = catalog::functions().iter().copied().map(calls).collect();
    let check = "#define CHECK(got, want, name) if (memcmp(got, want, sizeof got)) puts(name); memset(got, 1, sizeof got)";
    let includes = "#include <lanemath.h>\n#include <stdio.h>\n#include <string.h>";
    let source = write(
        "calls.c",
        &format!("{includes}\n{check}\nint main(void) {{\n{body}puts(\"done\");\n}}\n"),
    );
    let flags = format!("-Wextra -pedantic -Wno-misleading-indentation {}", pkg_config("lanemath"));
    let calls = build("calls", &source, &flags);
    for isa in Isa::ALL {
        assert_eq!(output_of(program(&calls).env("LANEMATH_ISA", isa.name())), "done\n", "{isa}");
    }
    let mistyped = program(&calls).env("LANEMATH_ISA", "avx3").output().unwrap();
    assert_eq!(mistyped.stdout, b"done\n");
    assert!(String::from_utf8_lossy(&mistyped.stderr).contains("ignoring LANEMATH_ISA=\"avx3\""));
}

//! C programs, built against the header and the libraries.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use lanemath::Isa;
use lanemath::catalog::{self, Buffer, Function, Type};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Installs the library that cargo has put beside this test.
fn install() -> tempfile::TempDir {
    let prefix = tempfile::tempdir().unwrap();
    let built = env::current_exe().unwrap().with_file_name("");
    output_of(Command::new(format!("{CRATE}/install")).arg(prefix.path()).arg(built));
    prefix
}

fn build(prefix: &Path, compiler: &[&str], source: &Path, statically: bool) -> PathBuf {
    let mut pkg_config = Command::new("pkg-config");
    pkg_config
        .env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig"))
        .args(["--cflags", "--libs", "lanemath"]);
    if statically {
        pkg_config.arg("--static");
        fs::remove_file(prefix.join("lib/liblanemath_c.so")).unwrap();
    }
    let program = prefix.join("program");
    let mut command = Command::new(compiler[0]);
    command.args(&compiler[1..]).args(["-Wall", "-Wextra", "-pedantic", "-Werror"]).arg(source);
    command.args(output_of(&mut pkg_config).split_whitespace()).arg("-o").arg(&program);
    output_of(command.arg(format!("-Wl,-rpath,{}/lib", prefix.display())));
    program
}

#[test]
fn the_example_runs_as_c_and_cpp_shared_and_static() {
    let prefix = install();
    let example = Path::new(CRATE).join("examples/softmax.c");
    for (compiler, statically) in
        [(["c++", "-xc++"], false), (["cc", "-std=c99"], false), (["cc", "-std=c99"], true)]
    {
        let program = build(prefix.path(), &compiler, &example, statically);
        assert_eq!(output_of(&mut Command::new(program)), "0.0900\n0.2447\n0.6652\n0.0000\n");
    }
}

const ROWS: usize = 3;

/// C that calls `function` as a scalar, on arrays, in place and on nothing, and checks each result.
fn calls(function: &Function) -> String {
    let symbol = format!("lanemath_{}_{}", function.name, function.ty);
    let declaration = lanemath_c::HEADER
        .lines()
        .find(|line| line.contains(&format!(" {symbol}_array(")))
        .unwrap();
    let parameters = declaration.split_once('(').unwrap().1.replace("const ", "");
    let c_types: Vec<_> =
        parameters.split(", ").map(|parameter| parameter.split(' ').next().unwrap()).collect();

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
    let prefix = install();
    let body: String = catalog::functions().iter().copied().map(calls).collect();
    let source = prefix.path().join("calls.c");
    let check = "#define CHECK(got, want, name) if (memcmp(got, want, sizeof got)) puts(name); memset(got, 1, sizeof got)";
    let includes = "#include <lanemath.h>\n#include <stdio.h>\n#include <string.h>";
    fs::write(
        &source,
        format!("{includes}\n{check}\nint main(void) {{\n{body}puts(\"done\");\n}}\n"),
    )
    .unwrap();
    let program = build(prefix.path(), &["cc", "-Wno-misleading-indentation"], &source, false);
    for isa in Isa::ALL {
        assert_eq!(
            output_of(Command::new(&program).env("LANEMATH_ISA", isa.name())),
            "done\n",
            "{isa}"
        );
    }
    let mistyped = Command::new(&program).env("LANEMATH_ISA", "avx3").output().unwrap();
    assert_eq!(mistyped.stdout, b"done\n");
    assert!(String::from_utf8_lossy(&mistyped.stderr).contains("ignoring LANEMATH_ISA=\"avx3\""));
}

//! The names of `liblanemath_m`.

use std::path::PathBuf;
#[cfg(target_arch = "x86_64")]
use std::process::Command;
use std::sync::LazyLock;

use lanemath::Isa;
use lanemath::catalog::{self, Parameter, Tier, Type};
use lanemath_m_names::{Architecture, CType, Precision, Symbol, symbols};

use crate::{build, output_of, program, source, write};

const ARCHITECTURE: Architecture =
    if cfg!(target_arch = "x86_64") { Architecture::X86_64 } else { Architecture::Aarch64 };

fn element(symbol: &Symbol) -> Type {
    match symbol.precision {
        Precision::Single => Type::F32,
        Precision::Double => Type::F64,
    }
}

/// The usual names of the functions in this build.
fn functions() -> impl Iterator<Item = Symbol> {
    let is_built = |it: &Symbol| it.in_catalog().is_some();
    symbols()
        .filter(move |it| !it.is_alias && (option_env!("LANEMATH_ONLY").is_none() || is_built(it)))
}

/// Each of [`functions`], once for each tier in which it has names of its own.
fn forms() -> impl Iterator<Item = (Symbol, Tier)> {
    let correct = functions().filter(|it| it.correct_name().is_some());
    functions().map(|it| (it, Tier::Portable)).chain(correct.map(|it| (it, Tier::Correct)))
}

fn names(symbol: &Symbol, tier: Tier) -> Vec<String> {
    let libms = (tier == Tier::Portable).then(|| symbol.name.clone());
    libms.into_iter().chain([symbol.name_in(tier)]).collect()
}

/// The function of `liblanemath_c` that can be called in the place of `symbol`.
fn twin(symbol: &Symbol, tier: Tier) -> Option<String> {
    let own = match symbol.correct_forms().filter(|_| tier == Tier::Correct) {
        Some(forms) => catalog::find(forms[0], element(symbol))?,
        None => symbol.in_catalog()?,
    };
    let kind = |parameter: &Parameter| match parameter.ty {
        Type::I32 => (CType::Int, CType::IntPointer),
        Type::C32 | Type::C64 => (CType::Complex, CType::Void),
        _ => (CType::Real, CType::RealPointer),
    };
    let args =
        own.args.iter().map(|it| kind(it).0).chain(own.results[1..].iter().map(|it| kind(it).1));
    // `ilogb` has the platform's results for a zero and a NaN.
    let is_alike = symbol.function.result == kind(&own.results[0]).0
        && args.eq(symbol.function.args.iter().copied())
        && own.name != "ilogb";
    is_alike.then(|| format!("\"{}\"", own.symbol()))
}

/// C that calls a function of `symbol`'s type on words, and its row in `scalar_names.c`'s table.
fn scalar_row(symbol: &Symbol, tier: Tier) -> (String, String) {
    let Symbol { name, function, precision, .. } = symbol;
    let real = if *precision == Precision::Single { 'f' } else { 'd' };
    let (store, mut results) = match function.result {
        CType::Void => ("@".into(), String::new()),
        CType::Real => (format!("r[0].{real} = @"), "r".into()),
        CType::Complex => (
            format!("__auto_type z = @; r[0].{real} = __real__ z, r[1].{real} = __imag__ z"),
            "rr".into(),
        ),
        CType::Int | CType::Long | CType::LongLong => ("r[0].n = @".into(), "n".into()),
        CType::RealPointer | CType::IntPointer => panic!("{name} returns a pointer"),
    };
    let (mut args, mut values) = (String::new(), Vec::new());
    for ty in function.args {
        let (arg, result) = (args.len(), results.len());
        let (value, takes, gives) = match ty {
            CType::Real => (format!("a[{arg}].{real}"), "r", ""),
            CType::Complex => {
                (format!("__builtin_complex(a[{arg}].{real}, a[{arg} + 1].{real})"), "rr", "")
            }
            CType::Int | CType::Long | CType::LongLong => {
                (format!("a[{arg}].n"), if arg == 0 { "o" } else { "n" }, "")
            }
            CType::RealPointer => (format!("&r[{result}].{real}"), "", "r"),
            CType::IntPointer => (format!("&r[{result}].i"), "", "n"),
            CType::Void => panic!("{name} takes a void"),
        };
        values.push(value);
        args += takes;
        results += gives;
    }
    let call = format!("(({})f)({})", symbol.prototype("(*)"), values.join(", "));
    let names = function.symbols(*precision).flat_map(|it| names(&it, tier));
    let names: String = names.map(|name| format!("\"{name}\", ")).collect();
    let caller = format!("call_{}", symbol.name_in(tier));
    (
        format!(
            "static void {caller}(void *f, const Word *a, Word *r) {{ {}; }}\n",
            store.replace('@', &call)
        ),
        format!(
            "{{\"{}\", \"{name}\", \"{args}\", \"{results}\", {}, {{{names}}}, {}, {}, {caller}}},\n",
            function.name,
            twin(symbol, tier).unwrap_or("NULL".into()),
            real == 'f',
            function.is_exact
        ),
    )
}

#[test]
fn scalar_names_agree_with_glibc_on_errors_and_work_in_any_modes() {
    let (calls, rows): (String, String) = forms().map(|(it, tier)| scalar_row(&it, tier)).unzip();
    write(
        "scalar_names.inc",
        &format!("{calls}static const Function FUNCTIONS[] = {{\n{rows}}};\n"),
    );
    let built = build(
        "scalar_names",
        &source("scalar_names.c"),
        "-O1 -frounding-math -fsignaling-nans -lm -ldl",
    );
    for isa in [Isa::Scalar, Isa::Fallback] {
        let output = output_of(program(&built).arg("2000").env("LANEMATH_ISA", isa.name()));
        assert_eq!(output, format!("{} functions, 0 failures\n", forms().count()));
    }
}

#[test]
fn errors_are_reported_and_may_trap() {
    let built =
        build("errors", &source("errors.c"), "-fno-builtin -Wno-unused-value -llanemath_m -lm");
    output_of(&mut program(&built));
}

static VECTOR_NAMES: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut rows = String::new();
    for (symbol, tier) in forms() {
        for form in symbol.vector_forms(ARCHITECTURE) {
            let (prefix, lanes, size) =
                (&form.prefix, form.lanes.unwrap_or(0), element(&symbol).size());
            let (class, args) = (&prefix[4..5], symbol.function.args.len());
            for name in names(&symbol, tier) {
                rows += &format!(
                    "{{\"{prefix}{name}\", \"{name}\", '{class}', {lanes}, {size}, {args}}},\n"
                );
            }
        }
    }
    write("vector_names.inc", &rows);
    build("vector_names", &source("vector_names.c"), "-O1 -fno-strict-aliasing -lm -ldl")
});

#[test]
fn vector_names_agree_with_scalar_ones_in_any_modes() {
    for isa in [Isa::Avx512, Isa::Avx2, Isa::Fallback] {
        let vectors = if isa == Isa::Fallback { "14" } else { "140" };
        let output = output_of(program(&VECTOR_NAMES).arg(vectors).env("LANEMATH_ISA", isa.name()));
        println!("at most {isa}: {output}");
        assert!(output.starts_with("classes b") || output.starts_with("classes n"), "{output}");
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn vector_names_need_only_their_own_instructions() {
    for (processor, classes) in [("Nehalem", "b"), ("SandyBridge", "bc")] {
        let mut qemu = Command::new("qemu-x86_64");
        let output = output_of(qemu.args(["-cpu", processor]).arg(&*VECTOR_NAMES).arg("2"));
        assert!(output.starts_with(&format!("classes {classes}: ")), "{output}");
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn every_name_of_libmvec_is_listed() {
    let path = output_of(Command::new("cc").arg("-print-file-name=libmvec.so.1"));
    let table = output_of(Command::new("readelf").args(["--wide", "--dyn-syms", path.trim()]));
    let names = table.split([' ', '@']).filter(|word| word.starts_with("_ZGV"));
    let listed: Vec<_> = lanemath_m_names::renames(ARCHITECTURE).map(|(name, _)| name).collect();
    let (found, missing): (Vec<_>, Vec<_>) =
        names.partition(|name| listed.iter().any(|it| it == name));
    assert!(found.contains(&"_ZGVdN8v_expf") && missing.is_empty(), "{missing:?}");
}

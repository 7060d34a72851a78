//! The same outcome on every LLVM.

use std::process::Command;

use lanemath_link::{Error, Format, Kind, Llvm, Source};

use crate::support::{self, example, module, options, text};
use crate::{assert_ptxas_accepts, llvms, run};

#[test]
fn version_dependent_examples_compile_with_nothing_undefined() {
    for llvm in llvms() {
        for name in
            ["ldexp_frexp.ll", "legacy_ldexp.ll", "ocml_typed_pointers.ll", "clamp_fmed3.ll"]
        {
            let hsaco = support::link(llvm, &example(name), "gfx90a", Format::Hsaco);
            assert_eq!(support::undefined_symbols(&hsaco), [""; 0], "{name}, {llvm}");
            // In the ELF header, ABI version 3 stands for code object version 5.
            assert_eq!(hsaco[8], 3, "{name}, {llvm}");
            assert!(!llvm.check(&example(name), &options("gfx90a")).unwrap().has_errors());
        }
    }
}

/// A function for each math intrinsic in each of `types`, such as `("<2 x float>", "v2f32")`.
fn every_intrinsic(types: &[(&str, &str)]) -> String {
    let unary = "fabs floor ceil trunc rint nearbyint round roundeven canonicalize sqrt exp exp2 exp10 \
        log log2 log10 sin cos tan asin acos atan sinh cosh tanh";
    let binary = "copysign minnum maxnum minimum maximum minimumnum maximumnum pow atan2";
    let mut text = String::new();
    for &(ty, suffix) in types {
        let lanes = |scalar: &str| {
            if ty.starts_with('<') { format!("<2 x {scalar}>") } else { scalar.into() }
        };
        let (ints, int_suffix) =
            (lanes("i32"), if ty.starts_with('<') { ".v2i32" } else { ".i32" });
        let mut add = |base: &str, more: &str, result: &str, parameters: &[&str]| {
            let named = |prefix| {
                Vec::from_iter((0..).zip(parameters).map(|(i, ty)| format!("{ty} {prefix}{i}")))
                    .join(", ")
            };
            let (callee, list) = (format!("@llvm.{base}.{suffix}{more}"), named("%a"));
            let arguments =
                if base == "is.fpclass" { list.replace("%a1", "613") } else { list.clone() };
            text += &format!(
                "define {result} @{}_{suffix}({list}) {{ %r = call {result} {callee}({arguments}) ret {result} %r }}
                declare {result} {callee}({})\n",
                base.replace('.', "_"),
                parameters.join(", ")
            );
        };
        unary.split_whitespace().for_each(|base| add(base, "", ty, &[ty]));
        binary.split_whitespace().for_each(|base| add(base, "", ty, &[ty, ty]));
        ["sincos", "sincospi", "modf"]
            .into_iter()
            .for_each(|base| add(base, "", &format!("{{ {ty}, {ty} }}"), &[ty]));
        add("fma", "", ty, &[ty; 3]);
        add("powi", ".i32", ty, &[ty, "i32"]);
        add("ldexp", int_suffix, ty, &[ty, &ints]);
        add("frexp", int_suffix, &format!("{{ {ty}, {ints} }}"), &[ty]);
        add("is.fpclass", "", &lanes("i1"), &[ty, "i32"]);
    }
    text
}

#[test]
fn every_math_intrinsic_is_rewritten_into_what_that_llc_compiles() {
    let body = every_intrinsic(&[("half", "f16"), ("<2 x float>", "v2f32"), ("double", "f64")])
        + "declare <2 x half> @llvm.canonicalize.v2f16(<2 x half>)
        define <2 x half> @pair(<2 x half> %x) {
          %r = call <2 x half> @llvm.canonicalize.v2f16(<2 x half> %x) ret <2 x half> %r }";
    for llvm in llvms() {
        for target in ["gfx90a", "sm_80"] {
            let rewritten = llvm.rewrite(
                &module(target, &body),
                Format::Bitcode,
                Some(&target.parse().unwrap()),
            );
            let bitcode =
                rewritten.unwrap_or_else(|error| panic!("{target}, {llvm}: {error}")).bytes;
            let code = crate::llc(llvm, target, &["-O1"], &bitcode);
            let calls =
                code.lines().filter(|line| line.contains(".extern") || line.contains("@gotpcrel"));
            assert_eq!(Vec::from_iter(calls), [""; 0], "{target}, {llvm}");
            if target == "sm_80" {
                assert_ptxas_accepts(code.as_bytes(), target);
            }
        }
    }
}

#[test]
fn a_misspelt_or_misdeclared_intrinsic_is_an_error_on_every_version() {
    for llvm in llvms() {
        for (name, exponent, kind) in
            [("ldxep", "i32", Kind::UnknownIntrinsic), ("ldexp", "float", Kind::WrongSignature)]
        {
            let body = format!(
                "define float @f(float %x, {exponent} %n) {{ %r = call float @llvm.{name}.f32.i32(float %x, {exponent} %n) ret float %r }}
                declare float @llvm.{name}.f32.i32(float, {exponent})"
            );
            let report = llvm.check(&module("gfx90a", &body), &options("gfx90a")).unwrap();
            assert!(
                matches!(&report.findings[..], [only] if only.kind == kind),
                "{llvm}: {report:?}"
            );
        }
    }
}

#[test]
fn flags_are_seen_and_removed_on_every_version() {
    let body = "define float @f(float %x) { %p = fmul fast float %x, %x %r = fadd fast float %p, 1.0 ret float %r }";
    for llvm in llvms() {
        let (kernel, mut options) = (module("sm_80", body), options("sm_80"));
        let report = llvm.check(&kernel, &options).unwrap();
        assert_eq!(
            Vec::from_iter(report.findings.iter().map(|found| found.kind)),
            [Kind::Contraction, Kind::FastMath]
        );
        options.strict = true;
        let ptx = text(llvm.link(&kernel, Format::Ptx, &options).unwrap().bytes);
        assert!(ptx.contains("mul.rn.f32") && ptx.contains("add.rn.f32"), "{llvm}: {ptx}");
    }
}

#[test]
fn llvm_15_keeps_typed_pointers_and_takes_libraries_of_either_kind() {
    let llvm = Llvm::find_version(15).unwrap();
    let kernel = module("sm_80", "define void @f(float* %p) { %x = load float, float* %p
        %y = call float @sinf(float %x) store float %y, float* %p call void @other(float* %p) ret void }
        declare float @sinf(float) declare void @other(float*)");
    let ir = text(support::link(llvm, &kernel, "sm_80", Format::Ir));
    assert!(ir.contains("float* ") && !ir.contains(" ptr"), "{ir}");
    let mut options = options("sm_80");
    options.libraries.push(module("sm_80", "define void @other(ptr %p) { ret void }"));
    assert_ptxas_accepts(&llvm.link(&kernel, Format::Ptx, &options).unwrap().bytes, "sm_80");
}

#[test]
fn newer_bitcode_is_refused_with_both_versions() {
    let oldest = Llvm::find_version(15).unwrap();
    for writer in llvms().into_iter().filter(|llvm| llvm.major() > 15) {
        let bitcode =
            Source::new("k.bc", writer.assemble(&example("wrap_phase_nvptx.ll")).unwrap()).unwrap();
        let error = oldest.link(&bitcode, Format::Ptx, &options("sm_80")).unwrap_err();
        assert!(
            matches!(error, Error::NewerBitcode { written_by, loaded: 15, .. } if written_by == writer.major())
        );
        assert!(error.to_string().contains(&format!("--llvm {}", writer.major())));
    }
}

#[test]
fn we_know_which_processors_each_llvm_has() {
    let listed = |major: u32| -> Vec<String> {
        let help =
            |triple| run(Command::new(format!("llc-{major}")).args(["-mcpu=help", triple]), b"");
        let text = help("-mtriple=amdgcn") + &help("-mtriple=nvptx64");
        let names = text
            .lines()
            .filter(|line| line.ends_with(" processor."))
            .filter_map(|line| line.split_whitespace().next());
        let is_supported =
            |name: &&str| !["gfx6", "gfx7", "sm_2"].iter().any(|old| name.starts_with(old));
        names
            .filter(|name| name.starts_with("gfx") || name.starts_with("sm_"))
            .filter(is_supported)
            .map(String::from)
            .collect()
    };
    let mut lists = Vec::from_iter((15..=crate::NEWEST_LLC).map(listed));
    // What LLVM 23's library prints for the processor `help`, beyond LLVM 22's list.
    let added =
        "gfx1154 gfx1170 gfx1171 gfx1172 gfx1310 gfx11-7-generic gfx12-5-generic gfx13-generic";
    lists.push(
        [lists[lists.len() - 1].clone(), added.split(' ').map(String::from).collect()].concat(),
    );
    let all: std::collections::BTreeSet<&String> = lists.iter().flatten().collect();
    assert!(all.len() > 70);
    for llvm in llvms() {
        let list = &lists[llvm.major() as usize - 15];
        for &name in &all {
            let outcome = llvm.link(&module(name, ""), Format::Assembly, &options(name));
            assert_eq!(outcome.is_ok(), list.contains(name), "{name}, {llvm}: {outcome:?}");
        }
    }
}

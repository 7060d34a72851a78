use lanemath_link::{Error, Format, Kind, Output};

use crate::support::{audit, module, options, text};
use crate::{LLVM, function, linked};

fn strictly(target: &str, body: &str, format: Format) -> Result<Output, Error> {
    let mut options = options(target);
    options.strict = true;
    LLVM.link(&module(target, body), format, &options)
}

#[test]
fn each_loose_operation_becomes_its_exact_twin() {
    let (sin, log, quotient) = (
        "call float @llvm.sin.f32(float %x)",
        "call float @llvm.log.f32(float %x)",
        "fdiv float %x, %y",
    );
    let sum = "call float @sum(float %x, float %y)";
    let helpers = "define internal float @sum(float %x, float %y) { %p = fmul float %x, %y %r = fadd float %p, %y ret float %r }
        define internal float @fused(float %x, float %y) { %p = fmul fast float %x, %y %r = fadd fast float %p, %y ret float %r }
        declare float @__nv_fast_logf(float) declare float @__ocml_native_log_f32(float)
        declare float @_Z10native_logf(float) declare float @_Z11half_divideff(float, float)";
    for (target, loose, exact) in [
        ("sm_80", "call float @llvm.nvvm.sin.approx.ftz.f(float %x)", sin),
        ("sm_80", "call afn float @llvm.sin.f32(float %x)", sin),
        ("sm_80", "call float @__nv_fast_logf(float %x)", log),
        (
            "sm_80",
            "call float asm \"div.full.f32 $0, $1, $2;\", \"=f,f,f\"(float %x, float %y)",
            quotient,
        ),
        (
            "sm_80",
            "call float @llvm.nvvm.add.rz.ftz.f(float %x, float %y)",
            "call float @llvm.nvvm.add.rz.f(float %x, float %y)",
        ),
        ("sm_80", "call float @fused(float %x, float %y)", sum),
        ("gfx942", "call float @llvm.fmuladd.f32(float %x, float %y, float %y)", sum),
        ("gfx942", "call float @llvm.amdgcn.rcp.f32(float %x)", "fdiv float 1.0, %x"),
        (
            "gfx942",
            "call float @llvm.amdgcn.sqrt.f32(float %x)",
            "call float @llvm.sqrt.f32(float %x)",
        ),
        ("gfx942", "fdiv float %x, %y, !fpmath !{float 2.5}", quotient),
        ("gfx942", "call float @__ocml_native_log_f32(float %x)", log),
        ("gfx942", "call float @_Z10native_logf(float %x)", log),
        ("gfx942", "call float @_Z11half_divideff(float %x, float %y)", quotient),
    ] {
        let code =
            strictly(target, &(function("float", loose) + helpers), Format::Assembly).unwrap();
        assert_eq!(
            text(code.bytes),
            linked(target, &(function("float", exact) + helpers), Format::Assembly),
            "{loose}"
        );
    }
}

#[test]
fn flushing_is_warned_of_or_undone() {
    let body = function("float", "call float @llvm.exp.f32(float %x)")
        + "attributes #0 = { \"denormal-fp-math-f32\"=\"preserve-sign,preserve-sign\" }";
    let plain = LLVM.link(&module("sm_80", &body), Format::Ptx, &options("sm_80")).unwrap();
    assert!(matches!(&plain.warnings[..], [only] if only.kind == Kind::FlushToZero));
    assert!(text(plain.bytes).contains(".ftz"));
    let strict = strictly("sm_80", &body, Format::Ptx).unwrap();
    assert_eq!(strict.warnings, []);
    assert_eq!(audit::ptx(&text(strict.bytes)), [""; 0]);
}

#[test]
fn names_and_strings_that_look_like_flags_are_kept() {
    let body = r#"@s = constant [21 x i8] c"a fast nofpclass(nan)"
        define nofpclass(nan inf) float @" fast "(float nofpclass(nan) %x) { %fast = fneg fast float %x ret float %fast }"#;
    let ir = text(strictly("sm_80", body, Format::Ir).unwrap().bytes);
    assert!(
        ir.contains(r#"c"a fast nofpclass(nan)""#) && ir.contains(r#"@" fast "(float %x)"#),
        "{ir}"
    );
    assert!(ir.contains("%fast = fneg float %x"), "{ir}");
}

#[test]
fn an_approximation_with_no_twin_is_an_error() {
    let body = function(
        "float",
        "call float asm \"ex2.approx.f32 $0, $1; neg.f32 $0, $0;\", \"=f,f\"(float %x)",
    );
    let error = strictly("sm_80", &body, Format::Ptx).unwrap_err();
    assert!(
        matches!(&error, Error::Kernel { findings, .. } if findings[0].kind == Kind::Approximation),
        "{error}"
    );
}

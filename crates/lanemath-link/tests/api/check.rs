use lanemath_link::{Format, Kind, Report, Severity, Subnormals};

use crate::support::{example, module, options};
use crate::{LLVM, function};

fn check(target: &str, body: &str) -> Report {
    LLVM.check(&module(target, body), &options(target)).unwrap()
}

fn kinds(report: &Report) -> Vec<Kind> {
    report.findings.iter().map(|finding| finding.kind).collect()
}

#[test]
fn a_clean_kernel_has_no_findings() {
    for (name, target) in
        [("black_scholes.ll", "sm_90"), ("ldexp_frexp.ll", "gfx90a"), ("legacy_ldexp.ll", "gfx90a")]
    {
        assert_eq!(LLVM.check(&example(name), &options(target)).unwrap().findings, []);
    }
}

#[test]
fn everything_is_reported_in_one_run_with_its_place() {
    let report = check(
        "gfx942",
        r#"
        define amdgpu_kernel void @k(float %x) #0 { call void @middle(float %x) ret void }
        define internal void @middle(float %x) { call void @leaf(float %x) ret void }
        define internal void @leaf(float %x) !dbg !3 {
          switch i32 0, label %next [ i32 1, label %next ]
        next:
          call void @missing(), !dbg !4
          call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
          call float @llvm.ldexpp.f32.i32(float %x, i32 1)
          call double @expf(double 1.0)
          %"fast" = fadd float %x, %x
          fmul contract float %x, %x
          fdiv arcp float %x, %x
          call float @llvm.amdgcn.rcp.f32(float %x)
          ret void
        }
        define internal void @dead() { call void @missing() ret void }
        declare void @missing()
        declare float @llvm.ldexpp.f32.i32(float, i32)
        declare double @expf(double)
        attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "amdgpu-ieee"="false" }
        !llvm.dbg.cu = !{!0}
        !llvm.module.flags = !{!2}
        !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
        !1 = !DIFile(filename: "k.hip", directory: "")
        !2 = !{i32 2, !"Debug Info Version", i32 3}
        !3 = distinct !DISubprogram(name: "leaf", file: !1, unit: !0, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition)
        !4 = !DILocation(line: 17, scope: !3)"#,
    );
    use Kind::*;
    let errors = [UnresolvedCall, ForeignIntrinsic, UnknownIntrinsic, WrongSignature];
    assert_eq!(
        kinds(&report),
        [errors, [FlushToZero, Contraction, FastMath, Approximation]].concat()
    );
    assert!(report.findings[4..].iter().all(|finding| finding.severity == Severity::Warning));

    let missing = &report.findings[0];
    assert_eq!(missing.call_chain, ["k", "middle", "leaf"]);
    assert_eq!(missing.location.as_ref().map(|at| (&*at.file, at.line)), Some(("k.hip", 17)));
    assert_eq!(report.findings[2].remedy, "did you mean `llvm.ldexp.f32.i32`?");
    assert!(report.findings[3].remedy.contains("float (float)"), "{}", report.findings[3]);

    let [modes] = &report.kernels[..] else { panic!() };
    assert_eq!(
        (modes.ieee, modes.subnormals_f32, modes.subnormals_f64),
        (Some(false), Subnormals::Flushed, Subnormals::Kept)
    );
}

#[test]
fn a_wrong_signature_is_found_in_an_intrinsic_and_in_a_call() {
    for (call, declaration) in [
        (
            "call float @llvm.ldexp.f32.i32(float %x, float %y)",
            "declare float @llvm.ldexp.f32.i32(float, float)",
        ),
        ("call float @expf(float %x, float %y)", "declare float @expf(float)"),
    ] {
        assert_eq!(
            kinds(&check("gfx942", &(function("float", call) + declaration))),
            [Kind::WrongSignature]
        );
    }
}

#[test]
fn what_only_code_generation_notices_is_an_error_too() {
    let body = function("i32", "call i32 @llvm.nvvm.redux.sync.add(i32 %x, i32 %y)");
    assert_eq!(kinds(&check("sm_50", &body)), [Kind::DoesNotCompile]);
    assert_eq!(kinds(&check("sm_80", &body)), []);
}

#[test]
fn the_ieee_mode_follows_convention_attribute_and_processor() {
    let body = "define void @plain() { ret void }
        define amdgpu_ps void @shader() { ret void }
        define amdgpu_ps void @asks() \"amdgpu-ieee\"=\"true\" { ret void }
        define amdgpu_gfx void @graphics() { ret void }";
    let modes =
        |target| Vec::from_iter(check(target, body).kernels.iter().flat_map(|modes| modes.ieee));
    assert_eq!(modes("gfx1100"), [true, false, true, true]);
    assert_eq!(modes("gfx1200"), [true; 4]);
}

#[test]
fn old_style_annotations_mark_kernels() {
    let body = "define void @k() { ret void } define void @other() { ret void }
        !nvvm.annotations = !{!0}  !0 = !{ptr @k, !\"kernel\", i32 1}";
    assert_eq!(Vec::from_iter(check("sm_80", body).kernels.iter().map(|modes| &modes.name)), ["k"]);
}

#[test]
fn rewrite_leaves_what_compiles_and_supplies_what_does_not() {
    let rewritten = |target: &str, body: &str| {
        let output =
            LLVM.rewrite(&module(target, body), Format::Ir, Some(&target.parse().unwrap()));
        crate::support::text(output.unwrap().bytes)
    };
    let body =
        function("double", "call double @llvm.sin.f64(double %x)\n call double @exp(double %y)")
            + "declare double @exp(double)";
    let ir = rewritten("gfx942", &body);
    assert!(!ir.contains("llvm.sin") && ir.contains("call double @exp("), "{ir}");
    assert!(
        rewritten("gfx942", &function("float", "call float @llvm.sin.f32(float %x)"))
            .contains("call float @llvm.sin.f32")
    );

    let legacy =
        LLVM.rewrite(&example("legacy_ldexp.ll"), Format::Ir, Some(&"gfx90a".parse().unwrap()));
    let ir = crate::support::text(legacy.unwrap().bytes);
    assert!(!ir.contains("amdgcn.ldexp"), "{ir}");
    assert!(
        ["f16", "f32", "f64"]
            .iter()
            .all(|ty| ir.matches(&format!("@llvm.ldexp.{ty}.i32(")).count() == 2)
    );
}

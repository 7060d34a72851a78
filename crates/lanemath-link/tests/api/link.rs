use lanemath_link::{Error, Format, Kind, Source};

use crate::support::{self, audit, example, module, options, text};
use crate::{LLVM, function, linked, refusal};

#[test]
fn nvidia_examples_have_only_exact_instructions() {
    for name in ["black_scholes.ll", "oscillator_f32_nvptx.ll", "wrap_phase_nvptx.ll"] {
        for target in ["sm_80", "sm_90"] {
            let ptx = text(support::link(*LLVM, &example(name), target, Format::Ptx));
            assert!(ptx.contains(&format!(".target {target}\n")) && ptx.contains("fma.rn."));
            assert!(!ptx.contains(".extern"), "{name}");
            assert_eq!(audit::ptx(&ptx), [""; 0], "{name}");
        }
    }
}

#[test]
fn amd_example_is_exact_and_complete() {
    let kernel = example("oscillator_f32_amdgcn.ll");
    for target in ["gfx90a", "gfx942", "gfx1100"] {
        let assembly = text(support::link(*LLVM, &kernel, target, Format::Assembly));
        assert!(assembly.contains(&format!("amdhsa--{target}\"")));
        assert!(assembly.contains(".amdhsa_code_object_version 5"));
        assert_eq!(audit::amd(&assembly), [""; 0]);
        for format in [Format::Object, Format::Hsaco] {
            assert_eq!(
                support::undefined_symbols(&support::link(*LLVM, &kernel, target, format)),
                [""; 0]
            );
        }
    }
}

#[test]
fn the_audits_catch_what_the_kernel_itself_asks_for() {
    let flush = "attributes #0 = { \"denormal-fp-math-f32\"=\"preserve-sign\" }";
    let kernel = "define amdgpu_kernel void @k() #0 { ret void }\n";
    let on_nvidia = |operation, rest: &str| {
        linked("sm_80", &(function("float", operation) + rest), Format::Ptx)
    };
    assert_eq!(
        audit::ptx(&on_nvidia("call float @llvm.nvvm.sin.approx.f(float %x)", "")),
        ["sin.approx.f32"]
    );
    assert_eq!(audit::ptx(&on_nvidia("fadd float %x, %y", flush)), ["add.rn.ftz.f32"]);
    let fusable = "call float asm \"mul.f32 $0, $1, $1;\", \"=f,f\"(float %x)";
    assert_eq!(audit::ptx(&on_nvidia(fusable, "")), ["mul.f32"]);

    for (operation, instruction) in [
        ("call afn float @llvm.sin.f32(float %x)", "v_sin_f32_e32"),
        ("call float @llvm.amdgcn.rcp.f32(float %x)", "v_rcp_f32_e32"),
        ("call float @llvm.sqrt.f32(float %x), !fpmath !{float 3.0}", "v_sqrt_f32_e32"),
    ] {
        assert_eq!(
            audit::amd(&linked("gfx942", &function("float", operation), Format::Assembly)),
            [instruction]
        );
    }
    let flushing = linked("gfx942", &format!("{kernel}{flush}"), Format::Assembly);
    assert_eq!(audit::amd(&flushing), [".amdhsa_float_denorm_mode_32 0"]);

    for operation in ["fadd contract float %x, %y", "fmul float %x, %y\n  %s = fsub float %x, %r"] {
        let body = function("float", operation).replace("\n  ret float %r", "");
        assert_eq!(audit::ir(&body).len(), 1, "{body}");
    }
}

#[test]
fn every_spelling_of_a_function_gives_the_same_code() {
    let code = |name: &str| {
        let call = function("float", &format!("call float @{name}(float %x)"));
        linked("gfx942", &format!("{call}declare float @{name}(float)"), Format::Assembly)
    };
    let ours = code("lanemath_exp_f32");
    assert!(ours.contains("v_fma") && !ours.contains("swappc"));
    for name in ["llvm.exp.f32", "expf", "__ocml_exp_f32", "__nv_expf"] {
        assert_eq!(code(name), ours, "{name}");
    }
}

#[test]
fn a_calls_flags_and_convention_do_not_reach_our_code() {
    let code = |call: &str, convention: &str, attributes: &str| {
        let body = function("double", &format!("{call} double @log(double %x)"));
        linked(
            "sm_80",
            &format!("{body}declare {convention} double @log(double)\n{attributes}"),
            Format::Ptx,
        )
    };
    let loose = "attributes #0 = { \"unsafe-fp-math\"=\"true\" \"no-nans-fp-math\"=\"true\" }";
    assert_eq!(code("call fast fastcc", "fastcc", loose), code("call", "", ""));
}

#[test]
fn only_what_is_used_is_linked_and_nothing_is_exported() {
    let ir =
        linked("sm_80", &function("double", "call double @llvm.sin.f64(double %x)"), Format::Ir);
    assert!(ir.contains("branch_weights"), "the rare path lost its weights");
    let definitions = ir.lines().filter(|line| line.starts_with("define") || line.starts_with('@'));
    let exported: Vec<_> = definitions
        .filter(|line| !line.contains("internal") && !line.contains("private"))
        .collect();
    assert!(matches!(exported[..], [only] if only.contains("@f(")), "{exported:?}");
    assert!(!ir.contains("erfc"));
}

#[test]
fn a_kernels_own_definition_is_kept() {
    let own = "define float @expf(float %x) { ret float 42.0 }";
    let ir = linked(
        "sm_80",
        &(function("float", "call float @expf(float 1.0) nobuiltin") + own),
        Format::Ir,
    );
    assert_eq!(ir.matches("ret float 4.200000e+01").count(), 2, "{ir}");
}

#[test]
fn a_function_whose_address_is_taken_is_ours_too() {
    let body = "@table = global ptr @expf\ndeclare float @expf(float)";
    assert!(!linked("sm_80", body, Format::Ptx).contains(".extern"));
}

const CALLS_OCKL: &str = "
    define amdgpu_kernel void @k(ptr %p) { call void @helper(ptr %p) ret void }
    define internal void @helper(ptr %p) { %id = call i64 @__ockl_get_local_id(i32 0) store i64 %id, ptr %p ret void }
    declare i64 @__ockl_get_local_id(i32)";

#[test]
fn other_calls_stay_declared_in_ir_and_are_errors_in_machine_code() {
    assert!(linked("gfx942", CALLS_OCKL, Format::Ir).contains("declare i64 @__ockl_get_local_id"));
    for format in [Format::Assembly, Format::Object, Format::Hsaco] {
        let [finding] = &refusal("gfx942", CALLS_OCKL, format)[..] else { panic!() };
        assert_eq!(finding.symbol.as_deref(), Some("__ockl_get_local_id"));
        assert_eq!(finding.call_chain, ["k", "helper"]);
    }
}

#[test]
fn math_that_we_lack_is_an_error_in_ir_too() {
    let body = function("float", "call float @__ocml_nope_f32(float %x)")
        + "declare float @__ocml_nope_f32(float)";
    assert_eq!(refusal("gfx942", &body, Format::Ir)[0].kind, Kind::UnknownMath);
    assert_eq!(
        refusal("sm_80", &function("fp128", "frem fp128 %x, %y"), Format::Ir)[0].kind,
        Kind::UnknownMath
    );
}

#[test]
fn the_driver_supplies_vprintf_but_no_variable() {
    let body = "define ptx_kernel void @k(ptr %p) { call i32 @vprintf(ptr %p, ptr @v) ret void }
        declare i32 @vprintf(ptr, ptr)\n";
    assert!(linked("sm_80", &format!("{body}@v = global i8 0"), Format::Ptx).contains("vprintf"));
    let findings = refusal("sm_80", &format!("{body}@v = external global i8"), Format::Ptx);
    assert_eq!(Vec::from_iter(findings.iter().flat_map(|found| &found.symbol)), ["v"]);
}

#[test]
fn an_unresolved_call_that_cannot_run_is_left_out() {
    let body = "define amdgpu_kernel void @k() { br i1 false, label %a, label %b
        a: call void @missing() ret void
        b: ret void }
        define void @unused() { call void @missing() ret void }
        declare void @missing()";
    let output = LLVM.link(&module("gfx942", body), Format::Object, &options("gfx942")).unwrap();
    assert_eq!(support::undefined_symbols(&output.bytes), [""; 0]);
    assert_eq!(
        Vec::from_iter(output.warnings.iter().flat_map(|found| &found.function)),
        ["unused"]
    );
}

#[test]
fn libraries_supply_the_rest_in_any_order_but_no_math() {
    let outer = module(
        "gfx942",
        "
        define linkonce_odr i64 @__ockl_get_local_id(i32 %d) { %r = call i64 @inner() ret i64 %r }
        define void @not_needed() { call void @missing() ret void }
        declare void @missing()
        declare i64 @inner()",
    );
    let inner = module("gfx942", "
        define i64 @inner() { %e = call float @expf(float 0.0) %r = fptoui float %e to i64 ret i64 %r }
        define float @expf(float %x) { ret float 42.0 }");
    for libraries in [[&outer, &inner], [&inner, &outer]] {
        let mut options = options("gfx942");
        options.libraries = libraries.map(Source::clone).into();
        let ir =
            text(LLVM.link(&module("gfx942", CALLS_OCKL), Format::Ir, &options).unwrap().bytes);
        assert!(
            !ir.contains("i64 42") && !ir.contains("@__ockl") && !ir.contains("@missing"),
            "{ir}"
        );
        assert_eq!(ir.matches("\ndefine ").count(), 1, "{ir}");
    }
}

#[test]
fn a_strictfp_function_calls_ours() {
    let body = function("float", "call float @tanhf(float %x) strictfp")
        + "declare float @tanhf(float) attributes #0 = { strictfp }";
    assert!(linked("gfx942", &body, Format::Assembly).contains("v_fma"));
    assert!(!linked("gfx942", &body, Format::Ir).contains("constrained"));
}

#[test]
fn rust_panics_become_traps() {
    for name in
        ["_ZN4core9panicking5panic17h0123456789abcdefE", "_RNvNtCs1_4core6option13unwrap_failed"]
    {
        let body = format!(
            "define ptx_kernel void @k() {{ call void @{name}() unreachable }} declare void @{name}() noreturn"
        );
        let ptx = linked("sm_80", &body, Format::Ptx);
        assert!(ptx.contains("trap;") && !ptx.contains(".extern"), "{ptx}");
    }
}

#[test]
fn a_fatal_error_in_llvm_is_an_error_and_spares_other_jobs() {
    // sm_50 has no such instruction, and LLVM's reaction is "Cannot select".
    let body = function("i32", "call i32 @llvm.nvvm.redux.sync.add(i32 %x, i32 %y)");
    let kernel = example("wrap_phase_nvptx.ll");
    let expected = support::link(*LLVM, &kernel, "sm_80", Format::Ptx);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let error = LLVM.link(&module("sm_50", &body), Format::Ptx, &options("sm_50")).unwrap_err();
                assert!(matches!(&error, Error::Llvm { message, .. } if message.contains("Cannot select")), "{error}");
                assert_eq!(support::link(*LLVM, &kernel, "sm_80", Format::Ptx), expected);
            });
        }
    });
}

#[test]
fn an_error_that_llvm_reports_beside_success_is_an_error() {
    let body = "define amdgpu_kernel void @k() { call void asm sideeffect \"v_nonsense\", \"\"() ret void }";
    let error = LLVM.link(&module("gfx942", body), Format::Object, &options("gfx942")).unwrap_err();
    assert!(error.to_string().contains("invalid instruction"), "{error}");
}

#[test]
fn fmed3_is_folded_by_the_mode_after_inlining() {
    for (mode, intrinsic) in [("true", "@llvm.minnum.f32"), ("false", "@llvm.minimumnum.f32")] {
        let body = format!(
            "{}define internal float @clamp(float %x, float %y, float %z) #0 {{
              %r = call float @llvm.amdgcn.fmed3.f32(float %x, float %y, float %z) ret float %r }}
            attributes #0 = {{ \"amdgpu-ieee\"=\"{mode}\" }}",
            function("float", "call float @clamp(float %x, float %y, float 0x7FF8000000000000)")
        );
        let ir = linked("gfx942", &body, Format::Ir);
        assert!(ir.contains(intrinsic) && !ir.contains("fmed3"), "{ir}");
    }
    let unknown =
        function("float", "call float @llvm.amdgcn.fmed3.f32(float %x, float %y, float 1.0)");
    assert!(linked("gfx942", &unknown, Format::Assembly).contains("v_med3_f32"));
}

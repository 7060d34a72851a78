//! Whose function a name is: the program's, or a vendor's, which ours replaces.

use lanemath_link::{Format, Options, Source};
use lanemath_machine::{Argument, Program};

use crate::examples::{example, text_of};
use crate::{VENDORS, launch, llvm, options, program};

const CLANG: &str = "!llvm.ident = !{!0}\n!0 = !{!\"clang version 22.1.8\"}\n";
const OPENCL: &str = "!opencl.ocl.version = !{!1}\n!1 = !{i32 2, i32 0}\n";
const HIP: &str = "@__hip_cuid_1 = addrspace(1) global i8 0\n";

fn source(text: &str) -> Source {
    Source::new("test.ll", text).unwrap()
}

/// A kernel that stores `symbol` of `%x`, or of `%x` twice.
fn caller(symbol: &str, arity: usize) -> String {
    let arguments = vec!["float %x"; arity].join(", ");
    format!(
        "define kernel void @k(ptr addrspace(1) %p, float %x) {{
        %y = call float @{symbol}({arguments}) store float %y, ptr addrspace(1) %p ret void }}\n"
    )
}

fn stand_in(linkage: &str, symbol: &str, factor: f32) -> String {
    format!(
        "define {linkage} float @{symbol}(float %x) {{ %y = fmul float %x, {factor:?} ret float %y }}\n"
    )
}

#[track_caller]
fn value_of(ir: &str, options: &Options) -> f32 {
    let program = Program::link(llvm(), ir, options).unwrap_or_else(|error| panic!("{error}"));
    launch(&program, "k", [Argument::buffer(&[0_f32]), Argument::value(0.75_f32)])[0].read()[0]
}

#[test]
fn a_name_that_only_starts_like_a_built_in_is_left_alone() {
    let mut options = options("sm_90");
    options.strict = true;
    let others = text_of("half_life.ll")
        .replace("_Z9half_lifef", "_Z13native_heightf")
        .replace("_Z17half_reciprocal_xf", "_ZN3geo8half_expEf");
    let in_cpp = text_of("half_life.ll")
        .replace("_Z9half_lifef", "_Z8half_expf")
        .replace("_Z17half_reciprocal_xf", "_Z10half_recipf")
        + CLANG;
    for text in [text_of("half_life.ll"), others, in_cpp] {
        let output = llvm().link(&source(&text), Format::Ir, &options).unwrap();
        let ir = String::from_utf8(output.bytes).unwrap();
        let symbols = Vec::from_iter(
            text.lines().filter_map(|line| line.strip_prefix("declare float ")?.split('(').next()),
        );
        assert_eq!(symbols.len(), 2);
        assert!(symbols.iter().all(|symbol| ir.contains(&format!("call float {symbol}("))), "{ir}");
    }
}

#[test]
fn a_librarys_step_is_the_programs_own() {
    let mut options = options("gfx942");
    options.libraries.push(example("own_step_library.ll"));
    let program = program(llvm(), &example("own_step.ll"), &options).unwrap();
    let arguments = [Argument::buffer(&[0_f32]), Argument::value(1_f32), Argument::value(0.5_f32)];
    assert_eq!(launch(&program, "k", arguments)[0].read::<f32>(), [22.0]);
}

#[test]
fn only_opencl_has_opencls_built_ins_and_the_standards_names_are_always_ours() {
    for (symbol, language, expected) in [
        ("_Z4signf", "", 3.0),
        ("_Z4signf", CLANG, 3.0),
        ("_Z4signf", &format!("{CLANG}{OPENCL}{HIP}"), 3.0),
        ("_Z4signf", &format!("{CLANG}{OPENCL}"), 1.0),
        ("_Z6erfinvf", CLANG, 3.0),
        ("_Z3expf", CLANG, lanemath::exp(0.75)),
    ] {
        let mut options = options("gfx942");
        options.libraries.push(source(&(stand_in("", symbol, 4.0) + language)));
        let kernel = caller(symbol, 1) + &format!("declare float @{symbol}(float)");
        assert_eq!(value_of(&kernel, &options), expected, "{symbol} {language}");
    }
    let undefined = caller("_Z4stepff", 2) + "declare float @_Z4stepff(float, float)\n" + CLANG;
    let error = Program::link(llvm(), &undefined, &options("gfx942")).err().unwrap().to_string();
    assert!(error.contains("nothing defines `_Z4stepff`"), "{error}");
    assert_eq!(value_of(&(undefined + OPENCL), &options("gfx942")), 1.0);
}

#[test]
fn a_vendors_body_is_replaced() {
    let tanh = lanemath::tanh(0.75_f32);
    assert_eq!(value_of(&text_of("vendor_body.ll"), &options("gfx942")), tanh);
    for target in VENDORS {
        for linkage in ["", "internal", "linkonce_odr", "weak", "available_externally"] {
            let ir = caller("__nv_tanhf", 1) + &stand_in(linkage, "__nv_tanhf", 4.0);
            assert_eq!(value_of(&ir, &options(target)), tanh, "{linkage}");
        }
    }
    let in_target = |ir: String| value_of(&ir, &options("gfx942"));
    for copy in ["__ocml_tanh_f32.7", "__ocml_tanh_f32.llvm.123", "__nv_tanhf12"] {
        assert_eq!(in_target(caller(copy, 1) + &stand_in("internal", copy, 4.0)), tanh, "{copy}");
    }
    let alias = "@__ocml_tanh_f32 = linkonce_odr alias float (float), ptr @__ocml_exp_f32\n";
    assert_eq!(
        in_target(
            caller("__ocml_tanh_f32", 1) + alias + &stand_in("linkonce_odr", "__ocml_exp_f32", 4.0)
        ),
        tanh
    );
    assert_eq!(in_target(caller("__nv_mine", 1) + &stand_in("internal", "__nv_mine", 4.0)), 3.0);

    let mut options = options("gfx942");
    options.libraries.push(source(
        &(caller("__ocml_tanh_f32", 1).replace("kernel void @k", "void @inner")
            + &stand_in("internal", "__ocml_tanh_f32", 4.0)),
    ));
    let outer = "define kernel void @k(ptr addrspace(1) %p, float %x) { call void @inner(ptr addrspace(1) %p, float %x) ret void }
        declare void @inner(ptr addrspace(1), float)";
    assert_eq!(value_of(outer, &options), tanh);
}

/// LLVM's linker calls a second `__nv_exp` for NVIDIA `__nv_exp2`, if 2 is its next number.
#[test]
fn a_numbered_copy_is_told_from_the_function_of_that_name() {
    for (factor, expected) in [(4.0, lanemath::exp(0.75_f64)), (5.0, lanemath::exp2(0.75))] {
        let bodies =
            stand_in("internal", "__nv_exp", 4.0) + &stand_in("internal", "__nv_exp2", factor);
        let ir = (caller("__nv_exp2", 1) + &bodies).replace("float", "double");
        let program = Program::link(llvm(), &ir, &options("sm_90")).unwrap();
        let [result, _] =
            launch(&program, "k", [Argument::buffer(&[0_f64]), Argument::value(0.75_f64)]);
        assert_eq!(result.read::<f64>(), [expected]);
    }
}

//! The kernels of the folder `kernels`, each as a front end wrote it, and what cannot be linked.

use std::f64::consts::E;

use lanemath_link::{Format, Source};
use lanemath_machine::{Argument, Program};

use crate::{VENDORS, launch, llvm, options, program};

pub fn text_of(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/linking/kernels/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

pub fn example(name: &str) -> Source {
    Source::new(name, text_of(name)).unwrap()
}

/// The kernel as it is, and turned into one for the other vendor.
fn on_both(name: &str) -> [Program; 2] {
    let spellings = [
        ["nvptx64-nvidia-cuda", "amdgcn-amd-amdhsa"],
        ["ptx_kernel", "amdgpu_kernel"],
        ["nvvm.read.ptx.sreg.tid.x", "amdgcn.workitem.id.x"],
    ];
    [0, 1].map(|vendor| {
        let text = spellings
            .iter()
            .fold(text_of(name), |text, it| text.replace(it[1 - vendor], it[vendor]));
        let source = Source::new(name, text).unwrap();
        program(llvm(), &source, &options(VENDORS[vendor]))
            .unwrap_or_else(|error| panic!("{error}"))
    })
}

/// `expected` is the content of the buffers among the arguments, afterwards.
#[track_caller]
fn assert_gives<const N: usize>(
    name: &str,
    kernel: &str,
    arguments: [Argument; N],
    expected: &[Argument],
) {
    for program in on_both(name) {
        let mut after = Vec::from(launch(&program, kernel, arguments.clone()));
        after.retain(|argument| matches!(argument, Argument::Buffer(_)));
        assert_eq!(after, expected, "{name}");
    }
}

fn one<T: bytemuck::Pod>(value: T) -> Argument {
    Argument::buffer(&[value])
}

#[test]
fn intrinsics_and_instructions() {
    use Argument as A;
    assert_gives(
        "round_to_long.ll",
        "bin",
        [one(0_i64), A::value(-102.5_f64), A::value(2.5_f32)],
        &[one(-101_i64)],
    );
    // Just below 1 + 2⁻¹⁰, the next half.
    assert_gives(
        "directed_narrowing.ll",
        "k",
        [one(0_u16), A::value(1.000_97_f32)],
        &[one(0x3c00_u16)],
    );
    assert_gives(
        "powi_wide_exponent.ll",
        "k",
        [one(0_f32), A::value(-1_f32), A::value((1_i64 << 40) + 1)],
        &[one(-1_f32)],
    );
    assert_gives(
        "constrained_pow.ll",
        "k",
        [one(0_f32), A::value(-2_f32), A::value(3_f32)],
        &[one(-8_f32)],
    );
    assert_gives(
        "float_to_i128.ll",
        "k",
        [one(-1e30_f32), one(0_i128)],
        &[one(-1e30_f32), one(-1e30_f32 as i128)],
    );
}

#[test]
fn names_of_libraries() {
    use Argument as A;
    let arguments = [one(0_f32), one(0_f64), A::value(6.25_f32), A::value(1_f64)];
    assert_gives("glibc_finite_names.ll", "k", arguments, &[one(2.5_f32), one(E)]);
    assert_gives(
        "long_double_names.ll",
        "k",
        [one(-27_f64), one(0_f64)],
        &[one(-27_f64), one(-3_f64)],
    );
    assert_gives(
        "spirv_template_name.ll",
        "k",
        [one(6.25_f32), one(0_f32)],
        &[one(6.25_f32), one(2.5_f32)],
    );
    assert_gives(
        "fortran_modulo.ll",
        "k",
        [one(-7.5_f64), one(0_f64)],
        &[one(-7.5_f64), one(1.5_f64)],
    );
    assert_gives(
        "complex_as_struct.ll",
        "k",
        [one([0_f32, 1.0])],
        &[one([lanemath::cos(1_f32), lanemath::sin(1_f32)])],
    );
}

#[test]
fn a_wide_vector_has_one_copy_of_the_function_and_its_code_does_not_grow() {
    let x = Vec::from_iter((0..1024).map(|lane| lane as f32 * 1.5));
    let sines = Vec::from_iter(x.iter().copied().map(lanemath::sin));
    assert_gives("wide_vector.ll", "k", [Argument::buffer(&x)], &[Argument::buffer(&sines)]);
    let lines = |lanes: &str| {
        let source =
            Source::new("wide.ll", text_of("wide_vector.ll").replace("1024", lanes)).unwrap();
        program(llvm(), &source, &options("gfx942")).unwrap().text().lines().count()
    };
    assert!(lines("8192") < lines("1024") + 100);
}

#[test]
fn a_complex_function_behind_a_pointer_takes_its_argument_as_declared() {
    let ir =
        "@table = global ptr @cimag declare double @cimag(ptr byval({ double, double }) align 8)";
    let output =
        llvm().link(&Source::new("table.ll", ir).unwrap(), Format::Ptx, &options("sm_90")).unwrap();
    let ptx = String::from_utf8(output.bytes).unwrap();
    assert!(ptx.contains("_param_0[16]"), "{ptx}");
}

#[test]
fn what_no_gpu_can_compute_is_a_clear_error() {
    let wide = "no arithmetic on `fp128`";
    let rounded = |name, rounding| {
        format!(
            "call float @llvm.experimental.constrained.{name}(float %x, float %x, metadata !\"round.{rounding}\", metadata !\"fpexcept.ignore\")"
        )
    };
    let recursive = format!(
        "{} call void @llvm.set.rounding(i32 2) call void @f(ptr %p, fp128 %q, float %x)",
        rounded("fadd.f32", "dynamic")
    );
    for (ty, operation, declaration, message) in [
        ("fp128", "fadd fp128 %q, %q", "", wide),
        ("float", "fptrunc fp128 %q to float", "", wide),
        ("i1", "fcmp olt fp128 %q, %q", "", wide),
        ("x86_fp80", "fpext float %x to x86_fp80", "", "no arithmetic on `x86_fp80`"),
        ("fp128", "call fp128 @llvm.sin.f128(fp128 %q)", "", wide),
        ("fp128", "call fp128 @llvm.fmuladd.f128(fp128 %q, fp128 %q, fp128 %q)", "", wide),
        ("fp128", "call fp128 @sinl(fp128 %q)", "declare fp128 @sinl(fp128)", wide),
        ("fp128", "call fp128 @sinf128(fp128 %q)", "declare fp128 @sinf128(fp128)", wide),
        (
            "fp128",
            "call fp128 @__addtf3(fp128 %q, fp128 %q)",
            "declare fp128 @__addtf3(fp128, fp128)",
            wide,
        ),
        (
            "<vscale x 2 x float>",
            "call <vscale x 2 x float> @llvm.sin.nxv2f32(<vscale x 2 x float> zeroinitializer)",
            "",
            "a fixed length",
        ),
        ("float", &rounded("fadd.f32", "tonearestaway"), "", "no `fadd` that rounds ties away"),
        ("float", &recursive, "", "the rounding mode cannot follow"),
    ] {
        let ir = format!(
            "define void @f(ptr %p, fp128 %q, float %x) {{ %r = {operation} store {ty} %r, ptr %p ret void }} {declaration}"
        );
        for target in VENDORS {
            let error =
                Program::link(llvm(), &ir, &options(target)).err().expect(operation).to_string();
            assert!(error.contains(message) && error.contains("in: `f`"), "{operation}: {error}");
        }
    }
}

/// What clang makes of a file of `kernels`, for one of the [`VENDORS`].
#[cfg(feature = "toolchains")]
fn compiled(vendor: usize, name: &str, flags: &[&str]) -> Program {
    let mut clang = std::process::Command::new("clang-22");
    clang.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/linking/kernels"));
    clang.args([
        "-target",
        ["nvptx64-nvidia-cuda", "amdgcn-amd-amdhsa"][vendor],
        "-nogpulib",
        "-O2",
    ]);
    let output = clang.args(["-S", "-emit-llvm", "-o", "-", name]).args(flags).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let source = Source::new(name, output.stdout).unwrap();
    program(llvm(), &source, &options(VENDORS[vendor])).unwrap_or_else(|error| panic!("{error}"))
}

#[cfg(feature = "toolchains")]
#[test]
fn clangs_complex_numbers() {
    let inf = f64::INFINITY;
    for program in [0, 1].map(|vendor| compiled(vendor, "complex_multiply_divide.c", &[])) {
        // (1 + 2i)(3 + 4i) + (4 + 2i)/(1 + i), and a product that only the helper keeps from being a NaN.
        for (z, expected) in [([1.0, 2.0], [-2.0, 9.0]), ([inf, f64::NAN], [inf, inf])] {
            let numbers = [[0.0; 2], z, [3.0, 4.0], [4.0, 2.0], [1.0, 1.0]];
            let singles = numbers.map(|z| z.map(|part| part as f32));
            let [z, w] =
                launch(&program, "mix", [Argument::buffer(&numbers), Argument::buffer(&singles)]);
            assert_eq!(
                (z.read::<[f64; 2]>()[0], w.read::<[f32; 2]>()[0].map(f64::from)),
                (expected, expected)
            );
        }
    }
    for program in [0, 1].map(|vendor| compiled(vendor, "complex_c_names.c", &[])) {
        let (z, w) = ([[0.0; 2], [inf, 0.0], [3.0, -4.0_f64]], [[0.0; 2], [-3.0, 4.0_f32]]);
        let [z, w, r] =
            launch(&program, "wave", [Argument::buffer(&z), Argument::buffer(&w), one(0_f64)]);
        assert_eq!(
            (z.read::<[f64; 2]>()[0], w.read::<[f32; 2]>()[0], r),
            ([1.0, 0.0], [1.0, 2.0], one(5_f64))
        );
    }
}

#[cfg(feature = "toolchains")]
#[test]
fn clangs_opencl_gets_no_sign_at_a_pole() {
    for program in [0, 1].map(|vendor| compiled(vendor, "lgamma_r.cl", &[])) {
        assert_eq!(launch(&program, "k", [one([9; 3])]), [one([0; 3])]);
    }
}

/// Triton's wheel has ROCm's library and CUDA's.
#[cfg(feature = "toolchains")]
#[test]
fn the_vendors_libraries_that_clang_has_linked_in_are_replaced() {
    let backends =
        std::env::var("LANEMATH_TRITON").expect("scripts/tools sets it") + "/triton/backends";
    let x = [0.3_f32, 0.77, 1.9, 123.456];
    for (vendor, library) in
        ["nvidia/lib/libdevice.10.bc", "amd/lib/ocml.bc"].into_iter().enumerate()
    {
        let library = format!("{backends}/{library}");
        let flags = [
            "-Xclang",
            "-disable-llvm-passes",
            "-Xclang",
            "-mlink-builtin-bitcode",
            "-Xclang",
            &library,
        ];
        let program = compiled(vendor, "vendor_calls.c", &flags);
        let expected = [
            lanemath::tanh(x[0]),
            lanemath::erfc(x[1]),
            lanemath::tgamma(x[2]),
            lanemath::tan(x[3]),
        ];
        assert_eq!(launch(&program, "k", [one(x)]), [one(expected)]);
    }
}

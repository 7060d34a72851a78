//! Device code, run in the interpreters against the CPU's bits.

use lanemath::catalog::Type;
use lanemath_machine::{Argument, Grid, Program};

use crate::Folder;
use crate::annotated::{self, INPUTS};

pub const HIP_ASSEMBLY: &str = "-S --offload-device-only --no-gpu-bundle-output";

/// The first `count` results of `kernel`, as bits.
fn launch(program: &Program, kernel: &str, ty: Type, inputs: &[f64], count: usize) -> Vec<u64> {
    let size = ty.size();
    let bytes =
        inputs.iter().flat_map(|&x| annotated::bits(x, ty).to_le_bytes().into_iter().take(size));
    let mut arguments =
        [Argument::buffer(&Vec::from_iter(bytes)), Argument::buffer(&vec![0xaa_u8; count * size])];
    program
        .launch(kernel, Grid::threads(1), &mut arguments)
        .unwrap_or_else(|it| panic!("{kernel}: {it}"));
    let number = |bytes: &[u8]| bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
    arguments[1].read::<u8>().chunks(size).map(number).collect()
}

fn build(compiler: &str, source: &str) -> (Program, String) {
    let folder = Folder::new();
    folder.succeed(&format!("lanemath cc {compiler} {source} -o code"));
    let source = folder.read(source);
    folder.assert_clean("code", source.matches("__global__").count());
    (Program::load(&folder.read("code")).unwrap(), source)
}

pub fn assert_results(program: &Program, source: &str, kernel: &str, head: &str, ty: Type) {
    for inputs in INPUTS {
        let expected = annotated::expected(source, head, ty, inputs);
        let results = launch(program, kernel, ty, &inputs, expected.len());
        for ((line, right), ours) in expected.into_iter().zip(results) {
            assert_eq!(ours, right, "{ty} {inputs:?}: {line}");
        }
    }
}

/// (1 + e)(1 - e) rounds to 1, unless the sum that follows is fused with it.
fn assert_unfused(program: &Program, ty: Type, e: f64) {
    assert_eq!(launch(program, "unfused", ty, &[1.0 + e, 1.0 - e, -1.0], 1), [0]);
}

fn floats(compiler: &str) {
    let (program, source) = build(compiler, "floats.cu");
    assert_results(&program, &source, "singles", "void singles", Type::F32);
    assert_results(&program, &source, "doubles", "void doubles", Type::F64);
    assert_unfused(&program, Type::F32, 2_f64.powi(-13));
    let zeros = launch(&program, "zeros", Type::F32, &[-0.0, 0.0, 1.0], 5);
    assert_eq!(zeros, [0, 1 << 31, 1 << 31, 0, 0]);
}

fn halves(compiler: &str) {
    let (program, source) = build(compiler, "halves.cu");
    assert_results(&program, &source, "f16", "void compute", Type::F16);
    assert_results(&program, &source, "bf16", "void compute", Type::BF16);
    assert_unfused(&program, Type::F16, 2_f64.powi(-7));
}

#[test]
fn nvcc_13_gives_the_cpus_bits_with_its_old_nvvm_and_its_new() {
    floats("nvcc -arch=sm_90 -ptx");
    floats("nvcc -arch=sm_100 -ptx");
    halves("nvcc -arch=sm_90 -ptx");
}

#[test]
fn nvcc_12_gives_the_cpus_bits_in_a_debug_build_too() {
    floats("nvcc-12 -arch=sm_80 -ptx");
    floats("nvcc-12 -arch=sm_120 -G -ptx");
    halves("nvcc-12 -arch=sm_80 -G -ptx");
}

#[test]
fn nvidias_libraries_and_inline_assembly_get_our_functions() {
    let (program, source) = build("nvcc -arch=sm_90 --expt-relaxed-constexpr -ptx", "libraries.cu");
    assert_results(&program, &source, "singles", "void singles", Type::F32);
}

#[test]
fn clang_gives_the_cpus_bits_for_cuda() {
    floats("clang-cuda --offload-arch=sm_80 -O3 -S --cuda-device-only");
    halves("clang-cuda --offload-arch=sm_90 -O2 -S --cuda-device-only");
}

#[test]
fn clang_gives_the_cpus_bits_for_hip() {
    floats(&format!("clang-hip --offload-arch=gfx942 -O3 -g {HIP_ASSEMBLY}"));
    floats(&format!("clang-hip --offload-arch=gfx1100 -O1 {HIP_ASSEMBLY}"));
}

#[test]
fn hipcc_gives_the_cpus_bits() {
    floats("hipcc --offload-arch=gfx90a -Qunused-arguments -S --offload-device-only");
}

#[test]
fn clang_gives_the_cpus_bits_for_opencl() {
    let compiler = "clang-22 -target amdgcn-amd-amdhsa -mcpu=gfx1100 --rocm-path=$ROCM -S";
    let (folder, source) = (Folder::new(), "floats.cl");
    folder.succeed(&format!("lanemath cc {compiler} {source} -o code"));
    folder.assert_clean("code", 1);
    let program = Program::load(&folder.read("code")).unwrap();
    assert_results(&program, &folder.read(source), "singles", "void singles", Type::F32);
}

#[test]
fn fast_math_is_turned_off_with_one_note() {
    let folder = Folder::new();
    folder.write("fast.txt", "--use_fast_math\n");
    let hip = format!("clang-hip --offload-arch=gfx942 -O2 -cuid=same {HIP_ASSEMBLY}");
    for (compiler, flags, named) in [
        (
            "nvcc -arch=sm_90 -ptx",
            "--options-file fast.txt -fmad true",
            "--use_fast_math -fmad=true",
        ),
        (
            &hip,
            "-ffast-math -fgpu-flush-denormals-to-zero",
            "-ffast-math -fgpu-flush-denormals-to-zero",
        ),
    ] {
        folder.succeed(&format!("lanemath cc {compiler} floats.cu -o plain"));
        let ran = folder.run(&format!("lanemath cc {compiler} {flags} floats.cu -o fast"));
        assert_eq!(ran.err, format!("note: for the same bits, lanemath turns off {named}\n"));
        assert!(folder.read("plain") == folder.read("fast"), "{compiler}");
    }
}

#[test]
fn math_only_and_the_fast_tier_leave_approximations() {
    let folder = Folder::new();
    let source = "#ifdef __HIP__\n#include <hip/hip_runtime.h>\n#endif\n\
        extern \"C\" __global__ void ours(float *x, float *y) { *y = tanhf(*x); }\n\
        extern \"C\" __global__ void theirs(float *x, float *y) { *y = __expf(*x); }\n\
        extern \"C\" __global__ void unfused(float *x, float *y) { *y = x[0] * x[1] + x[2]; }\n";
    folder.write("some.cu", source);
    let hip = format!("clang-hip --offload-arch=gfx942 -O2 {HIP_ASSEMBLY}");
    for compiler in ["nvcc -arch=sm_90 -prec-div=false -ptx", &hip] {
        let approximates = |kernel| {
            let report = folder.succeed("lanemath check code");
            let mut findings = report.split("warning[approximation]").skip(1);
            findings.any(|it| it.lines().nth(1).unwrap().contains(kernel))
        };
        folder.succeed(&format!("lanemath cc --math-only {compiler} some.cu -o code"));
        assert!(approximates("theirs") && !approximates("ours"), "{compiler}");
        let program = Program::load(&folder.read("code")).unwrap();
        let tanh: u64 = lanemath::tanh(0.9_f32).to_bits().into();
        assert_eq!(launch(&program, "ours", Type::F32, &[0.9], 1), [tanh]);
        let e = 2_f64.powi(-13);
        assert_ne!(launch(&program, "unfused", Type::F32, &[1.0 + e, 1.0 - e, -1.0], 1), [0]);

        assert_eq!(
            folder.run(&format!("lanemath cc --tier fast {compiler} some.cu -o code")).status,
            Some(0)
        );
        assert!(approximates("theirs") && approximates("ours"), "{compiler}");
        assert_unfused(&Program::load(&folder.read("code")).unwrap(), Type::F32, e);
    }
}

/// What the example's kernel leaves, as its `main` would print it.
pub fn pendulums_digest(code: &str) -> String {
    let mut arguments = [Argument::buffer(&[0_f64; 64])];
    Program::load(code).unwrap().launch("swing", Grid::threads(64), &mut arguments).unwrap();
    let digest =
        arguments[0].read::<u64>().into_iter().fold(0_u64, |all, it| all.rotate_left(7) ^ it);
    format!("{digest:016X}\n")
}

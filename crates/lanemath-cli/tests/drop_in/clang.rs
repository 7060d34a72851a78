//! Stock clang against the `sdk` folder.

use std::path::Path;

use crate::{assert_fails, command, fusable_pairs, read, run, succeed, write};

pub const HIP: &str = "clang-22 -x hip --offload-arch=gfx942 --offload-device-only -nogpuinc -O2 \
    --rocm-device-lib-path=sdk/rocm/amdgcn/bitcode -Isdk/include";
pub const CUDA: &str = "clang-22 -x cuda --cuda-gpu-arch=sm_80 --cuda-device-only -nocudainc -O2 \
    --cuda-path=sdk/cuda -Wno-unknown-cuda-version";
pub const OPENCL: &str = "clang-22 -target amdgcn-amd-amdhsa -mcpu=gfx1100 \
    -fno-builtin -cl-fp32-correctly-rounded-divide-sqrt \
    --rocm-device-lib-path=sdk/rocm/amdgcn/bitcode";

fn build_example(line: &str, name: &str) {
    succeed(
        command(line).arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").join(name)),
    );
}

#[test]
fn the_hip_examples_become_code_objects() {
    for name in ["activations.hip", "black_scholes.hip", "interval.hip"] {
        build_example(
            &format!(
                "{HIP} -DOCML_BASIC_ROUNDED_OPERATIONS --no-gpu-bundle-output -c -o {name}.hsaco"
            ),
            name,
        );
        let symbols = run(&format!("llvm-nm-22 {name}.hsaco"));
        assert!(symbols.contains(".kd") && !symbols.contains(" U "), "{symbols}");
    }
}

#[test]
fn the_cuda_examples_become_ptx_that_assembles() {
    for name in ["complex_pow.cu", "interval.cu"] {
        build_example(&format!("{CUDA} -S -o {name}.ptx"), name);
        assert!(!read(&format!("{name}.ptx")).contains(".extern"));
        run(&format!("ptxas -arch=sm_80 {name}.ptx -o {name}.cubin"));
    }
}

#[test]
fn opencl_gets_its_math() {
    write(
        "math.cl",
        "kernel void k(global float4 *p) { p[0] = select(fract(p[1], p + 2), sinh(p[3]), isinf(p[4])); }",
    );
    run(&format!("{OPENCL} math.cl -o math.hsaco"));
}

#[test]
fn the_recipes_leave_no_approximation() {
    build_example(&format!("{HIP} -S -o activations.s"), "activations.hip");
    write("root.cl", "kernel void k(global float *p) { p[0] = sqrt(p[1]) / exp(p[2]); }");
    run(&format!("{OPENCL} -S root.cl -o root.s"));
    for file in ["activations.s", "root.s"] {
        assert!(read(file).contains("v_fma"));
        let report = run(&format!("lanemath check {file}"));
        assert!(report.contains("0 errors and 0 warnings"), "{report}");
    }
}

#[test]
fn a_call_to_the_rest_of_rocm_fails_to_link() {
    write("id.cl", "kernel void k(global float *p) { p[get_global_id(0)] = 1; }");
    assert_fails(&format!("{OPENCL} id.cl -o id.hsaco"), "symbol: get_global_id");
    write(
        "id.hip",
        "extern \"C\" __attribute__((device)) unsigned long __ockl_get_local_id(unsigned);
         __attribute__((global)) void k(float *p) { p[__ockl_get_local_id(0)] = 1; }",
    );
    assert_fails(&format!("{HIP} -c id.hip -o id.co"), "symbol: __ockl_get_local_id");
}

/// Kernels whose only arithmetic is a product that goes into the library, and a sum of what comes out.
fn probes(symbol: impl Fn(&str, &str) -> String) -> String {
    let mut source = String::new();
    for name in ["asinh", "cbrt", "cos", "erfc", "exp", "expm1", "log1p", "round", "tanh"] {
        for ty in ["float", "double"] {
            let symbol = symbol(name, ty);
            source += &format!(
                "extern \"C\" __attribute__((device)) {ty} {symbol}({ty});
                 __attribute__((global)) void probe{symbol}({ty} *p) {{ p[0] = {symbol}(p[1] * p[2]) + p[3]; }}\n"
            );
        }
    }
    source
}

/// The code with the default contraction, after checking that it has no more FMAs than the code without.
fn assert_unfused(clang: &str, file: &str) -> String {
    let [default, off] =
        ["", "-ffp-contract=off"].map(|flag| run(&format!("{clang} {flag} -S {file} -o -")));
    let fmas = |code: &str| {
        code.lines()
            .filter(|line| line.split_whitespace().next().is_some_and(|it| it.contains("fma")))
            .count()
    };
    assert!(fmas(&off) > 200);
    assert_eq!(fmas(&default), fmas(&off));
    default
}

#[test]
fn cuda_fuses_nothing_in_the_library_or_across_a_call() {
    write(
        "probes.cu",
        &probes(|name, ty| format!("__nv_{name}{}", if ty == "float" { "f" } else { "" })),
    );
    assert_eq!(fusable_pairs(&assert_unfused(CUDA, "probes.cu")), 0);
    assert_eq!(fusable_pairs("mul.f32 %r1, %r2, %r3;\nadd.f32 %r4, %r5, %r1;"), 1);
}

#[test]
fn hip_fuses_nothing_in_the_library_or_across_a_call() {
    write(
        "probes.hip",
        &probes(|name, ty| format!("__ocml_{name}_f{}", if ty == "float" { 32 } else { 64 })),
    );
    // With `fast`, unlike HIP's default, the back end fuses what is not marked for it too.
    assert_unfused(&format!("{HIP} -ffp-contract=fast"), "probes.hip");
}

#[test]
fn bitcode_can_be_written_for_an_older_llvm() {
    run("lanemath emit --abi ocml --for-llvm 16 --only exp -o old.bc");
    assert!(run("llvm-dis-16 old.bc -o -").contains("@__ocml_exp_f32("));
    assert_fails(
        "lanemath emit --for-llvm 16 --llvm 19 --only exp -o new.bc",
        "LLVM 16 cannot read",
    );
}

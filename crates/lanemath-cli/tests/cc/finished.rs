//! `check` on what the compilers make without us.

use serde_json::Value;

use crate::Folder;

const KERNELS: &str = "#ifdef __HIP__\n#include <hip/hip_runtime.h>\n#endif\n\
    __device__ __noinline__ float helper(float x) { return __sinf(x); }\n\
    extern \"C\" __global__ void exact(float *x, double *y, long *n, int *m) {\n\
        *x = sqrtf(x[1]) / x[2]; *y = sqrt(y[1]) / y[2]; *n /= n[1]; *m %= m[1];\n\
    }\n\
    extern \"C\" __global__ void approximate(float *x) { *x = helper(*x); }\n\
    extern \"C\" __global__ void fusable(float *x) { x[0] = x[1] * x[2]; }\n";

/// `kind function: message` for each finding in the file's last report.
fn findings(folder: &Folder, file: &str) -> Vec<String> {
    let printed = folder.succeed(&format!("lanemath check --json {file}"));
    let report = serde_json::Deserializer::from_str(&printed).into_iter::<Value>().last();
    let text = |value: &Value| value.as_str().unwrap_or("-").to_owned();
    let line = |it: &Value| {
        format!("{} {}: {}", text(&it["kind"]), text(&it["call_chain"][0]), text(&it["message"]))
    };
    report.unwrap().unwrap()["findings"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn ptx_shows_each_kernels_instructions() {
    let folder = Folder::new();
    folder.write("kernels.cu", KERNELS);
    folder.succeed("nvcc -arch=sm_90 -ptx kernels.cu");
    assert_eq!(
        findings(&folder, "kernels.ptx"),
        [
            "approximation approximate: approximate instructions: 1 sin.approx.f32",
            "contraction fusable: instructions that ptxas may fuse: 1 mul.f32"
        ]
    );
    folder.succeed("nvcc -arch=sm_90 -ptx -ftz=true kernels.cu");
    let flushing = "flush-to-zero exact: instructions that flush subnormals to zero: 1 div.rn.ftz.f32, 1 sqrt.rn.ftz.f32";
    assert!(findings(&folder, "kernels.ptx").contains(&flushing.into()));

    folder.succeed("nvcc -arch=sm_90 -cubin kernels.cu");
    assert!(folder.run("lanemath check kernels.cubin").err.contains("check the PTX"));
}

#[test]
fn amds_exact_divisions_and_roots_do_not_count_in_any_form_of_the_code() {
    let folder = Folder::new();
    folder.write("kernels.cu", KERNELS);
    for flags in [
        "--offload-arch=gfx942 -O2 -S --offload-device-only",
        "--offload-arch=gfx1201 -O2 -c --offload-device-only --no-gpu-bundle-output",
        "--offload-arch=gfx1100 -O1 -c",
    ] {
        folder.succeed(&format!("clang-hip {flags} kernels.cu -o code"));
        let found = findings(&folder, "code");
        assert!(
            matches!(&found[..], [only] if only.ends_with("1 v_sin_f32")),
            "{flags}: {found:?}"
        );
    }
    let loose = "-fgpu-flush-denormals-to-zero -fno-hip-fp32-correctly-rounded-divide-sqrt";
    folder.succeed(&format!("clang-hip --offload-arch=gfx942 -O2 -c {loose} kernels.cu -o code"));
    let found = findings(&folder, "code");
    for finding in [
        "approximation exact: approximate instructions: 1 v_rcp_f32, 1 v_sqrt_f32",
        "flush-to-zero exact: the kernel's mode flushes subnormals to zero",
    ] {
        assert!(found.contains(&finding.into()), "{found:?}");
    }
}

#[test]
fn host_code_shows_the_math_that_it_takes_from_elsewhere() {
    let folder = Folder::new();
    let source = "#include <math.h>\nint main(int n, char **w) { return tan(n) + floor(n * 0.3) + expl(n); }\n";
    folder.write("math.c", source);
    let names = |file| {
        let found = findings(&folder, file);
        Vec::from_iter(found.iter().map(|it| it.split('`').nth(1).unwrap().to_owned()))
    };
    folder.succeed("gcc -c math.c");
    folder.succeed("ar rc math.a math.o");
    folder.succeed("gcc math.o -lm -s -o dynamic");
    folder.succeed("gcc math.o -lm -static -o static");
    for file in ["math.o", "math.a", "dynamic", "static"] {
        assert!(
            names(file).contains(&"tan".into()) && names(file).contains(&"expl".into()),
            "{file}"
        );
        assert!(!names(file).contains(&"floor".into()), "{file}");
    }
    folder.succeed("strip static");
    assert!(folder.run("lanemath check static").err.contains("stripped"));
}

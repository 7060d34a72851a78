//! What a build system asks of a compiler besides compiling.

use std::fs;

use crate::{Folder, Ran};

const KERNEL: &str = "#ifdef __HIP__\n#include <hip/hip_runtime.h>\n#endif\n#include \"other.h\"\n\
    __global__ void kernel(float *x) { *x = other(expf(*x)); }\n\
    int main() { kernel<<<1, 1>>>(nullptr); }\n";
const OTHER: &str = "#ifdef __HIP__\n#include <hip/hip_runtime.h>\n#endif\n\
    __device__ float other(float x) { return logf(x); }\n";

fn two_sources() -> Folder {
    let folder = Folder::new();
    folder.write("kernel.cu", KERNEL);
    folder.write("other.cu", OTHER);
    folder.write("other.h", "__device__ float other(float);\n");
    folder
}

#[test]
fn questions_and_errors_get_the_compilers_own_answers() {
    let folder = two_sources();
    folder.write("wrong.c", "#warning first\nint f(void) { return missing; }\n");
    folder.write("wrong.cu", "__global__ void f() { missing(); }\n");
    folder.write("wrong.f90", "x = (\nend\n");
    for line in [
        "nvcc --version",
        "nvcc --no-such-flag kernel.cu",
        "nvcc -arch=sm_90 -c absent.cu",
        "nvcc -arch=sm_90 -ptx wrong.cu",
        "nvcc -arch=sm_90 -E other.cu",
        "nvcc -arch=sm_90 -M kernel.cu",
        "clang-22 --version",
        "clang-22 -print-resource-dir",
        "clang-22 --no-such-flag wrong.c",
        "clang-22 -c wrong.c -lm",
        "clang-22 -E wrong.c",
        "gcc -dumpversion",
        "gcc -c wrong.c",
        "gcc -E wrong.c",
        "gfortran -c wrong.f90",
    ] {
        let [plain, ours] = ["", "lanemath cc"].map(|word| folder.run(&format!("{word} {line}")));
        assert_eq!((plain.status, &plain.err), (ours.status, &ours.err), "{line}");
        assert!(plain.out == ours.out, "{line}");
    }
}

#[test]
fn nvcc_links_relocatable_code_for_two_architectures() {
    let folder = two_sources();
    folder.write(
        "flags",
        "-rdc=true -g\n-gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=sm_90\n",
    );
    folder.succeed("lanemath cc nvcc -optf flags --threads 2 --keep kernel.cu other.cu -o program");
    folder.assert_clean("kernel.compute_80.ptx", 1);
    folder.assert_clean("other.compute_90.ptx", 0);
    assert!(folder.read("other.compute_90.ptx").contains("fma.rn.f32"));
    assert!(folder.path("program").exists());
}

#[test]
fn clang_links_relocatable_code_for_two_architectures() {
    let folder = two_sources();
    folder.write("flags", "-fgpu-rdc -O2 --offload-arch=gfx942 '--offload-arch=gfx90a:xnack+'\n");
    let libraries = "-L$ROCM/lib -Wl,--allow-shlib-undefined";
    folder.succeed(&format!(
        "lanemath cc clang-hip @flags kernel.cu other.cu {libraries} -o program"
    ));
    folder.assert_clean("program", 2);

    folder.succeed("lanemath cc clang-cuda --offload-arch=sm_80 -fgpu-rdc -S --cuda-device-only kernel.cu -o kernel.ptx");
    assert!(folder.read("kernel.ptx").contains(".extern .func"));
    folder.assert_clean("kernel.ptx", 1);
}

#[test]
fn dependency_files_name_the_programs_headers() {
    let folder = two_sources();
    for compiler in ["nvcc -arch=sm_90 -rdc=true", "clang-hip --offload-arch=gfx942 -fgpu-rdc"] {
        folder
            .succeed(&format!("lanemath cc {compiler} -MD -MF kernel.d -c kernel.cu -o kernel.o"));
        let rule = folder.read("kernel.d");
        let mut files = rule
            .replace("\\ ", "\0")
            .split_whitespace()
            .map(|it| it.replace('\0', " "))
            .collect::<Vec<_>>();
        files.retain(|file| !["kernel.o", "kernel.o:", ":", "\\"].contains(&&**file));
        assert!(files.iter().any(|file| file.ends_with("other.h")), "{rule}");
        assert!(files.iter().all(|file| folder.path(file).exists()), "{rule}");
    }
}

#[test]
fn compilers_may_fill_an_empty_cache_at_once_and_leave_nothing_else() {
    let folder = two_sources();
    let temporary = tempfile::tempdir().unwrap();
    let start = |index| {
        let line = format!("lanemath cc nvcc -arch=sm_90 -rdc=true -ptx other.cu -o {index}.ptx");
        let mut command = folder.command(&line);
        command.env("LANEMATH_CACHE", folder.path("cache")).env("TMPDIR", temporary.path());
        std::thread::spawn(move || Ran::of(&mut command))
    };
    for (index, compiler) in [0, 1, 2].map(start).into_iter().enumerate() {
        assert_eq!(compiler.join().unwrap().err, "");
        assert!(folder.read(&format!("{index}.ptx")) == folder.read("0.ptx") || index == 0);
    }
    // The links to the steps, the host's header, and one library.
    assert_eq!(fs::read_dir(folder.path("cache")).unwrap().count(), 3);
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
}

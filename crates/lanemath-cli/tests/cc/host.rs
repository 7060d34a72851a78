//! Host code, which runs here.

use lanemath::catalog::Type;

use crate::annotated::{self, INPUTS};
use crate::gpu::pendulums_digest;
use crate::{Folder, LANEMATH, Ran, variable};

fn assert_host_results(folder: &Folder) {
    let source = folder.read("host.cpp");
    for inputs @ [x, y] in INPUTS {
        let [singles, doubles] =
            [Type::F32, Type::F64].map(|ty| annotated::expected(&source, "*compute(", ty, inputs));
        let printed = folder.succeed(&format!("./program {x} {y}"));
        let mut lines = printed.lines();
        for ((line, single), (_, double)) in singles.into_iter().zip(doubles) {
            assert_eq!(lines.next().unwrap(), format!("{single} {double}"), "{inputs:?}: {line}");
        }
        let (constant, text) = lines.next().unwrap().split_once(' ').unwrap();
        assert_eq!((constant.parse(), text), (Ok(lanemath::sin(0.3_f32)), "@exp"));
    }
}

#[test]
fn cxx_gets_our_bits_and_vectorises_whoever_links_it() {
    let folder = Folder::new();
    for compiler in ["g++ -O3 -mavx2 -mfma", "clang++-22 -O3 -mavx2 -mfma"] {
        folder.succeed(&format!("lanemath cc {compiler} -Wall -Wextra -pedantic -c host.cpp"));
        assert!(folder.succeed("nm host.o").contains(" _ZGVdN8v_lanemath_m_expf\n"), "{compiler}");
        folder.succeed("g++ host.o -o program");
        folder.assert_clean("program", 0);
        assert_host_results(&folder);
    }
}

#[test]
fn flags_do_not_change_the_bits() {
    let folder = Folder::new();
    for compiler in [
        "g++ -O0 -g -pipe",
        "g++ -Ofast -flto",
        "clang++-22 -O0 -g",
        "clang++-22 -O2 -ffast-math -flto",
    ] {
        let ran = folder.run(&format!("lanemath cc {compiler} host.cpp -o program"));
        let notes = usize::from(compiler.contains("fast"));
        assert_eq!((ran.status, ran.err.lines().count()), (Some(0), notes), "{}", ran.err);
        assert!(!folder.succeed("nm program").contains("set_fast_math"), "{compiler}");
        assert_host_results(&folder);
    }
}

#[test]
fn the_host_side_of_cuda_and_hip_gets_our_bits() {
    let folder = Folder::new();
    folder.succeed("lanemath cc nvcc -arch=sm_90 -O3 -x cu host.cpp -o program");
    assert_host_results(&folder);
    folder.succeed("lanemath cc clang-hip --offload-arch=gfx942 -O2 -c host.cpp");
    folder.succeed("g++ host.o -o program");
    assert_host_results(&folder);
}

#[test]
fn c_keeps_errno_its_own_names_and_its_own_prototypes() {
    let folder = Folder::new();
    folder.write(
        "errors.c",
        "#include <errno.h>\n#include <math.h>\n#include <complex.h>\n\
         double first(double), y0(double), y1 = 5;\n\
         int main(int count, char **words) {\n\
             errno = 0; volatile double result = log(-count); if (errno != EDOM) return 1;\n\
             return !(first(count) == exp(count) && y0(count) == 6 && creal(cexp(count)) > 2.7);\n\
         }\n",
    );
    folder.write(
        "own.c",
        "double exp(double); extern double y1; double first(double x) { return exp(x); }\n\
         double y0(double x) { return x + y1; }\n",
    );
    for compiler in ["gcc", "clang-22"] {
        folder.succeed(&format!("lanemath cc {compiler} -std=c99 -O2 errors.c own.c -o program"));
        folder.succeed("./program");
        assert!(!folder.succeed("nm -u program").contains("exp"), "{compiler}");
    }
}

#[test]
fn fortran_gets_our_bits_for_variables_and_powers() {
    let folder = Folder::new();
    folder.write(
        "powers.f90",
        "program powers\nreal :: x(200), seven\ninteger :: i\nseven = 7\nx = [(0.37 * i, i = 1, 200)]\n\
         print '(i0)', transfer([log(seven), x**2.0, x**0.5, x**(-1.0), exp(x), bessel_j0(x)], [i])\nend\n",
    );
    folder.succeed("lanemath cc gfortran -O3 powers.f90 -o program");
    assert!(folder.succeed("nm program").contains(" _ZGVbN4v_lanemath_m_expf\n"));
    folder.assert_clean("program", 0);
    let functions: [fn(f32) -> f32; 5] = [
        |x| lanemath::pow(x, 2.0),
        |x| lanemath::pow(x, 0.5),
        |x| lanemath::pow(x, -1.0),
        lanemath::exp,
        lanemath::j0,
    ];
    let results = functions.into_iter().flat_map(|it| (1..=200).map(move |i| it(0.37 * i as f32)));
    let expected = [lanemath::log(7_f32)].into_iter().chain(results);
    let printed = folder.succeed("./program");
    assert_eq!(printed.lines().count(), 1001);
    for (index, (line, right)) in printed.lines().zip(expected).enumerate() {
        assert_eq!(line, right.to_bits().cast_signed().to_string(), "result {index}");
    }
}

#[test]
fn the_example_has_one_digest_in_four_languages_and_through_cmake() {
    let folder = Folder::new();
    let launchers = ["CXX", "Fortran", "CUDA", "HIP"]
        .map(|language| format!("-DCMAKE_{language}_COMPILER_LAUNCHER={LANEMATH};cc"));
    let mut configure = folder.command(
        "cmake -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined
            -DCMAKE_CUDA_COMPILER=nvcc -DCMAKE_CUDA_ARCHITECTURES=90 -DCMAKE_CUDA_FLAGS=--keep
            -DCMAKE_HIP_COMPILER=clang++-22 -DCMAKE_HIP_ARCHITECTURES=gfx942",
    );
    let rocm = variable("LANEMATH_ROCM");
    configure.args(launchers).arg(format!("-DCMAKE_HIP_COMPILER_ROCM_ROOT={rocm}"));
    configure.arg(format!("-DCMAKE_HIP_FLAGS=--rocm-path={rocm} -isystem {rocm}/include"));
    let ran = Ran::of(&mut configure);
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    folder.succeed("cmake --build build -j 3");

    let digest = folder.succeed("build/in_cxx");
    assert_eq!(folder.succeed("build/in_fortran"), digest);
    folder.assert_clean("build/in_hip", 1);
    folder.assert_clean("build/pendulums.ptx", 1);
    assert_eq!(pendulums_digest(&folder.read("build/pendulums.ptx")), digest);
    folder.succeed("lanemath cc clang-hip --offload-arch=gfx942 -O2 -S --offload-device-only pendulums.hip -o hip.s");
    assert_eq!(pendulums_digest(&folder.read("hip.s")), digest);
    folder.succeed("lanemath cc clang++-22 -O3 -march=native pendulums.cpp -o ours");
    assert_eq!(folder.succeed("./ours"), digest);

    folder.succeed("g++ -O2 pendulums.cpp -o glibc");
    assert_ne!(folder.succeed("./glibc"), digest, "the digest does not show whose math it is");
}

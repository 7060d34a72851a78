//! The header in each of its languages.

use lanemath::Isa;
use lanemath::catalog::{self, Buffer};
use lanemath_machine::{Argument, Grid, Program};
use libloading::Library;

use crate::clang::{CUDA, HIP, OPENCL};
use crate::{FOLDER, assert_fails, fusable_pairs, rows, run, sample, write};

#[allow(
    dead_code,
    reason = "the command's own module, of which only the inputs and digests are needed"
)]
#[path = "../../src/selftest/mod.rs"]
mod selftest;

type Row =
    unsafe extern "C" fn(u32, *const u8, *const u8, *const u8, *const u8, *const u8, *const u8);

/// What `lanemath selftest` does, for the header as `compiler` builds it.
fn passes_the_selftest(compiler: &str) {
    write(&format!("{compiler}.c"), &rows(catalog::functions().iter(), "", ""));
    run(&format!(
        "{compiler} -O3 -march=native -Wall -Isdk/include -shared -fPIC {compiler}.c -o {compiler}.so -lm"
    ));
    // SAFETY: the library has no initialisers.
    let library = unsafe { Library::new(FOLDER.join(format!("{compiler}.so"))) }.unwrap();

    let mut differing = Vec::new();
    for (index, function) in catalog::functions().iter().enumerate() {
        let args = selftest::inputs(function, selftest::ROWS, 0);
        let mut outputs: Vec<_> = function
            .results
            .iter()
            .map(|it| vec![0_u128; selftest::ROWS * it.ty.size() / 16])
            .collect();
        let mut columns: Vec<_> = args.iter().map(|arg| arg.as_bytes().as_ptr()).collect();
        columns.extend(outputs.iter_mut().map(|output| output.as_mut_ptr().cast_const().cast()));
        columns.resize(6, std::ptr::null());
        // SAFETY: `rows` wrote it with this signature, and each column that it uses has every row.
        unsafe {
            let row = *library.get::<Row>(format!("row_{index}")).unwrap();
            for i in 0..selftest::ROWS as u32 {
                row(i, columns[0], columns[1], columns[2], columns[3], columns[4], columns[5]);
            }
        }
        let buffer = |(result, output): (&catalog::Parameter, Vec<u128>)| {
            let mut buffer = Buffer::zeroed(result.ty, selftest::ROWS);
            buffer.write_bytes(|bytes| bytes.copy_from_slice(bytemuck::cast_slice(&output)));
            buffer
        };
        let results: Vec<_> = function.results.iter().zip(outputs).map(buffer).collect();
        if selftest::released_digest(function) != Some(&selftest::digest(&results)) {
            let row =
                selftest::first_difference(&results, &function.eval(lanemath::Isa::best(), &args));
            differing.push(format!("{function}: first row unlike this processor's: {row:?}"));
        }
    }
    assert!(differing.is_empty(), "{}", differing.join("\n"));
}

#[test]
fn passes_the_selftest_under_gcc() {
    passes_the_selftest("gcc");
}

#[test]
fn passes_the_selftest_under_clang() {
    passes_the_selftest("clang-22");
}

#[test]
fn compiles_for_gpus() {
    write("sample.cu", &rows(sample(), "__attribute__((global))", ""));
    write("sample.cl", &rows(sample(), "kernel", "global"));
    let flags = "-Wall -Isdk/include";
    assert_eq!(fusable_pairs(&run(&format!("{CUDA} {flags} -S sample.cu -o -"))), 0);
    run(&format!("{HIP} {flags} -c sample.cu -o sample.co"));
    run(&format!(
        "{OPENCL} {flags} -cl-fp32-correctly-rounded-divide-sqrt sample.cl -o sample.hsaco"
    ));
}

#[test]
fn is_standard_in_each_language() {
    write("alone.h", "#include <lanemath_inline.h>\n#include <lanemath_inline.h>\n");
    for compiler in [
        "gcc -x c -std=c99",
        "g++ -x c++ -std=c++11",
        "clang-22 -x cl -target spir64 -cl-std=CL1.2 -Xclang -cl-ext=-cl_khr_fp64",
        "clang-22 -x hip --offload-host-only -nogpuinc -nogpulib",
    ] {
        run(&format!("{compiler} -Wall -Wextra -pedantic -Isdk/include -fsyntax-only alone.h"));
    }
}

#[test]
fn refuses_fast_math() {
    run("lanemath emit --only exp -o exp.h");
    for flags in [
        "gcc -ffast-math",
        "gcc -Ofast",
        "gcc -funsafe-math-optimizations",
        "clang-22 -ffinite-math-only",
        "clang-22 -funsafe-math-optimizations",
        "clang-22 -ffp-model=fast",
        "clang-22 -fno-signed-zeros",
        "clang-22 -freciprocal-math",
        "clang-22 -fapprox-func",
        "clang-22 -fno-honor-nans",
        "clang-22 -fno-honor-infinities",
        "clang-22 -target aarch64-linux-gnu -fno-signed-zeros",
        "clang-22 -target nvptx64 -nogpulib -ffp-model=fast",
        "clang-22 -x cl -target spir64 -cl-unsafe-math-optimizations",
    ] {
        assert_fails(&format!("{flags} -fsyntax-only exp.h"), "fast-math would change the results");
    }
    assert_fails(
        "clang-22 -x cl -cl-fast-relaxed-math -fsyntax-only exp.h",
        "fast-math would change",
    );
    for flag in ["-ffast-math", "-funsafe-math-optimizations"] {
        assert_fails(&format!("{HIP} {flag} -fsyntax-only exp.h"), "fast-math would change");
    }
    assert_fails(
        "clang-22 -target i386-linux-gnu -mno-sse -fsyntax-only exp.h",
        "excess precision",
    );
}

#[test]
fn leaves_errno_alone() {
    run("lanemath emit --only j0,acos,sqrt -o roots.h");
    write(
        "roots.c",
        "#include \"roots.h\"
        #include <errno.h>
        #include <math.h>
        int main(void) {
            volatile double half = 0.5;
            int right = lanemath_j0_f64(half) > 0.9 && lanemath_j0_f32(half) > 0.9 &&
                isnan(lanemath_acos_f64(4 * half)) && isnan(lanemath_sqrt_f32(-half));
            return !right || errno;
        }",
    );
    for compiler in ["gcc -O0", "gcc -O2", "clang-22 -O0", "clang-22 -O2"] {
        run(&format!("{compiler} -Wall roots.c -o roots -lm"));
        run(&FOLDER.join("roots").to_string_lossy());
    }
}

/// Here no `link` stands between the header and the back end's faults, of which the directed FMAs met one.
#[test]
fn the_header_gives_the_cpus_bits_in_amds_machine_code() {
    const ROWS: usize = 256;
    let is_thorough = std::env::var_os("LANEMATH_THOROUGH").is_some();
    let others =
        catalog::functions().iter().filter(|it| is_thorough || it.name.starts_with("fma_rt"));
    let functions: Vec<_> = sample().chain(others).collect();
    write("run.hip", &rows(functions.iter().copied(), "extern \"C\" __attribute__((global))", ""));
    let program = Program::load(&run(&format!("{HIP} -S run.hip -o -"))).unwrap();

    let mut differing = Vec::new();
    for (index, function) in functions.into_iter().enumerate() {
        let args = selftest::inputs(function, ROWS, 0);
        let right = function.eval(Isa::best(), &args);
        let mut arguments = vec![Argument::value(0_u32)];
        arguments.extend(args.iter().map(|arg| Argument::buffer(arg.as_bytes())));
        arguments.resize_with(7, || Argument::buffer(&[0_u128; ROWS]));
        for row in 0..ROWS as u32 {
            arguments[0] = Argument::value(row);
            program.launch(&format!("row_{index}"), Grid::threads(1), &mut arguments).unwrap();
        }
        let column = |(right, written): (&Buffer, &Argument)| {
            let mut column = Buffer::zeroed(right.ty(), ROWS);
            column.write_bytes(|bytes| bytes.copy_from_slice(&written.read::<u8>()[..bytes.len()]));
            column
        };
        let ours: Vec<_> = right.iter().zip(&arguments[1 + args.len()..]).map(column).collect();
        if selftest::digest(&ours) != selftest::digest(&right) {
            differing.push(function.to_string());
        }
    }
    assert_eq!(differing, [""; 0]);
}

//! `--tier correct`, on the device and on the host.

use lanemath::catalog::{self, Type};
use lanemath_machine::Program;

use crate::Folder;
use crate::annotated::{self, INPUTS};
use crate::gpu::{HIP_ASSEMBLY, assert_results};

/// `source`, with the `cr_` form in each annotation that has one in `ty`.
fn with_correct_forms(source: &str, head: &str, ty: Type) -> String {
    let mut edited = source.to_owned();
    for form in catalog::functions().iter().filter(|it| it.ty == ty) {
        if let Some(name) = form.rounds {
            edited = edited.replace(&format!("// {name} "), &format!("// {} ", form.name));
        }
    }
    let results = |source| {
        let lines = INPUTS.iter().flat_map(|&it| annotated::expected(source, head, ty, it));
        Vec::from_iter(lines.map(|(_, bits)| bits))
    };
    assert_ne!(results(source), results(&edited), "the inputs do not tell the tiers apart");
    edited
}

/// Compiles, and returns the warnings.
#[track_caller]
fn compile(folder: &Folder, line: &str) -> String {
    let ran = folder.run(&format!("lanemath cc --tier correct {line}"));
    assert_eq!(ran.status, Some(0), "{line}: {}", ran.err);
    ran.err
}

#[test]
fn device_code_is_correctly_rounded_and_the_rest_is_named() {
    let folder = Folder::new();
    let hip = format!("clang-hip --offload-arch=gfx942 -O2 {HIP_ASSEMBLY}");
    for compiler in ["nvcc -arch=sm_90 -ptx", "nvcc -arch=sm_100 -ptx", &hip] {
        let warnings = compile(&folder, &format!("{compiler} floats.cu -o code"));
        if compiler == hip {
            let named = Vec::from_iter(warnings.lines().filter(|it| it.starts_with("warning")));
            assert_eq!(named.len(), 2, "{warnings}");
            assert!(warnings.contains("`__ocml_atan2_f64`") && warnings.contains("`__nv_jnf`"));
        } else {
            assert!(warnings.ends_with("stay portable: atan2.f64 jn.f32\n"), "{warnings}");
        }
        folder.assert_clean("code", folder.read("floats.cu").matches("__global__").count());
        let program = Program::load(&folder.read("code")).unwrap();
        for (kernel, ty) in [("singles", Type::F32), ("doubles", Type::F64)] {
            let head = format!("void {kernel}");
            let source = with_correct_forms(&folder.read("floats.cu"), &head, ty);
            assert_results(&program, &source, kernel, &head, ty);
        }
    }
}

#[test]
fn host_code_is_correctly_rounded_and_vectorised() {
    let (folder, head) = (Folder::new(), "*compute(");
    for compiler in ["g++ -O3 -mavx2", "clang++-22 -O3 -mavx2"] {
        let warnings = compile(&folder, &format!("{compiler} host.cpp -o program"));
        assert!(warnings.ends_with("stay portable: tgamma cabs cabsf\n"), "{warnings}");
        assert!(folder.succeed("nm program").contains(" _ZGVdN8v_lanemath_m_cr_expf\n"));
        for (column, ty) in [Type::F32, Type::F64].into_iter().enumerate() {
            let source = with_correct_forms(&folder.read("host.cpp"), head, ty);
            for inputs @ [x, y] in INPUTS {
                let printed = folder.succeed(&format!("./program {x} {y}"));
                let expected = annotated::expected(&source, head, ty, inputs);
                // The modulus is `cabs`, which has no such form.
                let pairs = printed.lines().zip(expected).filter(|it| !it.1.0.contains("MODULUS"));
                for (ours, (line, right)) in pairs {
                    assert_eq!(ours.split(' ').nth(column), Some(&*right.to_string()), "{line}");
                }
            }
        }
    }
}

#[test]
fn fortran_gets_the_same_bits_for_a_literal_and_a_variable() {
    let folder = Folder::new();
    folder.write(
        "both.f90",
        "program both\ninteger :: i\n\
         real, parameter :: single(400) = [(0.037 * i, i = 1, 400)]\n\
         real(8), parameter :: double(400) = [(0.037d0 * i, i = 1, 400)]\n\
         real, volatile :: x(400)\nreal(8), volatile :: y(400)\nx = single\ny = double\n\
         print '(i0)', count(exp(x) /= exp(single)), count(exp(y) /= exp(double)), &\n\
         count(sin(x) /= sin(single)), count(log(y) /= log(double)), count(y**1.7d0 /= double**1.7d0)\nend\n",
    );
    assert_eq!(compile(&folder, "gfortran -O3 both.f90 -o program"), "");
    assert_eq!(folder.succeed("./program"), "0\n".repeat(5));
    folder.succeed("lanemath cc gfortran -O3 both.f90 -o program");
    assert!(folder.succeed("./program").lines().all(|count| count != "0"));
}

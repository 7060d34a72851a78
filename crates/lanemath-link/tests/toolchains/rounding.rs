//! Directed rounding from clang's kernels, through each LLVM, and under another compiler's flags.

use std::process::Command;

use lanemath::catalog;
use lanemath_emit::abi::Type;
use lanemath_link::{Format, Llvm, Source};

use crate::support::{self, audit, examples, module, text};
use crate::{assert_ptxas_accepts, llvms, run};

const HIP: &str = "-x hip --offload-arch=gfx942 --offload-device-only -nogpuinc -nogpulib";
const CUDA: &str =
    "-x cuda --cuda-gpu-arch=sm_80 --cuda-feature=+ptx80 --cuda-device-only -nocudainc -nocudalib";
const ROUNDED_OPERATIONS: &str = "-DOCML_BASIC_ROUNDED_OPERATIONS";

/// The IR of `code`.
fn clang(flags: &str, code: &str) -> String {
    let mut clang = Command::new("clang-22");
    clang.args(flags.split_whitespace()).args(["-w", "-O2", "-S", "-emit-llvm", "-o", "-"]);
    clang.arg("-I").arg(examples()).arg("-I").arg(examples().join("../include")).arg("-");
    run(&mut clang, code.as_bytes())
}

fn llvm_22() -> Llvm {
    Llvm::find_version(22).unwrap()
}

fn assert_exact_and_inline_on_amd(ir: String) {
    let kernel = &Source::new("kernel.ll", ir).unwrap();
    for target in ["gfx90a", "gfx942", "gfx1100"] {
        let assembly = text(support::link(llvm_22(), kernel, target, Format::Assembly));
        assert_eq!(audit::amd(&assembly), [""; 0], "{target}");
        for instruction in ["s_swappc", "s_getpc", "s_setreg", "s_round_mode"] {
            assert!(!assembly.contains(instruction), "{target} has {instruction}");
        }
    }
    let hsaco = support::link(llvm_22(), kernel, "gfx942", Format::Hsaco);
    assert_eq!(support::undefined_symbols(&hsaco), [""; 0]);
}

#[test]
fn the_interval_examples_compile() {
    let hip = clang(&format!("{HIP} {ROUNDED_OPERATIONS}"), "#include \"interval.hip\"");
    assert_exact_and_inline_on_amd(hip);

    let cuda = Source::new("interval.ll", clang(CUDA, "#include \"interval.cu\"")).unwrap();
    let ptx = text(support::link(llvm_22(), &cuda, "sm_80", Format::Ptx));
    for instruction in
        ["add.rm", "mul.rm", "mul.rp", "fma.rp", "sqrt.rz", "sqrt.rp", "rcp.rm", "div.rp"]
    {
        assert!(ptx.contains(&format!("{instruction}.f32 ")), "{instruction}");
    }
    assert_ptxas_accepts(ptx.as_bytes(), "sm_80");
}

/// Each of CUDA's names, with the call that it must become.
fn cuda_family() -> Vec<(String, String)> {
    let mut family = vec![("__frsqrt_rn(f[0])".into(), "@__ocml_rsqrt_rte_f32(".into())];
    let operations =
        [("add", 2), ("sub", 2), ("mul", 2), ("div", 2), ("rcp", 1), ("sqrt", 1), ("fma", 3)];
    for (operation, arity) in operations {
        for (cuda, ours) in [("rn", "rte"), ("rz", "rtz"), ("ru", "rtp"), ("rd", "rtn")] {
            for (letter, fma, ty) in [("f", "fmaf", "f32"), ("d", "fma", "f64")] {
                let stem =
                    if operation == "fma" { fma.into() } else { format!("{letter}{operation}") };
                let args = Vec::from_iter((0..arity).map(|i| format!("{letter}[{i}]"))).join(", ");
                family.push((
                    format!("__{stem}_{cuda}({args})"),
                    format!("@__ocml_{operation}_{ours}_{ty}("),
                ));
            }
        }
    }
    family
}

#[test]
fn the_hip_header_gives_the_whole_cuda_family() {
    let family = cuda_family();
    let kernel = |(index, (call, _)): (usize, &(String, String))| {
        format!("__global__ void k{index}(float *f, double *d) {{ d[0] = {call}; }}\n")
    };
    let kernels: String = family.iter().enumerate().map(kernel).collect();
    let code = format!("#include \"hip_prelude.h\"\n#include <lanemath_hip_rounding.h>\n{kernels}");
    for flags in ["", ROUNDED_OPERATIONS] {
        let ir = clang(&format!("{HIP} {flags}"), &code);
        let calls = Vec::from_iter(ir.lines().filter(|line| line.contains(" call ")));
        assert_eq!(calls.len(), family.len());
        for (line, (call, symbol)) in calls.iter().zip(&family) {
            assert!(line.contains(symbol), "{call} became {line}");
        }
        assert_exact_and_inline_on_amd(ir);
    }
}

/// `operation`, which computes `%r`, in a function that allows every liberty.
fn reckless(target: &str, ty: &str, operation: &str) -> Source {
    let suffix = if ty == "float" {
        "f32"
    } else if ty == "half" {
        "f16"
    } else {
        "f64"
    };
    let body = format!(
        "declare T @lanemath_add_rte_S(T, T)
         declare T @lanemath_sub_rte_S(T, T)
         declare T @lanemath_mul_rte_S(T, T)
         declare T @lanemath_div_rte_S(T, T)
         define T @f(T %x, T %y, T %z) \"unsafe-fp-math\"=\"true\" \"no-signed-zeros-fp-math\"=\"true\" {{
           {operation}
           ret T %r
         }}"
    );
    module(target, &body.replace('T', ty).replace('S', suffix))
}

/// The code that `link` writes, and what llc makes of `link`'s IR when told to fuse all that it can.
fn both_routes(llvm: Llvm, target: &str, kernel: &Source) -> [String; 2] {
    let format = if target.starts_with("gfx") { Format::Assembly } else { Format::Ptx };
    let ir = support::link(llvm, kernel, target, Format::Ir);
    [
        text(support::link(llvm, kernel, target, format)),
        crate::llc(llvm, target, &["-O3", "-fp-contract=fast"], &ir),
    ]
}

#[test]
fn rte_operations_are_never_fused() {
    let fusions = |code: &str| {
        // LLVM 23 widens halves by an FMA that is only a sum, or with an addend of -0 a product.
        let only_widens = |line: &str| {
            line.contains("v_fma_mix_f32") && (line.contains("1.0,") || line.contains(", neg(0)"))
        };
        let is_fma = |line: &str| {
            ["v_fma", "v_mad_", "v_mac_", "fma.rn."].iter().any(|name| line.contains(name))
        };
        code.lines().filter(|line| is_fma(line) && !only_widens(line)).count()
    };
    let product = "%p = fmul fast T %x, %y\n";
    let sum = "\n%r = fadd fast T %p, %z";
    for (llvm, target) in llvms().into_iter().flat_map(|llvm| [(llvm, "gfx90a"), (llvm, "sm_80")]) {
        for ty in ["half", "float", "double"] {
            let count = |operation: String| {
                both_routes(llvm, target, &reckless(target, ty, &operation))
                    .map(|code| fusions(&code))
            };
            let place = format!("{ty} on {target}, {llvm}");
            assert_eq!(count(format!("{product}{sum}")), [1, 1], "{place}");
            for operation in [
                format!("{product}%r = call fast T @lanemath_add_rte_S(T %p, T %z)"),
                format!("{product}%r = call fast T @lanemath_sub_rte_S(T %z, T %p)"),
                format!("%p = call fast T @lanemath_mul_rte_S(T %x, T %y){sum}"),
            ] {
                assert_eq!(count(operation.clone()), [0, 0], "{place}: {operation}");
            }
            // Halving may become a product. A true division has FMAs of its own.
            let halving = "%p = call fast T @lanemath_div_rte_S(T %x, T 2.0)";
            let alone = count(halving.replace("%p", "%r"));
            assert_eq!(count(format!("{halving}{sum}")), alone, "{place}");
        }
    }
}

#[test]
fn ptxas_accepts_every_rounded_instruction() {
    let mut body = String::new();
    let is_rounded = |it: &&&catalog::Function| {
        it.rounding.is_some() || it.operation == lanemath::internal::Operation::Fma
    };
    for function in catalog::functions().iter().filter(is_rounded) {
        let args = function.args.iter().map(|arg| format!("{} %{}", Type::from(arg.ty), arg.name));
        let (args, result) = (Vec::from_iter(args).join(", "), Type::from(function.results[0].ty));
        let name = function.symbol();
        body += &format!(
            "declare {result} @{name}({args})
             define {result} @f_{name}({args}) {{ %r = call {result} @{name}({args}) ret {result} %r }}\n"
        );
    }
    assert!(body.contains("@lanemath_add_rtp_f16(") && body.contains("@lanemath_to_u64_rtz_f64("));
    for target in ["sm_75", "sm_90"] {
        let ptx = support::link(llvm_22(), &module(target, &body), target, Format::Ptx);
        assert_ptxas_accepts(&ptx, target);
    }
}

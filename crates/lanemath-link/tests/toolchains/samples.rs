//! The example kernels, as clang compiles them.

use std::process::Command;

use lanemath_link::{Code, Format, Llvm, Source};

use crate::support::{self, audit, example, examples, options, text};
use crate::{assert_ptxas_accepts, run};

#[test]
fn clangs_kernels_compile_for_their_vendor() {
    let (llvm, folder) = (Llvm::find_version(22).unwrap(), tempfile::tempdir().unwrap());
    run(Command::new("sh").arg(examples().join("build.sh")).arg(folder.path()), b"");
    let built = |name| Source::open(folder.path().join(name)).unwrap();
    for kernel in ["black_scholes.hip.ll", "activations.hip.ll", "interval.hip.ll"].map(built) {
        for target in ["gfx90a", "gfx942", "gfx1100"] {
            let assembly = text(support::link(llvm, &kernel, target, Format::Assembly));
            assert_eq!(audit::amd(&assembly), [""; 0], "{kernel:?}");
            let hsaco = support::link(llvm, &kernel, target, Format::Hsaco);
            assert_eq!(support::undefined_symbols(&hsaco), [""; 0], "{kernel:?}");
        }
    }
    for kernel in ["complex_pow.cu.ll", "interval.cu.ll"].map(built) {
        for target in ["sm_80", "sm_90"] {
            assert_ptxas_accepts(&support::link(llvm, &kernel, target, Format::Ptx), target);
            // CUDA lets the kernel's own products be fused.
            let mut strict = options(target);
            strict.strict = true;
            let ptx = llvm.link(&kernel, Format::Ptx, &strict).unwrap().bytes;
            assert_eq!(audit::ptx(&text(ptx)), [""; 0], "{kernel:?}");
        }
    }
    for (name, target) in [
        ("sanitize.amdgcn.ll", "gfx942"),
        ("sanitize.nvptx.ll", "sm_80"),
        ("spirv_builtins.nvptx.ll", "sm_80"),
    ] {
        let report = llvm.check(&built(name), &options(target)).unwrap();
        let mut missing = report.findings.iter().filter(|finding| finding.is_error()).peekable();
        assert!(
            missing.peek().is_some()
                && missing.all(|found| found.symbol.as_deref() == Some("_Z13get_global_idj")),
            "{report:?}"
        );
    }
}

#[test]
fn ptxas_accepts_the_examples() {
    let llvm = Llvm::find().unwrap();
    for name in ["black_scholes.ll", "oscillator_f32_nvptx.ll", "wrap_phase_nvptx.ll"] {
        for target in ["sm_80", "sm_90"] {
            assert_ptxas_accepts(&support::link(llvm, &example(name), target, Format::Ptx), target);
        }
    }
}

#[test]
fn sass_is_counted_without_its_padding() {
    let sass = |sums: usize| {
        let chain: String =
            (0..sums).map(|i| format!("%x{} = fadd float %x{i}, %x0\n", i + 1)).collect();
        let body = format!(
            "define ptx_kernel void @k(ptr %p) {{ %x0 = load float, ptr %p\n{chain} store float %x{sums}, ptr %p ret void }}"
        );
        let costs = Llvm::find().unwrap().cost(&support::module("sm_90", &body), &options("sm_90"));
        costs.unwrap().into_iter().find(|cost| cost.code == Code::Sass).expect("ptxas is installed")
    };
    assert_eq!(sass(4).instructions.total - sass(1).instructions.total, 3);
    assert!(sass(1).registers > Some(2) && sass(1).scratch_bytes == Some(0));
}

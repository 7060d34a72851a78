//! `link` on the LLVM IR that Triton writes, which is LLVM 23's.

use std::env;
use std::path::PathBuf;

use crate::{FOLDER, assert_fails, command, outcome, read, succeed, variable, write};

const KERNELS: [&str; 6] = ["softmax", "normalise", "wave", "product", "dropout", "running_sum"];

/// It has no programs, and lies beside the folder of the other LLVMs' that is on `PATH`.
fn llvm_23() -> PathBuf {
    let path = env::var_os("PATH").unwrap();
    let prefix =
        env::split_paths(&path).map(|folder| folder.join("../llvm-23")).find(|it| it.is_dir());
    prefix.expect("scripts/tools installs LLVM 23")
}

#[track_caller]
fn link(arguments: &str) {
    let (output, errors) =
        outcome(command(&format!("lanemath link {arguments} --llvm")).arg(llvm_23()));
    assert!(output.status.success(), "{arguments}: {errors}");
}

#[test]
fn links_for_both_vendors_and_names_the_llvm_that_it_needs() {
    write("triton_ir.py", include_str!("triton_ir.py"));
    let mut python = command("python3 triton_ir.py .");
    python.env("TRITON_DEFAULT_FP_FUSION", "1").env("PYTHONPATH", variable("LANEMATH_TRITON"));
    succeed(python.env("TRITON_CACHE_DIR", FOLDER.join("triton_ir")));

    for kernel in KERNELS {
        assert!(!read(&format!("{kernel}.sm_90a.ll")).contains("target triple"));
        link(&format!("{kernel}.sm_90a.ll --strict --target sm_90a -o {kernel}.ptx"));
        let ptx = read(&format!("{kernel}.ptx"));
        assert!(ptx.contains(&format!(".entry {kernel}(")) && !ptx.contains(".approx"), "{kernel}");
        let (assembled, errors) =
            outcome(&mut command(&format!("ptxas -arch sm_90a {kernel}.ptx")));
        assert!(assembled.status.success(), "{kernel}: {errors}");

        // The triple names the processor.
        link(&format!("{kernel}.gfx942.ll --strict -o {kernel}.s"));
        let assembly = read(&format!("{kernel}.s"));
        assert!(
            assembly.contains(&format!(".amdhsa_kernel {kernel}")) && assembly.contains("gfx942")
        );
        assert!(!assembly.contains("v_exp_f32") && !assembly.contains("v_log_f32"), "{kernel}");
        link(&format!("{kernel}.gfx942.ll -o {kernel}.hsaco"));
    }
    for target in ["sm_90a", "gfx942"] {
        let line =
            format!("lanemath link softmax.{target}.ll --llvm 22 --target {target} -o old.s");
        assert_fails(&line, "needs LLVM 23 or newer\n  help: pass --llvm 23");
    }
}

//! Triton, ahead of time.

use crate::{FOLDER, command, succeed, variable, write};

/// The IR that Triton optimised, after it has gone on to build a binary.
fn compile(backend: &str) -> String {
    write(&format!("{backend}_kernel.py"), include_str!("triton_kernel.py"));
    let mut python = command(&format!("python3 {backend}_kernel.py {backend}"));
    python.env("TRITON_DEFAULT_FP_FUSION", "1");
    succeed(
        python
            .env("PYTHONPATH", variable("LANEMATH_TRITON"))
            .env("TRITON_CACHE_DIR", FOLDER.join("triton")),
    )
}

#[test]
fn links_our_library_for_both_vendors() {
    for backend in ["cuda", "hip"] {
        // The sine's table is ours alone, and nothing is left to call.
        let ir = compile(backend);
        assert!(ir.contains("@__lanemath_table_"), "{backend}");
        assert!(
            ir.lines().all(|line| !line.starts_with("declare") || line.contains("@llvm.")),
            "{backend}"
        );
    }
}

//! Encloses the length of (x, y) between two floats on the CPU, and compiles the same steps for both GPUs.
//!
//! `cargo run -p lanemath-link --example interval`

use lanemath::{fma_rtn, fma_rtp, mul_rtn, mul_rtp, sqrt_rtn, sqrt_rtp};
use lanemath_link::{Error, Format, Llvm, Options, Source};

/// Each step grows with its operands, so rounding them all one way gives a bound.
fn length_bounds(x: f64, y: f64) -> (f64, f64) {
    (sqrt_rtn(fma_rtn(x, x, mul_rtn(y, y))), sqrt_rtp(fma_rtp(x, x, mul_rtp(y, y))))
}

/// The same in LLVM IR, as a compiler for CUDA, HIP or Rust would write it.
const KERNEL: &str = "
define CONVENTION void @length_bounds(double %x, double %y, ptr addrspace(1) %lo, ptr addrspace(1) %hi) {
  %square.lo = call double @lanemath_mul_rtn_f64(double %y, double %y)
  %square.hi = call double @lanemath_mul_rtp_f64(double %y, double %y)
  %sum.lo = call double @lanemath_fma_rtn_f64(double %x, double %x, double %square.lo)
  %sum.hi = call double @lanemath_fma_rtp_f64(double %x, double %x, double %square.hi)
  %root.lo = call double @lanemath_sqrt_rtn_f64(double %sum.lo)
  %root.hi = call double @lanemath_sqrt_rtp_f64(double %sum.hi)
  store double %root.lo, ptr addrspace(1) %lo
  store double %root.hi, ptr addrspace(1) %hi
  ret void
}

declare double @lanemath_mul_rtn_f64(double, double)
declare double @lanemath_mul_rtp_f64(double, double)
declare double @lanemath_fma_rtn_f64(double, double, double)
declare double @lanemath_fma_rtp_f64(double, double, double)
declare double @lanemath_sqrt_rtn_f64(double)
declare double @lanemath_sqrt_rtp_f64(double)
";

fn compile(target: &str, triple: &str, convention: &str, format: Format) -> Result<Vec<u8>, Error> {
    let text = format!("target triple = \"{triple}\"{}", KERNEL.replace("CONVENTION", convention));
    let options = Options::for_target(target.parse()?);
    Ok(Llvm::find()?.link(&Source::new("length.ll", text)?, format, &options)?.bytes)
}

fn main() -> Result<(), Error> {
    let (lo, hi) = length_bounds(1.0, 1.0);
    println!("CPU: {lo} ≤ √(1² + 1²) ≤ {hi}");

    let ptx = compile("sm_90", "nvptx64-nvidia-cuda", "ptx_kernel", Format::Ptx)?;
    println!("sm_90:");
    for line in String::from_utf8_lossy(&ptx).lines() {
        if line.contains(".rm.") || line.contains(".rp.") {
            println!("{line}");
        }
    }

    let object = compile("gfx942", "amdgcn-amd-amdhsa", "amdgpu_kernel", Format::Hsaco)?;
    println!("gfx942: a code object of {} bytes", object.len());
    Ok(())
}

#[test]
fn encloses_and_compiles() -> Result<(), Error> {
    use std::f64::consts::SQRT_2;

    assert_eq!(length_bounds(3.0, 4.0), (5.0, 5.0));
    assert_eq!(length_bounds(1.0, 1.0), (SQRT_2.next_down(), SQRT_2));
    main()
}

//! `lanemath cc`.

use std::ffi::OsString;

use crate::cc::{self, Settings};
use crate::kernel_args::{LlvmArg, TierArg};

/// Run a compiler so that the program gets lanemath's functions, and the same bits everywhere
///
/// Contraction, fast-math and the flushing of subnormals are turned off, and explicit approximations
/// such as __expf become the accurate function.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lanemath cc nvcc -arch=sm_90 sim.cu -o sim
  lanemath cc clang++ -x hip --offload-arch=gfx942 -c sim.hip
  lanemath cc gfortran -O3 model.f90 -o model
  cmake -DCMAKE_CUDA_COMPILER_LAUNCHER='lanemath;cc' …

The exit status is the compiler's, or 1 if lanemath cannot do its part.")]
pub struct Args {
    /// Replace the math functions only: leave the program's arithmetic and approximations as they are
    #[arg(long)]
    math_only: bool,
    #[command(flatten)]
    tier: TierArg,
    #[command(flatten)]
    llvm: LlvmArg,
    /// nvcc, clang, clang++, hipcc, gcc, g++ or gfortran, and its arguments
    #[arg(value_name = "COMPILER", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let settings = Settings { math_only: args.math_only, tier: args.tier.get() };
    cc::run(&cc::Line::new(args.command), settings, &args.llvm)
}

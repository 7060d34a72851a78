//! `lanemath kernels`.

use std::path::PathBuf;

use lanemath_link::{Arch, Target};

use crate::kernel_args::{LlvmArg, TierArg};
use crate::runners::cuda;
use crate::{files, function_name, left_portable, status};

/// Write the PTX that `--on cuda` runs, for a GPU machine without LLVM
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  lanemath kernels --target sm_90 -o kernels.ptx
  lanemath selftest --on cuda --kernels kernels.ptx    # on the GPU machine")]
pub struct Args {
    /// The functions to include, such as exp or exp.f32 [default: all]
    #[arg(value_name = "FUNC[.TYPE]")]
    functions: Vec<String>,
    /// An NVIDIA processor, such as sm_90
    #[arg(long, value_name = "PROCESSOR")]
    target: Target,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    tier: TierArg,
    #[command(flatten)]
    llvm: LlvmArg,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if args.target.arch() != Arch::Nvptx {
        return Err(status::usage(
            "these kernels are for NVIDIA processors; other GPUs run with --on opencl",
        ));
    }
    let functions = function_name::select_all(&args.functions)?;
    left_portable::warn_among(&functions, args.tier.get());
    files::write(
        &args.output,
        &cuda::compile(&functions, args.target, args.tier.get(), &args.llvm)?,
    )
}

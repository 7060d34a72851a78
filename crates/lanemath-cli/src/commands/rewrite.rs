//! `lanemath rewrite`.

use std::path::PathBuf;

use lanemath_link::Format;

use crate::kernel_args::{self, LlvmArg, OutputArgs, TargetArg};

/// Fit a kernel's math intrinsics to one LLVM, and link nothing
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lanemath rewrite kernel.ll --target gfx90a --llvm 15 -o kernel.bc"
)]
pub struct Args {
    /// LLVM IR as text or bitcode, or - for standard input
    kernel: PathBuf,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    target: TargetArg,
    #[command(flatten)]
    llvm: LlvmArg,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let format = args.output.format(&[Format::Ir, Format::Bitcode])?;
    let kernel = kernel_args::read(&args.kernel)?;
    let output = args.llvm.load()?.rewrite(&kernel, format, args.target.target.as_ref())?;
    args.output.deliver(&kernel, &output)
}

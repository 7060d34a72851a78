//! `lanemath link`.

use std::path::PathBuf;

use lanemath_link::Format;

use crate::kernel_args::{self, LinkArgs, LlvmArg, OutputArgs, TierArg};

/// Replace a kernel's math with lanemath's, optimise it and compile it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lanemath link kernel.ll --target sm_90 -o kernel.ptx
  lanemath link kernel.bc --target gfx942 --library ockl.bc --strict -o kernel.hsaco")]
pub struct Args {
    /// LLVM IR as text or bitcode, or - for standard input
    kernel: PathBuf,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    link: LinkArgs,
    #[command(flatten)]
    tier: TierArg,
    #[command(flatten)]
    llvm: LlvmArg,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let format = args.output.format(Format::ALL)?;
    // IR may replace the IR that it came from.
    let is_ir = matches!(format, Format::Ir | Format::Bitcode);
    args.output.spare(args.link.library.iter().chain((!is_ir).then_some(&args.kernel)))?;
    let options = args.link.options_in(&args.tier)?;
    let kernel = kernel_args::read(&args.kernel)?;
    args.output.deliver(&kernel, &args.llvm.load()?.link(&kernel, format, &options)?)
}

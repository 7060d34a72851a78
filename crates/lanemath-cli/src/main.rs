//! The `lanemath` command.

mod cc;
mod commands;
mod files;
mod function_name;
mod kernel_args;
mod left_portable;
mod number;
mod row;
mod runners;
mod selftest;
mod status;
mod temporary;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;
use lanemath_link::Llvm;

/// Math functions with the same bits on every GPU and CPU, and the tool that links them into kernels.
#[derive(Parser)]
#[command(name = "lanemath", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

const EXAMPLES: &str = "\
Examples:
  lanemath cc nvcc -arch=sm_90 sim.cu -o sim
  lanemath link kernel.ll --target sm_90 -o kernel.ptx
  lanemath check kernel.bc --target gfx942
  lanemath eval pow.f32 -2 3

Exit status: 0 done, 1 a problem with the input, 2 wrong usage.";

fn main() -> ExitCode {
    lanemath_link::exit_on_crash();
    // Growing LLVM's heap a page at a time takes 5% of a link.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only tunes the allocator, and no other thread runs yet.
    unsafe {
        libc::mallopt(libc::M_TOP_PAD, 16 << 20)
    };
    temporary::remove_on_signals();
    let arguments = commands::eval::shield_negative_numbers(std::env::args_os());
    status::of(|| cc::step::run(&arguments).unwrap_or_else(|| run(arguments)))
}

fn run(arguments: Vec<OsString>) -> anyhow::Result<()> {
    match Cli::try_parse_from(arguments) {
        Ok(cli) => cli.command.run(),
        Err(version) if version.kind() == ErrorKind::DisplayVersion => {
            let llvm = Llvm::find().map_or_else(|error| error.to_string(), |llvm| llvm.to_string());
            Ok(writeln!(io::stdout(), "{version}{llvm}")?)
        }
        Err(usage) => usage.exit(),
    }
}

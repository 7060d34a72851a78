//! The `lanemath` command.

mod commands;
mod function_name;
mod number;
mod runners;
mod selftest;
mod status;

use std::process::ExitCode;

use clap::Parser;

/// Math functions with the same bits on every GPU and CPU, and the tool that links them into kernels.
#[derive(Parser)]
#[command(name = "lanemath", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

const EXAMPLES: &str = "\
Examples:
  lanemath link kernel.ll --target sm_90 -o kernel.ptx
  lanemath check kernel.bc --target gfx942
  lanemath eval pow.f32 -2 3

Exit status: 0 done, 1 a problem with the input, 2 wrong usage.";

fn main() -> ExitCode {
    status::of(|| {
        Cli::parse_from(commands::eval::shield_negative_numbers(std::env::args_os())).command.run()
    })
}

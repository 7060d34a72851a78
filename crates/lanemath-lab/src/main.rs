//! The `lanemath-lab` command.

mod commands;

use std::process::ExitCode;

use clap::Parser;

/// Measures lanemath's accuracy and speed.
#[derive(Parser)]
#[command(version)]
enum Command {
    Sweep(commands::sweep::Options),
    Report(commands::report::Options),
    Changes(commands::changes::Options),
    Tables(commands::tables::Options),
    Hard(commands::hard::Options),
    Paths(commands::paths::Options),
    #[cfg(feature = "gpu")]
    Gpu(lanemath_lab::gpu::Options),
    Exceptions(commands::exceptions::Options),
    NearTies(commands::near_ties::Options),
    #[cfg(feature = "counts")]
    Counts(commands::counts::Options),
    Fast(commands::fast::Options),
    Fesetround(commands::fesetround::Options),
    Bench(commands::bench::Options),
    Libm(commands::libm::Options),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Sweep(options) => options.run(),
        Command::Report(options) => options.run(),
        Command::Bench(options) => options.run(),
        Command::Changes(options) => options.run(),
        Command::Libm(options) => options.run(),
        Command::Tables(options) => options.run(),
        Command::Hard(options) => options.run(),
        Command::Paths(options) => options.run(),
        #[cfg(feature = "gpu")]
        Command::Gpu(options) => options.run(),
        Command::Exceptions(options) => options.run(),
        Command::NearTies(options) => options.run(),
        #[cfg(feature = "counts")]
        Command::Counts(options) => options.run(),
        Command::Fast(options) => options.run(),
        Command::Fesetround(options) => options.run(),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

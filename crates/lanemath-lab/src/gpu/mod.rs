//! Measurements on an NVIDIA GPU. `scripts/prepare-gpu` makes the files that they need.

mod bench;
mod device;
mod errors;
mod exhaustive;
mod source;

use std::path::PathBuf;

/// Time the functions beside libdevice on an NVIDIA GPU, or check them there
#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    action: Action,
    /// The functions, by name [default: all]
    #[arg(long, global = true, value_delimiter = ',')]
    only: Vec<String>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print the CUDA source of the kernels; it calls lanemath if LANEMATH is defined, or else libdevice
    Source,
    /// Time the kernels, and print a Markdown table
    Bench {
        /// The source, compiled and linked with lanemath
        ours: PathBuf,
        /// The source, compiled with FAST defined and linked with the fast tier
        fast: PathBuf,
        /// The source, compiled with nvcc
        vendor: PathBuf,
    },
    /// Measure the fast tier's errors against the portable f64 functions, on 2^32 inputs each
    Errors {
        /// The source, compiled with FAST defined and linked with the fast tier
        fast: PathBuf,
    },
    /// Compare each one-argument f32 function with the CPU on all 2^32 inputs
    Exhaustive {
        /// The source, compiled and linked with lanemath
        ours: PathBuf,
    },
}

impl Options {
    /// Runs the subcommand.
    pub fn run(self) -> anyhow::Result<()> {
        let functions = crate::select::select(&self.only)?;
        match self.action {
            Action::Source => {
                print!("{}", source::kernels(&functions));
                Ok(())
            }
            Action::Bench { ours, fast, vendor } => bench::run(&functions, [&ours, &fast, &vendor]),
            Action::Errors { fast } => errors::run(&functions, &fast),
            Action::Exhaustive { ours } => exhaustive::run(&functions, &ours),
        }
    }
}

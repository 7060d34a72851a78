//! `lanemath-lab fesetround`.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use indicatif::ProgressBar;
use lanemath_lab::fesetround::{BLOCK, Binary, OPERATIONS, compare};
use rayon::prelude::*;

use super::say;

/// Compares the directed f32 and f64 operations with the processor's arithmetic under fesetround
#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "OPERATION", default_values = OPERATIONS, value_parser = PossibleValuesParser::new(OPERATIONS))]
    operations: Vec<String>,
    /// Seeded cases for each operation, type and direction, rounded up to whole blocks
    #[arg(long, value_name = "N", default_value_t = 100_000_000, value_parser = clap::value_parser!(u64).range(1..=1 << 48))]
    cases: u64,
}

impl Options {
    pub fn run(self) -> Result<()> {
        for operation in &self.operations {
            self.run_in::<f32>(operation)?;
            self.run_in::<f64>(operation)?;
        }
        Ok(())
    }

    fn run_in<T: Binary>(&self, operation: &str) -> Result<()> {
        let blocks = self.cases.div_ceil(BLOCK as u64);
        let bar = ProgressBar::new(blocks);
        let outcome = (0..blocks).into_par_iter().try_for_each(|seed| {
            bar.inc(1);
            compare::<T>(operation, seed)
        });
        bar.finish_and_clear();
        outcome?;
        let name = format!("{operation}.{}", T::TYPE);
        say!("{name:<10} ok, {} cases in each direction", blocks * BLOCK as u64);
        Ok(())
    }
}

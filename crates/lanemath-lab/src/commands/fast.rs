//! `lanemath-lab fast`.

use std::num::NonZeroU32;

use anyhow::{Result, ensure};
use lanemath::catalog::Function;
use lanemath::internal::fast::Vendor;
use lanemath_lab::fast::measure;
use lanemath_lab::select::select;

use super::say;

/// Checks the fast tier's bounds with each approximate instruction at its documented worst
#[derive(clap::Args)]
pub struct Options {
    /// Such as `exp` [default: all that have a fast form]
    #[arg(value_name = "NAME")]
    functions: Vec<String>,
    /// Seeded inputs for each function, besides the special values
    #[arg(long, value_name = "N", default_value = "1000000")]
    samples: u64,
    /// Also try every Nth bit pattern of a function of one argument
    #[arg(long, value_name = "N")]
    stride: Option<NonZeroU32>,
}

impl Options {
    pub fn run(self) -> Result<()> {
        const VENDORS: [Vendor; 2] = [Vendor::Nvidia, Vendor::Amd];
        let bound = |function: &Function| {
            VENDORS.iter().find_map(|&it| Some(function.fast_body(it)?.bound))
        };
        let functions = select(&self.functions)?.into_iter();
        let functions: Vec<_> = functions.filter_map(|it| Some((it, bound(it)?))).collect();
        ensure!(!functions.is_empty(), "none of these functions has a fast form");

        say!("| Function | Bound, ULP | NVIDIA | AMD |\n|---|--:|---|---|");
        let mut failures = 0;
        for (function, bound) in functions {
            let [nvidia, amd] = VENDORS.map(|vendor| {
                let Some(body) = function.fast_body(vendor) else { return "portable".into() };
                let stride = self.stride.map(NonZeroU32::get);
                let worst = measure(function, body, self.samples, stride);
                failures += usize::from(worst.error > bound);
                format!("{worst}{}", if worst.error > bound { " **too large**" } else { "" })
            });
            say!("| `{}` | {bound} | {nvidia} | {amd} |", function.name);
        }
        ensure!(failures == 0, "{failures} errors are over their bounds");
        Ok(())
    }
}

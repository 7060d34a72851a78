//! `lanemath-lab near-ties`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use lanemath::catalog;
use lanemath_lab::reference::Reference;
use lanemath_lab::{near_ties, select};

use super::{say, write_file};

const SOURCE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../lanemath/src/functions/correct/single/near_ties.rs");

/// Regenerates the library's list of f32 arguments whose results f64 is too short to round
#[derive(clap::Args)]
pub struct Options {
    /// Where to write it [default: its place in the source tree]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let restriction = select::restriction();
        ensure!(
            self.output.is_some() || restriction.is_empty(),
            "the other functions' lists would be lost{restriction}; name a file with -o"
        );
        let mut lists = Vec::new();
        for &function in catalog::functions().iter().filter(|it| near_ties::applies_to(it)) {
            let list = near_ties::find(
                &Reference::of(near_ties::wide_twin(function)?)?,
                0..near_ties::COLUMNS,
            );
            say!("{:<16} {}", function.to_string(), list.len());
            lists.push((function.operation, list));
        }
        write_file(&self.output.unwrap_or(SOURCE.into()), &near_ties::source(&lists))
    }
}

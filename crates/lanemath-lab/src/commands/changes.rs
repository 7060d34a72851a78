//! `lanemath-lab changes`.

use anyhow::{Result, ensure};
use lanemath::catalog;
use lanemath_lab::changes::Release;
use lanemath_lab::select::{restriction, select};

use super::say;

const RECORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/release-digests.txt");

/// Lists the functions whose bits differ from the last release's
#[derive(clap::Args)]
pub struct Options {
    /// Such as `exp` or `exp.f32` [default: all]
    #[arg(value_name = "NAME[.TYPE]")]
    functions: Vec<String>,
    /// Make this build the last release, by rewriting release-digests.txt
    #[arg(long, conflicts_with = "functions")]
    record: bool,
}

impl Options {
    pub fn run(self) -> Result<()> {
        if self.record {
            ensure!(restriction().is_empty(), "a record needs every function{}", restriction());
            return Ok(std::fs::write(
                RECORD,
                Release::of_this_build(catalog::functions()).to_text(),
            )?);
        }
        let (release, functions) = (Release::last()?, select(&self.functions)?);
        let changed = release.changed(&functions);
        for function in &changed {
            say!("{function}");
        }
        say!("{} of {} functions differ from {}", changed.len(), functions.len(), release.version);
        Ok(())
    }
}

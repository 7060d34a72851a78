//! `lanemath-lab exceptions`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use lanemath::catalog;
use lanemath_lab::reference::Reference;
use lanemath_lab::{exceptions, select};

use super::{say, write_file};

const SOURCE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../lanemath/src/half_precision/exceptions.rs");

/// Regenerates the library's list of f16 and bf16 arguments that misround
#[derive(clap::Args)]
pub struct Options {
    /// Where to write it [default: its place in the source tree]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let mut lists = Vec::new();
        for &function in catalog::functions().iter().filter(|it| exceptions::applies_to(it)) {
            let list = exceptions::find(&Reference::of(function)?)?;
            say!("{:<16} {}", function.to_string(), list.len());
            lists.push((function, list));
        }
        let restriction = select::restriction();
        ensure!(
            self.output.is_some() || restriction.is_empty(),
            "nothing written: the other functions' lists would be lost{restriction}; name a file with -o"
        );
        let path = self.output.unwrap_or(SOURCE.into());
        write_file(&path, &exceptions::source(&lists))
    }
}

//! `lanemath-lab tables`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use lanemath_lab::rows::available_isas;
use lanemath_lab::{select, tables};

use super::{files_in, say};

/// Checks a folder of NAME.TYPE.tsv tables on every instruction set of this processor
#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Pass even if the catalog lacks some tables' functions
    #[arg(long)]
    allow_missing: bool,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let folder = self.folder.display();
        let paths = files_in(&self.folder, "tsv")?;
        ensure!(!paths.is_empty(), "{folder} has no NAME.TYPE.tsv file");

        let (mut rows, mut missing, mut failed) = (0, Vec::new(), Vec::new());
        let mut checks = Vec::new();
        for path in &paths {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let forms = [select::find(&name), select::correct_form(&name)];
            if forms.iter().all(Option::is_none) {
                missing.push(name);
            }
            checks.extend(forms.into_iter().flatten().map(|function| (function, path)));
        }
        for &(function, path) in &checks {
            let name = function.to_string();
            let read = || tables::parse(function, &fs::read_to_string(path)?);
            let entries = read().with_context(|| format!("cannot read {}", path.display()))?;
            let outcome = tables::check(function, &entries);
            rows += entries.len();
            let verdict = match outcome.failures.len() {
                0 => "ok".to_owned(),
                count => format!("FAILED: {count} wrong"),
            };
            say!(
                "{name:<16} {verdict}, {} rows, largest error {:.4}",
                entries.len(),
                outcome.largest_error
            );
            for failure in outcome.failures.iter().take(6) {
                say!("    {failure}");
            }
            if !outcome.failures.is_empty() {
                failed.push(name);
            }
        }

        let isas: Vec<_> = available_isas().map(|isa| isa.name()).collect();
        say!("{rows} rows for {} functions, on {}", checks.len(), isas.join(", "));
        if !missing.is_empty() {
            say!("not in the catalog{}: {}", select::restriction(), missing.join(" "));
        }
        ensure!(failed.is_empty(), "wrong results in {}", failed.join(", "));
        ensure!(
            missing.is_empty() || self.allow_missing,
            "the catalog lacks the functions of {} tables; --allow-missing accepts that",
            missing.len()
        );
        Ok(())
    }
}

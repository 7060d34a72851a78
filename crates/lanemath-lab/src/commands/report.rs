//! `lanemath-lab report`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use lanemath::catalog;
use lanemath_lab::record::{self, Record};
use lanemath_lab::{plot, report};

use super::{create_folder, files_in, say, write_file};

/// Merges the records of sweeps into the accuracy page
#[derive(clap::Args)]
pub struct Options {
    /// Folders that `sweep --records` wrote
    #[arg(value_name = "DIR", required_unless_present = "ledger")]
    folders: Vec<PathBuf>,
    /// Where to write the Markdown [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Keep the findings in this file, a line each. It fills in for functions without a record
    #[arg(long, value_name = "FILE")]
    ledger: Option<PathBuf>,
    /// Draw error against argument, as SVG files in this folder
    #[arg(long, value_name = "DIR")]
    plots: Option<PathBuf>,
    /// List functions without a record as not measured
    #[arg(long)]
    allow_missing: bool,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let mut records = Vec::new();
        for folder in &self.folders {
            for path in files_in(folder, "json")? {
                records.extend(read(&path)?);
            }
        }
        if let Some(ledger) = self.ledger.as_ref().filter(|ledger| ledger.exists()) {
            let mut kept = read(ledger)?;
            kept.retain(|old| records.iter().all(|new| new.function != old.function));
            records.extend(kept);
        }
        let (mut measured, mut problems) = (Vec::new(), Vec::new());
        for &function in catalog::functions() {
            match record::merge(function, &records) {
                Ok(findings) => measured.push((function, findings)),
                Err(error) => problems.push(error.to_string()),
            }
        }
        ensure!(problems.is_empty(), "{}", problems.join("\nerror: "));
        let names = |wanted: fn(&report::Measured) -> bool| {
            let names = measured.iter().filter(|it| wanted(it)).map(|it| it.0.to_string());
            names.collect::<Vec<_>>().join(" ")
        };
        let missing = names(|(_, findings)| findings.is_none());
        ensure!(
            missing.is_empty() || self.allow_missing,
            "there is no record of {missing}; sweep them, or pass --allow-missing"
        );

        let text = report::markdown(&measured);
        match &self.output {
            Some(path) => write_file(path, &text)?,
            None => say!("{}", text.trim_end()),
        }
        if let Some(ledger) = self.ledger.as_ref().filter(|_| !self.folders.is_empty()) {
            let mut lines = String::new();
            for (function, findings) in &measured {
                let Some(findings) = findings else { continue };
                lines += &(serde_json::to_string(&Record::condensed(function, findings))? + "\n");
            }
            write_file(ledger, &lines)?;
        }
        if let Some(folder) = &self.plots {
            create_folder(folder)?;
            for (function, findings) in &measured {
                let Some(findings) = findings else { continue };
                let svg = plot::errors(function, &findings.summary.profile)?;
                write_file(&folder.join(format!("{function}.svg")), &svg)?;
            }
        }
        let failed =
            names(|(_, findings)| findings.as_ref().is_some_and(|it| it.summary.failed > 0));
        ensure!(failed.is_empty(), "the bound is missed by {failed}");
        Ok(())
    }
}

fn read(path: &Path) -> Result<Vec<Record>> {
    let parse = || -> Result<_> {
        let bytes = fs::read(path)?;
        Ok(serde_json::Deserializer::from_slice(&bytes).into_iter().collect::<Result<_, _>>()?)
    };
    parse().with_context(|| format!("cannot read {}", path.display()))
}

//! `lanemath-lab hard`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use lanemath::catalog::Function;
use lanemath_lab::reference::Reference;
use lanemath_lab::rows::{Row, available_isas};
use lanemath_lab::{hard_cases, select};

use super::{files_in, say};

/// Checks the cr_ functions on a folder of NAME.TYPE.txt lists of arguments, on every instruction set
#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Pass even if the catalog lacks some lists' functions
    #[arg(long)]
    allow_missing: bool,
}

/// The rows of the list at `path`.
pub(super) fn read(function: &Function, path: &Path) -> Result<Vec<Row>> {
    let read = || hard_cases::parse(function, &fs::read_to_string(path)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A folder's lists, of which there is one at least.
pub(super) fn lists_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = files_in(folder, "txt")?;
    ensure!(!paths.is_empty(), "{} has no NAME.TYPE.txt file", folder.display());
    Ok(paths)
}

impl Options {
    pub fn run(self) -> Result<()> {
        let (mut missing, mut failed) = (Vec::new(), Vec::new());
        for path in lists_in(&self.folder)? {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let Some(function) = select::correct_form(&name) else {
                missing.push(name);
                continue;
            };
            let rows = read(function, &path)?;
            let failures = hard_cases::check(&Reference::of(function)?, &rows);
            let verdict = match failures.len() {
                0 => "ok".to_owned(),
                count => format!("FAILED: {count} wrong"),
            };
            say!("{:<16} {verdict}, {} inputs", function.to_string(), rows.len());
            for failure in failures.iter().take(6) {
                say!("    {failure}");
            }
            if !failures.is_empty() {
                failed.push(name);
            }
        }

        say!("on {}", available_isas().map(|isa| isa.name()).collect::<Vec<_>>().join(", "));
        if !missing.is_empty() {
            say!("no `cr_` form in the catalog{}: {}", select::restriction(), missing.join(" "));
        }
        ensure!(failed.is_empty(), "wrong results in {}", failed.join(", "));
        ensure!(
            missing.is_empty() || self.allow_missing,
            "the catalog lacks the functions of {} lists; --allow-missing accepts that",
            missing.len()
        );
        Ok(())
    }
}

//! `lanemath-lab paths`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use lanemath::catalog::Function;
use lanemath::internal::Stage;
use lanemath_lab::number::show_bits;
use lanemath_lab::paths::{measure, probes, rate_of_doubt};
use lanemath_lab::reference::Reference;
use lanemath_lab::rows::{Row, show_row};
use lanemath_lab::select::{correct_form, select};
use lanemath_lab::sweep::{inputs, specials};

use super::{hard, say};

/// The ordinary arguments behind a rate.
const RATE_SAMPLES: usize = 20_000;

/// Measures the error of the cr_ functions' paths, and fails unless it is under half of what they allow for
#[derive(clap::Args)]
pub struct Options {
    /// Such as `cr_exp.f64` [default: all that have a rounding test]
    #[arg(value_name = "NAME[.TYPE]")]
    functions: Vec<String>,
    /// Seeded inputs for each function, beside its special values
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    samples: u32,
    /// Also take the lists of arguments in this folder, as `hard` does
    #[arg(long, value_name = "DIR")]
    hard: Option<PathBuf>,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let mut functions = select(&self.functions)?;
        functions.retain(|function| !probes(function).is_empty());
        ensure!(!functions.is_empty(), "none of these functions has a rounding test");

        say!("| Function | Path | Inputs | Error | Of the allowed | At | Hands on | Margin | At |");
        say!("|---|---|--:|--:|--:|---|--:|--:|---|");
        let mut failures = 0;
        for function in functions {
            let probes = probes(function);
            let findings = measure(&Reference::of(function)?, &probes, &self.rows(function)?);
            let ordinary = inputs::ordinary(function, 0, RATE_SAMPLES);
            let at = |row| show_row(function.args, &row, show_bits);
            for (probe, found) in probes.iter().zip(findings) {
                let (stage, last) = match probe.stage {
                    Stage::Fast => {
                        let rate = rate_of_doubt(function, probe, &ordinary);
                        ("fast", format!("2^{:.1} | |", rate.log2()))
                    }
                    Stage::Cold => {
                        let (reach, row) = found.reach;
                        ("cold", format!("| 2^{:.1} | {}", -reach.log2(), at(row)))
                    }
                };
                let holds = found.holds(probe.stage);
                failures += usize::from(!holds);
                say!(
                    "| `{function}`{} | {} | {} | 2^{:.1} | {:.3} | {} | {last} |",
                    if holds { "" } else { " **fails**" },
                    format!("{stage} {}", probe.method).trim_end(),
                    found.inputs,
                    found.error.log2(),
                    found.share.0,
                    at(found.share.1),
                );
            }
        }
        ensure!(failures == 0, "{failures} paths fail");
        Ok(())
    }

    fn rows(&self, function: &'static Function) -> Result<Vec<Row>> {
        let mut rows = specials::rows(function);
        rows.extend(inputs::sample(function, 0, self.samples as usize));
        for path in self.hard.as_deref().map(hard::lists_in).transpose()?.unwrap_or_default() {
            let form = correct_form(&path.file_stem().unwrap_or_default().to_string_lossy());
            if form.is_some_and(|form| (form.name, form.ty) == (function.name, function.ty)) {
                rows.extend(hard::read(function, &path)?);
            }
        }
        Ok(rows)
    }
}

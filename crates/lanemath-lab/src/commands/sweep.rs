//! `lanemath-lab sweep`.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use lanemath_lab::judge::describe;
use lanemath_lab::number::show;
use lanemath_lab::plot;
use lanemath_lab::record::Record;
use lanemath_lab::reference::Reference;
use lanemath_lab::rows::show_row;
use lanemath_lab::select::select;
use lanemath_lab::sweep::{Plan, Shard, Summary, sweep};

use super::{create_folder, say, write_file};

/// Measures errors against MPFR, and fails if a bound is missed
#[derive(clap::Args)]
pub struct Options {
    /// Such as `exp` or `exp.f32` [default: all]
    #[arg(value_name = "NAME[.TYPE]")]
    functions: Vec<String>,
    /// Seeded inputs for each function, beside its special values
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    samples: u64,
    /// Have MPFR judge every seeded input, instead of screening them in `long double`
    #[arg(long)]
    no_screen: bool,
    /// Try every Kth bit pattern of each function of one f32
    #[arg(long, value_name = "K")]
    stride: Option<NonZeroU32>,
    /// Try all 2^32 bit patterns of each function of one f32
    #[arg(long, conflicts_with = "stride")]
    exhaustive: bool,
    /// Speed up --exhaustive by interpolating the f64 screen wherever it is smooth
    #[arg(long, requires = "exhaustive", conflicts_with = "stride")]
    interpolate: bool,
    /// Run only part I, counted from 1, of N
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Save the findings in this folder, for `report`
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Draw error against argument, as SVG files in this folder
    #[arg(long, value_name = "DIR")]
    plots: Option<PathBuf>,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let references: Vec<_> =
            select(&self.functions)?.into_iter().map(Reference::of).collect::<Result<_>>()?;
        let threads = self.threads.map_or(0, NonZeroUsize::get);
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
        let stride = if self.exhaustive { Some(1) } else { self.stride.map(NonZeroU32::get) };
        let screened =
            if self.interpolate { Some(Plan::Interpolated) } else { stride.map(Plan::Screened) };
        let sampled = if self.no_screen { Plan::Sampled } else { Plan::Extended }(self.samples);
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")?;

        self.records.iter().chain(&self.plots).try_for_each(|folder| create_folder(folder))?;

        let mut failed = Vec::new();
        for (reference, number) in references.iter().zip(1..) {
            let function = reference.function;
            let plan = Plan::choose(function, sampled, screened);
            let bar = ProgressBar::no_length().with_style(style.clone());
            bar.set_message(format!("{number}/{} {function}", references.len()));
            let summary = sweep(reference, plan, self.shard, &|tasks| {
                bar.set_length(tasks);
                bar.inc(1);
            });
            bar.finish_and_clear();
            report(reference, plan, &summary)?;
            if summary.failed > 0 {
                failed.push(function.to_string());
            }
            if let Some(folder) = &self.plots {
                let svg = plot::errors(function, &summary.profile)?;
                write_file(&folder.join(format!("{function}.svg")), &svg)?;
            }
            if let Some(folder) = &self.records {
                let record = Record::new(function, plan, self.shard, summary);
                write_file(&folder.join(record.file_name()), &serde_json::to_string(&record)?)?;
            }
        }
        ensure!(failed.is_empty(), "the bound is missed by {}", failed.join(", "));
        Ok(())
    }
}

fn report(reference: &Reference, plan: Plan, summary: &Summary) -> Result<()> {
    let function = reference.function;
    let verdict = match (summary.failed, plan) {
        (0, _) => "ok".to_owned(),
        (count, Plan::Every16) => format!("FAILED: {count} misround"),
        (count, _) => format!("FAILED: {count} miss the bound ({})", function.bound),
    };
    let worst = summary.worst.filter(|worst| worst.error > 0.0).map_or(String::new(), |worst| {
        format!(
            ", largest error {:.4} at {}",
            worst.error,
            show_row(function.args, &worst.args, show)
        )
    });
    let Summary { inputs, judged, backward_steps, .. } = summary;
    let steps = backward_steps.map_or(String::new(), |count| format!(", {count} backward steps"));
    say!(
        "{:<16} {verdict}, {inputs} inputs ({judged} by MPFR){worst}{steps}",
        function.to_string()
    );
    for failure in &summary.failures {
        say!("    {}", describe(reference, &failure.args, &failure.got));
    }
    Ok(())
}

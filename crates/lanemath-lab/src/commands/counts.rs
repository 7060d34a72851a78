//! `lanemath-lab counts`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use lanemath::catalog::{Function, Type};
use lanemath_lab::bench::{STANDARD, Table, geometric_mean};
use lanemath_lab::counts::{Figure, Recorded, Rival};
use lanemath_lab::plot;
use lanemath_lab::select::select;
use lanemath_link::{Llvm, Tier};
use rayon::prelude::*;

use super::{create_folder, say, write_file};

const TIERS: [(&str, Tier, Type); 3] = [
    ("portable f64", Tier::Portable, Type::F64),
    ("portable f32", Tier::Portable, Type::F32),
    ("fast f32", Tier::Fast, Type::F32),
];

/// Counts GPU instructions beside OCML and libdevice, and prints Markdown tables
#[derive(clap::Args)]
pub struct Options {
    /// Such as `exp` [default: the 28 standard functions]
    #[arg(value_name = "NAME")]
    functions: Vec<String>,
    /// ROCm's amdgcn/bitcode folder
    #[arg(long, value_name = "DIR")]
    ocml: Option<PathBuf>,
    /// CUDA's libdevice.10.bc
    #[arg(long, value_name = "FILE")]
    libdevice: Option<PathBuf>,
    /// The vendors' counts where they cannot be measured: tab-separated, with the columns func, type,
    /// target and insts_common
    #[arg(long, value_name = "FILE")]
    recorded: Option<PathBuf>,
    /// Draw each table's ratios as an SVG bar chart in this folder
    #[arg(long, value_name = "DIR")]
    charts: Option<PathBuf>,
}

/// One function on one processor.
struct Comparison {
    cells: String,
    ratio: Option<f64>,
    scratch_bytes: u32,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let mut functions = select(&self.functions)?;
        functions.retain(|it| !self.functions.is_empty() || STANDARD.contains(&it.name));
        functions.retain(|function| !function.ty.is_half());
        ensure!(!functions.is_empty(), "there is nothing to count");
        let rivals =
            [Rival::ocml(self.ocml.as_deref())?, Rival::libdevice(self.libdevice.as_deref())?];
        let recorded =
            self.recorded.as_deref().map(Recorded::read).transpose()?.unwrap_or_default();
        self.charts.as_deref().map(create_folder).transpose()?;
        let llvm = Llvm::find()?;
        let of_vendors =
            |it: &&Function| rivals.iter().map(|rival| rival.theirs(llvm, it, &recorded)).collect();
        let theirs: Vec<Vec<_>> = functions.par_iter().map(of_vendors).collect::<Result<_>>()?;

        say!(
            "Instructions on the common path, by LLVM {}: vector ALU instructions on gfx942, and SASS on \
             sm_90. Below 1, a ratio favours lanemath. A vendor's count with a * is a recorded one, not \
             measured in this run.",
            llvm.major()
        );
        let mut summary = String::from("| Tier | OCML, gfx942 | libdevice, sm_90 |\n|---|--:|--:|");
        for (title, tier, ty) in TIERS {
            let line = |(&function, theirs): (&&'static Function, &Vec<_>)| {
                let [amd, nvidia] = rivals.each_ref().map(|it| it.ours(llvm, function, tier));
                Ok((function, [compare(amd?, theirs[0]), compare(nvidia?, theirs[1])]))
            };
            let of_type = functions.par_iter().zip(&theirs).filter(|(it, _)| it.ty == ty);
            let lines: Vec<_> = of_type.map(line).collect::<Result<_>>()?;
            let [amd, nvidia] =
                [0, 1].map(|index| mean(lines.iter().map(|line| line.1[index].ratio)));
            summary += &format!("\n| {title} | {amd} | {nvidia} |");
            self.show(title, &lines)?;
        }
        say!("\n### Geometric means of the ratios\n\n{summary}");
        Ok(())
    }

    fn show(&self, title: &str, lines: &[(&Function, [Comparison; 2])]) -> Result<()> {
        let mut chart = Table::new(format!("Instructions, {title}"), &[], &["gfx942", "sm_90"]);
        say!("\n### {}\n", chart.title);
        say!(
            "| Function | gfx942 | OCML | ratio | sm_90 | libdevice | ratio |\n|---|{}",
            "--:|".repeat(6)
        );
        for (function, [amd, nvidia]) in lines {
            say!("| `{}` | {} | {} |", function.name, amd.cells, nvidia.cells);
            chart.push(function, "", &[], &[amd.ratio, nvidia.ratio]);
        }
        let spills = lines.iter().filter(|line| line.1.iter().any(|it| it.scratch_bytes > 0));
        let spills: Vec<_> = spills.map(|line| line.0.name).collect();
        say!(
            "\nUsing scratch memory: {}.",
            if spills.is_empty() { "none".into() } else { spills.join(", ") }
        );
        let Some(folder) = self.charts.as_ref().filter(|_| !lines.is_empty()) else {
            return Ok(());
        };
        let svg = plot::bars(&chart, "lanemath's instructions over the vendor's")?;
        write_file(&folder.join(format!("instructions-{}.svg", title.replace(' ', "-"))), &svg)
    }
}

fn compare((ours, scratch_bytes): (u32, u32), theirs: Option<Figure>) -> Comparison {
    let ratio = theirs.map(|theirs| f64::from(ours) / f64::from(theirs.count));
    let cells = match theirs.zip(ratio) {
        Some((it, ratio)) => {
            format!("{ours} | {}{} | {ratio:.2}", it.count, if it.is_recorded { "*" } else { "" })
        }
        None => format!("{ours} | |"),
    };
    Comparison { cells, ratio, scratch_bytes }
}

/// The geometric mean, and how many ratios it has if some are missing.
fn mean(ratios: impl ExactSizeIterator<Item = Option<f64>>) -> String {
    let (all, known) = (ratios.len(), ratios.flatten().collect::<Vec<_>>());
    let part =
        if known.len() < all { format!(" ({} of {all})", known.len()) } else { String::new() };
    geometric_mean(known.into_iter()).map_or(String::new(), |mean| format!("{mean:.2}{part}"))
}

//! `lanemath-lab counts`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use lanemath::catalog::{Function, Type};
use lanemath_lab::bench::{STANDARD, Table, geometric_mean};
use lanemath_lab::counts::{Figure, Recorded, Rival};
use lanemath_lab::plot;
use lanemath_lab::select::{portable_twin, select};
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
    /// Such as `exp` or `cr_exp` [default: the 28 standard functions, and the cr_ ones]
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

/// One function on gfx942 and on sm_90.
type Line<'a> = (&'a Function, [Comparison; 2]);

impl Options {
    pub fn run(self) -> Result<()> {
        let mut functions = select(&self.functions)?;
        let is_default = |it: &Function| STANDARD.contains(&it.name) || it.rounds.is_some();
        functions.retain(|it| !it.ty.is_half() && (!self.functions.is_empty() || is_default(it)));
        ensure!(!functions.is_empty(), "there is nothing to count");
        let (correct, functions): (Vec<_>, Vec<_>) =
            functions.into_iter().partition(|it| it.rounds.is_some());
        let rivals =
            [Rival::ocml(self.ocml.as_deref())?, Rival::libdevice(self.libdevice.as_deref())?];
        let recorded =
            self.recorded.as_deref().map(Recorded::read).transpose()?.unwrap_or_default();
        self.charts.as_deref().map(create_folder).transpose()?;
        let llvm = Llvm::find()?;
        say!(
            "Instructions on the common path, by LLVM {}: vector ALU instructions on gfx942, and SASS on \
             sm_90. Below 1, a ratio favours lanemath. A vendor's count with a * is a recorded one, not \
             measured in this run.",
            llvm.major()
        );
        if !functions.is_empty() {
            self.beside_vendors(llvm, &rivals, &recorded, &functions)?;
        }
        for ty in [Type::F32, Type::F64] {
            let of_type = Vec::from_iter(correct.iter().copied().filter(|it| it.ty == ty));
            if !of_type.is_empty() {
                self.beside_portable(llvm, &rivals, &of_type)?;
            }
        }
        Ok(())
    }

    fn beside_vendors(
        &self,
        llvm: Llvm,
        rivals: &[Rival; 2],
        recorded: &Recorded,
        functions: &[&'static Function],
    ) -> Result<()> {
        let of_vendors =
            |it: &&Function| rivals.iter().map(|rival| rival.theirs(llvm, it, recorded)).collect();
        let theirs: Vec<Vec<_>> = functions.par_iter().map(of_vendors).collect::<Result<_>>()?;
        let mut summary = String::from("| Tier | OCML, gfx942 | libdevice, sm_90 |\n|---|--:|--:|");
        for (title, tier, ty) in TIERS {
            let line = |(&function, theirs): (&&'static Function, &Vec<_>)| {
                let [amd, nvidia] = rivals.each_ref().map(|it| it.ours(llvm, function, tier));
                Ok((function, [compare(amd?, theirs[0]), compare(nvidia?, theirs[1])]))
            };
            let of_type = functions.par_iter().zip(&theirs).filter(|(it, _)| it.ty == ty);
            let lines: Vec<_> = of_type.map(line).collect::<Result<_>>()?;
            let [amd, nvidia] = means(&lines);
            summary += &format!("\n| {title} | {amd} | {nvidia} |");
            self.show(title, ["OCML", "libdevice"], &lines)?;
        }
        say!("\n### Geometric means of the ratios\n\n{summary}");
        Ok(())
    }

    /// Compares `cr_` functions of one type with the functions that they round.
    fn beside_portable(
        &self,
        llvm: Llvm,
        rivals: &[Rival; 2],
        functions: &[&Function],
    ) -> Result<()> {
        let on = |rival: &Rival, function: &Function| -> Result<_> {
            let (count, _) = rival.ours(llvm, portable_twin(function)?, Tier::Portable)?;
            let twin = Figure { count, is_recorded: false };
            Ok(compare(rival.ours(llvm, function, Tier::Correct)?, Some(twin)))
        };
        let lines =
            functions.par_iter().map(|&it| Ok((it, [on(&rivals[0], it)?, on(&rivals[1], it)?])));
        let lines: Vec<_> = lines.collect::<Result<_>>()?;
        self.show(&format!("correct {}", functions[0].ty), ["portable"; 2], &lines)?;
        let [amd, nvidia] = means(&lines);
        say!("\nGeometric means: {amd} on gfx942, {nvidia} on sm_90.");
        Ok(())
    }

    fn show(&self, title: &str, [on_amd, on_nvidia]: [&str; 2], lines: &[Line]) -> Result<()> {
        let mut chart = Table::new(format!("Instructions, {title}"), &[], &["gfx942", "sm_90"]);
        say!("\n### {}\n", chart.title);
        say!(
            "| Function | gfx942 | {on_amd} | ratio | sm_90 | {on_nvidia} | ratio |\n|---|{}",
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
        let svg = plot::bars(&chart, "lanemath's instructions over the other's")?;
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

fn means(lines: &[Line]) -> [String; 2] {
    [0, 1].map(|index| mean(lines.iter().map(|line| line.1[index].ratio)))
}

/// The geometric mean, and how many ratios it has if some are missing.
fn mean(ratios: impl ExactSizeIterator<Item = Option<f64>>) -> String {
    let (all, known) = (ratios.len(), ratios.flatten().collect::<Vec<_>>());
    let part =
        if known.len() < all { format!(" ({} of {all})", known.len()) } else { String::new() };
    geometric_mean(known.into_iter()).map_or(String::new(), |mean| format!("{mean:.2}{part}"))
}

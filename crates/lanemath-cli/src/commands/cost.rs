//! `lanemath cost`.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use lanemath::catalog::{self, Function};
use lanemath_link::{Cost, Count};

use crate::kernel_args::{self, LinkArgs, LlvmArg, TierArg};
use crate::{function_name, left_portable, status};

/// Count the instructions, registers and scratch memory of a function or a kernel
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lanemath cost exp.f32 --target gfx942
  lanemath cost kernel.ll --target sm_90

`common` leaves out the code behind unlikely branches. SASS is counted where ptxas is on PATH or
named by LANEMATH_PTXAS.")]
pub struct Args {
    /// A function such as exp.f32, or a kernel's file
    #[arg(value_name = "FUNC.TYPE|KERNEL")]
    subject: PathBuf,
    #[command(flatten)]
    link: LinkArgs,
    #[command(flatten)]
    tier: TierArg,
    #[command(flatten)]
    llvm: LlvmArg,
}

const HEADINGS: [&str; 9] = [
    "name",
    "code",
    "common",
    "total",
    "valu-common",
    "valu-total",
    "registers",
    "sgprs",
    "scratch",
];

pub fn run(args: Args) -> anyhow::Result<()> {
    let options = args.link.options_in(&args.tier)?;
    let costs = match function(&args.subject)? {
        Some(function) => {
            left_portable::warn_among(&[function], options.tier);
            args.llvm.load()?.function_cost(function, &options)?
        }
        None => args.llvm.load()?.cost(&kernel_args::read(&args.subject)?, &options)?,
    };
    Ok(print(&costs)?)
}

/// The function that `subject` names, unless it is a file's name.
fn function(subject: &Path) -> anyhow::Result<Option<&'static Function>> {
    let is_type = |ending: &OsStr| {
        catalog::functions().iter().any(|f| ending.eq_ignore_ascii_case(f.ty.name()))
    };
    let is_bare = catalog::functions().iter().any(|function| subject.as_os_str() == function.name);
    if subject.exists() || !(is_bare || subject.extension().is_some_and(is_type)) {
        return Ok(None);
    }
    function_name::parse(&subject.to_string_lossy()).map(Some).map_err(status::usage)
}

/// Prints a table of the columns that this target has figures for.
fn print(costs: &[Cost]) -> io::Result<()> {
    let rows: Vec<_> = [HEADINGS.map(|heading| Some(heading.into()))]
        .into_iter()
        .chain(costs.iter().map(cells))
        .collect();
    let width = |column: usize| {
        rows.iter().flat_map(|row| &row[column]).map(|cell| cell.chars().count()).max()
    };
    let filled =
        (0..HEADINGS.len()).filter(|&column| rows[1..].iter().any(|row| row[column].is_some()));
    let columns: Vec<(usize, usize)> =
        filled.map(|column| (column, width(column).unwrap_or(0))).collect();
    let mut out = io::stdout().lock();
    for row in &rows {
        let cells = columns.iter().map(|&(column, width)| {
            let cell = row[column].as_deref().unwrap_or("-");
            let padding = " ".repeat(width - cell.chars().count());
            if column < 2 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  "))?;
    }
    Ok(())
}

fn cells(cost: &Cost) -> [Option<String>; HEADINGS.len()] {
    let text = |figure: Option<u32>| figure.map(|figure| figure.to_string());
    let Count { common, total } = cost.instructions;
    [
        Some(cost.name.escape_debug().to_string()),
        Some(cost.code.to_string()),
        text(Some(common)),
        text(Some(total)),
        text(cost.vector_instructions.map(|count| count.common)),
        text(cost.vector_instructions.map(|count| count.total)),
        text(cost.registers),
        text(cost.scalar_registers),
        text(cost.scratch_bytes),
    ]
}

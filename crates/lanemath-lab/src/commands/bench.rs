//! `lanemath-lab bench`.

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use lanemath::Isa;
use lanemath::catalog::{self, Function};
use lanemath_lab::bench::peers::{Peers, sleef_path};
use lanemath_lab::bench::{Bench, LEN_STEP, STANDARD};
use lanemath_lab::plot;
use lanemath_lab::rows::available_isas;
use lanemath_lab::select::{restriction, select};

use super::{create_folder, say, write_file};

/// Times functions beside other libraries, and prints Markdown tables
#[derive(clap::Args)]
pub struct Options {
    /// Such as `exp` or `exp.f32` [default: the 28 standard functions]
    #[arg(value_name = "NAME[.TYPE]")]
    functions: Vec<String>,
    /// The tables to print
    #[arg(long, value_enum, value_delimiter = ',', default_value = "throughput")]
    mode: Vec<Mode>,
    /// [default: every vector instruction set of this processor]
    #[arg(long, value_delimiter = ',')]
    isa: Vec<Isa>,
    /// Rounds of 0.15 ms for each figure, of which the best counts
    #[arg(long, value_name = "N", default_value = "100")]
    rounds: NonZeroU32,
    /// Elements in each array: a multiple of 64, up to 1048576
    #[arg(long, value_name = "N", default_value = "4096", value_parser = parse_len)]
    len: usize,
    /// Draw each table's ratios as an SVG bar chart in this folder
    #[arg(long, value_name = "DIR")]
    charts: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Mode {
    /// Slices of ordinary arguments, beside SLEEF, libmvec, MKL and SVML
    Throughput,
    /// The cr_ functions, beside SVML's and their portable twins
    Correct,
    /// Huge, infinite and subnormal arguments, beside SLEEF
    Cliffs,
    /// Single calls, beside glibc
    Scalar,
    /// add_rtn and mul_rtp, beside scalar loops under fesetround
    Directed,
}

fn parse_len(text: &str) -> Result<usize> {
    let len: usize = text.parse()?;
    let is_valid = (1..=1 << 20).contains(&len) && len.is_multiple_of(LEN_STEP);
    ensure!(is_valid, "expected a multiple of {LEN_STEP}, from {LEN_STEP} to 1048576");
    Ok(len)
}

impl Options {
    pub fn run(self) -> Result<()> {
        let mut isas = self.isa.clone();
        if isas.is_empty() {
            isas.extend(available_isas().filter(|&isa| isa > Isa::Scalar));
        }
        ensure!(
            !isas.is_empty(),
            "this processor has no vector instruction set; name one with --isa"
        );
        for isa in &isas {
            ensure!(isa.is_available(), "this processor has no {isa}");
        }
        let chosen: Vec<_> =
            self.mode.iter().map(|&mode| self.chosen(mode)).collect::<Result<_>>()?;
        let needs_sleef = self
            .mode
            .iter()
            .any(|mode| matches!(mode, Mode::Throughput | Mode::Correct | Mode::Cliffs));
        let peers = if needs_sleef { Peers::vector() } else { Peers::scalar() }?;
        if let Some(folder) = &self.charts {
            create_folder(folder)?;
        }

        say!(
            "Nanoseconds of thread time for one element of {}, best of {} interleaved rounds. \
             Above 1, a ratio favours lanemath.",
            self.len,
            self.rounds
        );
        if needs_sleef {
            say!("SLEEF is {}.", sleef_path().file_name().unwrap_or_default().display());
            if !peers.has_intel() {
                say!("MKL and SVML are left out, since LANEMATH_INTEL is not set.");
            }
        }
        for (&mode, functions) in self.mode.iter().zip(&chosen) {
            for &isa in if mode == Mode::Scalar { &[Isa::Scalar] } else { &isas[..] } {
                let bench = Bench { isa, rounds: self.rounds.get(), len: self.len };
                let (name, table) = match mode {
                    Mode::Throughput => ("throughput", bench.throughput(&peers, functions)?),
                    Mode::Correct => ("correct", bench.correct(&peers, functions)?),
                    Mode::Cliffs => ("cliffs", bench.cliffs(&peers, functions)?),
                    Mode::Scalar => ("calls", bench.scalar(&peers, functions)?),
                    Mode::Directed => ("directed", bench.directed(functions)?),
                };
                say!("\n{}", table.to_string().trim_end());
                if let Some(folder) = &self.charts {
                    write_file(&folder.join(format!("{name}-{isa}.svg")), &plot::ratios(&table)?)?;
                }
            }
        }
        Ok(())
    }

    /// A name without a type means `f32` and `f64`.
    fn chosen(&self, mode: Mode) -> Result<Vec<&'static Function>> {
        let mut functions = select(&self.functions)?;
        functions.retain(|it| !it.ty.is_half() || self.functions.contains(&it.to_string()));
        if self.functions.is_empty() && mode == Mode::Correct {
            functions.retain(|function| function.rounds.is_some());
        } else if self.functions.is_empty() {
            let standard =
                if mode == Mode::Directed { &["add_rtn", "mul_rtp"][..] } else { &STANDARD };
            let is_known = |name: &&str| catalog::functions().iter().any(|it| it.name == *name);
            let missing: Vec<_> = standard.iter().copied().filter(|name| !is_known(name)).collect();
            if !missing.is_empty() {
                eprintln!("warning: not in the catalog{}: {}", restriction(), missing.join(" "));
            }
            functions.retain(|function| standard.contains(&function.name));
        }
        ensure!(!functions.is_empty(), "there is nothing to time");
        functions.sort_by_key(|function| function.ty);
        Ok(functions)
    }
}

//! `lanemath eval`.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, anyhow, bail};
use lanemath::catalog::{Buffer, Function};

use crate::number::{self, Notation};
use crate::row::print_row;
use crate::runners::{Choice, Runner};
use crate::{function_name, status};

/// The longest line of standard input, in bytes. The longest exact decimal has about 1,100 digits.
const MAX_LINE: usize = 1 << 16;

/// Compute a function
///
/// With no arguments it reads one case a line from standard input, and prints one line for each.
/// Arguments are separated by spaces or tabs; a complex number is its two parts. Blank lines and
/// everything after `#` are skipped, but a spreadsheet's `#N/A` in place of a number is an error. A
/// line may have 65,536 bytes.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lanemath eval pow.f32 -2 3
  lanemath eval exp.f64 0x1.8p-3 --on scalar
  printf '0x3f800000\\n0xff800000\\n' | lanemath eval exp.f32 --bits")]
pub struct Args {
    /// A name and a type, such as exp.f32
    #[arg(value_name = "FUNC.TYPE", value_parser = function_name::parse)]
    function: &'static Function,
    /// Decimal or hexadecimal floats, inf, nan, or integers
    #[arg(value_name = "ARG")]
    args: Vec<String>,
    /// Read and write floats as 0x bit patterns of full width
    #[arg(long)]
    bits: bool,
    #[command(flatten)]
    runner: Choice,
}

/// Puts a space before each negative number of an `eval` command line, or `-inf` and `-1e-3` would be flags.
pub fn shield_negative_numbers(
    args: impl Iterator<Item = std::ffi::OsString>,
) -> Vec<std::ffi::OsString> {
    let mut args: Vec<_> = args.collect();
    if args.get(1).is_some_and(|command| command == "eval") {
        for arg in &mut args[2..] {
            let Some(rest) = arg.to_str().and_then(|text| text.strip_prefix('-')) else { continue };
            if rest.starts_with(|first: char| first.is_ascii_digit() || ".iInN".contains(first)) {
                *arg = format!(" -{rest}").into();
            }
        }
    }
    args
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let notation = if args.bits { Notation::Bits } else { Notation::Value };
    let mut cases = Cases {
        function: args.function,
        notation,
        columns: vec![Vec::new(); args.function.args.len()],
    };
    if !args.args.is_empty() {
        cases.push(args.args.iter().map(|arg| arg.trim()).collect()).map_err(status::usage)?;
    }
    let mut runner = args.runner.open(&[args.function])?;
    let mut answer =
        |cases: &mut Cases| cases.answer(&mut *runner, &mut BufWriter::new(io::stdout().lock()));
    let outcome = if args.args.is_empty() { read_cases(&mut cases, &mut answer) } else { Ok(()) };
    // The lines before a bad one still get their results.
    answer(&mut cases)?;
    outcome
}

fn read_cases(
    cases: &mut Cases,
    answer: &mut impl FnMut(&mut Cases) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let decoded =
        encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin().lock());
    let mut input = BufReader::with_capacity(1 << 20, decoded);
    let mut line = Vec::new();
    for number in 1_u64.. {
        // Answering whenever a read may block keeps memory constant, and a typing user served.
        if !input.buffer().contains(&b'\n') {
            answer(cases)?;
        }
        line.clear();
        if input
            .by_ref()
            .take(MAX_LINE as u64 + 1)
            .read_until(b'\n', &mut line)
            .context("cannot read standard input")?
            == 0
        {
            break;
        }
        if line.len() > MAX_LINE {
            bail!("line {number} of standard input is longer than the limit of {MAX_LINE} bytes");
        }
        for row in String::from_utf8_lossy(&line).split('\r') {
            cases
                .push_line(row)
                .map_err(|cause| anyhow!("line {number} of standard input: {cause}"))?;
        }
    }
    Ok(())
}

/// `#DIV/0!`, `#NAME?`, `#N/A` and their translations: capitals, and a mark that no comment's first word has.
fn is_spreadsheet_error(cell: &str) -> bool {
    let is_in_capitals = cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase);
    let unmarked = ["#NV", "#YOK", "#HIÁNYZIK", "#NENÍ_K_DISPOZICI", "#GETTING_DATA"];
    is_in_capitals && (cell.ends_with(['!', '?']) || cell.contains('/')) || unmarked.contains(&cell)
}

/// Arguments that wait for their results, as bit patterns.
struct Cases {
    function: &'static Function,
    notation: Notation,
    columns: Vec<Vec<u64>>,
}

impl Cases {
    fn push_line(&mut self, line: &str) -> Result<(), String> {
        let (data, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        let words: Vec<_> = data.split_whitespace().filter(|word| *word != "\"").collect();
        let needed: usize = self.function.args.iter().map(|arg| arg.ty.parts()).sum();
        let cell = comment.split(|c: char| c.is_whitespace() || "\",;".contains(c)).next();
        match cell.filter(|cell| is_spreadsheet_error(cell) && words.len() < needed) {
            Some(error) => Err(format!(
                "`{}` is a spreadsheet's error, and no number; correct that cell, or write nan",
                error.escape_debug()
            )),
            None if data.trim().is_empty() => Ok(()),
            None => self.push(words),
        }
    }

    fn push(&mut self, words: Vec<&str>) -> Result<(), String> {
        let args = self.function.args.iter().enumerate();
        let parts: Vec<_> =
            args.flat_map(|(index, arg)| vec![(index, arg.ty.part()); arg.ty.parts()]).collect();
        let parse = |(word, &(_, ty)): (&&str, _)| number::parse(word, ty, self.notation);
        let values: Vec<_> = words.iter().zip(&parts).map(parse).collect::<Result<_, _>>()?;
        if words.len() != parts.len() {
            let plural = if parts.len() == 1 { "" } else { "s" };
            return Err(format!(
                "{} takes {} number{plural}, not {}",
                self.function,
                parts.len(),
                words.len()
            ));
        }
        for (bits, (index, _)) in values.into_iter().zip(parts) {
            self.columns[index].push(bits);
        }
        Ok(())
    }

    fn answer(&mut self, runner: &mut dyn Runner, out: &mut impl Write) -> anyhow::Result<()> {
        let columns = self.function.args.iter().zip(&mut self.columns);
        let args: Vec<_> =
            columns.map(|(arg, bits)| Buffer::from_bits(arg.ty, &std::mem::take(bits))).collect();
        if args[0].is_empty() {
            return Ok(());
        }
        let results = runner.run(self.function, &args)?;
        for row in 0..args[0].len() {
            writeln!(out, "{}", print_row(&results, row, self.notation))?;
        }
        Ok(out.flush()?)
    }
}

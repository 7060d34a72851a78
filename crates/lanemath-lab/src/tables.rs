//! Tables of arguments with their correctly rounded results. `docs/lab.md` gives the format.

use anyhow::{Context, Result, bail, ensure};
use lanemath::catalog::Function;
use lanemath::internal::Operation;
use rug::Float;

use crate::judge::judge;
use crate::number::{decode, integer, parse_bits, show, ulp_exponent};
use crate::reference::{Expected, allows_one_result};
use crate::rows::{self, Row, available_isas, part_types, show_row};

/// One line of a table.
#[derive(Clone, Debug)]
pub struct Entry {
    line: usize,
    args: Row,
    rounded: u64,
    expected: Expected,
}

/// How a function did on a table.
#[derive(Debug, Default)]
pub struct Outcome {
    /// The largest error, in ULPs.
    pub largest_error: f64,
    /// A message for each line that fails on some instruction set.
    pub failures: Vec<String>,
}

/// Reads the text of a table for `function`.
pub fn parse(function: &Function, text: &str) -> Result<Vec<Entry>> {
    ensure!(
        part_types(function.results).count() == 1,
        "tables hold one result, and {function} has two"
    );
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    let entries: Vec<_> = lines
        .filter(|(text, _)| !text.is_empty() && !text.starts_with('#'))
        .map(|(text, line)| {
            parse_line(function, text, line).with_context(|| format!("line {line}"))
        })
        .collect::<Result<_>>()?;
    ensure!(!entries.is_empty(), "it has no rows");
    Ok(entries)
}

fn parse_line(function: &Function, text: &str, line: usize) -> Result<Entry> {
    let fields: Vec<_> = text.split_whitespace().collect();
    let count = part_types(function.args).count();
    let Some((arguments, [rounded, residual])) = fields.split_at_checked(count) else {
        bail!(
            "expected {} fields (arguments, result, residual), found {}",
            count + 2,
            fields.len()
        );
    };
    let mut args = Row::default();
    for ((ty, text), bits) in part_types(function.args).zip(arguments).zip(&mut args) {
        *bits = parse_bits(ty, text)?;
    }
    let ty = function.results[0].ty;
    let rounded = parse_bits(ty, rounded)?;
    let residual =
        residual.parse().ok().filter(|residual: &f64| residual.abs() <= 1.0).with_context(
            || format!("`{residual}` is no residual: expected a number from -1 to 1"),
        )?;

    let mut exact = match ty.format() {
        Some(_) => Float::with_val(128, decode(ty, rounded)),
        None => Float::with_val(128, integer(ty, rounded)),
    };
    if let Some(format) = ty.format()
        && residual != 0.0
        && !allows_one_result(function.bound)
    {
        exact += Float::with_val(53, residual) << ulp_exponent(&exact, format);
    }
    let either_sign =
        function.operation == Operation::J1 && decode(ty, args[0]) == f64::NEG_INFINITY;
    let expected = if either_sign { Expected::EitherSign(exact) } else { Expected::Value(exact) };
    Ok(Entry { line, args, rounded, expected })
}

/// Runs a table on every instruction set that the processor has.
pub fn check(function: &Function, entries: &[Entry]) -> Outcome {
    let args: Vec<_> = entries.iter().map(|entry| entry.args).collect();
    let results: Vec<_> =
        available_isas().map(|isa| (isa, rows::eval(function, isa, &args))).collect();
    let ty = function.results[0].ty;
    let mut outcome = Outcome::default();
    for (index, entry) in entries.iter().enumerate() {
        let first = results[0].1[index][0];
        for (isa, results) in &results {
            let got = &results[index];
            let verdict = judge(function, &entry.args, got, std::slice::from_ref(&entry.expected));
            outcome.largest_error = outcome.largest_error.max(verdict.error);
            let agrees =
                got[0] == first || (decode(ty, got[0]).is_nan() && decode(ty, first).is_nan());
            if !verdict.holds || !agrees {
                outcome.failures.push(format!(
                    "line {}, on {isa}: {} gives {}, expected {}: {:.4} ULP{}",
                    entry.line,
                    show_row(function.args, &entry.args, show),
                    show(ty, got[0]),
                    show(ty, entry.rounded),
                    verdict.error,
                    if agrees { "" } else { ", and the instruction sets disagree" },
                ));
                break;
            }
        }
    }
    outcome
}

//! Lists of arguments whose results lie close to a tie. `docs/lab.md` gives the format.

use anyhow::{Context, Result, ensure};
use lanemath::catalog::{Function, Type};
use lanemath::lanes::Rounding;
use rug::Float;

use crate::judge::{describe, judge};
use crate::number::{encode, mask, round};
use crate::reference::Reference;
use crate::rows::{self, Row, available_isas, part_types};

/// Reads the text of a list for `function`. Each line gives a row for every choice of signs.
pub fn parse(function: &Function, text: &str) -> Result<Vec<Row>> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    let mut rows = Vec::new();
    for (text, line) in lines.filter(|(text, _)| !text.is_empty() && !text.starts_with('#')) {
        let row = parse_line(function, text).with_context(|| format!("line {line}"))?;
        let first = rows.len();
        rows.push(row);
        for (place, ty) in part_types(function.args).enumerate() {
            for index in first..rows.len() {
                let mut negated = rows[index];
                negated[place] ^= (mask(ty) >> 1) + 1;
                rows.push(negated);
            }
        }
    }
    ensure!(!rows.is_empty(), "it has no rows");
    Ok(rows)
}

fn parse_line(function: &Function, text: &str) -> Result<Row> {
    let (types, fields) = (part_types(function.args), text.split_whitespace());
    let (wanted, found) = (types.clone().count(), fields.clone().count());
    ensure!(wanted == found, "expected {wanted} arguments, found {found}");
    let mut row = Row::default();
    for ((ty, text), bits) in types.zip(fields).zip(&mut row) {
        *bits = parse_hexadecimal(ty, text)?;
    }
    Ok(row)
}

/// Reads a number as C writes it with `%a`, and rounds it to `ty` as C would.
fn parse_hexadecimal(ty: Type, text: &str) -> Result<u64> {
    let read = || {
        let lower = text.to_ascii_lowercase();
        let (sign, rest) = lower.split_once("0x")?;
        let (digits, exponent) = rest.split_once('p').unwrap_or((rest, "0"));
        let is_plain = digits.chars().all(|it| it == '.' || it.is_ascii_hexdigit());
        (is_plain && ["", "+", "-"].contains(&sign)).then_some(())?;
        let digits = Float::parse_radix(format!("{sign}{digits}"), 16).ok()?;
        let precision = u32::try_from(4 * text.len()).ok()?;
        Some(Float::with_val(precision, digits) << i32::from(exponent.parse::<i16>().ok()?))
    };
    let value =
        read().with_context(|| format!("`{text}` is no hexadecimal float like 0x1.8p-3"))?;
    let format = ty.format().with_context(|| format!("an argument of type {ty} is no float"))?;
    Ok(encode(ty, round(&value, format, Rounding::Nearest)))
}

/// A message for each row that is wrong on some instruction set of the processor.
pub fn check(reference: &Reference, args: &[Row]) -> Vec<String> {
    let function = reference.function;
    let results: Vec<_> =
        available_isas().map(|isa| (isa, rows::eval(function, isa, args))).collect();
    let failure = |(index, row)| {
        let expected = reference.eval(row);
        let mut results = results.iter().map(|(isa, results)| (isa, &results[index]));
        let (isa, got) = results.find(|(_, got)| !judge(function, row, got, &expected).holds)?;
        Some(format!("on {isa}: {}", describe(reference, row, got)))
    };
    args.iter().enumerate().filter_map(failure).collect()
}

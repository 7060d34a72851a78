//! Tables of values that are known beforehand. They check the references as well as the library.

use lanemath::catalog::Function;
use lanemath::lanes::Rounding;
use lanemath_lab::judge::{describe, judge};
use lanemath_lab::number::{decode, encode, parse_bits, round, same};
use lanemath_lab::reference::{Expected, Reference};
use lanemath_lab::rows::{self, Row, available_isas, part_types};
use rug::Float;
use rug::float::Constant;

use crate::{assert_none, function, in_every_type};

#[test]
fn real_special_values_are_those_of_annex_f() {
    check_table(include_str!("annex_f.txt"));
}

#[test]
fn complex_special_values_are_those_of_annex_g() {
    check_table(include_str!("annex_g.txt"));
}

#[test]
fn inputs_that_other_libraries_get_wrong() {
    let lines: Vec<_> = include_str!("cases.tsv").lines().skip(1).collect();
    assert!(!lines.is_empty());
    for line in lines {
        let fields: Vec<_> = line.split('\t').collect();
        let function = function(fields[0]);
        let mut args = Row::default();
        for (bits, text) in args.iter_mut().zip(fields[1].split(' ')) {
            *bits = parse_bits(function.ty, text).unwrap();
        }
        let expected = Reference::of(function).unwrap().eval(&args);
        let [Expected::Value(exact)] = &expected[..] else { panic!("{line}: {expected:?}") };
        let rounded = round(exact, function.ty.format().unwrap(), function.direction());
        assert_eq!(
            encode(function.ty, rounded),
            parse_bits(function.ty, fields[2]).unwrap(),
            "{line}"
        );

        let results: Vec<_> =
            available_isas().map(|isa| rows::eval(function, isa, &[args])[0]).collect();
        assert!(judge(function, &args, &results[0], &expected).holds, "{line}: {results:x?}");
        assert!(results.iter().all(|got| *got == results[0]), "{line}: {results:x?}");
    }
}

/// A line is `NAME,… ARG… = RESULT…`, and holds in every type. An argument `a|b` stands for each. All
/// `±` of a line are + and then -, and `∓` the opposite. A result `?x` may have either sign.
fn check_table(table: &str) {
    let (mut checked, mut problems) = (0, Vec::new());
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        for (plus, minus) in [("+", "-"), ("-", "+")] {
            let line = line.replace('±', plus).replace('∓', minus);
            let (call, results) = line.split_once(" = ").unwrap();
            let (names, args) = call.split_once(' ').unwrap();
            let results: Vec<_> = results.split(' ').collect();
            for function in names.split(',').flat_map(in_every_type) {
                for args in combinations(function, args) {
                    checked += 1;
                    if let Err(problem) = check_call(function, &args, &results) {
                        problems.push(format!("{line}, in {function}: {problem}"));
                    }
                }
            }
        }
    }
    assert!(checked > 0);
    problems.dedup();
    assert_none(&problems);
}

fn combinations(function: &Function, args: &str) -> Vec<Row> {
    assert_eq!(args.split(' ').count(), part_types(function.args).count(), "{function} {args}");
    let mut rows = vec![Row::default()];
    for (place, (ty, choices)) in part_types(function.args).zip(args.split(' ')).enumerate() {
        let with = |mut row: Row, choice: &str| {
            row[place] = encode(ty, choice.parse().unwrap());
            row
        };
        rows =
            rows.iter().flat_map(|&row| choices.split('|').map(move |it| with(row, it))).collect();
    }
    rows
}

/// A number, or a multiple of π such as `-0.5pi`.
fn number(text: &str) -> Float {
    let text = text.trim_start_matches('?');
    let factor = Float::with_val(100, text.trim_end_matches("pi").parse::<f64>().unwrap());
    if text.ends_with("pi") { factor * Float::with_val(100, Constant::Pi) } else { factor }
}

fn check_call(function: &'static Function, args: &Row, results: &[&str]) -> Result<(), String> {
    let reference = Reference::of(function).unwrap();
    let expected = reference.eval(args);
    assert_eq!(results.len(), expected.len(), "{function} = {results:?}");
    let got: Vec<_> = available_isas().map(|isa| rows::eval(function, isa, &[*args])[0]).collect();
    for (place, (ty, text)) in part_types(function.results).zip(results).enumerate() {
        let rounded = |it: &Float| {
            ty.format().map_or(it.to_f64(), |format| round(it, format, Rounding::Nearest))
        };
        let listed = rounded(&number(text));
        let matches =
            |value: f64| same(value, listed) || (text.starts_with('?') && same(-value, listed));
        match &expected[place] {
            Expected::Value(exact) if matches(rounded(exact)) => {}
            Expected::EitherSign(exact) if same(rounded(exact).abs(), listed.abs()) => {}
            other => return Err(format!("the reference has {other:?} for {args:x?}")),
        }
        // A multiple of π is held to the bound, and anything else to its very bits.
        let is_right = |got: &&Row| {
            judge(function, args, got, &expected).holds
                && (text.ends_with("pi") || matches(decode(ty, got[place])))
        };
        if let Some(wrong) = got.iter().find(|got| !is_right(got)) {
            return Err(describe(&reference, args, wrong));
        }
    }
    Ok(())
}

//! The error of each path of a correctly rounded function, beside the error that its rounding allows for.
//!
//! Results alone cannot show a rounding test that is slightly too generous: too few lie that near a tie.

use lanemath::catalog::Function;
use lanemath::internal::{Probe, Reading, Stage};
use lanemath::lanes::{Format, Rounding};
use rug::Float;

use crate::number::{decode, round, ulp_exponent};
use crate::reference::{Expected, Reference};
use crate::rows::Row;

/// Enough for the error in a correction to 1 or to a tiny argument.
const PRECISION: u32 = 384;
/// The part of its allowed error that a path may be seen to use.
pub const LARGEST_SHARE: f64 = 0.5;

/// The probes of `function`.
pub fn probes(function: &Function) -> Vec<Probe> {
    let mut all = Vec::new();
    lanemath::internal::probes(&mut |probe| all.push(probe));
    all.retain(|probe| (probe.name, probe.ty) == (function.name, function.ty));
    all
}

/// What was found of one path.
#[derive(Clone, Copy, Debug, Default)]
pub struct Findings {
    /// The inputs that take the path.
    pub inputs: u64,
    /// Those of them whose exact value is a tie.
    pub ties: u64,
    /// The largest ratio of its error to the allowed one, and the arguments.
    pub share: (f64, Row),
    /// Its largest error, relative to the result.
    pub error: f64,
    /// The largest ratio of the allowed error to the exact value's distance from a tie, if it is none.
    pub reach: (f64, Row),
}

impl Findings {
    /// Whether the path keeps its margin, and if it has the last word, tells each input from a tie.
    pub fn holds(&self, stage: Stage) -> bool {
        self.inputs > 0
            && self.share.0 < LARGEST_SHARE
            && (stage == Stage::Fast || self.reach.0 < LARGEST_SHARE)
    }

    fn note(&mut self, format: Format, args: Row, reading: Reading, exact: &Float) {
        let error = (value_of(reading) - exact).abs();
        let allowed = allowed_in(reading);
        let distance = distance_to_tie(exact, format);
        let ratio = |a: &Float, b: &Float| match Float::with_val(53, a / b).to_f64() {
            _ if a.is_zero() => 0.0,
            ratio if ratio.is_nan() => f64::INFINITY,
            ratio => ratio,
        };
        let raise = |largest: &mut (f64, Row), ratio| {
            if ratio > largest.0 {
                *largest = (ratio, args);
            }
        };
        self.inputs += 1;
        self.error = self.error.max(ratio(&error, exact).abs());
        raise(&mut self.share, ratio(&error, &allowed));
        if distance.is_zero() {
            self.ties += 1;
        } else {
            raise(&mut self.reach, ratio(&allowed, &distance));
        }
    }
}

/// Runs each of a function's `probes` on `args`, against MPFR.
pub fn measure(reference: &Reference, probes: &[Probe], args: &[Row]) -> Vec<Findings> {
    let function = reference.function;
    let mut findings = vec![Findings::default(); probes.len()];
    for row in args {
        let Some(numbers) = numbers(function, row) else { continue };
        let [Expected::Value(exact)] = &reference.eval_to(PRECISION, row)[..] else { continue };
        if !is_finite_and_not_zero(round(exact, format_of(function), Rounding::Nearest)) {
            continue;
        }
        for (probe, findings) in probes.iter().zip(&mut findings) {
            if let Some(reading) = (probe.read)(numbers) {
                findings.note(format_of(function), *row, reading, exact);
            }
        }
    }
    findings
}

/// The part of arguments like `args` that a fast path hands on. Few are, so this does not count them:
/// it takes the mean chance that a tie lies within the allowed error.
pub fn rate_of_doubt(function: &Function, probe: &Probe, args: &[Row]) -> f64 {
    let chance = |row| {
        let reading = (probe.read)(numbers(function, row)?)?;
        let ulp = ulp_exponent(&value_of(reading), format_of(function));
        Some((2.0 * (allowed_in(reading) >> ulp).to_f64()).min(1.0))
    };
    let chances: Vec<_> = args.iter().filter_map(chance).collect();
    chances.iter().sum::<f64>() / chances.len() as f64
}

fn format_of(function: &Function) -> Format {
    function.ty.format().expect("functions are named by a real type")
}

fn is_finite_and_not_zero(x: f64) -> bool {
    x.is_finite() && x != 0.0
}

fn numbers(function: &Function, row: &Row) -> Option<[f64; 2]> {
    let numbers = [0, function.args.len() - 1].map(|place| decode(function.ty, row[place]));
    numbers.into_iter().all(is_finite_and_not_zero).then_some(numbers)
}

fn value_of(reading: Reading) -> Float {
    reading.words.iter().fold(Float::new(PRECISION), |sum, word| sum + word) << reading.exponent
}

fn allowed_in(reading: Reading) -> Float {
    Float::with_val(53, reading.allowed.abs()) << reading.exponent
}

fn distance_to_tie(exact: &Float, format: Format) -> Float {
    let ulp = ulp_exponent(exact, format);
    ((exact.clone().abs() >> ulp).fract() - 0.5_f64).abs() << ulp
}

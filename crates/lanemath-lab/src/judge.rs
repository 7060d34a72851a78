//! Whether a result keeps its function's bound.

use lanemath::catalog::{Bound, Function, Type};
use lanemath::internal::Operation;
use lanemath::lanes::Format;
use rug::Float;
use rug::float::Round;

use crate::number::{decode, integer, round, same, show, ulp_exponent};
use crate::reference::{Expected, Reference, allows_one_result};
use crate::rows::{Row, part_types, show_row};

/// The judgement of one call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The largest error of its results, in the bound's ULPs. Infinite for a wrong special value.
    pub error: f64,
    /// Whether every result is allowed.
    pub holds: bool,
}

impl Verdict {
    const RIGHT: Self = Self { error: 0.0, holds: true };
    const WRONG: Self = Self { error: f64::INFINITY, holds: false };

    fn of_match(matches: bool) -> Self {
        if matches { Self::RIGHT } else { Self::WRONG }
    }

    fn and(self, other: Self) -> Self {
        Self { error: self.error.max(other.error), holds: self.holds && other.holds }
    }
}

/// A bound, for one argument.
#[derive(Clone, Copy, Debug)]
pub struct Tolerance {
    /// The limit in ULPs.
    pub ulps: f64,
    /// Whether the limit itself is too much.
    pub strict: bool,
    /// ULPs are those of this magnitude wherever the exact value is smaller.
    pub floor: f64,
}

impl Tolerance {
    /// What `bound` allows at `x`, the function's last argument.
    #[inline(always)]
    pub fn at(bound: Bound, x: f64) -> Self {
        let (ulps, floor) = match bound {
            Bound::Below(ulps) | Bound::AtMost(ulps) | Bound::Complex(ulps) => (ulps, 0.0),
            Bound::LogGamma if x < 0.0 => (4.0, 1.0),
            Bound::LogGamma => (2.0, 0.0),
            Bound::Oscillating(ulps) if x.abs() >= 0.5 => (ulps, 0.8 / x.abs().sqrt()),
            Bound::Oscillating(ulps) => (ulps, 0.0),
            _ => (0.0, 0.0),
        };
        Self { ulps, strict: matches!(bound, Bound::Below(_)), floor }
    }

    fn allows(self, error: f64) -> bool {
        error < self.ulps || (error == self.ulps && !self.strict)
    }
}

/// Judges the results `got` of a call with `args` against the `expected` ones.
pub fn judge(function: &Function, args: &Row, got: &Row, expected: &[Expected]) -> Verdict {
    assert_eq!(part_types(function.results).count(), expected.len(), "results of {function}");
    let x = part_types(function.args).zip(args).last().map_or(0.0, |(ty, &x)| decode(ty, x));
    let mut tolerance = Tolerance::at(function.bound, x);
    if let Bound::Complex(_) = function.bound {
        tolerance.floor = larger_part(function, expected);
    }
    let parts = &got[..expected.len()];
    let verdicts =
        part_types(function.results).zip(got).zip(expected).map(|((ty, &got), it)| {
            match (it, ty.format()) {
                (Expected::Unspecified, _) => Verdict::RIGHT,
                (Expected::Infinity, _) => {
                    Verdict::of_match(parts.iter().any(|&part| decode(ty, part).is_infinite()))
                }
                (Expected::Value(exact) | Expected::EitherSign(exact), None) => {
                    Verdict::of_match(*exact == integer(ty, got))
                }
                (Expected::Value(exact), Some(format)) => {
                    judge_float(function, format, tolerance, decode(ty, got), exact)
                }
                (Expected::EitherSign(exact), Some(format)) => {
                    judge_float(function, format, tolerance, decode(ty, got).abs(), &exact.as_abs())
                }
            }
        });
    verdicts.fold(Verdict::RIGHT, Verdict::and)
}

/// The larger magnitude. Beside a part that overflows, the other is judged as beside the largest
/// number; beside one that is infinite or NaN, on its own.
fn larger_part(function: &Function, expected: &[Expected]) -> f64 {
    let largest = function.ty.format().map_or(f64::MAX, Format::max);
    let magnitudes = expected.iter().map(|part| match part {
        Expected::Value(part) if part.is_finite() => part.to_f64_round(Round::Zero).abs(),
        _ => 0.0,
    });
    magnitudes.fold(0.0, f64::max).min(largest)
}

fn judge_float(
    function: &Function,
    format: Format,
    tolerance: Tolerance,
    got: f64,
    exact: &Float,
) -> Verdict {
    if *exact == got && exact.is_sign_negative() == got.is_sign_negative() {
        return Verdict::RIGHT;
    }
    let rounded = round(exact, format, function.direction());
    // A part of a quotient can cancel to zero, and is then held only to the other part's ULPs.
    let must_be_zero =
        exact.is_zero() && !(function.operation == Operation::Cdiv && tolerance.floor > 0.0);
    if !rounded.is_finite() || !got.is_finite() || must_be_zero || (rounded == 0.0 && got == 0.0) {
        if !same(got, rounded) {
            return Verdict::WRONG;
        }
        if !rounded.is_finite() {
            return Verdict::RIGHT;
        }
    }
    let mut exponent = ulp_exponent(exact, format);
    if tolerance.floor > 0.0 {
        exponent = exponent.max(ulp_exponent(&Float::with_val(53, tolerance.floor), format));
    }
    // Toward zero, so that an error just below 1 stays below 1.
    let (difference, _) = Float::with_val_round(53, exact - got, Round::Zero);
    let error = (difference >> exponent).to_f64().abs();
    if !allows_one_result(function.bound) {
        return Verdict { error, holds: tolerance.allows(error) };
    }
    let holds = same(got, rounded);
    // Where a directed rounding stops at the largest number, the distance says nothing.
    Verdict { error: if holds && error >= 1.0 { 0.0 } else { error }, holds }
}

/// One call and its right results, for a message.
pub fn describe(reference: &Reference, args: &Row, got: &Row) -> String {
    let function = reference.function;
    let expected = reference.eval(args);
    let show_expected = |(ty, expected): (Type, &Expected)| match (expected, ty.format()) {
        (Expected::Unspecified, _) => "anything".to_owned(),
        (Expected::Infinity, _) => "an infinity in either part".to_owned(),
        (Expected::Value(exact) | Expected::EitherSign(exact), None) => format!("{exact:.20}"),
        (Expected::Value(exact) | Expected::EitherSign(exact), Some(format)) => {
            show(ty, crate::number::encode(ty, round(exact, format, function.direction())))
        }
    };
    let right: Vec<_> = part_types(function.results).zip(&expected).map(show_expected).collect();
    format!(
        "{} gives {}, expected {}: {:.4} ULP",
        show_row(function.args, args, show),
        show_row(function.results, got, show),
        right.join(", "),
        judge(function, args, got, &expected).error,
    )
}

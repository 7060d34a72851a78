//! Whether a result keeps its function's bound.

use lanemath::catalog::{Bound, Function, Type};
use lanemath::lanes::Format;
use rug::Float;
use rug::float::Round;

use crate::number::{decode, integer, round, same, show, ulp_exponent};
use crate::reference::{Expected, Reference, allows_one_result, exponent_size};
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
    /// This many ULPs count as one.
    pub growth: f64,
}

impl Tolerance {
    /// What [`Bound::Parts`] allows in ULPs of the larger part.
    pub const OF_LARGER_PART: Self = Self { ulps: 4.0, strict: false, floor: 0.0, growth: 1.0 };

    /// What `bound` allows in `ty`, for a call with these `args`.
    #[inline(always)]
    pub fn at(bound: Bound, ty: Type, args: &[f64]) -> Self {
        let (first, x) = (args[0], args[args.len() - 1]);
        let over_root = |factor: f64| factor / x.abs().sqrt();
        let (ulps, floor) = match bound {
            Bound::LogGamma => (if x < 0.0 { 4.0 } else { 2.0 }, 0.0),
            Bound::Digamma(ulps) if x < 0.0 => (ulps, 1.0),
            Bound::Bessel(ulps) if ty == Type::F64 && x.abs() > 100.0 => {
                (ulps, over_root(2.0_f64.powi(-14)))
            }
            Bound::Oscillating(ulps) if x.abs() > first.abs().max(1.0) => {
                let of_high_order = 2.0_f64.powi(if ty == Type::F64 { -39 } else { -10 });
                (ulps, over_root(if first.abs() <= 256.0 { 0.8 } else { of_high_order }))
            }
            Bound::Below(ulps)
            | Bound::AtMost(ulps)
            | Bound::Digamma(ulps)
            | Bound::Bessel(ulps)
            | Bound::Oscillating(ulps)
            | Bound::Parts(ulps)
            | Bound::Complex(ulps) => (ulps, 0.0),
            _ => (0.0, 0.0),
        };
        let growth = match (bound, args) {
            (Bound::Complex(_), &[a, b, c, d]) => (exponent_size([a, b, c, d]) / 1024.0).max(1.0),
            _ => 1.0,
        };
        Self { ulps, strict: matches!(bound, Bound::Below(_)), floor, growth }
    }

    fn allows(self, error: f64) -> bool {
        error < self.ulps || (error == self.ulps && !self.strict)
    }
}

/// Judges the results `got` of a call with `args` against the `expected` ones.
pub fn judge(function: &Function, args: &Row, got: &Row, expected: &[Expected]) -> Verdict {
    assert_eq!(part_types(function.results).count(), expected.len(), "results of {function}");
    let values = Vec::from_iter(part_types(function.args).zip(args).map(|(ty, &x)| decode(ty, x)));
    let tolerance = Tolerance::at(function.bound, function.ty, &values);
    let by_larger_part = |tolerance| match (function.ty.format(), expected) {
        (Some(format), [Expected::Value(re), Expected::Value(im)])
            if re.is_finite() && im.is_finite() =>
        {
            let part = |index: usize, exact| (decode(function.ty, got[index]), exact);
            Some(judge_by_larger_part(format, tolerance, [part(0, re), part(1, im)]))
        }
        _ => None,
    };
    let first = match function.bound {
        Bound::Complex(_) => match by_larger_part(tolerance) {
            Some(verdict) => return verdict,
            None => Verdict::RIGHT,
        },
        Bound::Parts(_) => by_larger_part(Tolerance::OF_LARGER_PART).unwrap_or(Verdict::RIGHT),
        _ => Verdict::RIGHT,
    };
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
    verdicts.fold(first, Verdict::and)
}

/// Judges the parts of a complex number, each beside its exact value, in ULPs of the larger one.
fn judge_by_larger_part(
    format: Format,
    tolerance: Tolerance,
    parts: [(f64, &Float); 2],
) -> Verdict {
    let exponent = ulp_exponent(parts[0].1, format).max(ulp_exponent(parts[1].1, format));
    let error_of = |(got, exact): (f64, &Float)| {
        let difference = Float::with_val(53, exact - got.clamp(-format.max(), format.max()));
        let error = (difference >> exponent).to_f64() / tolerance.growth;
        match got {
            _ if got.is_nan() => f64::INFINITY,
            // An infinity stands for every number beyond the largest.
            _ if got.is_infinite() => (-error * got.signum()).max(0.0),
            _ => error.abs(),
        }
    };
    let error = error_of(parts[0]).max(error_of(parts[1]));
    Verdict { error, holds: tolerance.allows(error) }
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
    if !rounded.is_finite() || !got.is_finite() || exact.is_zero() || (rounded == 0.0 && got == 0.0)
    {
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

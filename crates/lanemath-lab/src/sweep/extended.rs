//! Going through millions of sampled inputs: the C library's `long double` screens, and MPFR confirms.
//!
//! The screen shares no code with the library, so it clears a wrong result only by being wrong in
//! the same way. Wherever the two disagree, MPFR decides.

use std::ffi::{CString, c_char, c_void};
use std::ptr::NonNull;

use lanemath::Isa;
use lanemath::catalog::{Bound, Buffer, Function, Type};
use lanemath::lanes::Format;

use super::{Summary, judge_all};
use crate::judge::Tolerance;
use crate::number::{decode, same};
use crate::reference::{Reference, allows_one_result, promises_no_digit};
use crate::rows::{self, Row, part_types};

/// MPFR judges one input in this many, whatever the screen says.
const INPUTS_PER_SPOT_CHECK: usize = 512;
/// What the screen may err by, in ULPs of `f64`. That is 200 of the 11 bits that it has more.
const MARGIN: f64 = 0.1;

unsafe extern "C" {
    fn extended_find(name: *const c_char) -> Option<NonNull<c_void>>;
    fn extended_eval(
        formula: NonNull<c_void>,
        args: &[f64; 4],
        got: f64,
        is_double: bool,
        to: &mut [Estimate; 2],
    );
    fn extended_rounds_to(
        formula: NonNull<c_void>,
        x: f64,
        y: f64,
        got: f64,
        is_single: bool,
    ) -> bool;
}

/// `nearest` + `rest` · the gap below `nearest`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Estimate {
    nearest: f64,
    rest: f64,
}

/// A function's formula in `long double`.
#[derive(Clone, Copy)]
pub struct Extended(NonNull<c_void>);

impl Extended {
    /// The screen of a function that has an error bound, or is the `cr_` form of one.
    pub fn of(function: &Function) -> Option<Self> {
        let name = CString::new(function.plain_name()).ok()?;
        // SAFETY: it only reads the name.
        let formula = unsafe { extended_find(name.as_ptr()) };
        formula
            .filter(|_| function.rounds.is_some() || !allows_one_result(function.bound))
            .map(Self)
    }

    /// Judges the library's results for these arguments.
    pub fn run(self, reference: &Reference, args: &[Row]) -> Summary {
        let function = reference.function;
        if function.rounds.is_some() {
            return self.run_to_nearest(reference, args);
        }
        let mut summary = Summary { inputs: args.len() as u64, ..Summary::default() };
        let results = rows::eval(function, Isa::best(), args);
        for (index, (row, got)) in args.iter().zip(results).enumerate() {
            let screened = self.error_if_cleared(function, row, &got);
            let worst = summary.worst.map_or(0.0, |worst| worst.error);
            match screened {
                Some(error) if error <= worst && index % INPUTS_PER_SPOT_CHECK != 0 => {
                    summary.note(function, row, error);
                }
                _ => {
                    let error = summary.judge(reference, *row, got);
                    if screened.is_some_and(|screened| error > screened + margin(function)) {
                        // The screen has missed by more than it may, so nothing rests on it.
                        return judge_all(reference, args);
                    }
                }
            }
        }
        summary
    }

    /// [`run`](Self::run) for a `cr_` function. Its largest errors are next to ties, where MPFR judges.
    fn run_to_nearest(self, reference: &Reference, args: &[Row]) -> Summary {
        let function = reference.function;
        let (ty, last) = (function.ty, function.args.len() - 1);
        let column = |place: usize| {
            Buffer::from_bits(ty, &Vec::from_iter(args.iter().map(|row| row[place])))
        };
        let results = &function.eval(Isa::best(), &Vec::from_iter((0..=last).map(column)))[0];
        let mut summary = Summary { inputs: args.len() as u64, ..Summary::default() };
        for (index, row) in args.iter().enumerate() {
            let (x, y, got) = (decode(ty, row[0]), decode(ty, row[last]), results.bits(index));
            let is_cleared = index % INPUTS_PER_SPOT_CHECK != 0
                && [x, y].iter().all(|&it| it.is_finite() && it != 0.0)
                // SAFETY: the formula came from `extended_find`.
                && unsafe { extended_rounds_to(self.0, x, y, decode(ty, got), ty == Type::F32) };
            if !is_cleared {
                summary.judge(reference, *row, [got, 0, 0, 0]);
            }
        }
        summary
    }

    /// The error of a call, if it is surely within the bound.
    fn error_if_cleared(self, function: &Function, row: &Row, got: &Row) -> Option<f64> {
        let mut args = [0.0; 4];
        for (arg, (ty, &bits)) in args.iter_mut().zip(part_types(function.args).zip(row)) {
            // Here two plain formulas could well share a mistake.
            *arg = Some(decode(ty, bits)).filter(|&x| x.is_finite() && x != 0.0)?;
        }
        let given = &args[..part_types(function.args).count()];
        let mut tolerance = Tolerance::at(function.bound, function.ty, given);
        if matches!(function.bound, Bound::Complex(_))
            && promises_no_digit(args, format_of(function))
        {
            return Some(0.0);
        }
        let first = decode(function.results[0].ty.part(), got[0]);
        let mut estimates = [Estimate::default(); 2];
        // SAFETY: the formula came from `extended_find`, and the arrays have the declared lengths.
        unsafe { extended_eval(self.0, &args, first, function.ty == Type::F64, &mut estimates) };

        if let Bound::Parts(_) = function.bound {
            // What is within this in its own ULPs keeps both limits.
            tolerance = Tolerance::OF_LARGER_PART;
        }
        if let Bound::Complex(_) = function.bound {
            let parts = estimates.iter().map(|it| it.nearest.abs()).filter(|it| it.is_finite());
            tolerance.floor = parts.fold(0.0, f64::max).min(format_of(function).max()).next_down();
        }
        let mut largest = 0.0_f64;
        for ((ty, &got), estimate) in part_types(function.results).zip(got).zip(estimates) {
            let got = decode(ty, got);
            largest = largest.max(match ty.format() {
                Some(format) => estimate.error_of(got, format, tolerance.floor)? / tolerance.growth,
                None => (got == estimate.nearest).then_some(0.0)?,
            });
        }
        (largest + margin(function) < tolerance.ulps).then_some(largest)
    }
}

impl Estimate {
    /// The error of `got` in ULPs, or `None` if its class or the sign of its zero is in doubt.
    fn error_of(self, got: f64, format: Format, floor: f64) -> Option<f64> {
        let Self { nearest, rest } = self;
        let magnitude = nearest.abs();
        if !got.is_finite() {
            let overflows = magnitude / 1.003 > format.max();
            let expected = if overflows { nearest * f64::INFINITY } else { nearest };
            return same(got, expected).then_some(0.0);
        }
        let is_in_range = magnitude < format.max();
        let is_zero_in_doubt = (got == 0.0 || nearest == 0.0) && !same(got, nearest * 0.0);
        if !is_in_range || is_zero_in_doubt {
            return None;
        }
        // What may lie below a power of two is measured in the smaller ULP.
        let below = magnitude.next_down();
        let least = if rest * nearest.signum() < MARGIN { below } else { magnitude };
        let binade = least.max(floor).max(format.min_normal()).to_bits() & (0x7ff << 52);
        let ulp = f64::from_bits(binade) * format.epsilon();
        Some(((nearest - got) / ulp + rest * ((magnitude - below) / ulp)).abs())
    }
}

fn format_of(function: &Function) -> Format {
    function.ty.format().expect("functions are named by a real type")
}

/// [`MARGIN`] in the function's ULPs.
fn margin(function: &Function) -> f64 {
    (MARGIN * f64::EPSILON / format_of(function).epsilon()).max(1e-6)
}

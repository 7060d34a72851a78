//! Each function's exact value, from MPFR and MPC. Nothing here calls the library.

mod bessel;
mod complex;
mod complex_power;
mod elementary;
mod error_function;
mod exact;
mod gamma;
mod rounded;

use std::cmp::Ordering;

use anyhow::{Context, Result};
use lanemath::catalog::{Bound, Function, Type};
use lanemath::lanes::{Format, Rounding};
use rug::Float;
use rug::float::Round;
use rug::ops::AssignRound;

pub use bessel::MAX_ORDER as MAX_BESSEL_ORDER;
pub use complex_power::{exponent_size, promises_no_digit};

use crate::number::{decode, integer};
use crate::rows::{Row, part_types};

/// What one place of a row of results should hold.
#[derive(Clone, Debug)]
pub enum Expected {
    /// This number, to 24 bits or more beyond the type's precision.
    Value(Float),
    /// This number or its negation.
    EitherSign(Float),
    /// This part or the other of a complex number is infinite.
    Infinity,
    /// No standard says.
    Unspecified,
}

type Formula = fn(&Call) -> Vec<Expected>;

/// A function's definition.
#[derive(Clone, Copy)]
pub struct Reference {
    /// The function.
    pub function: &'static Function,
    formula: Formula,
}

impl Reference {
    /// Fails if nobody has written the function's definition.
    pub fn of(function: &'static Function) -> Result<Self> {
        let families = [
            elementary::find,
            error_function::find,
            gamma::find,
            bessel::find,
            exact::find,
            complex::find,
        ];
        let by_name = || families.iter().find_map(|find| find(function.plain_name()));
        let formula =
            if function.rounding.is_some() { rounded::find(function.operation) } else { by_name() };
        let formula = formula.with_context(|| format!("{function} has no reference"))?;
        Ok(Self { function, formula })
    }

    /// The exact results for a row of arguments.
    pub fn eval(&self, args: &Row) -> Vec<Expected> {
        self.eval_to(0, args)
    }

    /// The same, to `least_precision` bits if that is more.
    pub fn eval_to(&self, least_precision: u32, args: &Row) -> Vec<Expected> {
        let mut call =
            Call { function: self.function, bits: *args, types: [Type::Bool; 4], least_precision };
        call.types.iter_mut().zip(part_types(self.function.args)).for_each(|(to, ty)| *to = ty);
        (self.formula)(&call)
    }
}

/// Whether a bound allows only one result.
#[inline]
pub fn allows_one_result(bound: Bound) -> bool {
    matches!(bound, Bound::Exact | Bound::Rounded(_))
}

/// The arguments of one call, by place.
struct Call {
    function: &'static Function,
    bits: Row,
    types: [Type; 4],
    least_precision: u32,
}

impl Call {
    fn float(&self, place: usize) -> f64 {
        decode(self.types[place], self.bits[place])
    }

    fn int(&self, place: usize) -> i32 {
        self.bits[place] as i32
    }

    fn big(&self, place: usize) -> Float {
        match self.types[place].format() {
            Some(format) => Float::with_val(format.precision, self.float(place)),
            None => Float::with_val(64, integer(self.types[place], self.bits[place])),
        }
    }

    fn format(&self) -> Format {
        self.function.ty.format().expect("functions are named by a real type")
    }

    /// The precision of a result.
    fn precision(&self) -> u32 {
        self.least_precision.max(self.format().precision + 24)
    }

    /// The precision of the steps of a formula that MPFR does not have as one operation.
    fn working_precision(&self) -> u32 {
        self.precision() + 40
    }

    /// Completes one MPFR operation, so that rounding its result again is harmless.
    fn round<Operation>(&self, operation: Operation) -> Float
    where
        Float: AssignRound<Operation, Round = Round, Ordering = Ordering>,
    {
        // The direction matters only for the sign of an exact zero.
        let down = self.function.direction() == Rounding::Down;
        let direction = if down { Round::Down } else { Round::Nearest };
        let (value, ordering) = Float::with_val_round(self.precision(), operation, direction);
        mark_inexact(value, ordering)
    }

    /// [`round`](Self::round), as the only result.
    fn one<Operation>(&self, operation: Operation) -> Vec<Expected>
    where
        Float: AssignRound<Operation, Round = Round, Ordering = Ordering>,
    {
        vec![Expected::Value(self.round(operation))]
    }
}

/// Moves a rounded value half a step toward the exact one. It is then on the same side as the exact
/// value of every shorter number, and neither zero nor infinite unless the exact value is.
fn mark_inexact(mut value: Float, ordering: Ordering) -> Float {
    if ordering.is_ne() {
        value.set_prec(value.prec() + 1);
        if ordering.is_lt() { value.next_up() } else { value.next_down() }
    }
    value
}

/// Results that need no rounding.
fn exactly<const N: usize>(values: [f64; N]) -> Vec<Expected> {
    values.iter().map(|&value| Expected::Value(Float::with_val(53, value))).collect()
}

fn pi(precision: u32) -> Float {
    Float::with_val(precision, rug::float::Constant::Pi)
}

/// Adds `term` and those after it, each made from the last and its own index, while they matter.
fn series(mut term: Float, advance: impl Fn(&mut Float, u32)) -> Float {
    let mut sum = term.clone();
    let precision = sum.prec() as i32;
    for index in 1.. {
        advance(&mut term, index);
        sum += &term;
        if term.get_exp().zip(sum.get_exp()).is_none_or(|(term, sum)| term < sum - precision) {
            break;
        }
    }
    sum
}

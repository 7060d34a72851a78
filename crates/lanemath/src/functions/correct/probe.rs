//! What each path holds just before it rounds, so that the lab can measure its error.

use crate::catalog::Type;
use crate::cpu::{One, OneLane};
use crate::lanes::internal::Float;
use crate::lanes::{Element, Lanes};

/// A single lane of `f32` or `f64`.
pub(super) type Lane<E> = Float<One<E, false>>;

/// The number in a single lane.
#[inline(always)]
pub(super) fn number<V: Lanes<Backend: OneLane>>(lane: V) -> f64 {
    lane.raw().get().to_f64()
}

/// A path's value for one call: the sum of `words`, times 2^`exponent`.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Reading {
    pub words: [f64; 4],
    pub exponent: i32,
    /// The error in that sum which the path's rounding allows for.
    pub allowed: f64,
}

/// Whether a path may leave a result to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It hands on whatever lies within its allowed error of a tie.
    Fast,
    /// It has the last word.
    Cold,
}

/// One path of one function.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    /// Such as `cr_exp`.
    pub name: &'static str,
    /// The function's type.
    pub ty: Type,
    /// The path's place.
    pub stage: Stage,
    /// Tells apart several paths of one function and stage. Otherwise empty.
    pub method: &'static str,
    /// Runs the path on finite arguments that are not zero, and whose rounded result is neither zero
    /// nor infinite. It gives nothing where the function does not take the path's value.
    pub read: fn([f64; 2]) -> Option<Reading>,
}

/// Shows `visit` every probe. Being generic, they are compiled only into the lab.
pub fn probes(visit: &mut impl FnMut(Probe)) {
    super::double::probes(visit);
    super::single::probes(visit);
}

//! Functions whose result is exact, or rounded once.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::exact::*;

catalog! {
    /// Returns the remainder of x/y with the sign of x.
    fmod<Real>(x: Float, y: Float) -> (z: Float) {
        body: fmod,
        bound: Exact,
        ordinary: [Linear(-1000.0, 1000.0), Linear(1.0, 10.0)],
        method: "Long division, one significand of quotient bits a step",
    }

    /// Returns the lesser of x and y. -0 is less than +0, and a NaN is ignored.
    fmin<Real>(x: Float, y: Float) -> (z: Float) {
        body: fmin,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns the greater of x and y. +0 is greater than -0, and a NaN is ignored.
    fmax<Real>(x: Float, y: Float) -> (z: Float) {
        body: fmax,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Comparison",
    }
}

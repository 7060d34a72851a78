//! Remainders.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::fast;
use crate::functions::exact::remainder::*;

catalog! {
    /// Returns the remainder of x/y with the sign of x.
    fmod<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Fmod,
        body: fmod,
        bound: Exact,
        fast: { body: fast::fmod, bound: 0.0 },
        ordinary: [Linear(-1000.0, 1000.0), Linear(1.0, 10.0)],
        method: "Long division, one significand of quotient bits a step",
    }

    /// Returns x - n·y, where n is the integer nearest to x/y, and even on a tie.
    remainder<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Remainder,
        body: remainder,
        bound: Exact,
        ordinary: [Linear(-1000.0, 1000.0), Linear(1.0, 10.0)],
        method: "Long division, one significand of quotient bits a step",
    }

    /// Returns `remainder(x, y)`, and the low 7 bits of its |n| with the sign of x/y. Beside a NaN they are 0.
    remquo<Real>(x: Float, y: Float) -> (z: Float, quotient: Int) {
        operation: Remquo,
        body: remquo,
        bound: Exact,
        ordinary: [Linear(-1000.0, 1000.0), Linear(1.0, 10.0)],
        method: "Long division, one significand of quotient bits a step",
    }
}

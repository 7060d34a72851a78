//! Trigonometric functions.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::trigonometric::*;

catalog! {
    /// Returns the sine of x radians.
    sin<Real>(x: Float) -> (y: Float) {
        body: sin,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [HUGE_ANGLE],
        method: "Reduction by π/2 in three words (Payne-Hanek when huge), then one of two polynomials",
    }

    /// Returns the cosine of x radians.
    cos<Real>(x: Float) -> (y: Float) {
        body: cos,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [HUGE_ANGLE],
        method: "As sin, a quarter turn on",
    }
}

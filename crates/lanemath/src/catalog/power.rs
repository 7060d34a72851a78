//! Powers and roots.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::Lanes;
use crate::functions::power::*;
use crate::lanes::Rounding::Nearest;

catalog! {
    /// Returns x to the power y.
    pow<Real>(x: Float, y: Float) -> (z: Float) {
        body: pow,
        bound: Below(1.0),
        ordinary: [Logarithmic(0.01, 100.0), Linear(-10.0, 10.0)],
        method: "exp(y·log x) in double words",
    }

    /// Returns the square root of x.
    sqrt<Real>(x: Float) -> (y: Float) {
        body: Lanes::sqrt,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-3, 1e3)],
        method: "The IEEE 754 operation",
    }
}

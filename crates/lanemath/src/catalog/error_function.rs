//! The error function and its relatives.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::error_function::*;

catalog! {
    /// Returns the error function of x.
    erf<Real>(x: Float) -> (y: Float) {
        body: erf,
        bound: Below(1.0),
        ordinary: [Linear(-4.0, 4.0)],
        boundaries: [ERF_SPLIT, ERF_SATURATION],
        method: "An odd polynomial near 0, and 1 - exp(polynomial) beyond",
    }

    /// Returns 1 - erf(x), without losing accuracy where that is small.
    erfc<Real>(x: Float) -> (y: Float) {
        body: erfc,
        bound: AtMost(2.0),
        ordinary: [Linear(-4.0, 8.0)],
        boundaries: [ERFC_UNDERFLOW],
        method: "exp(-x²)/(1 + 1.5x), times a polynomial in (x - k)/(x + k)",
    }
}

//! Logarithms.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::logarithmic::*;

catalog! {
    /// Returns the natural logarithm of x.
    log<Real>(x: Float) -> (y: Float) {
        body: log,
        bound: Below(1.0),
        ordinary: [Logarithmic(1e-3, 1e3)],
        boundaries: [LEAST_SIGNIFICAND],
        method: "e·ln 2 + log(1 + f), with a polynomial in f (f32) or in f/(2 + f) (f64)",
    }
}

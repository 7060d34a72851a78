//! Hyperbolic functions.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::hyperbolic::*;

catalog! {
    /// Returns the hyperbolic tangent of x.
    tanh<Real>(x: Float) -> (y: Float) {
        body: tanh,
        bound: Below(1.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [TANH_SATURATION],
        method: "u/(u + 2) with u = exp(2x) - 1 in double words",
    }
}

//! Hyperbolic functions and their inverses.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::fast;
use crate::functions::exponential::EXP_ALWAYS_NORMAL;
use crate::functions::hyperbolic::*;
use crate::lanes::Constant;

/// ln(2)/2, where the reduction first takes something off.
const FIRST_STEP: Constant = Constant(0.3466, 0.3466);

catalog! {
    /// Returns the hyperbolic sine of x.
    sinh<Real>(x: Float) -> (y: Float) {
        operation: Sinh,
        body: sinh,
        bound: Below(1.0),
        fast: { body: fast::sinh, bound: 4.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [FIRST_STEP, EXP_ALWAYS_NORMAL],
        method: "The addition formula on n·ln 2 + r, with polynomials for sinh r and cosh r",
    }

    /// Returns the hyperbolic cosine of x.
    cosh<Real>(x: Float) -> (y: Float) {
        operation: Cosh,
        body: cosh,
        bound: Below(1.0),
        fast: { body: fast::cosh, bound: 4.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [FIRST_STEP, EXP_ALWAYS_NORMAL],
        method: "The addition formula on n·ln 2 + r, with polynomials for sinh r and cosh r",
    }

    /// Returns the hyperbolic tangent of x.
    tanh<Real>(x: Float) -> (y: Float) {
        operation: Tanh,
        body: tanh,
        bound: Below(1.0),
        fast: { body: fast::tanh, bound: 5.0 },
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [Constant(0.3904, 0.1733), Constant(1.0, 1.0), TANH_SATURATION],
        method: "f64: the addition formula on n·ln(2)/2 + r, with a polynomial for tanh r. f32: a table of 8 polynomials",
    }

    /// Returns the inverse hyperbolic sine of x.
    asinh<Real>(x: Float) -> (y: Float) {
        operation: Asinh,
        body: asinh,
        bound: Below(1.0),
        fast: { body: fast::asinh, bound: 4.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [Constant(0.4167, 0.4167), INVERSE_HYPERBOLIC_HUGE],
        method: "log(x + √(x² + 1)), corrected for the rounding of the root and the sum",
    }

    /// Returns the inverse hyperbolic cosine of x.
    acosh<Real>(x: Float) -> (y: Float) {
        operation: Acosh,
        body: acosh,
        bound: Below(1.0),
        ordinary: [Linear(1.0, 10.0)],
        boundaries: [Constant(1.0833, 1.0833), INVERSE_HYPERBOLIC_HUGE],
        method: "log(x + √(x² - 1)), corrected for the rounding of the root and the sum",
    }

    /// Returns the inverse hyperbolic tangent of x.
    atanh<Real>(x: Float) -> (y: Float) {
        operation: Atanh,
        body: atanh,
        bound: Below(1.0),
        ordinary: [Linear(-1.0, 1.0)],
        boundaries: [Constant(0.2, 0.2), Constant(1.0, 1.0)],
        method: "log(1 + 2x/(1 - x))/2, corrected for the rounding of the quotient",
    }
}

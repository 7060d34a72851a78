//! Trigonometric functions.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::fast;
use crate::functions::trigonometric::*;

catalog! {
    /// Returns the sine of x radians.
    sin<Real>(x: Float) -> (y: Float) {
        operation: Sin,
        body: sin,
        bound: Below(1.0),
        fast: { body: fast::sin, bound: 4.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [HUGE_ANGLE],
        method: "Reduction by π/2 in three words (Payne-Hanek when huge), then one of two polynomials",
    }

    /// Returns the cosine of x radians.
    cos<Real>(x: Float) -> (y: Float) {
        operation: Cos,
        body: cos,
        bound: Below(1.0),
        fast: { body: fast::cos, bound: 4.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [HUGE_ANGLE],
        method: "As sin, a quarter turn on",
    }

    /// Returns the sine and the cosine of x radians, with the bits of `sin` and `cos`.
    sincos<Real>(x: Float) -> (sine: Float, cosine: Float) {
        operation: Sincos,
        body: sincos,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [HUGE_ANGLE],
        method: "As sin and cos, with one reduction",
    }

    /// Returns the tangent of x radians.
    tan<Real>(x: Float) -> (y: Float) {
        operation: Tan,
        body: tan,
        bound: Below(1.0),
        fast: { body: fast::tan, bound: 5.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [HUGE_ANGLE],
        method: "Reduction as for sin, then the corrected quotient of r and a polynomial for r·cot r",
    }

    /// Returns the sine of πx.
    sinpi<Real>(x: Float) -> (y: Float) {
        operation: Sinpi,
        body: sinpi,
        bound: Below(1.0),
        fast: { body: fast::sinpi, bound: 4.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [ONLY_INTEGERS],
        method: "Exact reduction by 1, then a polynomial whose first two terms are a double word",
    }

    /// Returns the cosine of πx.
    cospi<Real>(x: Float) -> (y: Float) {
        operation: Cospi,
        body: cospi,
        bound: Below(1.0),
        fast: { body: fast::cospi, bound: 4.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [ONLY_INTEGERS],
        method: "Exact reduction by 2, then as sinpi of 1/2 - abs(x)",
    }

    /// Returns the sine and the cosine of πx, with the bits of `sinpi` and `cospi`.
    sincospi<Real>(x: Float) -> (sine: Float, cosine: Float) {
        operation: Sincospi,
        body: sincospi,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [ONLY_INTEGERS],
        method: "As sinpi and cospi",
    }

    /// Returns the tangent of πx.
    tanpi<Real>(x: Float) -> (y: Float) {
        operation: Tanpi,
        body: tanpi,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [MANY_HALF_TURNS],
        method: "Exact reduction by 1/2, then the corrected quotient of r and a polynomial for r·cot πr",
    }
}

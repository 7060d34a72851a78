//! Inverse trigonometric functions.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::fast;
use crate::functions::inverse_trigonometric::*;

catalog! {
    /// Returns the angle from -π/2 to π/2 whose sine is x.
    asin<Real>(x: Float) -> (angle: Float) {
        operation: Asin,
        body: asin,
        bound: Below(1.0),
        fast: { body: fast::asin, bound: 4.0 },
        ordinary: [Linear(-1.0, 1.0)],
        boundaries: [ASIN_FOLD],
        method: "A polynomial in x, or above 1/2 in √((1 - x)/2)",
    }

    /// Returns the angle from 0 to π whose cosine is x.
    acos<Real>(x: Float) -> (angle: Float) {
        operation: Acos,
        body: acos,
        bound: Below(1.0),
        fast: { body: fast::acos, bound: 4.0 },
        ordinary: [Linear(-1.0, 1.0)],
        boundaries: [ASIN_FOLD],
        method: "As asin, from the nearest multiple of π/2",
    }

    /// Returns the angle from -π/2 to π/2 whose tangent is x.
    atan<Real>(x: Float) -> (angle: Float) {
        operation: Atan,
        body: atan,
        bound: Below(1.0),
        fast: { body: fast::atan, bound: 5.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [ATAN_NEAR_DIAGONAL, ATAN_STEEP, ATAN_SATURATION],
        method: "A turn by 0, π/4 or π/2 in one corrected quotient, then a polynomial",
    }

    /// Returns the angle from -π to π between the positive x axis and the point (x, y).
    atan2<Real>(y: Float, x: Float) -> (angle: Float) {
        operation: Atan2,
        body: atan2,
        bound: Below(1.0),
        fast: { body: fast::atan2, bound: 6.0 },
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "A turn by a multiple of π/4 in one corrected quotient, then a polynomial",
    }

    /// Returns asin(x)/π.
    asinpi<Real>(x: Float) -> (angle: Float) {
        operation: Asinpi,
        body: asinpi,
        bound: Below(1.0),
        ordinary: [Linear(-1.0, 1.0)],
        boundaries: [ASIN_FOLD],
        method: "As asin, divided by π in double words",
    }

    /// Returns acos(x)/π.
    acospi<Real>(x: Float) -> (angle: Float) {
        operation: Acospi,
        body: acospi,
        bound: Below(1.0),
        ordinary: [Linear(-1.0, 1.0)],
        boundaries: [ASIN_FOLD],
        method: "As acos, divided by π in double words",
    }

    /// Returns atan(x)/π.
    atanpi<Real>(x: Float) -> (angle: Float) {
        operation: Atanpi,
        body: atanpi,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [ATAN_NEAR_DIAGONAL, ATAN_STEEP, ATAN_SATURATION],
        method: "As atan, divided by π in double words",
    }

    /// Returns atan2(y, x)/π.
    atan2pi<Real>(y: Float, x: Float) -> (angle: Float) {
        operation: Atan2pi,
        body: atan2pi,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "As atan2, divided by π in double words",
    }
}

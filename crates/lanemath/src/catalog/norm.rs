//! Euclidean norms and their reciprocals.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::fast;
use crate::functions::norm::*;

catalog! {
    /// Returns √(x² + y²), with no overflow or underflow on the way. It is ∞ if any argument is infinite.
    hypot<Real>(x: Float, y: Float) -> (length: Float) {
        operation: Hypot,
        body: hypot,
        half: half_hypot,
        bound: Below(1.0),
        fast: { body: fast::hypot, bound: 4.0 },
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        boundaries: [NORM_SMALL, NORM_LARGE],
        method: "The square root of the rounded sum, corrected by its residual",
    }

    /// Returns 1/√(x² + y²), with no overflow or underflow on the way. It is 0 if any argument is infinite.
    rhypot<Real>(x: Float, y: Float) -> (reciprocal: Float) {
        operation: Rhypot,
        body: rhypot,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        boundaries: [NORM_SMALL, NORM_LARGE],
        method: "As rsqrt, of the sum in double words",
    }

    /// Returns √(x² + y² + z²), with no overflow or underflow on the way. It is ∞ if any argument is infinite.
    len3<Real>(x: Float, y: Float, z: Float) -> (length: Float) {
        operation: Len3,
        body: len3,
        half: half_len3,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        boundaries: [NORM_SMALL, NORM_LARGE],
        method: "The square root of the rounded sum, corrected by its residual",
    }

    /// Returns 1/√(x² + y² + z²), with no overflow or underflow on the way. It is 0 if any argument is infinite.
    rlen3<Real>(x: Float, y: Float, z: Float) -> (reciprocal: Float) {
        operation: Rlen3,
        body: rlen3,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        boundaries: [NORM_SMALL, NORM_LARGE],
        method: "As rsqrt, of the sum in double words",
    }

    /// Returns √(x² + y² + z² + w²), with no overflow or underflow on the way. It is ∞ if any argument is infinite.
    len4<Real>(x: Float, y: Float, z: Float, w: Float) -> (length: Float) {
        operation: Len4,
        body: len4,
        half: half_len4,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        boundaries: [NORM_SMALL, NORM_LARGE],
        method: "The square root of the rounded sum, corrected by its residual",
    }

    /// Returns 1/√(x² + y² + z² + w²), with no overflow or underflow on the way. It is 0 if any argument is infinite.
    rlen4<Real>(x: Float, y: Float, z: Float, w: Float) -> (reciprocal: Float) {
        operation: Rlen4,
        body: rlen4,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        boundaries: [NORM_SMALL, NORM_LARGE],
        method: "As rsqrt, of the sum in double words",
    }
}

//! Choosing among numbers.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::exact::min_max::*;

catalog! {
    /// Returns the lesser of x and y. -0 is less than +0, and a NaN is ignored.
    fmin<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Fmin,
        body: fmin,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns the greater of x and y. +0 is greater than -0, and a NaN is ignored.
    fmax<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Fmax,
        body: fmax,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns the lesser of x and y, or a NaN if either is one. -0 is less than +0.
    minimum<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Minimum,
        body: minimum,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns the greater of x and y, or a NaN if either is one. +0 is greater than -0.
    maximum<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Maximum,
        body: maximum,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns `fmin(x, y)`, which is IEEE 754's `minimumNumber`.
    minimum_number<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Fmin,
        body: fmin,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns `fmax(x, y)`, which is IEEE 754's `maximumNumber`.
    maximum_number<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Fmax,
        body: fmax,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns whichever of x and y has the lesser magnitude, or else `fmin(x, y)`.
    minmag<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Minmag,
        body: minmag,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns whichever of x and y has the greater magnitude, or else `fmax(x, y)`.
    maxmag<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Maxmag,
        body: maxmag,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns the median of x, y and z. -0 is less than +0. If one is a NaN, returns `fmin` of the others.
    med3<Real>(x: Float, y: Float, z: Float) -> (w: Float) {
        operation: Med3,
        body: med3,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns `fmin(fmax(x, lo), hi)`, so a NaN in x becomes lo.
    clamp<Real>(x: Float, lo: Float, hi: Float) -> (y: Float) {
        operation: Clamp,
        body: clamp,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-5.0, 0.0), Linear(0.0, 5.0)],
        method: "Comparison",
    }
}

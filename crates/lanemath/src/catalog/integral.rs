//! Rounding to an integer, and splitting off the fraction.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::exact::integral::*;

catalog! {
    /// Returns the least integer that is not below x.
    ceil<Real>(x: Float) -> (y: Float) {
        operation: Ceil,
        body: ceil,
        bound: Exact,
        ordinary: [Linear(-1000.0, 1000.0)],
        method: "One instruction",
    }

    /// Returns the greatest integer that is not above x.
    floor<Real>(x: Float) -> (y: Float) {
        operation: Floor,
        body: floor,
        bound: Exact,
        ordinary: [Linear(-1000.0, 1000.0)],
        method: "One instruction",
    }

    /// Returns x without its fraction.
    trunc<Real>(x: Float) -> (y: Float) {
        operation: Trunc,
        body: trunc,
        bound: Exact,
        ordinary: [Linear(-1000.0, 1000.0)],
        method: "One instruction",
    }

    /// Returns the integer nearest to x, and the even one on a tie.
    rint<Real>(x: Float) -> (y: Float) {
        operation: Rint,
        body: rint,
        bound: Exact,
        ordinary: [Linear(-1000.0, 1000.0)],
        method: "One instruction",
    }

    /// Returns `rint(x)`.
    nearbyint<Real>(x: Float) -> (y: Float) {
        operation: Rint,
        body: rint,
        bound: Exact,
        ordinary: [Linear(-1000.0, 1000.0)],
        method: "One instruction",
    }

    /// Returns the integer nearest to x, and the one further from zero on a tie.
    round<Real>(x: Float) -> (y: Float) {
        operation: Round,
        body: round,
        bound: Exact,
        ordinary: [Linear(-1000.0, 1000.0)],
        method: "Adds just under a half, and truncates",
    }

    /// Returns the fraction and the integer part of x, both with its sign.
    modf<Real>(x: Float) -> (fraction: Float, integer: Float) {
        operation: Modf,
        body: modf,
        bound: Exact,
        ordinary: [Linear(-1000.0, 1000.0)],
        method: "Truncates, and subtracts",
    }

    /// Returns x - ⌊x⌋, rounded but kept below 1, and ⌊x⌋. The fraction of ±0 and ±∞ is ±0.
    fract<Real>(x: Float) -> (fraction: Float, integer: Float) {
        operation: Fract,
        body: fract,
        half: fract_in,
        bound: Exact,
        ordinary: [Linear(-1000.0, 1000.0)],
        method: "Rounds down, and subtracts",
    }
}

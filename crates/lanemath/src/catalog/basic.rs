//! Signs, neighbours, and single arithmetic operations.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::exact::basic::*;
use crate::functions::rounded::Rte;
use crate::functions::rounded::arithmetic::fma;
use crate::functions::rounded::half_forms::fma_in;
use crate::lanes::Rounding::Nearest;

catalog! {
    /// Returns the magnitude of x.
    fabs<Real>(x: Float) -> (y: Float) {
        operation: Fabs,
        body: fabs,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0)],
        method: "Clears the sign bit",
    }

    /// Returns the magnitude of x with the sign of y.
    copysign<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Copysign,
        body: copysign,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Copies the sign bit",
    }

    /// Returns x - y, or +0 if x ≤ y.
    fdim<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Fdim,
        body: fdim,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "One subtraction",
    }

    /// Returns x·y + z, rounded once.
    fma<Real>(x: Float, y: Float, z: Float) -> (w: Float) {
        operation: Fma,
        body: fma::<Rte, _>,
        half: fma_in::<Rte, _>,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "One instruction; f16 and bf16 round to odd in f32 first",
    }

    /// Returns the neighbour of x on the side of y, or y if they are equal.
    nextafter<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Nextafter,
        body: nextafter,
        half: nextafter_in,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Steps the bit pattern",
    }

    /// Returns the greatest number below x. -∞ stays.
    pred<Real>(x: Float) -> (y: Float) {
        operation: Pred,
        body: pred,
        half: pred_in,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0)],
        method: "Steps the bit pattern",
    }

    /// Returns the least number above x. +∞ stays.
    succ<Real>(x: Float) -> (y: Float) {
        operation: Succ,
        body: succ,
        half: succ_in,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0)],
        method: "Steps the bit pattern",
    }
}

//! Powers and roots.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::fast;
use crate::Lanes;
use crate::functions::power::*;
use crate::lanes::Rounding::Nearest;

catalog! {
    /// Returns x to the power y. For y = 2, -1 and ½ it has the bits of x·x, 1/x and √x.
    pow<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Pow,
        body: pow,
        bound: Below(1.0),
        fast: { body: fast::pow, bound: 16.0 },
        ordinary: [Logarithmic(0.01, 100.0), Linear(-10.0, 10.0)],
        method: "exp(y·log x) in double words, with a small table for each step",
    }

    /// Returns exp(y·log x): x to the power y, but a NaN for any x < 0, and for 0⁰, ∞⁰ and 1^∞.
    powr<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Powr,
        body: powr,
        bound: Below(1.0),
        fast: { body: fast::powr, bound: 16.0 },
        ordinary: [Logarithmic(0.01, 100.0), Linear(-10.0, 10.0)],
        method: "exp(y·log x) in double words, with a small table for each step",
    }

    /// Returns x to the integer power n.
    pown<Real>(x: Float, n: Int) -> (y: Float) {
        operation: Pown,
        body: pown,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "exp(n·log x) in double words, with a small table for each step",
    }

    /// Returns the n-th root of x: a NaN if n is 0, or if n is even and x is negative.
    rootn<Real>(x: Float, n: Int) -> (y: Float) {
        operation: Rootn,
        body: rootn,
        bound: Below(1.0),
        ordinary: [Logarithmic(1e-3, 1e3), Linear(1.0, 10.0)],
        method: "exp(log(x)/n) in double words, with a small table for each step",
    }

    /// Returns the square root of x.
    sqrt<Real>(x: Float) -> (y: Float) {
        operation: Sqrt,
        body: Lanes::sqrt,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-3, 1e3)],
        method: "The IEEE 754 operation",
    }

    /// Returns 1/√x.
    rsqrt<Real>(x: Float) -> (y: Float) {
        operation: Rsqrt,
        body: rsqrt,
        bound: Below(1.0),
        fast: { body: fast::rsqrt, bound: 2.0 },
        ordinary: [Logarithmic(1e-3, 1e3)],
        boundaries: [RSQRT_LARGEST],
        method: "A guess from the bits, a polynomial, and one step of the third order",
    }

    /// Returns the cube root of x.
    cbrt<Real>(x: Float) -> (y: Float) {
        operation: Cbrt,
        body: cbrt,
        bound: Below(1.0),
        fast: { body: fast::cbrt, bound: 2.0 },
        ordinary: [Linear(-1000.0, 1000.0)],
        boundaries: [CBRT_SMALL],
        method: "A guess from the bits, a polynomial, and a step of Newton's method on the exact residual",
    }

    /// Returns 1/∛x.
    rcbrt<Real>(x: Float) -> (y: Float) {
        operation: Rcbrt,
        body: rcbrt,
        bound: Below(1.0),
        ordinary: [Linear(-1000.0, 1000.0)],
        method: "A guess from the bits, a polynomial, and one step of the third order",
    }
}

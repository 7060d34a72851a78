//! Bessel functions.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::bessel::*;

catalog! {
    /// Returns the Bessel function of the first kind and order 0.
    j0<Real>(x: Float) -> (y: Float) {
        operation: J0,
        body: j0,
        bound: Bessel(4.0),
        ordinary: [Linear(-50.0, 50.0)],
        boundaries: [J0_NEAR_LEAST, BESSEL_SPLIT, J0_NEAR_LIMIT, LISTED_ZEROS_END, HUGE_PHASE],
        method: "A polynomial below 2, then a modulus times the sine of a phase, both by polynomials in 1/x; series around the zeros",
    }

    /// Returns the Bessel function of the first kind and order 1.
    j1<Real>(x: Float) -> (y: Float) {
        operation: J1,
        body: j1,
        half: j1_half,
        bound: Bessel(4.0),
        ordinary: [Linear(-50.0, 50.0)],
        boundaries: [BESSEL_SPLIT, LISTED_ZEROS_END, HUGE_PHASE],
        method: "A polynomial below 2, then a modulus times the sine of a phase, both by polynomials in 1/x; series around the zeros",
    }

    /// Returns the Bessel function of the first kind and order n.
    /// Its time grows with n. Past abs(n) = 131072 it is 0 for abs(x) ≤ abs(n)/2 and for ±∞, and otherwise a NaN.
    jn<Real>(n: Int, x: Float) -> (y: Float) {
        operation: Jn,
        body: jn,
        bound: Oscillating(8.0),
        ordinary: [Linear(0.0, 20.0), Linear(-50.0, 50.0)],
        method: "The recurrence in double words: up from j0 and j1, or down to them where abs(x) < abs(n); past order 256, Hankel's expansion in double words for those",
    }

    /// Returns the Bessel function of the second kind and order 0.
    y0<Real>(x: Float) -> (y: Float) {
        operation: Y0,
        body: y0,
        bound: Bessel(4.0),
        ordinary: [Linear(0.1, 50.0)],
        boundaries: [Y0_NEAR_LEAST, Y0_NEAR_LIMIT, BESSEL_SPLIT, LISTED_ZEROS_END, HUGE_PHASE],
        method: "A logarithm and polynomials below 2, then a modulus times the sine of a phase, both by polynomials in 1/x; series around the zeros",
    }

    /// Returns the Bessel function of the second kind and order 1.
    y1<Real>(x: Float) -> (y: Float) {
        operation: Y1,
        body: y1,
        bound: Bessel(4.0),
        ordinary: [Linear(0.1, 50.0)],
        boundaries: [Y1_NEAR_LEAST, Y1_NEAR_LIMIT, LISTED_ZEROS_END, HUGE_PHASE],
        method: "A logarithm and polynomials below 2, then a modulus times the sine of a phase, both by polynomials in 1/x; series around the zeros",
    }

    /// Returns the Bessel function of the second kind and order n.
    /// Its time grows with n. Past abs(n) = 131072 it is infinite for 0 ≤ x ≤ abs(n)/2, 0 for ∞, and otherwise a NaN.
    yn<Real>(n: Int, x: Float) -> (y: Float) {
        operation: Yn,
        body: yn,
        bound: Oscillating(8.0),
        ordinary: [Linear(0.0, 20.0), Linear(0.1, 50.0)],
        method: "The recurrence in double words, up from y0 and y1; past order 256, Hankel's expansion in double words for those",
    }

    /// Returns the modified Bessel function of the first kind and order 0.
    i0<Real>(x: Float) -> (y: Float) {
        operation: I0,
        body: i0,
        bound: AtMost(2.0),
        ordinary: [Linear(-20.0, 20.0)],
        boundaries: [MODIFIED_SPLIT, MODIFIED_OVERFLOW],
        method: "A polynomial below 2, then exp(x)/√x times a polynomial in (x - 12)/(x + 8)",
    }

    /// Returns the modified Bessel function of the first kind and order 1.
    i1<Real>(x: Float) -> (y: Float) {
        operation: I1,
        body: i1,
        half: i1_half,
        bound: AtMost(2.0),
        ordinary: [Linear(-20.0, 20.0)],
        boundaries: [MODIFIED_SPLIT, MODIFIED_OVERFLOW],
        method: "A polynomial below 2, then exp(x)/√x times a polynomial in (x - 12)/(x + 8)",
    }
}

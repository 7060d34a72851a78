//! The error function and its relatives.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::fast;
use crate::functions::error_function::*;
use crate::lanes::Constant;

const ERFINV_TAIL_FROM_ZERO: Constant = Constant(1.0 - ERFINV_TAIL.0, 1.0 - ERFINV_TAIL.1);
const NCDFINV_TAIL: Constant = Constant(ERFINV_TAIL.0 / 2.0, ERFINV_TAIL.1 / 2.0);

catalog! {
    /// Returns the error function of x.
    erf<Real>(x: Float) -> (y: Float) {
        operation: Erf,
        body: erf,
        bound: Below(1.0),
        fast: { body: fast::erf, bound: 16.0 },
        ordinary: [Linear(-4.0, 4.0)],
        boundaries: [ERF_BEND, ERF_SATURATION],
        method: "The lesser of x and a constant, plus one of 8 or 16 polynomials",
    }

    /// Returns 1 - erf(x), without losing accuracy where that is small.
    erfc<Real>(x: Float) -> (y: Float) {
        operation: Erfc,
        body: erfc,
        bound: AtMost(2.0),
        fast: { body: fast::erfc, bound: 16.0 },
        ordinary: [Linear(-4.0, 8.0)],
        boundaries: [ERFC_UNDERFLOW],
        method: "exp(-x²), times one of 8 or 32 polynomials",
    }

    /// Returns exp(x²)·erfc(x), without overflow or underflow on the way.
    erfcx<Real>(x: Float) -> (y: Float) {
        operation: Erfcx,
        body: erfcx,
        bound: AtMost(2.0),
        ordinary: [Linear(-4.0, 20.0)],
        boundaries: [ERFC_UNDERFLOW, ERFCX_HUGE],
        method: "A polynomial in (x - k)/(x + k), over 1 + 1.5x; reflected for x < 0",
    }

    /// Returns the y with erf(y) = x.
    erfinv<Real>(x: Float) -> (y: Float) {
        operation: Erfinv,
        body: erfinv,
        bound: AtMost(2.0),
        ordinary: [Linear(-0.99, 0.99)],
        boundaries: [ERFINV_TAIL_FROM_ZERO, Constant(1.0, 1.0)],
        method: "x times a polynomial in log(1 - x²); near ±1, √(-log(1 - abs(x))) plus a polynomial",
    }

    /// Returns the y with erfc(y) = x.
    erfcinv<Real>(x: Float) -> (y: Float) {
        operation: Erfcinv,
        body: erfcinv,
        bound: AtMost(2.0),
        ordinary: [Linear(0.01, 1.99)],
        boundaries: [ERFINV_TAIL, Constant(1.0, 1.0), Constant(2.0, 2.0)],
        method: "As erfinv, with 1 - x in a double word",
    }

    /// Returns the probability that a standard normal variable is at most x.
    ncdf<Real>(x: Float) -> (y: Float) {
        operation: Ncdf,
        body: ncdf,
        bound: AtMost(2.0),
        ordinary: [Linear(-8.0, 8.0)],
        boundaries: [NCDF_UNDERFLOW],
        method: "exp(-x²/2), times one of 8 or 32 polynomials",
    }

    /// Returns the y with ncdf(y) = x: the quantile of the standard normal distribution.
    ncdfinv<Real>(x: Float) -> (y: Float) {
        operation: Ncdfinv,
        body: ncdfinv,
        bound: AtMost(2.0),
        ordinary: [Linear(0.005, 0.995)],
        boundaries: [NCDFINV_TAIL, Constant(0.5, 0.5), Constant(1.0, 1.0)],
        method: "-√2·erfcinv(2x) in double words",
    }
}

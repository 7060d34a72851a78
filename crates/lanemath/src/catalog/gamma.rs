//! The gamma function and its logarithm.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::fast;
use crate::functions::gamma::*;
use crate::lanes::Constant;

catalog! {
    /// Returns Γ(x). It is exact wherever it is a factorial that the type holds.
    tgamma<Real>(x: Float) -> (y: Float) {
        operation: Tgamma,
        body: tgamma,
        bound: AtMost(2.0),
        fast: { body: fast::tgamma, bound: 16.0 },
        ordinary: [Linear(0.1, 20.0)],
        boundaries: [GAMMA_TINY, GAMMA_OUT_OF_RANGE],
        method: "exp(log Γ(1 + x))/x in double words, by Stirling's formula and a polynomial; reflected for x < 0",
    }

    /// Returns the natural logarithm of abs(Γ(x)).
    lgamma<Real>(x: Float) -> (y: Float) {
        operation: Lgamma,
        body: lgamma,
        bound: LogGamma,
        fast: { body: fast::lgamma, bound: 16.0 },
        ordinary: [Linear(0.1, 100.0)],
        boundaries: [GAMMA_TINY, Constant(0.5, 0.5), Constant(1.0, 1.0), Constant(1.5, 1.5), Constant(2.0, 2.0), STIRLING_SPLIT, LGAMMA_HUGE],
        method: "A polynomial around 2 and the recurrence, then Stirling's series; reflected for x < 0",
    }

    /// Returns the natural logarithm of abs(Γ(x)), and the sign of Γ(x), as 1 or -1.
    /// The sign is 1 for a negative integer, -∞ and a NaN.
    lgamma_r<Real>(x: Float) -> (y: Float, sign: Int) {
        operation: LgammaR,
        body: lgamma_r,
        bound: LogGamma,
        ordinary: [Linear(0.1, 100.0)],
        boundaries: [GAMMA_TINY, Constant(0.5, 0.5), Constant(1.0, 1.0), Constant(1.5, 1.5), Constant(2.0, 2.0), STIRLING_SPLIT, LGAMMA_HUGE],
        method: "As lgamma",
    }
}

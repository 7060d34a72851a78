//! The gamma function, its logarithm, and the derivative of that.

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
        method: "A polynomial around 2 and the recurrence, then Stirling's series; reflected for x < 0, with 1/Γ in triple words next to the zeros there",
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

    /// Returns ψ(x), the derivative of the logarithm of Γ(x).
    /// It is ∓∞ for ±0, and a NaN for a negative integer and -∞.
    digamma<Real>(x: Float) -> (y: Float) {
        operation: Digamma,
        body: digamma,
        bound: Digamma(4.0),
        ordinary: [Linear(0.1, 20.0)],
        boundaries: [GAMMA_TINY, Constant(1.461_632, 1.461_632_144_968_362), DIGAMMA_SPLIT, LGAMMA_HUGE],
        method: "A polynomial with the zero and two poles as factors below 2, then the asymptotic series; reflected for x < 0",
    }
}

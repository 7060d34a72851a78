//! Logarithms.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::NEARLY_LINEAR;
use crate::functions::fast;
use crate::functions::logarithmic::*;
use crate::lanes::Constant;

catalog! {
    /// Returns the natural logarithm of x.
    log<Real>(x: Float) -> (y: Float) {
        operation: Log,
        body: log,
        bound: Below(1.0),
        fast: { body: fast::log, bound: 3.0, only_on: Amd },
        ordinary: [Logarithmic(1e-3, 1e3)],
        boundaries: [LEAST_SIGNIFICAND],
        method: "e·ln 2 + log(1 + f), with a polynomial in f (f32) or in f/(2 + f) (f64)",
    }

    /// Returns the logarithm of x to base 2.
    log2<Real>(x: Float) -> (y: Float) {
        operation: Log2,
        body: log2,
        bound: Below(1.0),
        fast: { body: fast::log2, bound: 3.0, only_on: Amd },
        ordinary: [Logarithmic(1e-3, 1e3)],
        boundaries: [SQRT_HALF, Constant(core::f32::consts::SQRT_2, core::f64::consts::SQRT_2)],
        method: "e + log₂(1 + f), with a polynomial in f (f32) or in f/(2 + f) (f64)",
    }

    /// Returns the logarithm of x to base 10.
    log10<Real>(x: Float) -> (y: Float) {
        operation: Log10,
        body: log10,
        bound: Below(1.0),
        fast: { body: fast::log10, bound: 3.0, only_on: Amd },
        ordinary: [Logarithmic(1e-3, 1e3)],
        boundaries: [SQRT_HALF],
        method: "e·log₁₀ 2 + log₁₀(1 + f), with a polynomial in f (f32) or in f/(2 + f) (f64)",
    }

    /// Returns log(1 + x), accurately also for a small x.
    log1p<Real>(x: Float) -> (y: Float) {
        operation: Log1p,
        body: log1p,
        bound: Below(1.0),
        ordinary: [Linear(-0.9, 10.0)],
        boundaries: [Constant(0.25, 0.25), Constant(0.5, 0.5), Constant(0.625, 0.625), Constant(2.0, 2.0)],
        method: "e·ln 2 + log(1 + f), with f taken exactly from x",
    }

    /// Returns the logarithm of 1 + x to base 2, accurately also for a small x.
    log2p1<Real>(x: Float) -> (y: Float) {
        operation: Log2p1,
        body: log2p1,
        bound: Below(1.0),
        ordinary: [Linear(-0.9, 10.0)],
        boundaries: [NEARLY_LINEAR, Constant(0.292_893, 0.292_893), Constant(0.414_214, 0.414_214)],
        method: "log(1 + x) in a double word, times a constant in another",
    }

    /// Returns the logarithm of 1 + x to base 10, accurately also for a small x.
    log10p1<Real>(x: Float) -> (y: Float) {
        operation: Log10p1,
        body: log10p1,
        bound: Below(1.0),
        ordinary: [Linear(-0.9, 10.0)],
        boundaries: [NEARLY_LINEAR, Constant(0.292_893, 0.292_893), Constant(0.414_214, 0.414_214)],
        method: "log(1 + x) in a double word, times a constant in another",
    }
}

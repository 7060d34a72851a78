//! Exponentials.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::NEARLY_LINEAR;
use crate::functions::fast;
use crate::functions::exponential::*;
use crate::lanes::Constant;

catalog! {
    /// Returns eˣ.
    exp<Real>(x: Float) -> (y: Float) {
        operation: Exp,
        body: exp,
        bound: Below(1.0),
        fast: { body: fast::exp, bound: 3.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [EXP_ALWAYS_NORMAL, EXP_OUT_OF_RANGE],
        method: "2ⁿ·eʳ, with a polynomial for eʳ",
    }

    /// Returns 2ˣ.
    exp2<Real>(x: Float) -> (y: Float) {
        operation: Exp2,
        body: exp2,
        bound: Below(1.0),
        fast: { body: fast::exp2, bound: 3.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [EXP2_ALWAYS_NORMAL],
        method: "2ⁿ·2ʳ, with a polynomial for 2ʳ",
    }

    /// Returns 10ˣ.
    exp10<Real>(x: Float) -> (y: Float) {
        operation: Exp10,
        body: exp10,
        bound: Below(1.0),
        fast: { body: fast::exp10, bound: 3.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [Constant(0.1505, 0.1249), Constant(0.4515, 0.1761), EXP10_ALWAYS_NORMAL],
        method: "2ⁿ·10ʳ, with a polynomial for 10ʳ",
    }

    /// Returns eˣ - 1, accurately also for a small x.
    expm1<Real>(x: Float) -> (y: Float) {
        operation: Expm1,
        body: expm1,
        bound: Below(1.0),
        fast: { body: fast::expm1, bound: 3.0 },
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [Constant(0.287_682, 0.287_682), Constant(0.405_465, 0.405_465), EXPM1_LARGE, EXPM1_SATURATION, EXP_OUT_OF_RANGE],
        method: "2ⁿ·(eʳ - 1) + (2ⁿ - 1), with a polynomial for eʳ - 1",
    }

    /// Returns 2ˣ - 1, accurately also for a small x.
    exp2m1<Real>(x: Float) -> (y: Float) {
        operation: Exp2m1,
        body: exp2m1,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [NEARLY_LINEAR, Constant(0.415_037, 0.415_037), Constant(0.584_963, 0.584_963), Constant(24.0, 53.0)],
        method: "x·ln 2 and 2ⁿ·(1 + r) - 1 in double words, and a polynomial for the rest of eʳ",
    }

    /// Returns 10ˣ - 1, accurately also for a small x.
    exp10m1<Real>(x: Float) -> (y: Float) {
        operation: Exp10m1,
        body: exp10m1,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [NEARLY_LINEAR, Constant(0.124_939, 0.124_939), Constant(0.176_091, 0.176_091), Constant(7.3, 16.0)],
        method: "x·ln 10 and 2ⁿ·(1 + r) - 1 in double words, and a polynomial for the rest of eʳ",
    }
}

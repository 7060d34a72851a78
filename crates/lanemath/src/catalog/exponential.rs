//! Exponentials.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::exponential::*;

catalog! {
    /// Returns eˣ.
    exp<Real>(x: Float) -> (y: Float) {
        body: exp,
        bound: Below(1.0),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [EXP_ALWAYS_NORMAL, EXP_OUT_OF_RANGE],
        method: "2ⁿ·eʳ, with a polynomial for eʳ",
    }
}

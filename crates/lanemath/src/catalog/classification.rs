//! Questions about a number.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::exact::classification::*;

catalog! {
    /// Returns whether x is a NaN.
    isnan<Real>(x: Float) -> (answer: Bool) {
        operation: Isnan,
        body: isnan,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns whether x is infinite.
    isinf<Real>(x: Float) -> (answer: Bool) {
        operation: Isinf,
        body: isinf,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns whether x is neither infinite nor a NaN.
    isfinite<Real>(x: Float) -> (answer: Bool) {
        operation: Isfinite,
        body: isfinite,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns whether x is finite, and neither zero nor subnormal.
    isnormal<Real>(x: Float) -> (answer: Bool) {
        operation: Isnormal,
        body: isnormal,
        half: isnormal_in,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0)],
        method: "Comparison",
    }

    /// Returns whether the sign bit of x is set.
    signbit<Real>(x: Float) -> (answer: Bool) {
        operation: Signbit,
        body: signbit,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0)],
        method: "Bit test",
    }

    /// Returns 0 for a NaN, 1 for an infinity, 2 for a zero, 3 for a subnormal and 4 for a normal number.
    fpclassify<Real>(x: Float) -> (class: Int) {
        operation: Fpclassify,
        body: fpclassify,
        half: fpclassify_in,
        bound: Exact,
        ordinary: [Linear(-10.0, 10.0)],
        method: "Comparison",
    }
}

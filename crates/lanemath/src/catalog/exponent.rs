//! Reading and changing the binary exponent.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::exact::exponent::*;
use crate::lanes::Rounding::Nearest;

catalog! {
    /// Returns x·2ⁿ.
    ldexp<Real>(x: Float, n: Int) -> (y: Float) {
        operation: Ldexp,
        body: ldexp,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "One product; splits x first if 2ⁿ is out of range",
    }

    /// Returns `ldexp(x, n)`.
    scalbn<Real>(x: Float, n: Int) -> (y: Float) {
        operation: Ldexp,
        body: ldexp,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "One product; splits x first if 2ⁿ is out of range",
    }

    /// Returns x·2ⁿ, where n is `rint(y)`. 0·2^∞ and ∞·2^-∞ are NaN.
    scalb<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Scalb,
        body: scalb,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "One product; splits x first if 2ⁿ is out of range",
    }

    /// Returns m and e such that x = m·2ᵉ and 0.5 ≤ |m| < 1. A zero, an infinity or a NaN gives itself and 0.
    frexp<Real>(x: Float) -> (fraction: Float, exponent: Int) {
        operation: Frexp,
        body: frexp,
        bound: Exact,
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "Reads the exponent field",
    }

    /// Returns ⌊log₂|x|⌋. A zero gives `i32::MIN`, and an infinity or a NaN gives `i32::MAX`.
    ilogb<Real>(x: Float) -> (exponent: Int) {
        operation: Ilogb,
        body: ilogb,
        bound: Exact,
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "Reads the exponent field",
    }

    /// Returns ⌊log₂|x|⌋ as a float. A zero gives -∞.
    logb<Real>(x: Float) -> (y: Float) {
        operation: Logb,
        body: logb,
        bound: Exact,
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "Reads the exponent field",
    }
}

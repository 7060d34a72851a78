//! Complex functions.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::complex::*;
use crate::functions::exponential::EXP_ALWAYS_NORMAL;

catalog! {
    /// Returns the modulus of z.
    cabs<Wide>(z: Complex) -> (y: Float) {
        operation: Cabs,
        body: cabs,
        bound: Below(1.0),
        ordinary: [Linear(-5.0, 5.0)],
        method: "hypot of the parts",
    }

    /// Returns the argument of z, from -π to π.
    carg<Wide>(z: Complex) -> (y: Float) {
        operation: Carg,
        body: carg,
        bound: Below(1.0),
        ordinary: [Linear(-5.0, 5.0)],
        method: "atan2 of the parts",
    }

    /// Returns z, or ∞ ± 0i if a part of z is infinite.
    /// The zero has the sign of the imaginary part, and a NaN counts as positive.
    cproj<Wide>(z: Complex) -> (w: Complex) {
        operation: Cproj,
        body: cproj,
        bound: Exact,
        ordinary: [Linear(-5.0, 5.0)],
        method: "Comparison",
    }

    /// Returns z times w.
    /// Each part has the sign of the exact one, and an infinity times a number other than zero is infinite.
    cmul<Wide>(z: Complex, w: Complex) -> (p: Complex) {
        operation: Cmul,
        body: cmul,
        bound: AtMost(2.0),
        ordinary: [Linear(-5.0, 5.0), Linear(-5.0, 5.0)],
        boundaries: [FACTOR_SMALL, FACTOR_LARGE],
        method: "Four products, and their rounding errors",
    }

    /// Returns z divided by w.
    cdiv<Wide>(z: Complex, w: Complex) -> (q: Complex) {
        operation: Cdiv,
        body: cdiv,
        bound: AtMost(4.0),
        ordinary: [Linear(-5.0, 5.0), Linear(-5.0, 5.0)],
        boundaries: [FACTOR_SMALL, FACTOR_LARGE],
        method: "z times the conjugate of w, over its squared modulus, with compensated products",
    }

    /// Returns z to the power w, cut along the negative real axis of z.
    /// It is 1 for w = 0, whatever z is.
    cpow<Wide>(z: Complex, w: Complex) -> (p: Complex) {
        operation: Cpow,
        body: cpow,
        bound: Complex(4.0),
        ordinary: [Linear(-5.0, 5.0), Linear(-2.0, 2.0)],
        boundaries: [MODERATE_SMALL, MODERATE_LARGE],
        method: "exp(w·log z) in double words, with 10 extra bits in the logarithm",
    }

    /// Returns e to the power z.
    cexp<Wide>(z: Complex) -> (w: Complex) {
        operation: Cexp,
        body: cexp,
        bound: AtMost(4.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [EXP_ALWAYS_NORMAL],
        method: "exp of the real part times sincos of the imaginary part",
    }

    /// Returns the natural logarithm of z, cut along the negative real axis.
    clog<Wide>(z: Complex) -> (w: Complex) {
        operation: Clog,
        body: clog,
        bound: AtMost(4.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [MODERATE_SMALL, MODERATE_LARGE],
        method: "log of the squared modulus in double words (exact next to 1), and atan2",
    }

    /// Returns the square root of z, cut along the negative real axis.
    csqrt<Wide>(z: Complex) -> (w: Complex) {
        operation: Csqrt,
        body: csqrt,
        bound: AtMost(4.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [MODERATE_SMALL, MODERATE_LARGE],
        method: "The larger part from the modulus, and the other by division",
    }

    /// Returns the sine of z.
    csin<Wide>(z: Complex) -> (w: Complex) {
        operation: Csin,
        body: csin,
        bound: AtMost(4.0),
        ordinary: [Linear(-5.0, 5.0)],
        method: "csinh with the axes exchanged",
    }

    /// Returns the cosine of z.
    ccos<Wide>(z: Complex) -> (w: Complex) {
        operation: Ccos,
        body: ccos,
        bound: AtMost(4.0),
        ordinary: [Linear(-5.0, 5.0)],
        method: "ccosh of iz",
    }

    /// Returns the tangent of z.
    ctan<Wide>(z: Complex) -> (w: Complex) {
        operation: Ctan,
        body: ctan,
        bound: Parts(8.0),
        ordinary: [Linear(-5.0, 5.0)],
        method: "ctanh with the axes exchanged",
    }

    /// Returns the hyperbolic sine of z.
    csinh<Wide>(z: Complex) -> (w: Complex) {
        operation: Csinh,
        body: csinh,
        bound: AtMost(4.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [EXP_ALWAYS_NORMAL],
        method: "sinh and cosh of the real part times sincos of the imaginary part",
    }

    /// Returns the hyperbolic cosine of z.
    ccosh<Wide>(z: Complex) -> (w: Complex) {
        operation: Ccosh,
        body: ccosh,
        bound: AtMost(4.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [EXP_ALWAYS_NORMAL],
        method: "As csinh",
    }

    /// Returns the hyperbolic tangent of z.
    ctanh<Wide>(z: Complex) -> (w: Complex) {
        operation: Ctanh,
        body: ctanh,
        bound: Parts(8.0),
        ordinary: [Linear(-5.0, 5.0)],
        method: "The addition formula on tanh of the real part and tan of the imaginary part",
    }

    /// Returns the inverse sine of z, cut along the real axis outside -1 to 1.
    casin<Wide>(z: Complex) -> (w: Complex) {
        operation: Casin,
        body: casin,
        bound: Parts(6.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [CASIN_LARGE],
        method: "A complex square root with one Newton step, then atan2 and log1p",
    }

    /// Returns the inverse cosine of z, cut along the real axis outside -1 to 1.
    cacos<Wide>(z: Complex) -> (w: Complex) {
        operation: Cacos,
        body: cacos,
        bound: Parts(6.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [CASIN_LARGE],
        method: "As casin",
    }

    /// Returns the inverse tangent of z, cut along the imaginary axis outside -i to i.
    catan<Wide>(z: Complex) -> (w: Complex) {
        operation: Catan,
        body: catan,
        bound: AtMost(4.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [CATANH_LARGE],
        method: "catanh with the axes exchanged",
    }

    /// Returns the inverse hyperbolic sine of z, cut along the imaginary axis outside -i to i.
    casinh<Wide>(z: Complex) -> (w: Complex) {
        operation: Casinh,
        body: casinh,
        bound: Parts(6.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [CASIN_LARGE],
        method: "casin with the axes exchanged",
    }

    /// Returns the inverse hyperbolic cosine of z, cut along the real axis below 1.
    cacosh<Wide>(z: Complex) -> (w: Complex) {
        operation: Cacosh,
        body: cacosh,
        bound: Parts(6.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [CASIN_LARGE],
        method: "As casin",
    }

    /// Returns the inverse hyperbolic tangent of z, cut along the real axis outside -1 to 1.
    catanh<Wide>(z: Complex) -> (w: Complex) {
        operation: Catanh,
        body: catanh,
        bound: AtMost(4.0),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [CATANH_LARGE],
        method: "log1p of a corrected quotient, and atan2",
    }
}

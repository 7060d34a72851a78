//! Correctly rounded forms of the approximate functions.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::correct::*;
use crate::lanes::Rounding::Nearest;

catalog! {
    /// Returns [`exp`](crate::exp()), correctly rounded.
    cr_exp<Wide>(x: Float) -> (y: Float) {
        operation: Exp,
        rounds: exp,
        body: exp,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`exp2`](crate::exp2()), correctly rounded.
    cr_exp2<Wide>(x: Float) -> (y: Float) {
        operation: Exp2,
        rounds: exp2,
        body: exp2,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`exp10`](crate::exp10()), correctly rounded.
    cr_exp10<Wide>(x: Float) -> (y: Float) {
        operation: Exp10,
        rounds: exp10,
        body: exp10,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`expm1`](crate::expm1()), correctly rounded.
    cr_expm1<Wide>(x: Float) -> (y: Float) {
        operation: Expm1,
        rounds: expm1,
        body: expm1,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`log`](crate::log()), correctly rounded.
    cr_log<Wide>(x: Float) -> (y: Float) {
        operation: Log,
        rounds: log,
        body: log,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-3, 1e3)],
        method: "",
    }

    /// Returns [`log2`](crate::log2()), correctly rounded.
    cr_log2<Wide>(x: Float) -> (y: Float) {
        operation: Log2,
        rounds: log2,
        body: log2,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-3, 1e3)],
        method: "",
    }

    /// Returns [`log10`](crate::log10()), correctly rounded.
    cr_log10<Wide>(x: Float) -> (y: Float) {
        operation: Log10,
        rounds: log10,
        body: log10,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-3, 1e3)],
        method: "",
    }

    /// Returns [`log1p`](crate::log1p()), correctly rounded.
    cr_log1p<Wide>(x: Float) -> (y: Float) {
        operation: Log1p,
        rounds: log1p,
        body: log1p,
        bound: Rounded(Nearest),
        ordinary: [Linear(-0.9, 10.0)],
        method: "",
    }

    /// Returns [`pow`](crate::pow()), correctly rounded.
    cr_pow<Wide>(x: Float, y: Float) -> (z: Float) {
        operation: Pow,
        rounds: pow,
        body: pow,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(0.01, 100.0), Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`rsqrt`](crate::rsqrt()), correctly rounded.
    cr_rsqrt<Wide>(x: Float) -> (y: Float) {
        operation: Rsqrt,
        rounds: rsqrt,
        body: rsqrt,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-3, 1e3)],
        method: "",
    }

    /// Returns [`cbrt`](crate::cbrt()), correctly rounded.
    cr_cbrt<Wide>(x: Float) -> (y: Float) {
        operation: Cbrt,
        rounds: cbrt,
        body: cbrt,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1000.0, 1000.0)],
        method: "",
    }

    /// Returns [`hypot`](crate::hypot()), correctly rounded.
    cr_hypot<Wide>(x: Float, y: Float) -> (length: Float) {
        operation: Hypot,
        rounds: hypot,
        body: hypot,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`sin`](crate::sin()), correctly rounded.
    cr_sin<Wide>(x: Float) -> (y: Float) {
        operation: Sin,
        rounds: sin,
        body: sin,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`cos`](crate::cos()), correctly rounded.
    cr_cos<Wide>(x: Float) -> (y: Float) {
        operation: Cos,
        rounds: cos,
        body: cos,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`tan`](crate::tan()), correctly rounded.
    cr_tan<Wide>(x: Float) -> (y: Float) {
        operation: Tan,
        rounds: tan,
        body: tan,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`sinpi`](crate::sinpi()), correctly rounded.
    cr_sinpi<Single>(x: Float) -> (y: Float) {
        operation: Sinpi,
        rounds: sinpi,
        body: single::sinpi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`cospi`](crate::cospi()), correctly rounded.
    cr_cospi<Single>(x: Float) -> (y: Float) {
        operation: Cospi,
        rounds: cospi,
        body: single::cospi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`tanpi`](crate::tanpi()), correctly rounded.
    cr_tanpi<Single>(x: Float) -> (y: Float) {
        operation: Tanpi,
        rounds: tanpi,
        body: single::tanpi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`asin`](crate::asin()), correctly rounded.
    cr_asin<Single>(x: Float) -> (angle: Float) {
        operation: Asin,
        rounds: asin,
        body: single::asin,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1.0, 1.0)],
        method: "",
    }

    /// Returns [`acos`](crate::acos()), correctly rounded.
    cr_acos<Single>(x: Float) -> (angle: Float) {
        operation: Acos,
        rounds: acos,
        body: single::acos,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1.0, 1.0)],
        method: "",
    }

    /// Returns [`atan`](crate::atan()), correctly rounded.
    cr_atan<Wide>(x: Float) -> (angle: Float) {
        operation: Atan,
        rounds: atan,
        body: atan,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`atan2`](crate::atan2()), correctly rounded.
    cr_atan2<Single>(y: Float, x: Float) -> (angle: Float) {
        operation: Atan2,
        rounds: atan2,
        body: single::atan2,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`asinpi`](crate::asinpi()), correctly rounded.
    cr_asinpi<Single>(x: Float) -> (angle: Float) {
        operation: Asinpi,
        rounds: asinpi,
        body: single::asinpi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1.0, 1.0)],
        method: "",
    }

    /// Returns [`acospi`](crate::acospi()), correctly rounded.
    cr_acospi<Single>(x: Float) -> (angle: Float) {
        operation: Acospi,
        rounds: acospi,
        body: single::acospi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1.0, 1.0)],
        method: "",
    }

    /// Returns [`atanpi`](crate::atanpi()), correctly rounded.
    cr_atanpi<Single>(x: Float) -> (angle: Float) {
        operation: Atanpi,
        rounds: atanpi,
        body: single::atanpi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`sinh`](crate::sinh()), correctly rounded.
    cr_sinh<Single>(x: Float) -> (y: Float) {
        operation: Sinh,
        rounds: sinh,
        body: single::sinh,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`cosh`](crate::cosh()), correctly rounded.
    cr_cosh<Single>(x: Float) -> (y: Float) {
        operation: Cosh,
        rounds: cosh,
        body: single::cosh,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`tanh`](crate::tanh()), correctly rounded.
    cr_tanh<Wide>(x: Float) -> (y: Float) {
        operation: Tanh,
        rounds: tanh,
        body: tanh,
        bound: Rounded(Nearest),
        ordinary: [Linear(-5.0, 5.0)],
        method: "",
    }

    /// Returns [`asinh`](crate::asinh()), correctly rounded.
    cr_asinh<Single>(x: Float) -> (y: Float) {
        operation: Asinh,
        rounds: asinh,
        body: single::asinh,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        method: "",
    }

    /// Returns [`acosh`](crate::acosh()), correctly rounded.
    cr_acosh<Single>(x: Float) -> (y: Float) {
        operation: Acosh,
        rounds: acosh,
        body: single::acosh,
        bound: Rounded(Nearest),
        ordinary: [Linear(1.0, 10.0)],
        method: "",
    }

    /// Returns [`atanh`](crate::atanh()), correctly rounded.
    cr_atanh<Single>(x: Float) -> (y: Float) {
        operation: Atanh,
        rounds: atanh,
        body: single::atanh,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1.0, 1.0)],
        method: "",
    }

    /// Returns [`erf`](crate::erf()), correctly rounded.
    cr_erf<Single>(x: Float) -> (y: Float) {
        operation: Erf,
        rounds: erf,
        body: single::erf,
        bound: Rounded(Nearest),
        ordinary: [Linear(-4.0, 4.0)],
        method: "",
    }

    /// Returns [`erfc`](crate::erfc()), correctly rounded.
    cr_erfc<Single>(x: Float) -> (y: Float) {
        operation: Erfc,
        rounds: erfc,
        body: single::erfc,
        bound: Rounded(Nearest),
        ordinary: [Linear(-4.0, 8.0)],
        method: "",
    }

    /// Returns [`tgamma`](crate::tgamma()), correctly rounded.
    cr_tgamma<Single>(x: Float) -> (y: Float) {
        operation: Tgamma,
        rounds: tgamma,
        body: single::tgamma,
        bound: Rounded(Nearest),
        ordinary: [Linear(0.1, 20.0)],
        method: "",
    }
}

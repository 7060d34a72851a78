//! The list.

use crate::CType::{self, *};
use crate::Function;

/// Every function that `liblanemath_m` defines.
pub static FUNCTIONS: &[Function] = &[
    // Exponentials, logarithms and powers
    unary("exp").vector().finite(),
    unary("exp2").vector().finite(),
    unary("exp10").vector().finite(),
    unary("pow10").by("exp10").obsolete(),
    unary("expm1").vector(),
    unary("exp2m1").vector(),
    unary("exp10m1").vector(),
    unary("log").vector().finite(),
    unary("log2").vector().finite(),
    unary("log10").vector().finite(),
    unary("log1p").vector(),
    unary("log2p1").vector(),
    unary("log10p1").vector(),
    binary("pow").vector().finite(),
    binary("powr"),
    unary("sqrt").exact().finite(),
    unary("rsqrt").vector(),
    unary("cbrt").vector(),
    binary("hypot").vector().finite(),
    // Trigonometric and hyperbolic functions
    unary("sin").vector(),
    unary("cos").vector(),
    function("sincos", Void, &[Real, RealPointer, RealPointer]).vector(),
    unary("tan").vector(),
    unary("sinpi").vector(),
    unary("cospi").vector(),
    unary("tanpi").vector(),
    unary("asin").vector().finite(),
    unary("acos").vector().finite(),
    unary("atan").vector(),
    binary("atan2").vector().finite(),
    unary("asinpi").vector(),
    unary("acospi").vector(),
    unary("atanpi").vector(),
    binary("atan2pi").vector(),
    unary("sinh").vector().finite(),
    unary("cosh").vector().finite(),
    unary("tanh").vector(),
    unary("asinh").vector(),
    unary("acosh").vector().finite(),
    unary("atanh").vector().finite(),
    // Special functions
    unary("erf").vector(),
    unary("erfc").vector(),
    unary("tgamma"),
    unary("lgamma").by("lgamma_r"),
    unary("gamma").by("lgamma_r").obsolete(),
    function("lgamma_r", Real, &[Real, IntPointer]).finite(),
    unary("j0").finite(),
    unary("j1").finite(),
    function("jn", Real, &[Int, Real]).finite(),
    unary("y0").finite(),
    unary("y1").finite(),
    function("yn", Real, &[Int, Real]).finite(),
    // Arithmetic
    unary("fabs").exact(),
    binary("copysign").exact(),
    binary("fdim").exact(),
    function("fma", Real, &[Real, Real, Real]).exact(),
    binary("nextafter").exact(),
    unary("nextup").by("succ").exact(),
    unary("nextdown").by("pred").exact(),
    binary("fmin"),
    binary("fmax"),
    binary("fminimum").by("minimum").exact(),
    binary("fmaximum").by("maximum").exact(),
    binary("fminimum_num").by("minimum_number").exact(),
    binary("fmaximum_num").by("maximum_number").exact(),
    binary("fminimum_mag_num").by("minmag").exact(),
    binary("fmaximum_mag_num").by("maxmag").exact(),
    // Integers and remainders
    unary("ceil").exact(),
    unary("floor").exact(),
    unary("trunc").exact(),
    unary("round").exact(),
    unary("roundeven").by("rint").exact(),
    unary("rint").exact(),
    unary("nearbyint").by("rint").exact(),
    function("lrint", Long, &[Real]).by("rint").exact(),
    function("llrint", LongLong, &[Real]).by("rint").exact(),
    function("lround", Long, &[Real]).by("round").exact(),
    function("llround", LongLong, &[Real]).by("round").exact(),
    function("modf", Real, &[Real, RealPointer]).exact(),
    binary("fmod").exact().finite(),
    binary("remainder").exact().finite(),
    binary("drem").by("remainder").exact().obsolete(),
    function("remquo", Real, &[Real, Real, IntPointer]),
    // Exponents
    function("ldexp", Real, &[Real, Int]).exact(),
    function("scalbn", Real, &[Real, Int]).by("ldexp").exact(),
    function("scalbln", Real, &[Real, Long]).by("ldexp").exact(),
    binary("scalb").exact().finite().obsolete(),
    function("frexp", Real, &[Real, IntPointer]).exact(),
    function("ilogb", Int, &[Real]).exact(),
    unary("logb").exact(),
    // Complex functions
    function("cabs", Real, &[Complex]),
    function("carg", Real, &[Complex]),
    function("cpow", Complex, &[Complex, Complex]),
    complex("cproj"),
    complex("cexp"),
    complex("clog"),
    complex("csqrt"),
    complex("csin"),
    complex("ccos"),
    complex("ctan"),
    complex("csinh"),
    complex("ccosh"),
    complex("ctanh"),
    complex("casin"),
    complex("cacos"),
    complex("catan"),
    complex("casinh"),
    complex("cacosh"),
    complex("catanh"),
];

const fn function(name: &'static str, result: CType, args: &'static [CType]) -> Function {
    Function {
        name,
        computed_by: name,
        result,
        args,
        is_exact: false,
        has_vector_forms: false,
        has_finite_alias: false,
        has_sized_aliases: true,
    }
}

const fn unary(name: &'static str) -> Function {
    function(name, Real, &[Real])
}

const fn binary(name: &'static str) -> Function {
    function(name, Real, &[Real, Real])
}

const fn complex(name: &'static str) -> Function {
    function(name, Complex, &[Complex])
}

impl Function {
    const fn by(self, computed_by: &'static str) -> Self {
        Self { computed_by, ..self }
    }

    const fn exact(self) -> Self {
        Self { is_exact: true, ..self }
    }

    const fn vector(self) -> Self {
        Self { has_vector_forms: true, ..self }
    }

    const fn finite(self) -> Self {
        Self { has_finite_alias: true, ..self }
    }

    /// A name from before C99, which was not carried over to newer types.
    const fn obsolete(self) -> Self {
        Self { has_sized_aliases: false, ..self }
    }
}

//! What a function computes, whatever its name, type, rounding and accuracy.

/// A mathematical operation, named after its plainest function.
///
/// Several functions may share one: `fma`, `fma_rte` and `fma_rtp` are all `Fma`, and every
/// conversion between types is `Convert`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Operation {
    Exp, Exp2, Exp10, Expm1, Exp2m1, Exp10m1,

    Log, Log2, Log10, Log1p, Log2p1, Log10p1,

    Pow, Powr, Pown, Rootn, Sqrt, Rsqrt, Cbrt, Rcbrt,

    Hypot, Rhypot, Len3, Rlen3, Len4, Rlen4,

    Sin, Cos, Sincos, Tan, Sinpi, Cospi, Sincospi, Tanpi,

    Asin, Acos, Atan, Atan2, Asinpi, Acospi, Atanpi, Atan2pi,

    Sinh, Cosh, Tanh, Asinh, Acosh, Atanh,

    Erf, Erfc, Erfcx, Erfinv, Erfcinv, Ncdf, Ncdfinv,

    Fabs, Copysign, Fdim, Fma, Nextafter, Pred, Succ,

    Fmin, Fmax, Minimum, Maximum, Minmag, Maxmag, Med3, Clamp,

    Ceil, Floor, Trunc, Rint, Round, Modf, Fract,

    Fmod, Remainder, Remquo,

    Ldexp, Scalb, Frexp, Ilogb, Logb,

    Isnan, Isinf, Isfinite, Isnormal, Signbit, Fpclassify,

    Add, Sub, Mul, Div, Rcp,

    Convert,

    Cabs, Carg, Cproj, Cmul, Cdiv, Cpow, Cexp, Clog, Csqrt, Csin, Ccos, Ctan, Csinh, Ccosh, Ctanh,
    Casin, Cacos, Catan, Casinh, Cacosh, Catanh,

    Tgamma, Lgamma, LgammaR, Digamma,

    J0, J1, Jn, Y0, Y1, Yn, I0, I1,
}

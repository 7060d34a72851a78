//! The correctly rounded functions in `f32`. u is 2⁻²⁴.
//!
//! Each computes an [`Estimate`](estimate::Estimate) in double words of `f32`, and rounds that unless
//! a tie lies within its error. It then looks among its *limits*, the arguments such as 0 and ∞ whose
//! results take no work, and leaves the rest to a cold path in `f64`.
//!
//! The errors that the functions of one argument allow for are the largest that were measured, rounded
//! up: what proves them right is a sweep of all arguments. The others derive theirs.

mod cold;
mod error_function;
mod estimate;
mod exponential;
mod gamma;
mod hyperbolic;
mod inverse_trigonometric;
mod logarithmic;
mod near_ties;
mod power;
mod probes;
mod roots;
mod trigonometric;
mod words;

pub use cold::listed_near_ties;
pub(crate) use inverse_trigonometric::atan2;
pub(crate) use power::pow;
pub(super) use probes::probes;
pub(crate) use roots::{cbrt, hypot, rsqrt};

use crate::functions::support::*;
use crate::lanes::internal::widen;
use crate::operation::Operation;

/// Completes each function from its family's estimate of the same name, and those limits. The cold
/// path is the portable function in `f64`.
macro_rules! with_listed_ties {
    ($($family:ident { $($name:ident: $operation:ident, $limits:path;)* })*) => {$($(
        #[inline(always)]
        pub(crate) fn $name<V: Lanes>(x: V) -> V {
            struct Widened;

            impl ColdPath<1> for Widened {
                const NAME: &str = concat!("widened_", stringify!($name));

                #[inline(always)]
                fn eval<V: Lanes>([x]: [V; 1]) -> V {
                    let list = const { listed_near_ties(Operation::$operation) };
                    cold::narrow_unless_listed(crate::$name(widen(x)), x, list)
                }
            }

            $family::$name(x).rounded::<Widened, _>([x], #[inline(always)] || $limits(x))
        }
    )*)*};
}

with_listed_ties! {
    exponential {
        exp: Exp, exponential::exp_limits;
        exp2: Exp2, exponential::exp2_limits;
        exp10: Exp10, exponential::exp10_limits;
        expm1: Expm1, exponential::expm1_limits;
    }
    logarithmic {
        log: Log, logarithmic::log_limits;
        log2: Log2, logarithmic::log_limits;
        log10: Log10, logarithmic::log_limits;
        log1p: Log1p, logarithmic::log1p_limits;
    }
    trigonometric {
        sin: Sin, estimate::no_limits;
        cos: Cos, estimate::no_limits;
        tan: Tan, estimate::no_limits;
        sinpi: Sinpi, trigonometric::sinpi_limits;
        cospi: Cospi, estimate::no_limits;
        tanpi: Tanpi, trigonometric::tanpi_limits;
    }
    inverse_trigonometric {
        asin: Asin, inverse_trigonometric::arc_limits;
        acos: Acos, inverse_trigonometric::arc_limits;
        atan: Atan, estimate::no_limits;
        asinpi: Asinpi, inverse_trigonometric::asinpi_limits;
        acospi: Acospi, inverse_trigonometric::arc_limits;
        atanpi: Atanpi, inverse_trigonometric::atanpi_limits;
    }
    hyperbolic {
        sinh: Sinh, hyperbolic::sinh_limits;
        cosh: Cosh, hyperbolic::cosh_limits;
        tanh: Tanh, estimate::no_limits;
        asinh: Asinh, hyperbolic::asinh_limits;
        acosh: Acosh, hyperbolic::acosh_limits;
        atanh: Atanh, hyperbolic::atanh_limits;
    }
    error_function {
        erf: Erf, error_function::erf_limits;
        erfc: Erfc, error_function::erfc_limits;
    }
    gamma {
        tgamma: Tgamma, gamma::tgamma_limits;
    }
}

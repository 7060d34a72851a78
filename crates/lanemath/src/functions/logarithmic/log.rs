use super::reduction::{LEAST_SIGNIFICAND, reduce};
use crate::functions::coefficients::exp::{LN2_HI, LN2_LO};
use crate::functions::coefficients::log::{ATANH_POLY, LOG1P_POLY};
use crate::functions::support::*;

/// The natural logarithm.
/// Bound: `catalog/logarithmic.rs`.
#[inline(always)]
pub(crate) fn log<V: Lanes>(x: V) -> V {
    let (f, e) = reduce(x, LEAST_SIGNIFICAND);
    if V::IS_F32 {
        // ln 2 happens to be within 0.04 ULP of an f32.
        e.fma(core::f64::consts::LN_2, (f * f.polynomial(LOG1P_POLY)).fma(f, f))
    } else {
        // With h = f/2 and s = f/(1 + h), log(1 + f) = s + s³·P(s²), and s = f - h·f + s·h². Written
        // that way, the rounding error of s only reaches terms of the third order.
        let h = f * 0.5;
        let s = f / f.fma(0.5, 1.0);
        let z = s * s;
        let third_order = s * z.fma(z.polynomial(ATANH_POLY), h * h);
        let correction = (-h).fma(f, third_order);
        // Both parts of ln 2 have e's sign here, or an infinite e would give a NaN.
        e.fma(LN2_HI, f + e.fma(LN2_LO, correction))
    }
}

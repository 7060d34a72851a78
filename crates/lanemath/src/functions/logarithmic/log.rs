use super::reduction::{LEAST_SIGNIFICAND, per_field, split};
use super::series::log_near_one;
use crate::functions::coefficients::exp::{LN2_HI, LN2_LO};
use crate::functions::coefficients::log::LOG1P_POLY;
use crate::functions::coefficients::log_bases::ATANH_POLY;
use crate::functions::support::*;

/// It happens to be within 0.04 ULP of an `f32`, which then needs no second part.
pub(super) const LN2: Constant = Constant(core::f32::consts::LN_2, core::f64::consts::LN_2);

/// The natural logarithm.
/// Bound: `catalog/logarithmic.rs`.
#[inline(always)]
pub(crate) fn log<V: Lanes>(x: V) -> V {
    let (m, field) = split(x, LEAST_SIGNIFICAND);
    let f = m - 1.0;
    if V::IS_F32 {
        field.fma(per_field(LN2), (f * f.polynomial(LOG1P_POLY)).fma(f, f))
    } else {
        // Both parts of ln 2 are positive, or an infinite field would give a NaN.
        let small = field * per_field(LN2_LO);
        field.fma(per_field(LN2_HI), log_near_one(f, m + 1.0, ATANH_POLY, small))
    }
}

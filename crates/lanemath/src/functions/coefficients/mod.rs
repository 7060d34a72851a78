//! Numbers from the Sollya scripts of the same names in the repository's `coefficients` folder.

#![allow(clippy::excessive_precision, clippy::approx_constant)]

pub(super) mod bessel;
pub(super) mod bessel_zeros;
pub(super) mod correct_f32;
pub(super) mod correct_f64_angles;
pub(super) mod correct_f64_exp;
pub(super) mod correct_f64_log;
pub(super) mod cpow;
pub(super) mod erf;
pub(super) mod erfc;
pub(super) mod erfcx;
pub(super) mod erfinv;
pub(super) mod exp;
pub(super) mod exp_bases;
pub(super) mod exp_minus_one;
pub(super) mod fast;
pub(super) mod gamma;
pub(super) mod half_turns;
pub(super) mod hyperbolic;
pub(super) mod inverse_trigonometric;
pub(super) mod log;
pub(super) mod log_bases;
pub(super) mod modified_bessel;
pub(super) mod overflow;
pub(super) mod pow;
pub(super) mod roots;
pub(super) mod tan;
pub(super) mod trigonometric;
pub(super) mod yn;

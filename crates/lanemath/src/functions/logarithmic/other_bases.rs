//! Logarithms to the bases 2 and 10.

use core::f64::consts::FRAC_1_SQRT_2;

use super::reduction::{SQRT_HALF, per_field, split};
use super::series::cubic_part;
use crate::functions::coefficients::exp_bases::{LOG10_2_HI, LOG10_2_LO};
use crate::functions::coefficients::log_bases::*;
use crate::functions::support::*;
use crate::lanes::Table;

/// The logarithm to base 2.
/// Bound: `catalog/logarithmic.rs`.
#[inline(always)]
pub(crate) fn log2<V: Lanes>(x: V) -> V {
    // With √½ to the last bit, the second term is at most 1/2. Unless e is 0, its rounding then
    // costs only a quarter of an ULP.
    let (m, field) = split(x, Constant(FRAC_1_SQRT_2 as f32, FRAC_1_SQRT_2));
    let fraction = scaled_log(m, [LOG2_E_HI, LOG2_E_LO], LOG2_POLY, V::splat(-0.0));
    field.fma(per_field(Constant(1.0, 1.0)), fraction)
}

/// The logarithm to base 10.
/// Bound: `catalog/logarithmic.rs`.
#[inline(always)]
pub(crate) fn log10<V: Lanes>(x: V) -> V {
    let (m, field) = split(x, SQRT_HALF);
    let small = field * per_field(LOG10_2_LO);
    // This sum is exact unless its ULP is at least twice that of the second term.
    field.fma(per_field(LOG10_2_HI), scaled_log(m, [LOG10_E_HI, LOG10_E_LO], LOG10_POLY, small))
}

/// (`high` + `low`)·log m + `small`, for m from √½ to √2. `polynomial` is the base's own.
#[inline(always)]
fn scaled_log<V: Lanes>(m: V, [high, low]: [Constant; 2], polynomial: Table, small: V) -> V {
    let f = m - 1.0;
    if V::IS_F32 {
        f.fma(high, f.fma(f.polynomial(polynomial), small))
    } else {
        let quadratic = Double::ordered_fma(-(f * 0.5), f, f);
        let rest = cubic_part(f, m + 1.0, ATANH_POLY, quadratic.lo);
        quadratic.hi.fma(high, rest.fma(high, quadratic.hi.fma(low, small)))
    }
}

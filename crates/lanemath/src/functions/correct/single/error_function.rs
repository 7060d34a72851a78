//! erf, and erfc without its exponential, are each 16 pieces of polynomial.

use core::f64::consts::FRAC_2_SQRT_PI;

use super::estimate::{Estimate, Limits, TINY, linear_near_zero, no_limits};
use super::exponential::Exponential;
use super::words::{multiply_add, plus_product};
use crate::functions::coefficients::correct_f32::{ERF_PIECES, ERF_WIDTH, ERFCX_PIECES};
use crate::functions::support::*;
use crate::lanes::Rows;

/// From here on erf rounds to 1, and so erfc of the negative to 2.
const SATURATION: f64 = 3.93;

#[inline(always)]
pub(super) fn erf<V: Lanes>(x: V) -> Estimate<V> {
    let a = x.abs().at_most(SATURATION);
    let n = Nearest::to_product(a, 1.0 / ERF_WIDTH);
    let value = piece(&ERF_PIECES, n.low_bits, n.value.fma(-ERF_WIDTH, a));
    Estimate::new(value, 37).with_sign_of(x).unless(a.lt(TINY))
}

#[inline(always)]
pub(super) fn erfc<V: Lanes>(x: V) -> Estimate<V> {
    /// The steps work on numbers 2ⁿ times too large, so that their second words stay normal.
    const LIFT: i64 = 40;
    const DROPPED_BITS: u32 = 21;

    let a = x.at_least(-SATURATION).abs();
    // 2 + 2a to three bits. Ties go down, so that a less the centre is exact.
    let bits = a.fma(2.0, 2.0).to_bits() + ((1 << (DROPPED_BITS - 1)) - 1);
    let centre = V::from_bits(bits & (-1 << DROPPED_BITS)).fma(0.5, -1.0);
    let scaled = piece(&ERFCX_PIECES, bits >> DROPPED_BITS, a - centre);

    let exponential = Exponential::of_double(Double::product(a, -a));
    let power = exponential.power.add_to_exponent(exponential.exponent + LIFT);
    let gaussian = multiply_add(power, exponential.excess, power);
    // erfc(-a) = |erfc a - 2|.
    let base = x.lt(0.0).select(-power_of_two(LIFT + 1), 0.0);
    Estimate::new(plus_product(base, scaled, gaussian), 37)
        .scaled(Int::splat(-LIFT))
        .with_sign_of(V::splat(1.0))
        .unless(x.gt(9.1))
}

#[inline(always)]
pub(super) fn erf_limits<V: Lanes>(x: V) -> Limits<V> {
    linear_near_zero(x, FRAC_2_SQRT_PI, no_limits(x))
}

#[inline(always)]
pub(super) fn erfc_limits<V: Lanes>(x: V) -> Limits<V> {
    (x.gt(10.1), V::splat(0.0))
}

/// The polynomial of `d` in one of `rows`: five coefficients of two words, and then five of one.
#[inline(always)]
fn piece<V: Lanes>(rows: &'static [[f32; 15]; 16], index: Int<V>, d: V) -> Double<V> {
    let row = Rows::<15, 0>(rows, &[]).at::<V>(index);
    let sum = multiply_add(d, row.polynomial::<10>(d), Double::new(row.get(8), row.get(9)));
    let sum = multiply_add(d, sum, Double::new(row.get(6), row.get(7)));
    let sum = multiply_add(d, sum, Double::new(row.get(4), row.get(5)));
    let sum = multiply_add(d, sum, Double::new(row.get(2), row.get(3)));
    multiply_add(d, sum, Double::new(row.get(0), row.get(1)))
}

//! tan r is r over r·cot r, whose series converges much faster than that of tan r. A quarter turn on,
//! the two change places, so one division serves either way.

use super::half_turns::reduce_half_turns;
use super::reduction::reduce;
use super::sin_cos::negate_in_lower_half;
use crate::functions::coefficients::half_turns::{
    COTPI_HEAD, COTPI_POLY, INVERSE_PI_HI, INVERSE_PI_LO,
};
use crate::functions::coefficients::tan::{COT_HEAD, COT_POLY};
use crate::functions::support::*;

/// The slope of 1 - r·cot r, over r. It grows from 2/3 to 0.73, and matters most at the end.
const COT_SLOPE: f64 = 0.72;

/// The tangent.
/// Bound: `catalog/trigonometric.rs`.
#[inline(always)]
pub(crate) fn tan<V: Lanes>(x: V) -> V {
    let (n, r) = reduce(x.abs());
    // r·cot r = 1 - r.hi·w.
    let w =
        r.hi.fma(COT_HEAD, r.hi.fma((r.hi * r.hi).in_pairs_if_wide(COT_POLY), r.lo * COT_SLOPE));
    let r_cot_r = Double::ordered_fma(-r.hi, w, 1.0);

    let (dividend, divisor) = (n & 1).eq(0).choose((r, r_cot_r), (r_cot_r, r));
    // Next to a pole, `r.hi` alone is too far from r.
    let inverse = divisor.value().moderate_recip();
    let quotient = dividend.hi * inverse;
    let magnitude = dividend.remainder(quotient, divisor).fma(inverse, quotient);
    magnitude.flip_sign((n << (V::FORMAT.bits - 1)) ^ x.to_bits())
}

/// tan πx.
/// Bound: `catalog/trigonometric.rs`.
#[inline(always)]
pub(crate) fn tanpi<V: Lanes>(x: V) -> V {
    let (n, r) = reduce_half_turns(x.abs());
    // r·cot πr = 1/π - r·w. Both sides of the quotient are scaled, so that no remainder underflows.
    let w = r.fma(COTPI_HEAD, r * (r * r).polynomial(COTPI_POLY));
    let scale = power_of_two(60);
    let scaled = r * scale;
    let r_cot = Double::ordered_fma(-scaled, w, V::splat(INVERSE_PI_HI) * scale);
    let r_cot = Double::new(r_cot.hi, r_cot.lo + V::splat(INVERSE_PI_LO) * scale);

    let is_even = (n & 1).eq(0);
    let (dividend, divisor) = is_even.choose((scaled, r_cot.hi), (r_cot.hi, scaled));
    let inverse = divisor.recip();
    let quotient = dividend * inverse;
    let remainder =
        is_even.select(-quotient, 1.0).fma(r_cot.lo, (-quotient).fma(divisor, dividend));
    let tangent = remainder.fma(inverse, quotient).flip_sign(n << (V::FORMAT.bits - 1));

    // Zeros and poles have the sign of sinpi/cospi.
    r.eq(0.0).select(negate_in_lower_half(n, quotient), tangent).flip_sign(x.to_bits())
}

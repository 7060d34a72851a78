//! Payne and Hanek's reduction of any angle, in floating point so that it vectorises.

use crate::functions::coefficients::trigonometric::{
    HALF_PI_HI, HALF_PI_LO, INVERSE_TWO_PI_DIGITS,
};
use crate::functions::support::*;

/// [`reduce`](super::reduction::reduce) for an angle of at least 1.
#[inline(always)]
pub(super) fn reduce_huge<V: Lanes>(angle: V) -> (Int<V>, Double<V>) {
    V::Backend::out_of_line(
        #[inline(always)]
        move || {
            let (n, turns) = reduce_turns(angle);
            let product = turns.times(V::splat(HALF_PI_HI) * 4.0);
            let lo = turns.hi.fma(V::splat(HALF_PI_LO) * 4.0, product.lo);
            // The polynomials allow for a low word of half an ULP, and no more.
            (n, Double::new(angle.lt(INFINITY).select(product.hi, NAN), lo).normalized())
        },
    )
}

/// Splits angle/(2π) into n/4 and a rest of at most 1/8.
#[inline(always)]
fn reduce_turns<V: Lanes>(angle: V) -> (Int<V>, Double<V>) {
    // With p bits of precision, angle = m·2ᵉ is an integer times 2^(e + 1 - p). So
    // the bits of 1/(2π) down to 2^(p - e - 1) only add whole turns. The next 4p suffice.
    let (m, e) = angle.split_exponent(1.0);
    let [d0, d1, d2, d3] = digits_from(e + 1.0);
    let digit = power_of_two(-i64::from(V::FORMAT.precision));
    let first = Double::product(m, d0 * 0.5);
    let second = Double::product(m, d1 * (0.5 * digit));
    let third = Double::product(m, d2 * (0.5 * digit * digit));
    let fourth = m * (d3 * (0.5 * digit * digit * digit));

    // Exact, as it is a multiple of 2⁻ᵖ and at most 1. `second` is below 1.
    let fraction = (first.hi - first.hi.round(Rounding::Nearest)) + first.lo;
    let upper = Double::ordered_sum(fraction, second.hi);
    let n = Nearest::to_product(upper.hi, 4.0);

    // Up to p + 11 leading bits may have cancelled, so the terms near 2⁻ᵖ are added exactly.
    let lower = Double::sum(second.lo, third.hi);
    let middle = Double::sum(upper.lo, lower.hi);
    let turns = Double::sum(n.value.fma(-0.25, upper.hi), middle.hi);
    (
        n.low_bits,
        Double::ordered_sum(turns.hi, turns.lo + (middle.lo + (lower.lo + (third.lo + fourth)))),
    )
}

/// Four digits of p bits each, from `offset` bits into [`INVERSE_TWO_PI_DIGITS`].
#[inline(always)]
fn digits_from<V: Lanes>(offset: V) -> [V; 4] {
    let p = f64::from(V::FORMAT.precision);
    let index = Nearest::to_product(offset - (p - 1.0) / 2.0, 1.0 / p);
    let shift = Nearest::to_product(index.value.fma(-p, offset - p), 1.0);
    let shift = V::splat(1.0).add_to_exponent(shift.low_bits);

    // Each digit is the fraction of one shifted entry, then the integer part of the next.
    let mut digits = [offset; 4];
    let mut shifted = V::lookup(INVERSE_TWO_PI_DIGITS, index.low_bits) * shift;
    for (digit, step) in digits.iter_mut().zip(1_i64..) {
        let fraction = shifted - shifted.round(Rounding::Down);
        shifted = V::lookup(INVERSE_TWO_PI_DIGITS, index.low_bits + step) * shift;
        *digit =
            fraction.fma(power_of_two(V::FORMAT.precision.into()), shifted.round(Rounding::Down));
    }
    digits
}

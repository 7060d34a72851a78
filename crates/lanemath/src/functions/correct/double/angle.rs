//! The split of an angle into n·π/128 + r, with |r| ≲ π/256.

use core::f64::consts::FRAC_1_PI;

use crate::functions::coefficients::correct_f64_angles::{STEP, TURN_DIGITS, TWO_PI};
use crate::functions::support::*;

/// The steps in a turn.
pub(super) const STEPS: usize = 256;
/// Above this, two words of π/128 are too few.
const HUGE: f64 = power_of_two(36);
/// What every estimate allows for besides: its roundings of the order of u².
const LEAST_ERROR: f64 = power_of_two(-100);

/// The low 8 bits of n, r, and the error to allow for. r is a NaN unless x is finite, and its low word
/// is below u·|r| + 2⁻⁷¹.
// The third word of π/128 is 2^-109.7 of the first.
#[inline(always)]
pub(super) fn reduce<V: Lanes>(x: V) -> (Int<V>, Double<V>, V) {
    let n = Nearest::to_product(x, FRAC_1_PI * (STEPS / 2) as f64);
    // Exact: below 2⁻⁶, and a multiple of 2⁻⁵⁹ unless n is 0. That also makes `rest - hi` exact.
    let rest = n.value.fma(-STEP[0], x);
    let hi = rest - n.value * STEP[1];
    let r = Double::new(hi, n.value.fma(-STEP[1], rest - hi));
    x.abs().gt(HUGE).rare(
        (n.low_bits, r, x.abs().fma(power_of_two(-108), LEAST_ERROR)),
        #[inline(always)]
        || {
            V::Backend::out_of_line(
                #[inline(always)]
                move || {
                    let (n, r) = reduce_with_digits(x, 4);
                    (
                        n,
                        Double::new(x.abs().lt(INFINITY).select(r.hi, NAN), r.mid),
                        V::splat(LEAST_ERROR),
                    )
                },
            )
        },
    )
}

/// For a finite x of at least 2⁻⁵⁴ in magnitude. r is within 160u³·|r| + 2⁻²⁵⁶.
///
/// No float is nearer to a multiple of π/2 than 2⁻⁶¹, so the second term never shows in a result.
#[inline(always)]
pub(super) fn reduce_precisely<V: Lanes>(x: V) -> (Int<V>, Triple<V>) {
    reduce_with_digits(x, 7)
}

/// Payne and Hanek's reduction. What it leaves out of r is below 2^(108 - 53·`count`), or for |x| < 1/2
/// that part of 8x.
// A digit's product has 106 bits. Its sum with the turns so far is exact unless those are so much
// larger that nothing cancels. Then it errs by at most 24u³ of the result, and at most five times.
#[inline(always)]
fn reduce_with_digits<V: Lanes>(x: V, count: u32) -> (Int<V>, Triple<V>) {
    // x is an integer times 2^(e - 52), so the digits before number ⌊(e + 54)/53⌋ only add whole turns.
    let (m, e) = x.abs().split_exponent(1.0);
    let first = Nearest::to_product(e + 28.0, 1.0 / 53.0);
    let factor = m.copysign(x) * V::two_to(first.value.fma(-53.0, e + 53.0));
    let end = first.low_bits + i64::from(count);
    let (_, _, n, turns) = V::repeat(
        count,
        (factor, first.low_bits, Int::<V>::splat(0), Triple::of(0.0)),
        #[inline(always)]
        |(_, index, ..)| !index.eq(end),
        #[inline(always)]
        |(factor, index, n, turns)| {
            let product = Double::product(factor, V::lookup(TURN_DIGITS, index));
            let mut turns = turns
                .plus(Triple::of_double(Double::sum(fraction(product.hi), fraction(product.lo))));
            let steps = Nearest::to_product(turns.hi, STEPS as f64);
            turns.hi = steps.value.fma(-1.0 / STEPS as f64, turns.hi);
            (factor * power_of_two(-53), index + 1, n + steps.low_bits, turns.normalized())
        },
    );
    (n, turns.times(Triple::constant(TWO_PI)))
}

#[inline(always)]
fn fraction<V: Lanes>(x: V) -> V {
    x - x.round(Rounding::Nearest)
}

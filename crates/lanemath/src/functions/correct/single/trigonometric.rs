//! The sine is one series on half a turn, and the tangent is r over r·cot r on a quarter of one.

use core::f64::consts;

use super::estimate::{Estimate, Limits, TINY, linear_near_zero};
use super::words::{constant, product, quotient, series};
use crate::functions::coefficients::correct_f32::{
    COT_SERIES, INVERSE_TWO_PI_PARTS, PI, SIN_SERIES,
};
use crate::functions::support::*;
use crate::lanes::internal::{Widened, narrow, widen};

/// Above this, three words of π are too few.
const HUGE_ANGLE: f64 = power_of_two(17);
pub(super) const PI_WORDS: [f32; 2] = [PI[0], PI[1]];

#[inline(always)]
pub(super) fn sin<V: Lanes>(x: V) -> Estimate<V> {
    let (n, r) = reduce(x.abs(), 1.0, 0.0);
    Estimate::new(sine(r), 40).with_sign_of(r.hi.flip_sign((n << 31) ^ x.to_bits()))
}

#[inline(always)]
pub(super) fn cos<V: Lanes>(x: V) -> Estimate<V> {
    let (n, r) = reduce(x.abs(), 1.0, 0.5);
    Estimate::new(sine(r), 40).with_sign_of(r.hi.flip_sign(n << 31))
}

#[inline(always)]
pub(super) fn tan<V: Lanes>(x: V) -> Estimate<V> {
    let (n, r) = reduce(x.abs(), 0.5, 0.0);
    tangent(n, r).with_sign_of(r.hi.flip_sign((n << 31) ^ x.to_bits()))
}

#[inline(always)]
pub(super) fn sinpi<V: Lanes>(x: V) -> Estimate<V> {
    let (value, distance) = sine_of_half_turns(x);
    Estimate::new(value, 40).unless(distance.lt(TINY))
}

#[inline(always)]
pub(super) fn cospi<V: Lanes>(x: V) -> Estimate<V> {
    let complement = Double::ordered_sum(V::splat(0.5), -within_one_turn(x).abs());
    Estimate::new(sine(product(complement, PI_WORDS)), 40)
}

#[inline(always)]
pub(super) fn tanpi<V: Lanes>(x: V) -> Estimate<V> {
    let angle = within_one_turn(x);
    let n = Nearest::to_product(angle, 2.0);
    let rest = n.value.fma(-0.5, angle);
    tangent(n.low_bits, product(rest, PI_WORDS))
        .with_sign_of(rest.flip_sign(n.low_bits << 31))
        .unless(rest.abs().lt(TINY))
}

#[inline(always)]
pub(super) fn sinpi_limits<V: Lanes>(x: V) -> Limits<V> {
    let is_integer = (x - x.round(Rounding::Nearest)).eq(0.0);
    linear_near_zero(x, consts::PI, (is_integer, V::splat(0.0).copysign(x)))
}

#[inline(always)]
pub(super) fn tanpi_limits<V: Lanes>(x: V) -> Limits<V> {
    // Zeros and poles have the sign of sinpi/cospi.
    let angle = within_one_turn(x);
    let (is_pole, is_odd) = (angle.abs().eq(0.5), angle.abs().eq(1.0));
    let zero = V::splat(0.0).copysign(is_odd.select(-x, x));
    let value = is_pole.select(V::splat(INFINITY).copysign(angle), zero);
    linear_near_zero(x, consts::PI, (is_pole | is_odd | angle.eq(0.0), value))
}

/// sin πx, and the distance from x to the nearest integer.
#[inline(always)]
pub(super) fn sine_of_half_turns<V: Lanes>(x: V) -> (Double<V>, V) {
    let angle = within_one_turn(x);
    let distance = angle.abs().at_most(-angle.abs() + 1.0);
    (sine(product(distance.copysign(angle), PI_WORDS)), distance)
}

/// x less the nearest even integer.
#[inline(always)]
pub(super) fn within_one_turn<V: Lanes>(x: V) -> V {
    (x * 0.5).round(Rounding::Nearest).fma(-2.0, x)
}

/// sin r for |r| ≲ π/2.
#[inline(always)]
fn sine<V: Lanes>(r: Double<V>) -> Double<V> {
    product(r, series(square(r), &SIN_SERIES, 5))
}

/// tan(n·π/2 + r) for |r| ≲ π/4, but with the sign of r.
#[inline(always)]
fn tangent<V: Lanes>(n: Int<V>, r: Double<V>) -> Estimate<V> {
    let r_cot_r = series(square(r), &COT_SERIES, 4);
    let (dividend, divisor) = (n & 1).eq(0).choose((r, r_cot_r), (r_cot_r, r));
    Estimate::new(quotient(dividend, divisor), 38)
}

#[inline(always)]
fn square<V: Lanes>(r: Double<V>) -> Double<V> {
    product(r.hi, Double::new(r.hi, r.lo + r.lo))
}

/// Splits `angle` ≥ 0 into (n - `offset`)·`step`·π + r, with the least |r|. Returns the low bit of n, and r.
///
/// Where r is tiny its `lo` may be far more than an ULP of its `hi`.
#[inline(always)]
fn reduce<V: Lanes>(angle: V, step: f64, offset: f64) -> (Int<V>, Double<V>) {
    let unit = -step as f32;
    let (first, second, third) = (PI[0] * unit, PI[1] * unit, PI[2] * unit);
    let inverse = consts::FRAC_1_PI / step;
    let n = if offset == 0.0 {
        Nearest::to_product(angle, inverse)
    } else {
        Nearest::to_product(angle.fma(inverse, offset), 1.0)
    };
    let steps = n.value - offset;
    // Exact, unless an offset makes it far larger than the angle.
    let rest = steps.fma(constant::<V>(first), angle);
    let hi = rest + steps * constant::<V>(second);
    let mut lo = steps.fma(constant::<V>(second), rest - hi);
    if offset != 0.0 {
        lo = lo + (angle - steps.fma(constant::<V>(-first), rest));
    }

    angle.gt(HUGE_ANGLE).rare(
        (n.low_bits, Double::new(hi, steps.fma(constant::<V>(third), lo))),
        #[inline(always)]
        || {
            V::Backend::out_of_line(
                #[inline(always)]
                move || reduce_huge(angle, step, offset),
            )
        },
    )
}

/// [`reduce`] for any angle, to an absolute 2⁻⁴⁷. Where that is too coarse for r, it is a NaN.
#[inline(always)]
fn reduce_huge<V: Lanes>(angle: V, step: f64, offset: f64) -> (Int<V>, Double<V>) {
    // Each product is exact or tiny, so its whole turns can be dropped.
    let mut turns = Widened::<V>::splat(0.0);
    for &part in INVERSE_TWO_PI_PARTS.1 {
        let term = widen(angle) * part;
        turns = turns + (term - term.round(Rounding::Nearest));
    }
    let steps = turns.fma(2.0 / step, offset);
    let n = steps.round(Rounding::Nearest);
    let r = (steps - n) * (step * consts::PI);
    let hi = narrow::<V>(r);
    let lo = hi.abs().lt(power_of_two(-9)).select(NAN, narrow::<V>(r - widen(hi)));
    (narrow::<V>(n + V::SHIFTER).to_bits(), Double::new(hi, lo))
}

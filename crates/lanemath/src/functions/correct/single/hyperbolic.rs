//! The hyperbolic functions from exponentials, and their inverses from the logarithm of a double word.

use super::estimate::{Estimate, Limits};
use super::exponential::{EXP_NORMAL, EXP_OUT_OF_RANGE, Exponential, after_cancellation};
use super::logarithmic::{LARGEST_DOUBLE, log_of_double};
use super::roots::square_root;
use super::words::{multiply_add, ordered_sum, quotient};
use crate::functions::support::*;

/// Below this, asinh x and atanh x round to x.
const LINEAR: f64 = power_of_two(-12);
/// Above this, √(x² ± 1) is as good as x.
const LARGE: f64 = power_of_two(30);

#[inline(always)]
pub(super) fn sinh<V: Lanes>(x: V) -> Estimate<V> {
    let twice = exponentials(x.abs(), -1.0);
    // The exponent's field would not halve a subnormal number.
    let value = Double::new(twice.hi * 0.5, twice.lo * 0.5);
    after_cancellation(value).with_sign_of(x).unless(x.abs().gt(EXP_NORMAL))
}

#[inline(always)]
pub(super) fn cosh<V: Lanes>(x: V) -> Estimate<V> {
    let twice = exponentials(x.abs(), 1.0);
    Estimate::new(twice, 40).scaled(Int::splat(-1)).unless(x.abs().gt(EXP_NORMAL))
}

/// -m/(2 + m) for m = exp(-2x) - 1.
#[inline(always)]
pub(super) fn tanh<V: Lanes>(x: V) -> Estimate<V> {
    // From 10 on the result is 1.
    let exponential = Exponential::of(x.abs().at_most(10.0) * -2.0);
    let power = exponential.scaled_power();
    let m = multiply_add(power, exponential.excess, Double::ordered_sum(V::splat(-1.0), power));
    let m = m.normalized();
    after_cancellation(quotient(m, ordered_sum(V::splat(2.0), m))).with_sign_of(x)
}

#[inline(always)]
pub(super) fn asinh<V: Lanes>(x: V) -> Estimate<V> {
    let a = x.abs();
    // Next to 0 the root's error counts in full beside a small result.
    let sum = ordered_sum(root_of_square_plus::<V, 2>(a, 1.0), a);
    log_near_one(sum).with_sign_of(x).unless(a.ge(LARGEST_DOUBLE / 2.0))
}

#[inline(always)]
pub(super) fn acosh<V: Lanes>(x: V) -> Estimate<V> {
    let sum = ordered_sum(x, root_of_square_plus::<V, 1>(x, -1.0));
    log_near_one(sum).unless(!x.is_between(1.0, LARGEST_DOUBLE / 2.0))
}

#[inline(always)]
pub(super) fn atanh<V: Lanes>(x: V) -> Estimate<V> {
    let (one, a) = (V::splat(1.0), x.abs());
    let ratio = quotient(Double::ordered_sum(one, a), Double::ordered_sum(one, -a));
    log_near_one(ratio).scaled(Int::splat(-1)).with_sign_of(x).unless(a.ge(1.0))
}

#[inline(always)]
pub(super) fn sinh_limits<V: Lanes>(x: V) -> Limits<V> {
    (x.abs().gt(EXP_OUT_OF_RANGE), V::splat(INFINITY).copysign(x))
}

#[inline(always)]
pub(super) fn cosh_limits<V: Lanes>(x: V) -> Limits<V> {
    sinh_limits(x.abs())
}

#[inline(always)]
pub(super) fn asinh_limits<V: Lanes>(x: V) -> Limits<V> {
    (x.abs().lt(LINEAR) | x.abs().eq(INFINITY), x)
}

#[inline(always)]
pub(super) fn acosh_limits<V: Lanes>(x: V) -> Limits<V> {
    (x.le(1.0) | x.eq(INFINITY), x.lt(1.0).select(NAN, x - 1.0))
}

#[inline(always)]
pub(super) fn atanh_limits<V: Lanes>(x: V) -> Limits<V> {
    let a = x.abs();
    (a.lt(LINEAR) | a.ge(1.0), x * a.lt(1.0).select(1.0, a.eq(1.0).select(INFINITY, NAN)))
}

/// eᵃ + `sign`·e⁻ᵃ for a ≥ 0. The table's powers meet first, so where they cancel nothing is lost.
#[inline(always)]
fn exponentials<V: Lanes>(a: V, sign: f64) -> Double<V> {
    let (up, down) = (Exponential::of(a), Exponential::of(-a));
    let (large, small) = (up.scaled_power(), down.scaled_power() * sign);
    let sum = multiply_add(large, up.excess, Double::ordered_sum(large, small));
    multiply_add(small, down.excess, sum)
}

/// √(a² + `one`) for a ≥ 0 and `one` = ±1.
#[inline(always)]
fn root_of_square_plus<V: Lanes, const STEPS: usize>(a: V, one: f64) -> Double<V> {
    let limited = a.at_most(LARGE);
    let square = Double::product(limited, limited);
    let sum = Double::sum(square.hi, V::splat(one));
    let sum = Double::new(sum.hi, sum.lo + square.lo);
    // Only a difference can cancel, and leave a large `lo`.
    let root = square_root::<V, STEPS>(if one < 0.0 { sum.normalized() } else { sum });
    a.gt(LARGE).choose(Double::new(a, V::splat(0.0)), root)
}

/// The logarithm of a computed number, whose rounding is an absolute error in the result. That leaves
/// every tiny result in doubt.
#[inline(always)]
fn log_near_one<V: Lanes>(x: Double<V>) -> Estimate<V> {
    let log = log_of_double(x);
    log.sized(log.size + power_of_two(-44) / log.error)
}

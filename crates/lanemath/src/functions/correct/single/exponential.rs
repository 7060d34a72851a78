//! eˣ = 2^(n/16)·eʳ with |r| ≤ ln(2)/32, from a table of 16 powers.

use super::estimate::{Estimate, Limits};
use super::words::{constant, lookup, multiply_add, product};
use crate::functions::coefficients::correct_f32::{EXP_POWERS, EXP_TAIL, LN2, LN10, LOG2_E};
use crate::functions::support::*;

/// For |x| up to this, eˣ is a normal number.
pub(super) const EXP_NORMAL: f64 = 87.0;
/// For |x| above this, eˣ rounds to 0 or ∞.
pub(super) const EXP_OUT_OF_RANGE: f64 = 104.0;

#[inline(always)]
pub(super) fn exp<V: Lanes>(x: V) -> Estimate<V> {
    Exponential::of(x).estimate().unless(x.abs().gt(EXP_NORMAL))
}

#[inline(always)]
pub(super) fn exp2<V: Lanes>(x: V) -> Estimate<V> {
    let n = Nearest::to_product(x, 16.0);
    let r = product(n.value.fma(-1.0 / 16.0, x), LN2);
    Exponential::new(n, r.hi, r.lo + table_rest(n)).estimate().unless(x.abs().gt(125.0))
}

#[inline(always)]
pub(super) fn exp10<V: Lanes>(x: V) -> Estimate<V> {
    Exponential::of_double(product(x, LN10)).estimate().unless(x.abs().gt(37.5))
}

#[inline(always)]
pub(super) fn expm1<V: Lanes>(x: V) -> Estimate<V> {
    // Below -20 the result is -1.
    let exponential = Exponential::of(x.at_least(-20.0));
    let power = exponential.scaled_power();
    let value = multiply_add(power, exponential.excess, Double::sum(power, V::splat(-1.0)));
    after_cancellation(value).with_sign_of(x).unless(x.gt(EXP_NORMAL))
}

#[inline(always)]
pub(super) fn exp_limits<V: Lanes>(x: V) -> Limits<V> {
    beyond(x, EXP_OUT_OF_RANGE)
}

#[inline(always)]
pub(super) fn exp2_limits<V: Lanes>(x: V) -> Limits<V> {
    beyond(x, 150.0)
}

#[inline(always)]
pub(super) fn exp10_limits<V: Lanes>(x: V) -> Limits<V> {
    beyond(x, 46.0)
}

#[inline(always)]
pub(super) fn expm1_limits<V: Lanes>(x: V) -> Limits<V> {
    (x.gt(EXP_OUT_OF_RANGE), V::splat(INFINITY))
}

#[inline(always)]
fn beyond<V: Lanes>(x: V, limit: f64) -> Limits<V> {
    (x.abs().gt(limit), x.lt(0.0).select(0.0, INFINITY))
}

/// A value like eˣ - 1. It has the error of eˣ, which is largest beside it for |x| near 1/32.
#[inline(always)]
pub(super) fn after_cancellation<V: Lanes>(value: Double<V>) -> Estimate<V> {
    let magnitude = value.hi.abs();
    Estimate::new(value, 35).sized(magnitude.at_most(magnitude.fma(1.0 / 32.0, 1.0 / 32.0)))
}

/// 2^`exponent`·`power`·(1 + `excess`), where `power` is from 1 to 2, and |`excess`| below 0.022.
#[derive(Clone, Copy)]
pub(super) struct Exponential<V: Lanes> {
    /// Only its low 9 bits count.
    pub(super) exponent: Int<V>,
    pub(super) power: V,
    /// Its `lo` holds the cubic term, of up to 2⁻¹⁹.
    pub(super) excess: Double<V>,
}

impl<V: Lanes> Exponential<V> {
    /// eˣ for |x| up to 128.
    #[inline(always)]
    pub(super) fn of(x: V) -> Self {
        let (n, r) = reduce(x);
        Self::new(n, r, n.value.fma(constant::<V>(-LN2[1] / 16.0), table_rest(n)))
    }

    /// The same for a double word. Its reduction errs by u times `lo`, and 2⁻⁴⁴.
    #[inline(always)]
    pub(super) fn of_double(x: Double<V>) -> Self {
        let (n, r) = reduce(x.hi);
        // Exact, since r is x.hi or else a multiple of 2⁻²⁹.
        let r = Double::ordered_sum(r, n.value.fma(constant::<V>(-LN2[1] / 16.0), x.lo));
        Self::new(n, r.hi, r.lo + table_rest(n))
    }

    /// T·eʳ·eᵈ for the table's T at n, and |d| below 2⁻²¹.
    #[inline(always)]
    fn new(n: Nearest<V>, r: V, d: V) -> Self {
        let quadratic = Double::ordered_fma(r * 0.5, r, r);
        let lo = (r * r * r).fma(r.polynomial(EXP_TAIL), d) + d.fma(quadratic.hi, quadratic.lo);
        Self {
            exponent: n.low_bits >> 4,
            power: lookup(&EXP_POWERS[0], n.low_bits),
            excess: Double::new(quadratic.hi, lo),
        }
    }

    /// 2^`exponent`·`power`, where that is normal.
    #[inline(always)]
    pub(super) fn scaled_power(self) -> V {
        self.power.add_to_exponent(self.exponent)
    }

    /// `power`·(1 + `excess`). After [`of_double`](Self::of_double) it is within a relative 2^-39.8,
    /// with one more rounding of its `lo`.
    // The cubic term is below 2^-19.2, and its seven roundings come to 2^-40.3. The polynomial errs
    // by 2^-39.3·r = 2^-44.8, d times the cubic term is 2⁻⁴³, and the steps near 2⁻²⁴ add under 2⁻⁴⁴.
    #[inline(always)]
    pub(super) fn significand(self) -> Double<V> {
        multiply_add(self.power, self.excess, self.power)
    }

    #[inline(always)]
    fn estimate(self) -> Estimate<V> {
        Estimate::new(self.significand(), 40).scaled(self.exponent)
    }
}

/// n, and x less n times the first word of ln(2)/16.
#[inline(always)]
fn reduce<V: Lanes>(x: V) -> (Nearest<V>, V) {
    let n = Nearest::to_product(x, constant::<V>(LOG2_E[0] * 16.0));
    // Exact: below 2⁻⁵, and a multiple of 2⁻²⁹ unless n is 0.
    (n, n.value.fma(constant::<V>(-LN2[0] / 16.0), x))
}

/// The logarithm of what the table's power lacks.
#[inline(always)]
fn table_rest<V: Lanes>(n: Nearest<V>) -> V {
    lookup(&EXP_POWERS[1], n.low_bits)
}

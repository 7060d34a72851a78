//! sin(a + r) = S·cos r + C·sin r, where S and C are the sine and the cosine of a = n·π/128.

use super::angle::{STEPS, reduce, reduce_precisely};
use super::estimate::{Estimate, TINY};
use super::precise::{Precise, U3, cold_path, inverse_factorial};
use crate::functions::coefficients::correct_f64_angles::{COS_POLY, SIN_POLY, SINES};
use crate::functions::support::double_word::{divide_by_double, negated};
use crate::functions::support::*;
use crate::lanes::Table;

/// The cosine is the sine this many steps on.
const QUARTER: usize = STEPS / 4;
/// Three words of S for every n, which saves all work on signs.
const TURN: [Table; 3] = [
    Table(&[], &whole_turn(SINES[0], 1.0)),
    Table(&[], &whole_turn(SINES[1], 0.0)),
    Table(&[], &whole_turn(SINES[2], 0.0)),
];

const fn whole_turn(quarter: Table, peak: f64) -> [f64; STEPS] {
    let mut turn = [0.0; STEPS];
    let mut n = 0;
    while n < STEPS {
        let from_peak = (n % (2 * QUARTER)).abs_diff(QUARTER);
        let word = if from_peak == 0 { peak } else { quarter.1[QUARTER - from_peak] };
        turn[n] = if n > 2 * QUARTER { -word } else { word };
        n += 1;
    }
    turn
}

/// The sine.
#[inline(always)]
pub(crate) fn sin<V: Lanes>(x: V) -> V {
    rounded::<V, Sin>(estimate_sin(x), x)
}

/// The cosine.
#[inline(always)]
pub(crate) fn cos<V: Lanes>(x: V) -> V {
    rounded::<V, Cos>(estimate_cos(x), x)
}

/// The tangent.
#[inline(always)]
pub(crate) fn tan<V: Lanes>(x: V) -> V {
    rounded::<V, Tan>(estimate_tan(x), x)
}

/// A tiny x leaves no doubt of its cosine, which is over 1 - 2⁻⁵⁵.
#[inline(always)]
fn rounded<V: Lanes, P: ColdPath<1>>(estimate: Estimate<V>, x: V) -> V {
    estimate.candidates().settle::<P, _>(
        [x],
        #[inline(always)]
        || (!x.abs().is_between(TINY, INFINITY), x.abs().lt(TINY).select(x, NAN)),
    )
}

#[inline(always)]
pub(super) fn estimate_sin<V: Lanes>(x: V) -> Estimate<V> {
    let (n, r, error) = reduce(x);
    sine(entry(n), entry(n + QUARTER as i64), r, error)
}

#[inline(always)]
pub(super) fn estimate_cos<V: Lanes>(x: V) -> Estimate<V> {
    let (n, r, error) = reduce(x);
    cosine(entry(n), entry(n + QUARTER as i64), r, error)
}

// Both operands allow for the same error, and have more than the quotient's own 20u² to spare.
#[inline(always)]
pub(super) fn estimate_tan<V: Lanes>(x: V) -> Estimate<V> {
    let (n, r, error) = reduce(x);
    let (s, c) = (entry(n), entry(n + QUARTER as i64));
    let (sine, cosine) = (sine(s, c, r, error), cosine(s, c, r, error));
    let divisor = cosine.value.normalized();
    let value = divide_by_double(sine.value.normalized(), divisor);
    Estimate { value, error: value.hi.abs().fma(sine.error, sine.error) * divisor.hi.recip() }
}

#[inline(always)]
fn entry<V: Lanes>(n: Int<V>) -> Double<V> {
    Double::new(V::lookup(TURN[0], n), V::lookup(TURN[1], n))
}

/// S + r·(C - S·r/2) + r³·(C·P + S·r·Q), for an r within `error`.
// In units of u·|r³|/6 it errs by 0.6 for P's fit, 0.8 each for the roundings of P and of `curve`,
// and 1 each for C's low word, z, `slope_lo`, the low word and the test. With |r| ≤ 2^-6.34 that is
// 2⁻⁵⁹·z, of the 2⁻⁵⁸·z that is allowed.
#[inline(always)]
fn sine<V: Lanes>(s: Double<V>, c: Double<V>, r: Double<V>, error: V) -> Estimate<V> {
    let (half, z) = (r.hi * -0.5, r.hi * r.hi);
    let slope = Double::ordered_fma(s.hi, half, c.hi);
    // Only next to a zero can the product be over half of S. It is then in the binade of the sum.
    let sum = Double::ordered_fma(r.hi, slope.hi, s.hi);
    let curve = c.hi.fma(z.polynomial(SIN_POLY), s.hi * r.hi * z.polynomial(COS_POLY));
    let slope_lo = z.fma(curve, s.lo.fma(half, slope.lo + c.lo));
    let derivative = half.fma(sum.hi, slope.hi);
    let lo = r.hi.fma(slope_lo, r.lo.fma(derivative, sum.lo + s.lo));
    Estimate { value: Double::new(sum.hi, lo), error: z.fma(power_of_two(-58), error) }
}

#[inline(always)]
fn cosine<V: Lanes>(s: Double<V>, c: Double<V>, r: Double<V>, error: V) -> Estimate<V> {
    sine(c, negated(s), r, error)
}

cold_path!(Sin, "correct_sin", precise_sin);
cold_path!(Cos, "correct_cos", precise_cos);
cold_path!(Tan, "correct_tan", precise_tan);

#[inline(always)]
pub(super) fn precise_sin<V: Lanes>(x: V) -> Precise<V> {
    Rotation::of(x).sine(0)
}

#[inline(always)]
pub(super) fn precise_cos<V: Lanes>(x: V) -> Precise<V> {
    Rotation::of(x).sine(QUARTER)
}

// |C·r| is at most about the sine, so each operand is within 560u³.
#[inline(always)]
pub(super) fn precise_tan<V: Lanes>(x: V) -> Precise<V> {
    let rotation = Rotation::of(x);
    Precise::relative(rotation.sine(0).sum().over(rotation.sine(QUARTER).sum()), 2048.0 * U3)
}

/// n, sin r within a relative 216u³, and cos r - 1 within 408u³.
#[derive(Clone, Copy)]
struct Rotation<V: Lanes> {
    n: Int<V>,
    sin: Triple<V>,
    cos_less_one: Triple<V>,
}

impl<V: Lanes> Rotation<V> {
    #[inline(always)]
    fn of(x: V) -> Self {
        let (n, r) = reduce_precisely(x);
        let z = r.times(r).scaled(-1.0);
        Self { n, sin: r.times(every_second(z, 1.0)), cos_less_one: z.times(every_second(z, 2.0)) }
    }

    /// The sine of the angle that is this many steps larger.
    // The entries, the products and the sums add 49u³ to each term. S's last word errs by u² of its second.
    #[inline(always)]
    fn sine(self, steps: usize) -> Precise<V> {
        let s = Triple::lookup(TURN, self.n + steps as i64);
        let c = Triple::lookup(TURN, self.n + (steps + QUARTER) as i64);
        let (along, inward) = (c.times(self.sin), s.times(self.cos_less_one));
        let tail = along.plus(inward).plus(Triple::new(s.mid, s.lo, 0.0));
        let error =
            (along.hi.abs() + inward.hi.abs()).fma(512.0 * U3, s.mid.abs() * power_of_two(-104));
        Precise::new(s.hi, tail, error)
    }
}

/// The sum of zᵏ/(2k + `first`)!. What it leaves out is below 2⁻¹⁷⁰.
#[inline(always)]
fn every_second<V: Lanes>(z: Triple<V>, first: f64) -> Triple<V> {
    z.series(
        9,
        #[inline(always)]
        |k| inverse_factorial(k.fma(2.0, first)),
    )
}

//! eˣ - 1 = (S - 1) + S·(eʳ - 1), where S = 2ᵏ·T as in [`exp`](super::exp), and `tanh` from it.

use super::estimate::Estimate;
use super::exp::{Expansion, Reduced};
use super::precise::{Precise, U3, cold_path};
use crate::functions::coefficients::correct_f64_exp::EXPM1_POLY;
use crate::functions::support::double_word::{divide_by_double, negated};
use crate::functions::support::*;

/// The relative error that both estimates allow for.
const ERROR: f64 = power_of_two(-68);
/// From minus this on down, eˣ is below 2⁻⁸⁶, and so vanishes in that error.
const SATURATION: f64 = 60.0;
/// Up to here S is finite.
pub(super) const LARGEST: f64 = 709.0;

/// eˣ - 1.
#[inline(always)]
pub(crate) fn expm1<V: Lanes>(x: V) -> V {
    let ends = estimate_expm1(x).candidates();
    let is_unusual = ends.differ() | x.gt(LARGEST);
    let result = is_unusual.rare(
        ends.below,
        #[inline(always)]
        || (is_unusual & x.lt(LARGEST + 1.0)).cold_call::<Expm1, _>(x * INFINITY, [x]),
    );
    result.copysign(x)
}

/// The hyperbolic tangent.
#[inline(always)]
pub(crate) fn tanh<V: Lanes>(x: V) -> V {
    let magnitude = estimate_tanh(x.abs()).candidates().settle::<Tanh, _>(
        [x.abs()],
        #[inline(always)]
        || (x.is_nan(), x),
    );
    magnitude.copysign(x)
}

// In units of u·S·|r³|/6 it errs by 2 for the cube, 1.1 for P, and 1 each for `lo`, its product and
// the test. The result is at least S·|r|, so that is a relative 2⁻⁷⁰. r.lo is below u·(1 + |x|), and
// the r.lo·r³/6 that is left out adds 2⁻⁷².
#[inline(always)]
pub(super) fn estimate_expm1<V: Lanes>(x: V) -> Estimate<V> {
    let reduced = Reduced::natural(x.at_least(-SATURATION));
    let r = reduced.r;
    let parabola = Double::ordered_fma(r.hi, r.hi * 0.5, r.hi);
    let small = r.lo.fma(parabola.hi, r.lo) + parabola.lo;
    let lo = (r.hi * r.hi * r.hi).fma(r.hi.polynomial(EXPM1_POLY), small);

    let (power, k) = reduced.power();
    let power = power.add_to_exponent(k);
    let base = Double::sum(power, V::splat(-1.0));
    // Only for n = ±1 can the product be over half of S - 1. It is then in the binade of the sum.
    let sum = Double::ordered_fma(power, parabola.hi, base.hi);
    Estimate::relative(Double::new(sum.hi, power.fma(lo, sum.lo + base.lo)), ERROR)
}

/// For x ≥ 0, -E/(2 + E) with E = e⁻²ˣ - 1.
// That magnifies a relative error in E by 2/(2 + E), less than the factor S in E's error shrinks it.
#[inline(always)]
pub(super) fn estimate_tanh<V: Lanes>(x: V) -> Estimate<V> {
    let e = estimate_expm1(x * -2.0).value.normalized();
    let sum = Double::ordered_sum(V::splat(2.0), e.hi);
    Estimate::relative(divide_by_double(negated(e), Double::new(sum.hi, sum.lo + e.lo)), ERROR)
}

cold_path!(Expm1, "correct_expm1", precise_expm1);
cold_path!(Tanh, "correct_tanh", precise_tanh);

#[inline(always)]
pub(super) fn precise_expm1<V: Lanes>(x: V) -> Precise<V> {
    let expansion = Expansion::of(Triple::of(x.at_least(-4.0 * SATURATION)));
    let exp = expansion.exponential();
    // From 2⁻²⁰⁰ on down, its size no longer shows.
    let one = V::splat(1.0).subtract_from_exponent(exp.exponent.at_most(200));
    let sum = exp.tail.plus(Triple::of_double(Double::sum(exp.head, -one)));
    let (head, tail, error) = expansion.n.value.eq(0.0).choose(
        (x, expansion.curve, x * x * (64.0 * U3)),
        (V::splat(0.0), sum, sum.hi.abs().fma(32.0 * U3, exp.error)),
    );
    Precise { head, tail, error, exponent: exp.exponent }
}

/// For x ≥ 0.
// Since 2x·e⁻²ˣ ≤ |E|·(2 + E)/2, E's error comes to at most 512u³ + 2·40u³ of the result. The divisor
// adds 24u³, and the quotient 128u³.
#[inline(always)]
pub(super) fn precise_tanh<V: Lanes>(x: V) -> Precise<V> {
    let e = precise_expm1(x * -2.0);
    let e = e.sum().scaled(V::splat(1.0).add_to_exponent(e.exponent));
    Precise::relative(e.scaled(-1.0).over(e.plus(Triple::of(2.0))), 1024.0 * U3)
}

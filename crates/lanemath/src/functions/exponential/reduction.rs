//! The steps of eˣ = 2ⁿ·eʳ, which the powers, hyperbolic and error functions use too.

use crate::functions::coefficients::exp::{EXP_POLY, LN2_HI, LN2_LO, LOG2_E};
use crate::functions::support::*;

/// For |x| up to this, eˣ is a normal number.
pub(crate) const EXP_ALWAYS_NORMAL: Constant = Constant(87.0, 708.0);
/// For |x| above this, eˣ rounds to 0 or ∞.
pub(crate) const EXP_OUT_OF_RANGE: Constant = Constant(104.0, 746.0);

/// Splits x into n·ln 2 + r with |r| ≤ ln(2)/2. r has half an ULP of error.
#[inline(always)]
pub(crate) fn reduce<V: Lanes>(x: V) -> (Nearest<V>, V) {
    let n = Nearest::to_product(x, LOG2_E);
    // LN2_HI ends in zeros, so the inner step is exact.
    (n, n.value.fma(-LN2_LO, n.value.fma(-LN2_HI, x)))
}

/// [`reduce`] for a double word, and into one whose `lo` may be as large as 2⁻¹² (`f32`) or 2⁻³² (`f64`).
#[inline(always)]
pub(crate) fn reduce_double<V: Lanes>(x: Double<V>) -> (Nearest<V>, Double<V>) {
    let n = Nearest::to_product(x.hi, LOG2_E);
    (n, Double::new(n.value.fma(-LN2_HI, x.hi), n.value.fma(-LN2_LO, x.lo)))
}

/// eʳ for |r| ≤ ln(2)/2.
#[inline(always)]
pub(crate) fn exp_reduced<V: Lanes>(r: V) -> V {
    r.polynomial(EXP_POLY).fma(r, 1.0).fma(r, 1.0)
}

/// eʳ for |r| ≤ ln(2)/2, to a quarter of an ULP. `hi` is about 1 + r, and `lo` is up to 0.07.
#[inline(always)]
pub(crate) fn exp_reduced_double<V: Lanes>(r: Double<V>) -> Double<V> {
    let linear = Double::ordered_sum(V::splat(1.0), r.hi);
    let rounded = r.value();
    // The square is at hand, so two chains cost nothing more. In `f32` they would be no shorter.
    let tail =
        if V::IS_F32 { rounded.polynomial(EXP_POLY) } else { rounded.in_two_chains(EXP_POLY) };
    Double::new(linear.hi, (rounded * rounded).fma(tail, linear.lo + r.lo))
}

//! The logarithm in a double word, for when a later step will magnify its error.

use crate::functions::coefficients::exp::{LN2_HI, LN2_LO};
use crate::functions::coefficients::log::{ATANH_TAIL_POLY, TWELFTH_HI, TWELFTH_LO};
use crate::functions::support::*;

/// log((1 + f)·2ᵉ) with 11 or more extra bits, for 1 + f from √½ to √2 and a finite e.
#[inline(always)]
pub(crate) fn log_extended<V: Lanes>(f: V, e: V) -> Double<V> {
    let (s, s_error) = atanh_argument(f);

    // log(1 + f) = s + s³·(1/12 + z·P(z)) with z = s². Only P may be an ordinary float.
    let z = Double::product(s, s);
    let cube = z.times(s);
    let p =
        if V::IS_F32 { z.hi.polynomial(ATANH_TAIL_POLY) } else { z.hi.in_pairs(ATANH_TAIL_POLY) };
    let factor = Double::ordered_fma(z.hi, p, TWELFTH_HI);
    let factor_error = factor.lo + z.lo.fma(p, TWELFTH_LO);
    // The derivative with respect to s is 1/(1 - z/4).
    let slope = z.hi.fma(z.hi.fma(0.0625, 0.25), 1.0);

    let leading = Double::ordered_sum(e * LN2_HI, s);
    let sum = Double::ordered_fma(cube.hi, factor.hi, leading.hi);
    // The terms are added in the order in which they are ready.
    let early = e.fma(LN2_LO, s_error.fma(slope, leading.lo));
    Double::new(sum.hi, cube.hi.fma(factor_error, cube.lo.fma(factor.hi, early)) + sum.lo)
}

/// [`log_extended`] with only 4 extra bits, and a `lo` of up to 1% of `hi`.
#[inline(always)]
pub(crate) fn log_double<V: Lanes>(f: V, e: V) -> Double<V> {
    let (s, s_error) = atanh_argument(f);
    let z = s * s;
    let leading = Double::ordered_sum(e * LN2_HI, s);
    let small = e.fma(LN2_LO, s_error) + leading.lo;
    Double::new(leading.hi, (s * z).fma(z.fma(z.polynomial(ATANH_TAIL_POLY), TWELFTH_HI), small))
}

/// s = f/(1 + f/2), and what is missing from it.
#[inline(always)]
fn atanh_argument<V: Lanes>(f: V) -> (V, V) {
    let inverse = f.fma(0.5, 1.0).moderate_recip();
    let s = f * inverse;
    // f - s is exact.
    (s, (-s).fma(f * 0.5, f - s) * inverse)
}

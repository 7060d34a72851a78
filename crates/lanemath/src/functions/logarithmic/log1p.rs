//! log(1 + t), which the inverse hyperbolic functions use too.

use super::log::LN2;
use super::reduction::{is_extreme, per_field, split_normal};
use super::series::log_near_one;
use crate::functions::coefficients::exp::{LN2_HI, LN2_LO};
use crate::functions::coefficients::log_bases::{LOG1P_CUBIC_POLY, LOG1P_QUADRATIC_POLY};
use crate::functions::support::*;

/// log(1 + x).
/// Bound: `catalog/logarithmic.rs`.
#[inline(always)]
pub(crate) fn log1p<V: Lanes>(x: V) -> V {
    let (f, k) = reduce(x);
    let (f, k) = is_extreme(k).rare(
        (f, k),
        #[inline(always)]
        || {
            let (f, k) = reduce_huge(x);
            (f, x.eq(-1.0).select(INFINITY, k))
        },
    );
    // Where k is 0, its product with a negative number is -0, and leaves the sign of a zero alone.
    if V::IS_F32 {
        k.fma(-per_field(LN2), (f * f.polynomial(LOG1P_QUADRATIC_POLY)).fma(f, f))
    } else {
        corrected_log(f, k, V::splat(-0.0))
    }
}

/// f and the field of k, with (1 + t)·2ᵏ = 1 + f from 3/4 to 3/2, for t above -1 and below a quarter
/// of the largest float. f is exact unless -k exceeds the precision.
#[inline(always)]
pub(crate) fn reduce<V: Lanes>(t: V) -> (V, V) {
    // f is exact only if k is 0 for every t between -1/4 and 1/2. A plain 1 + t would round up to
    // 3/2 for the last of them; with both the sum and the limit stretched, it stays below.
    let epsilon = V::FORMAT.epsilon();
    let sum = t.fma(1.0 + epsilon, 1.0 + epsilon);
    let gap = V::splat(0.75 + epsilon).to_bits() + V::FRACTION_MASK - sum.to_bits();
    let one = V::splat(1.0).to_bits();
    let (scale, k) = if V::IS_F32 {
        let field = gap & !V::FRACTION_MASK;
        (field + one, field)
    } else {
        let biased = gap + one;
        (biased & !V::FRACTION_MASK, biased.shr_unsigned(V::FRACTION_BITS) - V::BIAS)
    };
    let scale = V::from_bits(scale);
    // Written so, the addend's zero is negative, and f has the sign of a zero t.
    (t.fma(scale, -(V::splat(1.0) - scale)), k.to_float())
}

/// The same with x·2ᵏ = 1 + f, for x ≥ 2. The field is -∞ where x is infinite, and a NaN for any other x.
#[inline(always)]
pub(crate) fn reduce_huge<V: Lanes>(x: V) -> (V, V) {
    let (m, field, _) = split_normal(x, Constant(0.75, 0.75));
    (m - 1.0, x.ge(2.0).select(-x.eq(INFINITY).select(x, field), NAN))
}

/// log((1 + f)/2ᵏ) + `correction`, from f and the field of k, for a correction far below the result.
#[inline(always)]
pub(crate) fn corrected_log<V: Lanes>(f: V, k: V, correction: V) -> V {
    let small = k.fma(-per_field(LN2_LO), correction);
    // The outer sum is exact unless its ULP is at least twice that of the inner one.
    k.fma(-per_field(LN2_HI), log_near_one(f, f + 2.0, LOG1P_CUBIC_POLY, small))
}

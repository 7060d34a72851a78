//! log(1 + t), which the inverse hyperbolic functions use too.

use super::series::cubic_part;
use crate::functions::coefficients::exp::{LN2_HI, LN2_LO};
use crate::functions::coefficients::log_bases::LOG1P_CUBIC_POLY;
use crate::functions::support::*;

/// log(1 + x).
/// Bound: `catalog/logarithmic.rs`.
#[inline(always)]
pub(crate) fn log1p<V: Lanes>(x: V) -> V {
    let largest = power_of_two(V::BIAS - 2);
    let (f, e) = (!(x.gt(-1.0) & x.lt(largest))).rare(
        reduce(x),
        #[inline(always)]
        || {
            let (f, e) = reduce_huge(x);
            (f, x.eq(-1.0).select(-INFINITY, e))
        },
    );
    log_from_parts(f, e, e * LN2_LO).copysign(x)
}

/// f and e with 1 + t = (1 + f)·2ᵉ and 1 + f from 3/4 to 3/2, for t above -1 and below a quarter of
/// the largest float. f is exact unless e exceeds the precision.
#[inline(always)]
pub(crate) fn reduce<V: Lanes>(t: V) -> (V, V) {
    // f is exact only if e is 0 for every t between -1/4 and 1/2. A plain 1 + t would round up to
    // 3/2 for the last of them; with both the sum and the limit stretched, it stays below.
    let epsilon = V::FORMAT.epsilon();
    let sum = t.fma(1.0 + epsilon, 1.0 + epsilon);
    let (m, e) = sum.split_exponent(0.75 + epsilon);
    let scale = V::from_bits(m.to_bits() - sum.to_bits() + V::splat(1.0).to_bits());
    (t.fma(scale, scale - 1.0), e)
}

/// f and e with x = (1 + f)·2ᵉ for x ≥ 2. e is infinite where x is, and a NaN for any other x.
#[inline(always)]
pub(crate) fn reduce_huge<V: Lanes>(x: V) -> (V, V) {
    let (m, e) = x.split_exponent(0.75);
    (m - 1.0, x.ge(2.0).select(x.eq(INFINITY).select(x, e), NAN))
}

/// log((1 + f)·2ᵉ) + `correction`, for 1 + f from 3/4 to 3/2 and a correction far below the result.
#[inline(always)]
pub(crate) fn corrected_log<V: Lanes>(f: V, e: V, correction: V) -> V {
    log_from_parts(f, e, e.fma(LN2_LO, correction))
}

/// e·`LN2_HI` + log(1 + f) + `small`.
#[inline(always)]
fn log_from_parts<V: Lanes>(f: V, e: V, small: V) -> V {
    // The outer sum is exact unless its ULP is at least twice that of the inner one.
    e.fma(LN2_HI, f + (-(f * 0.5)).fma(f, cubic_part(f, LOG1P_CUBIC_POLY, small)))
}

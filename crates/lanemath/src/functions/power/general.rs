//! The two halves of exp(y·log|x|), which every general power and root shares.

use crate::functions::exponential::reduction::{
    EXP_ALWAYS_NORMAL, exp_reduced_double, reduce_double,
};
use crate::functions::exponential::scaling::scale_anywhere;
use crate::functions::logarithmic::extended::log_extended;
use crate::functions::logarithmic::reduction::SQRT_HALF;
use crate::functions::support::*;

/// log|x| where x is finite and not zero. `unusual` must hold wherever x is not positive and normal.
#[inline(always)]
pub(super) fn log_of_magnitude<V: Lanes>(x: V, unusual: Mask<V>) -> Double<V> {
    let (m, e) = unusual.rare(
        x.split_exponent(SQRT_HALF),
        #[inline(always)]
        || {
            let (normal, offset) = x.abs().normalize();
            let (m, e) = normal.split_exponent(SQRT_HALF);
            (m, e + offset)
        },
    );
    log_extended(m - 1.0, e)
}

/// e to the power `exponent`. It passes through `special_cases` in the `unusual` lanes, and wherever
/// it may not be a normal number.
#[inline(always)]
pub(super) fn exp_with_special_cases<V: Lanes>(
    exponent: Double<V>,
    unusual: Mask<V>,
    special_cases: impl FnOnce(V) -> V,
) -> V {
    let (n, r) = reduce_double(exponent);
    let exp_r = exp_reduced_double(r).value();
    (unusual | !exponent.hi.abs().le(EXP_ALWAYS_NORMAL)).rare(
        exp_r.add_to_exponent(n.low_bits),
        #[inline(always)]
        || special_cases(scale_anywhere(exponent.hi, exp_r, n)),
    )
}

/// Where x is zero or infinite.
#[inline(always)]
pub(super) fn is_limit<V: Lanes>(x: V) -> Mask<V> {
    x.eq(0.0) | x.abs().eq(INFINITY)
}

/// |x|ʸ for y ≠ 0, from `magnitude`, which is that where x is finite and not zero.
#[inline(always)]
pub(super) fn with_limits<V: Lanes>(x: V, y: V, magnitude: V) -> V {
    let limit = (x.eq(0.0) ^ y.lt(0.0)).select(0.0, INFINITY);
    (x.is_nan() | y.is_nan()).select(NAN, is_limit(x).select(limit, magnitude))
}

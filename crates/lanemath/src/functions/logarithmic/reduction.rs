//! The split x = (1 + f)·2ᵉ that every logarithm starts with.

use crate::functions::support::*;

/// About √½. The `f64` has an empty low word, which GPUs then need not compute with.
pub(crate) const SQRT_HALF: Constant =
    Constant(core::f32::consts::FRAC_1_SQRT_2, f64::from_bits(0x3fe6_a09e << 32));
/// The least 1 + f. The polynomial in f wants |f| small, and the one in f/(2 + f) wants log(1 + f) small.
pub(crate) const LEAST_SIGNIFICAND: Constant = Constant(2.0 / 3.0, SQRT_HALF.1);

/// f and e, with 1 + f from `least` to twice that. Where log x is infinite or a NaN, so is e.
#[inline(always)]
pub(crate) fn reduce<V: Lanes>(x: V, least: Constant) -> (V, V) {
    let (m, e) = x.is_not_positive_normal().rare(
        x.split_exponent(least),
        #[inline(always)]
        || {
            let (normal, offset) = x.normalize();
            let (m, e) = normal.split_exponent(least);
            let special = x.eq(0.0).select(-INFINITY, x.gt(0.0).select(INFINITY, NAN));
            (m, (x.gt(0.0) & x.lt(INFINITY)).select(e + offset, special))
        },
    );
    (m - 1.0, e)
}

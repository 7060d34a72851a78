//! The reciprocal square root. Multiplications alone are quicker than a square root and a division.

use crate::functions::coefficients::roots::RSQRT_POLY;
use crate::functions::support::*;

/// Below this x, 1/x is normal with room to spare.
pub(crate) const RSQRT_LARGEST: Constant = Constant(power_of_two(124) as f32, power_of_two(1020));

/// 1/√x.
/// Bound: `catalog/power.rs`.
#[inline(always)]
pub(crate) fn rsqrt<V: Lanes>(x: V) -> V {
    (!x.is_between(V::FORMAT.min_normal(), RSQRT_LARGEST)).rare(
        rsqrt_in_range(x),
        #[inline(always)]
        || {
            let scale = x.lt(1.0).select(power_of_two(32), power_of_two(-32));
            let scaled = rsqrt_in_range(x * (scale * scale)) * scale;
            let limit =
                x.eq(0.0).select(V::splat(INFINITY).copysign(x), x.gt(0.0).select(0.0, NAN));
            (x.gt(0.0) & x.lt(INFINITY)).select(scaled, limit)
        },
    )
}

#[inline(always)]
fn rsqrt_in_range<V: Lanes>(x: V) -> V {
    let y = short_rsqrt(x);
    refine_rsqrt(y, (-x).fma(y * y, 1.0))
}

/// 1/√x to 9.7 (`f32`) or 21 (`f64`) bits, and short enough that its square is exact.
#[inline(always)]
pub(crate) fn short_rsqrt<V: Lanes>(x: V) -> V {
    // The bits of a float are nearly its logarithm. This offset gives x·guess² its narrowest range.
    let offset = (6 * V::BIAS - 1) << (V::FRACTION_BITS - 2);
    let guess = V::from_bits(Int::splat(offset) - x.to_bits().shr_unsigned(1));
    (guess * (x * guess * guess).polynomial(RSQRT_POLY)).leading_half()
}

/// 1/√x from y = [`short_rsqrt`] and `error` = 1 - x·y².
#[inline(always)]
pub(crate) fn refine_rsqrt<V: Lanes>(y: V, error: V) -> V {
    (y * error).fma(error.fma(0.375, 0.5), y)
}

//! Powers and roots of integer order, for which a negative base is ordinary.

use super::basic::or_basic_operation;
use super::general::{exp_with_special_cases, log_of_magnitude, with_limits};
use super::overflow::settle_overflow;
use crate::functions::support::*;

/// xⁿ.
/// Bound: `catalog/power.rs`.
#[inline(always)]
pub(crate) fn pown<V: Lanes>(x: V, n: Int<V>) -> V {
    let (log, unusual) = log_of_magnitude(x.abs());
    let (y, exponent) = if V::IS_F32 {
        // An f32 holds only 24 of the 31 bits.
        let y = Double::ordered_sum((n & !0xff).to_float(), (n & 0xff).to_float());
        let product = log.times(y.hi);
        (y, (Double::new(product.hi, log.hi.fma(y.lo, product.lo)), V::splat(1.0)))
    } else {
        (Double::new(n.to_float(), V::splat(0.0)), (log, n.to_float()))
    };
    let magnitude = exp_with_special_cases(
        exponent,
        unusual,
        #[inline(always)]
        |magnitude| {
            let magnitude = settle_overflow(x, y, log, magnitude);
            n.eq(0).select(1.0, with_limits(x, y.hi, magnitude))
        },
    );
    or_basic_operation(magnitude.flip_sign(x.to_bits() & parity(n)), x, y.hi)
}

/// The n-th root of x.
/// Bound: `catalog/power.rs`.
#[inline(always)]
pub(crate) fn rootn<V: Lanes>(x: V, n: Int<V>) -> V {
    // Without its sign where n is odd, the base is negative only where there is no root.
    let sign = x.to_bits() & parity(n);
    let base = x.flip_sign(sign);
    let (log, unusual) = log_of_magnitude(base);

    // An n that rounds here is so large that the result is next to 1, whatever its last bits.
    let order = n.to_float();
    let inverse = order.recip();
    let quotient = log.hi * inverse;
    let rest = ((-quotient).fma(order, log.hi) + log.lo) * inverse;
    let magnitude = exp_with_special_cases(
        (Double::new(quotient, rest), V::splat(1.0)),
        unusual,
        // For n = 0 the quotient is infinite or a NaN, so that case comes here too.
        #[inline(always)]
        |magnitude| (base.lt(0.0) | n.eq(0)).select(NAN, with_limits(x, order, magnitude)),
    );
    magnitude.flip_sign(sign)
}

/// The lowest bit of n, in the place of a sign.
#[inline(always)]
fn parity<V: Lanes>(n: Int<V>) -> Int<V> {
    n << (V::FORMAT.bits - 1)
}

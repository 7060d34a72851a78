//! log(1 + f) = f - f²/2 + a cubic part, which is small enough to be an ordinary float.

use crate::functions::support::*;
use crate::lanes::Table;

/// log(1 + f) + `small`, for f in the domain of `polynomial`. `divisor` is 2 + f.
#[inline(always)]
pub(super) fn log_near_one<V: Lanes>(f: V, divisor: V, polynomial: Table, small: V) -> V {
    f + (-(f * 0.5)).fma(f, cubic_part(f, divisor, polynomial, small))
}

/// [`log_near_one`], less f - f²/2.
#[inline(always)]
pub(super) fn cubic_part<V: Lanes>(f: V, divisor: V, polynomial: Table, small: V) -> V {
    if V::IS_F32 {
        (f * f).fma(f * f.polynomial(polynomial), small)
    } else {
        // With s = f/(2 + f), log(1 + f) = 2s + s³·P(s²), and 2s = f - f²/2 + s·f²/2. Written that
        // way, the rounding error of s only reaches terms of the third order.
        let s = f / divisor;
        let z = s * s;
        s.fma(z.fma(z.in_pairs(polynomial), f * 0.5 * f), small)
    }
}

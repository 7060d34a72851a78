//! Whether a power next to the largest float overflows, from a logarithm in three words.
//!
//! The comparison is good to about 2⁻⁶⁴ (`f32`) or 2⁻¹³⁵ (`f64`) of the logarithm. No power equals
//! the threshold, and by their number the nearest should be 2⁻⁵⁵ or 2⁻¹¹⁶ away. That is no proof.

use crate::functions::coefficients::overflow::*;
use crate::functions::logarithmic::reduction::SQRT_HALF;
use crate::functions::support::triple::{Triple, multiply_add};
use crate::functions::support::*;

/// `magnitude`, which is |x|ʸ to an ULP, made infinite exactly where the correctly rounded one is.
/// `exponent` is about y·log|x|.
#[inline(always)]
pub(super) fn settle_overflow<V: Lanes>(x: V, y: Double<V>, exponent: V, magnitude: V) -> V {
    let largest = V::FORMAT.max();
    (magnitude.ge(largest) & (exponent - LOG_OVERFLOW_0).lt(0.001)).rare(
        magnitude,
        #[inline(always)]
        move || {
            V::Backend::out_of_line(
                #[inline(always)]
                move || log_excess(x.abs(), y).lt(0.0).select(largest, INFINITY),
            )
        },
    )
}

/// y·log x, less the logarithm of the threshold.
#[inline(always)]
fn log_excess<V: Lanes>(x: V, y: Double<V>) -> V {
    let (normal, offset) = x.normalize();
    let (m, e) = normal.split_exponent(SQRT_HALF);
    let ln2 = (V::splat(LN2_0), V::splat(LN2_1), V::splat(LN2_2));
    let log = multiply_add(ln2, e + offset, log1p(m - 1.0));

    let limit = (V::splat(-LOG_OVERFLOW_0), V::splat(-LOG_OVERFLOW_1), V::splat(-LOG_OVERFLOW_2));
    let limit = if V::IS_F32 { multiply_add(log, y.lo, limit) } else { limit };
    let excess = multiply_add(log, y.hi, limit);
    (excess.0 + excess.1) + excess.2
}

/// f·(1 - f·(1/2 - f·(1/3 - …))) for |f| < 0.42. It is slow, but short and free of tables.
#[inline(always)]
fn log1p<V: Lanes>(f: V) -> Triple<V> {
    let terms = 2 * V::FORMAT.precision + 4;
    let zero = V::splat(0.0);
    let (_, sum) = V::repeat(
        terms + 1,
        (V::splat(f64::from(terms)), (zero, zero, zero)),
        #[inline(always)]
        |(k, _)| k.ge(0.0),
        #[inline(always)]
        |(k, sum)| {
            // The step for k = 0 is the outer multiplication.
            let (factor, term) = k.eq(0.0).choose((f, (zero, zero, zero)), (-f, reciprocal(k)));
            (k - 1.0, multiply_add(sum, factor, term))
        },
    );
    sum
}

/// 1/k for a small integer k, which makes both remainders exact.
#[inline(always)]
fn reciprocal<V: Lanes>(k: V) -> Triple<V> {
    let first = k.recip();
    let remainder = (-first).fma(k, 1.0);
    let second = remainder * first;
    (first, second, (-second).fma(k, remainder) * first)
}

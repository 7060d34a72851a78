//! Whether a power next to the largest float overflows, from a logarithm in three words.
//!
//! The comparison is good to about 2⁻⁶⁴ (`f32`) or 2⁻¹³⁵ (`f64`) of the logarithm. No power equals
//! the threshold, and by their number the nearest should be 2⁻⁵⁵ or 2⁻¹¹⁶ away. That is no proof.

use crate::functions::coefficients::overflow::*;
use crate::functions::logarithmic::reduction::SQRT_HALF;
use crate::functions::support::*;

/// `magnitude`, which is |x|ʸ to an ULP, made infinite exactly where the correctly rounded one is.
/// `log` is log|x|.
#[inline(always)]
pub(super) fn settle_overflow<V: Lanes>(x: V, y: Double<V>, log: Double<V>, magnitude: V) -> V {
    let exponent = log.value() * y.hi;
    let is_close = magnitude.ge(V::FORMAT.max()) & (exponent - LOG_OVERFLOW_0).lt(0.001);
    is_close.cold_call::<LargestOrInfinite, _>(magnitude, [x, y.hi, y.lo])
}

struct LargestOrInfinite;

impl ColdPath<3> for LargestOrInfinite {
    const NAME: &str = "power_overflow";
    const IS_INLINED_ON_GPUS: bool = true;

    #[inline(always)]
    fn eval<V: Lanes>([x, hi, lo]: [V; 3]) -> V {
        log_excess(x.abs(), Double::new(hi, lo)).lt(0.0).select(V::FORMAT.max(), INFINITY)
    }
}

/// y·log x, less the logarithm of the threshold.
#[inline(always)]
fn log_excess<V: Lanes>(x: V, y: Double<V>) -> V {
    let (normal, offset) = x.normalize();
    let (m, e) = normal.split_exponent(SQRT_HALF);
    let log = Triple::new(LN2_0, LN2_1, LN2_2).multiply_add(e + offset, log1p(m - 1.0));

    let limit = Triple::new(-LOG_OVERFLOW_0, -LOG_OVERFLOW_1, -LOG_OVERFLOW_2);
    let limit = if V::IS_F32 { log.multiply_add(y.lo, limit) } else { limit };
    log.multiply_add(y.hi, limit).value()
}

/// f·(1 - f·(1/2 - f·(1/3 - …))) for |f| < 0.42. It is slow, but short and free of tables.
#[inline(always)]
fn log1p<V: Lanes>(f: V) -> Triple<V> {
    let terms = 2 * V::FORMAT.precision + 4;
    let (_, sum) = V::repeat(
        terms + 1,
        (V::splat(f64::from(terms)), Triple::of(0.0)),
        #[inline(always)]
        |(k, _)| k.ge(0.0),
        #[inline(always)]
        |(k, sum)| {
            // The step for k = 0 is the outer multiplication.
            let (factor, term) =
                k.eq(0.0).choose((f, Triple::of(0.0)), (-f, Triple::reciprocal(k)));
            (k - 1.0, sum.multiply_add(factor, term))
        },
    );
    sum
}

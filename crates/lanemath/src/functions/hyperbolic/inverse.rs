//! The inverse hyperbolic functions, each as log(1 + t) and a correction for the rounding of t.

use crate::functions::logarithmic::log1p::{corrected_log, reduce, reduce_huge};
use crate::functions::logarithmic::reduction::FIELD_UNIT;
use crate::functions::support::*;

/// From here on x² may overflow, and asinh and acosh are log 2x.
pub(crate) const INVERSE_HYPERBOLIC_HUGE: Constant =
    Constant(power_of_two(60) as f32, power_of_two(500));

/// The inverse hyperbolic sine, with t = |x| + (√(x² + 1) - 1).
/// Bound: `catalog/hyperbolic.rs`.
#[inline(always)]
pub(crate) fn asinh<V: Lanes>(x: V) -> V {
    let magnitude = x.abs();
    let root = x.fma(x, 1.0).sqrt();
    let d = root - 1.0;
    // x² + 1 - (1 + d)².
    let residual = (-d).fma(d, x.fma(x, d * -2.0));
    let t = Double::ordered_sum(magnitude, d);
    let unusual = !magnitude.lt(INVERSE_HYPERBOLIC_HUGE);
    log1p_with_root(t, root, residual, unusual, magnitude).copysign(x)
}

/// The inverse hyperbolic cosine, with t = √(x² - 1) + (x - 1).
/// Bound: `catalog/hyperbolic.rs`.
#[inline(always)]
pub(crate) fn acosh<V: Lanes>(x: V) -> V {
    let root = x.fma(x, -1.0).sqrt();
    let d = x - 1.0;
    // (1 + d)² - 1 - root².
    let residual = d.fma(d, (-root).fma(root, d + d));
    let t = Double::ordered_sum(root, d);
    log1p_with_root(t, root, residual, !x.is_between(1.0, INVERSE_HYPERBOLIC_HUGE), x)
}

/// log(1 + t), where `t` holds `root` in place of √(root² + `residual`).
///
/// In the `unusual` lanes it is log 2x for a huge x, and a NaN for any other.
#[inline(always)]
fn log1p_with_root<V: Lanes>(t: Double<V>, root: V, residual: V, unusual: Mask<V>, x: V) -> V {
    // t lacks t.lo + residual/(2·root), and the logarithm lacks that over 1 + t.
    let doubled = root + root;
    let correction = rough_quotient(t.lo.fma(doubled, residual), t.hi.fma(doubled, doubled));
    let (f, k) = reduce(t.hi);
    let (f, k, correction) = unusual.rare(
        (f, k, correction),
        #[inline(always)]
        || {
            let (f, k) = reduce_huge(x);
            (f, k - FIELD_UNIT, V::splat(0.0))
        },
    );
    corrected_log(f, k, correction)
}

/// The inverse hyperbolic tangent: half of log(1 + t) with t = 2|x|/(1 - |x|).
/// Bound: `catalog/hyperbolic.rs`.
#[inline(always)]
pub(crate) fn atanh<V: Lanes>(x: V) -> V {
    let magnitude = x.abs();
    let doubled = magnitude + magnitude;
    let divisor = Double::ordered_sum(V::splat(1.0), -magnitude);
    let t = doubled / divisor.hi;
    let remainder = (-t).fma(divisor.lo, (-t).fma(divisor.hi, doubled));
    let (f, k) = reduce(t);
    // (1 - |x|)·(1 + t) = 1 + |x|.
    let log = corrected_log(f, k, rough_quotient(remainder, magnitude + 1.0));
    (!magnitude.lt(1.0))
        .rare(
            log * 0.5,
            #[inline(always)]
            || magnitude.eq(1.0).select(INFINITY, NAN),
        )
        .copysign(x)
}

//! log₂(1 + x) and log₁₀(1 + x).

use super::extended::log_double;
use super::reduction::SQRT_HALF;
use crate::functions::coefficients::log_bases::{LOG2_E_HI, LOG2_E_LO, LOG10_E_HI, LOG10_E_LO};
use crate::functions::support::linear::{NEARLY_LINEAR, tiny_product};
use crate::functions::support::*;

/// log₂(1 + x).
/// Bound: `catalog/logarithmic.rs`.
#[inline(always)]
pub(crate) fn log2p1<V: Lanes>(x: V) -> V {
    scaled_log1p(x, [LOG2_E_HI, LOG2_E_LO])
}

/// log₁₀(1 + x).
/// Bound: `catalog/logarithmic.rs`.
#[inline(always)]
pub(crate) fn log10p1<V: Lanes>(x: V) -> V {
    scaled_log1p(x, [LOG10_E_HI, LOG10_E_LO])
}

/// (`high` + `low`)·log(1 + x).
#[inline(always)]
fn scaled_log1p<V: Lanes>(x: V, factor @ [high, low]: [Constant; 2]) -> V {
    let sum = Double::sum(V::splat(1.0), x);
    let (m, e) = sum.hi.split_exponent(SQRT_HALF);
    // Near 0, what the sum has lost could be the whole result, and x itself is the fraction.
    let (f, lost) = e.eq(0.0).choose((x, V::splat(0.0)), (m - 1.0, sum.lo / sum.hi));
    let log = log_double(f, e);

    let is_tiny = x.abs().lt(NEARLY_LINEAR);
    (is_tiny | sum.hi.is_not_positive_normal()).rare(
        log.hi.fma(high, (log.lo + lost).fma(high, log.hi * low)),
        #[inline(always)]
        || {
            let limit = x.eq(-1.0).select(-INFINITY, x.eq(INFINITY).select(x, NAN));
            is_tiny.select(tiny_product(x, factor), limit)
        },
    )
}

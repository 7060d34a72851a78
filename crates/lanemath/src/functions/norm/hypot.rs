//! The norm of two coordinates. Sorting them makes it symmetric, and its residual cheap.

use super::scaling::anywhere;
use crate::functions::power::rsqrt::{refine_rsqrt, short_rsqrt};
use crate::functions::support::*;

/// √(x² + y²).
/// Bound: `catalog/norm.rs`.
#[inline(always)]
pub(crate) fn hypot<V: Lanes>(x: V, y: V) -> V {
    anywhere::<V, 2, false>(
        V::FORMAT,
        sorted(x, y),
        #[inline(always)]
        |[large, small], sum| {
            let root = sum.sqrt();
            let square = Double::product(large, large);
            // Only the inner FMA rounds noticeably, by half an ULP of small².
            let residual = small.fma(small, (-root).fma(root, square.hi)) + square.lo;
            // The bits of a float are nearly its logarithm: this is 1/(2·root) within 6%.
            let offset = (16 * (2 * V::BIAS - 1) - 2) << (V::FRACTION_BITS - 4);
            residual.fma(V::from_bits(Int::splat(offset) - root.to_bits()), root)
        },
    )
}

/// 1/√(x² + y²).
/// Bound: `catalog/norm.rs`.
#[inline(always)]
pub(crate) fn rhypot<V: Lanes>(x: V, y: V) -> V {
    anywhere::<V, 2, true>(
        V::FORMAT,
        sorted(x, y),
        #[inline(always)]
        |[large, small], sum| {
            let estimate = short_rsqrt(sum);
            let square = Double::product(large, large);
            // square.hi - sum is exact, since the sum is at most twice as large.
            let missing = small.fma(small, square.hi - sum) + square.lo;
            let inverse = estimate * estimate;
            refine_rsqrt(estimate, (-missing).fma(inverse, (-sum).fma(inverse, 1.0)))
        },
    )
}

/// The magnitudes, the larger first. Beside a NaN, each stays where it is.
#[inline(always)]
fn sorted<V: Lanes>(x: V, y: V) -> [V; 2] {
    [x.abs().at_least(y.abs()), y.abs().at_most(x.abs())]
}

//! The norm of three or four coordinates.

use super::scaling::anywhere;
use crate::functions::power::rsqrt::{refine_rsqrt, short_rsqrt};
use crate::functions::support::*;

/// √(x² + y² + z²).
/// Bound: `catalog/norm.rs`.
#[inline(always)]
pub(crate) fn len3<V: Lanes>(x: V, y: V, z: V) -> V {
    length([x, y, z])
}

/// √(x² + y² + z² + w²).
/// Bound: `catalog/norm.rs`.
#[inline(always)]
pub(crate) fn len4<V: Lanes>(x: V, y: V, z: V, w: V) -> V {
    length([x, y, z, w])
}

/// 1/√(x² + y² + z²).
/// Bound: `catalog/norm.rs`.
#[inline(always)]
pub(crate) fn rlen3<V: Lanes>(x: V, y: V, z: V) -> V {
    reciprocal_length([x, y, z])
}

/// 1/√(x² + y² + z² + w²).
/// Bound: `catalog/norm.rs`.
#[inline(always)]
pub(crate) fn rlen4<V: Lanes>(x: V, y: V, z: V, w: V) -> V {
    reciprocal_length([x, y, z, w])
}

#[inline(always)]
fn length<V: Lanes, const N: usize>(coordinates: [V; N]) -> V {
    anywhere::<V, N, false>(
        V::FORMAT,
        coordinates,
        #[inline(always)]
        |coordinates, rough| {
            let root = rough.sqrt();
            let sum = sum_of_squares(coordinates, rough);
            rough_quotient((-root).fma(root, sum.hi) + sum.lo, root).fma(0.5, root)
        },
    )
}

#[inline(always)]
fn reciprocal_length<V: Lanes, const N: usize>(coordinates: [V; N]) -> V {
    anywhere::<V, N, true>(
        V::FORMAT,
        coordinates,
        #[inline(always)]
        |coordinates, rough| {
            let estimate = short_rsqrt(rough);
            let sum = sum_of_squares(coordinates, rough);
            let inverse = estimate * estimate;
            refine_rsqrt(estimate, (-sum.lo).fma(inverse, (-sum.hi).fma(inverse, 1.0)))
        },
    )
}

/// The sum of the squares to nearly twice the precision, given a `rough` one.
#[inline(always)]
fn sum_of_squares<V: Lanes, const N: usize>(coordinates: [V; N], rough: V) -> Double<V> {
    // On top of twice the total, no square is the larger term of its sum, so none needs sorting.
    let offset = rough + rough;
    let mut sum = Double::ordered_fma(coordinates[0], coordinates[0], offset);
    for &x in &coordinates[1..] {
        let next = Double::ordered_fma(x, x, sum.hi);
        sum = Double::new(next.hi, sum.lo + next.lo);
    }
    Double::new(sum.hi - offset, sum.lo)
}

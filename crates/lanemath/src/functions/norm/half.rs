//! Norms of 16-bit coordinates. Plain `f32` arithmetic is accurate enough for them, but whether they
//! overflow must be decided at their own threshold.

use super::scaling::anywhere;
use crate::functions::support::*;
use crate::lanes::Format;

/// √(x² + y²).
#[inline(always)]
pub(crate) fn half_hypot<V: Lanes>(format: Format, x: V, y: V) -> V {
    // Both squares are exact, so their order does not matter.
    length(format, [x, y])
}

/// √(x² + y² + z²).
#[inline(always)]
pub(crate) fn half_len3<V: Lanes>(format: Format, x: V, y: V, z: V) -> V {
    length(format, [x, y, z])
}

/// √(x² + y² + z² + w²).
#[inline(always)]
pub(crate) fn half_len4<V: Lanes>(format: Format, x: V, y: V, z: V, w: V) -> V {
    length(format, [x, y, z, w])
}

#[inline(always)]
fn length<V: Lanes, const N: usize>(format: Format, coordinates: [V; N]) -> V {
    anywhere::<V, N, false>(
        format,
        coordinates,
        #[inline(always)]
        |_, sum| sum.sqrt(),
    )
}

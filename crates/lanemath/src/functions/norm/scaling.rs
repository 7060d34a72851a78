//! Extends a norm from moderate coordinates to all of them.

use super::overflow::rounds_to;
use crate::functions::support::*;
use crate::lanes::Format;

/// From this norm on, the rounding errors of the squares that matter do not underflow.
pub(crate) const NORM_SMALL: Constant = Constant(power_of_two(-45) as f32, power_of_two(-450));
/// Below this norm, a few times its square does not overflow.
pub(crate) const NORM_LARGE: Constant = Constant(power_of_two(60) as f32, power_of_two(500));

/// The sum of the squares, to N/2 ULP.
#[inline(always)]
pub(super) fn rough_sum<V: Lanes, const N: usize>(coordinates: [V; N]) -> V {
    let mut sum = coordinates[0] * coordinates[0];
    for &x in &coordinates[1..] {
        sum = x.fma(x, sum);
    }
    sum
}

/// The norm, or with `RECIPROCAL` its reciprocal, of any coordinates, for a result in `format`.
///
/// `moderate` computes that from the coordinates and their [`rough_sum`], where the norm is in range.
#[inline(always)]
pub(super) fn anywhere<V: Lanes, const N: usize, const RECIPROCAL: bool>(
    format: Format,
    coordinates: [V; N],
    moderate: impl Fn([V; N], V) -> V,
) -> V {
    let sum = rough_sum(coordinates);
    let (small, large) = if V::IS_F32 {
        (NORM_SMALL.0.into(), format.max().min(NORM_LARGE.0.into()))
    } else {
        (NORM_SMALL.1, NORM_LARGE.1)
    };
    (!sum.is_between(small * small, large * large)).rare(
        moderate(coordinates, sum),
        #[inline(always)]
        || rescaled::<V, N, RECIPROCAL>(format, coordinates, sum.lt(1.0), &moderate),
    )
}

/// [`anywhere`] for a norm that `is_small`, or else large, infinite or a NaN.
#[inline(always)]
fn rescaled<V: Lanes, const N: usize, const RECIPROCAL: bool>(
    format: Format,
    mut coordinates: [V; N],
    is_small: Mask<V>,
    moderate: &impl Fn([V; N], V) -> V,
) -> V {
    // Scaling moves the power of two above the largest float to 2^top, and small norms as far the
    // other way. They are then in range, or so short that their squares are exact.
    let top = if V::IS_F32 { 28 } else { 324 };
    let shift = format.max_exponent() + 1 - top;
    let (up, down) = (V::splat(power_of_two(shift)), V::splat(power_of_two(-shift)));
    let (scale, inverse) = is_small.choose((up, down), (down, up));
    let mut is_infinite = coordinates[0].abs().eq(INFINITY);
    for x in &mut coordinates {
        is_infinite = is_infinite | x.abs().eq(INFINITY);
        *x = *x * scale;
    }
    let sum = rough_sum(coordinates);
    let scaled = moderate(coordinates, sum);
    let result = scaled * if RECIPROCAL { scale } else { inverse };

    let result = (result.ge(format.max()) & scaled.le(power_of_two(top))).rare(
        result,
        #[inline(always)]
        || {
            rounds_to::<V, N, RECIPROCAL>(power_of_two(top), format, coordinates)
                .select(INFINITY, format.max())
        },
    );
    let (at_zero, at_infinity) = if RECIPROCAL { (INFINITY, 0.0) } else { (0.0, INFINITY) };
    // An infinite coordinate decides the result even beside a NaN.
    is_infinite.select(at_infinity, sum.eq(0.0).select(at_zero, result))
}

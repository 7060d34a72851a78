//! Extends a norm from moderate coordinates to all of them.

use crate::functions::support::*;

/// From this norm on, the rounding errors of the squares that matter do not underflow.
pub(crate) const NORM_SMALL: Constant = Constant(power_of_two(-45) as f32, power_of_two(-450));
/// Below this norm, a few times its square does not overflow.
pub(crate) const NORM_LARGE: Constant = Constant(power_of_two(60) as f32, power_of_two(500));
/// This factor or its reciprocal brings any other norm into range, or makes its squares exact.
const SCALE_UP: Constant = Constant(power_of_two(100) as f32, power_of_two(700));

const fn squared(value: Constant) -> Constant {
    Constant(value.0 * value.0, value.1 * value.1)
}

/// The sum of the squares, to N/2 ULP.
#[inline(always)]
pub(super) fn rough_sum<V: Lanes, const N: usize>(coordinates: [V; N]) -> V {
    let mut sum = coordinates[0] * coordinates[0];
    for &x in &coordinates[1..] {
        sum = x.fma(x, sum);
    }
    sum
}

/// The norm, or with `RECIPROCAL` its reciprocal, of any coordinates.
///
/// `moderate` computes that from the coordinates and their [`rough_sum`], where the norm is in range.
#[inline(always)]
pub(super) fn anywhere<V: Lanes, const N: usize, const RECIPROCAL: bool>(
    coordinates: [V; N],
    moderate: impl Fn([V; N], V) -> V,
) -> V {
    let sum = rough_sum(coordinates);
    (!sum.is_between(const { squared(NORM_SMALL) }, const { squared(NORM_LARGE) })).rare(
        moderate(coordinates, sum),
        #[inline(always)]
        || {
            let (up, down) =
                (V::splat(SCALE_UP), V::splat(Constant(1.0 / SCALE_UP.0, 1.0 / SCALE_UP.1)));
            let (scale, inverse) = sum.lt(1.0).choose((up, down), (down, up));
            let mut scaled = coordinates;
            let mut is_infinite = coordinates[0].abs().eq(INFINITY);
            for x in &mut scaled {
                is_infinite = is_infinite | x.abs().eq(INFINITY);
                *x = *x * scale;
            }
            let sum = rough_sum(scaled);
            let result = moderate(scaled, sum) * if RECIPROCAL { scale } else { inverse };
            let (at_zero, at_infinity) = if RECIPROCAL { (INFINITY, 0.0) } else { (0.0, INFINITY) };
            // An infinite coordinate decides the result even beside a NaN.
            is_infinite.select(at_infinity, sum.eq(0.0).select(at_zero, result))
        },
    )
}

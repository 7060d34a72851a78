//! The split of an angle into quarter turns and a rest.

use super::huge::reduce_huge;
use crate::functions::coefficients::trigonometric::{
    HALF_PI_HI, HALF_PI_LO, HALF_PI_LOWEST, TWO_OVER_PI,
};
use crate::functions::support::*;

/// Above this, three words of π/2 are too few.
pub(crate) const HUGE_ANGLE: Constant = Constant(131_072.0, power_of_two(36));

/// Splits `angle` ≥ 0 into n·π/2 + r with |r| ≲ π/4. Returns the low two bits of n, and r.
///
/// Where r is tiny its `lo` may be far more than an ULP of its `hi`. For ∞ it is a NaN.
#[inline(always)]
pub(crate) fn reduce<V: Lanes>(angle: V) -> (Int<V>, Double<V>) {
    let n = Nearest::to_product(angle, TWO_OVER_PI);
    // Exact: below 1, and a multiple of the ULP of a number that is at least 1/2.
    let rest = n.value.fma(-HALF_PI_HI, angle);
    // That also makes `rest - hi` exact, so `lo` gets the errors of both the product and the difference.
    let hi = rest - n.value * HALF_PI_LO;
    let lo = n.value.fma(-HALF_PI_LOWEST, n.value.fma(-HALF_PI_LO, rest - hi));

    angle.gt(HUGE_ANGLE).rare(
        (n.low_bits, Double { hi, lo }),
        #[inline(always)]
        || reduce_huge(angle),
    )
}

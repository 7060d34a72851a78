//! The split of an angle that is given in half turns.

use crate::functions::support::*;

/// From here on, twice the angle is too large for [`Nearest`].
pub(crate) const MANY_HALF_TURNS: Constant = Constant(2_097_152.0, power_of_two(50));

/// Splits `angle` ≥ 0 exactly into n/2 + r with |r| ≤ 1/4. Returns the low two bits of n, and r.
///
/// A zero r is positive. For ∞ it is a NaN.
#[inline(always)]
pub(super) fn reduce_half_turns<V: Lanes>(angle: V) -> (Int<V>, V) {
    let angle = angle.ge(MANY_HALF_TURNS).rare(
        angle,
        #[inline(always)]
        || (angle * 0.5).round(Rounding::Down).fma(-2.0, angle),
    );
    let n = Nearest::to_product(angle, 2.0);
    (n.low_bits, n.value.fma(-0.5, angle))
}

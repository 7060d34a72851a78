//! Keeping intermediate results in range.

use super::parts::{Complex, size};
use crate::functions::support::*;

/// From this [`size`] on, the rounding error of the larger square does not underflow.
pub(crate) const MODERATE_SMALL: Constant = Constant(power_of_two(-50) as f32, power_of_two(-480));
/// Up to this [`size`], squares do not overflow.
pub(crate) const MODERATE_LARGE: Constant = Constant(power_of_two(60) as f32, power_of_two(500));

/// Where z cannot be squared as it is, or has a NaN.
#[inline(always)]
pub(super) fn is_extreme<V: Lanes>(z: Complex<V>) -> Mask<V> {
    !(size(z).ge(MODERATE_SMALL) & size(z).le(MODERATE_LARGE))
}

/// Splits an extreme z into w·4ⁿ, where w can be squared. Returns w and n.
#[inline(always)]
pub(super) fn moderated<V: Lanes>(z: Complex<V>) -> (Complex<V>, V) {
    let n = size(z).lt(1.0).select(Constant(-50.0, -300.0), Constant(35.0, 270.0));
    let factor = V::two_to(n * -2.0);
    (Complex::new(z.re * factor, z.im * factor), n)
}

//! The last step of the `pi` forms.

use crate::functions::coefficients::half_turns::{INVERSE_PI_HI, INVERSE_PI_LO};
use crate::functions::support::*;

/// `count * unit + radians/π`, where the first term is exact, and either zero or the larger one.
#[inline(always)]
pub(super) fn in_half_turns<V: Lanes>(count: V, unit: f64, radians: Double<V>) -> V {
    // Scaled, so that the low words of a tiny angle do not underflow.
    let scale = power_of_two(60);
    let factor = Double::new(V::splat(INVERSE_PI_HI) * scale, V::splat(INVERSE_PI_LO) * scale);
    let product = Double::product(radians.hi, factor.hi);
    let rest = radians.lo.fma(factor.hi, radians.hi.fma(factor.lo, product.lo));
    let sum = Double::ordered_sum(count * (unit * scale), product.hi);
    (sum.hi + (sum.lo + rest)) * scale.recip()
}

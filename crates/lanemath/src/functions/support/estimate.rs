//! Division without a divider, for corrections that need few bits.

use crate::lanes::Lanes;

/// `dividend / divisor` within 1/64, and within d²/4 for a divisor of 1 + d.
///
/// The divisor must be positive and normal, and so must its reciprocal. 0/0 is 0.
#[inline(always)]
pub(crate) fn rough_quotient<V: Lanes>(dividend: V, divisor: V) -> V {
    // The bits of a float are nearly its logarithm. One step of Newton's method follows.
    let guess = V::from_bits((V::splat(1.0).to_bits() << 1) - divisor.to_bits());
    (dividend * guess) * (-divisor).fma(guess, 2.0)
}

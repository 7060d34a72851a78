//! Division without a divider, for corrections that need few bits.

use crate::lanes::Lanes;

/// `dividend / divisor` within 1/64, and within d²/4 for a divisor of 1 + d.
///
/// The divisor must be positive and normal, and so must its reciprocal. 0/0 is 0.
#[inline(always)]
pub(crate) fn rough_quotient<V: Lanes>(dividend: V, divisor: V) -> V {
    // One step of Newton's method.
    let guess = recip_guess(divisor);
    (dividend * guess) * (-divisor).fma(guess, 2.0)
}

/// From 1 to 9/8 times 1/x, and exact for a power of two. Both must be positive and normal.
#[inline(always)]
fn recip_guess<V: Lanes>(x: V) -> V {
    // The bits of a float are nearly its logarithm.
    V::from_bits((V::splat(1.0).to_bits() << 1) - x.to_bits())
}

//! A function that is proportional to its argument near 0, down to the subnormal numbers.

use crate::lanes::{Constant, Lanes, power_of_two};

/// For |x| below this, a term of x² is at most 1/32 ULP of one of x.
pub(crate) const NEARLY_LINEAR: Constant = Constant(power_of_two(-30) as f32, power_of_two(-60));

/// x·(`high` + `low`) within 3/4 ULP, for |x| below [`NEARLY_LINEAR`] and a positive factor.
#[inline(always)]
pub(crate) fn tiny_product<V: Lanes>(x: V, [high, low]: [Constant; 2]) -> V {
    // Unless x is lifted, the smaller product underflows and loses up to half an ULP.
    let lifted = x * power_of_two(100);
    (lifted.fma(high, lifted * low) * power_of_two(-100)).copysign(x)
}

//! The shape that erfc, erfcx and the normal distribution share: a Gaussian's tail over its density.

use crate::functions::support::*;
use crate::lanes::Table;

/// (1 + P(t))/(1 + slope·a), with t = (a - centre)/(a + centre).
#[derive(Clone, Copy)]
pub(super) struct ScaledTail {
    /// Chosen to keep P flat, so that t may be a few ULP off.
    pub(super) slope: f64,
    pub(super) centre: Constant,
    pub(super) polynomial: Table,
}

impl ScaledTail {
    /// The value at `a` ≥ 0, times `factor`.
    #[inline(always)]
    pub(super) fn times<V: Lanes>(self, a: V, factor: Double<V>) -> V {
        // One division serves both quotients.
        let divisor = Double::ordered_fma(a, self.slope, 1.0);
        let shifted = a + self.centre;
        let inverse_product = (shifted * divisor.hi).recip();
        let t = ((a + a) * divisor.hi).fma(inverse_product, -1.0);
        let inverse = shifted * inverse_product;

        let excess = factor.value().fma(t.long_polynomial(self.polynomial), factor.lo);
        Double::new(factor.hi, excess).over(divisor, inverse)
    }
}

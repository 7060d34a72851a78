use crate::functions::coefficients::exp::{EXPM1_POLY, LN2_HI, LN2_LO, LOG2_E};
use crate::functions::support::*;

/// From here on tanh rounds to 1.
pub(crate) const TANH_SATURATION: Constant = Constant(9.5, 19.5);

/// The hyperbolic tangent, as u/(u + 2) with u = exp(2|x|) - 1.
#[inline(always)]
pub(crate) fn tanh<V: Lanes>(x: V) -> V {
    let doubled = x.abs().at_most(TANH_SATURATION) * 2.0;
    let n = Nearest::to_product(doubled, LOG2_E);
    let r = Double::new(n.value.fma(-LN2_HI, doubled), n.value * -LN2_LO);
    let rounded = r.value();
    let expm1_r =
        Double::ordered_sum(r.hi, (rounded * rounded).fma(rounded.polynomial(EXPM1_POLY), r.lo));

    // u = 2ⁿ·(eʳ - 1) + (2ⁿ - 1). Once the last term is inexact, u is too large for that to matter.
    let scale = V::splat(1.0).add_to_exponent(n.low_bits);
    let u = Double::ordered_fma(expm1_r.hi, scale, scale - 1.0);
    let u = Double::new(u.hi, expm1_r.lo.fma(scale, u.lo));
    let sum = Double::ordered_sum(u.hi.at_least(2.0), u.hi.at_most(2.0));
    let divisor = Double::new(sum.hi, sum.lo + u.lo);

    let inverse = divisor.hi.recip();
    let quotient = u.hi * inverse;
    u.remainder(quotient, divisor).fma(inverse, quotient).copysign(x)
}

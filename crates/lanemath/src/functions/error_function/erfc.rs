use crate::functions::coefficients::erf::{ERFC_CENTRE, ERFC_POLY, ERFC_UNDERFLOW};
use crate::functions::exponential::reduction::{exp_reduced_double, reduce_double};
use crate::functions::support::*;

/// The complementary error function, as exp(-a²)·(1 + P(t))/(1 + 1.5·a) for a = |x|.
#[inline(always)]
pub(crate) fn erfc<V: Lanes>(x: V) -> V {
    let a = x.abs().at_most(ERFC_UNDERFLOW);
    let (n, r) = reduce_double(Double::product(-a, a));
    let gaussian = exp_reduced_double(r);

    // One division serves both quotients. The factor 1.5 keeps P flat, so t may be a few ULP off.
    let divisor = Double::ordered_fma(a, 1.5, 1.0);
    let shifted = a + ERFC_CENTRE;
    let inverse_product = (shifted * divisor.hi).recip();
    let t = ((a + a) * divisor.hi).fma(inverse_product, -1.0);
    let inverse = shifted * inverse_product;

    let dividend =
        Double::new(gaussian.hi, gaussian.value().fma(t.polynomial(ERFC_POLY), gaussian.lo));
    let quotient = dividend.value() * inverse;
    let upper = dividend.remainder(quotient, divisor).fma(inverse, quotient).scale(n.to_int());
    x.lt(0.0).select(-upper + 2.0, upper)
}

use super::reflection::{GAMMA_TINY, log_sinc_minus, pole_distance};
use crate::functions::coefficients::gamma::{FACTORIAL_POLY, GAMMA_OUT_OF_RANGE};
use crate::functions::exponential::reduction::{exp_reduced_double, reduce_double};
use crate::functions::logarithmic::extended::log_extended;
use crate::functions::logarithmic::reduction::SQRT_HALF;
use crate::functions::support::*;

/// The gamma function. With a = |x|, it is Γ(1 + a)/a for x > 0 and π/(Γ(1 + a)·sin πx) for x < 0:
/// either way an exponential over an exact divisor.
/// Bound: `catalog/gamma.rs`.
#[inline(always)]
pub(crate) fn tgamma<V: Lanes>(x: V) -> V {
    let a = x.abs().at_most(GAMMA_OUT_OF_RANGE);
    let is_negative = x.lt(0.0);
    let divisor = is_negative.rare(
        a,
        #[inline(always)]
        || pole_distance(x),
    );

    // One division serves both quotients. At a pole it makes t, and so the result, a NaN.
    let successor = a + 1.0;
    let inverse_product = (successor * divisor).recip();
    let t = ((a + a) * divisor).fma(inverse_product, -1.0);
    let inverse = successor * inverse_product;

    let log_factorial = log_factorial(a, t);
    let (n, r) = reduce_double(is_negative.rare(
        log_factorial,
        #[inline(always)]
        || log_sinc_minus(divisor, log_factorial),
    ));
    let dividend = exp_reduced_double(r);
    let quotient = dividend.value() * inverse;
    let remainder = (-quotient).fma(divisor, dividend.hi) + dividend.lo;

    a.lt(GAMMA_TINY).rare(
        remainder.fma(inverse, quotient).scale(n.to_int()),
        #[inline(always)]
        || x.recip(),
    )
}

/// log Γ(1 + a) = (a + ½)·log(1 + a) - a + P(t), for a ≥ 0 and t = (a - 1)/(a + 1).
#[inline(always)]
fn log_factorial<V: Lanes>(a: V, t: V) -> Double<V> {
    // 1 + a is rounded, so it only gives the exponent, and the fraction comes from a itself.
    let successor = a + 1.0;
    let (m, e) = successor.split_exponent(SQRT_HALF);
    let scale = V::from_bits(m.to_bits() - successor.to_bits() + V::splat(1.0).to_bits());
    let log = log_extended(a.fma(scale, scale - 1.0), e);

    let factor = Double::ordered_sum(V::splat(0.5), a);
    let product = log.times(factor.hi);
    // The product is at least a/2, so where it is the lesser, the difference is exact.
    let leading = Double::ordered_sum(product.hi, -a);
    let rest = factor.lo.fma(log.hi, product.lo) + leading.lo;
    // Where the polynomial is the greater, both are below 0.09, and so is any error's scale.
    Double::ordered_sum(leading.hi, t.long_polynomial(FACTORIAL_POLY) + rest)
}

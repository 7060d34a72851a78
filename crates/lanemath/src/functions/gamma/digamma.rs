use super::lgamma::LGAMMA_HUGE;
use super::reflection::GAMMA_TINY;
use crate::functions::coefficients::gamma::{
    COTANGENT_POLY, DIGAMMA_CONSTANT_HI, DIGAMMA_CONSTANT_LO, DIGAMMA_FAR_POLY, DIGAMMA_NEAR_POLY,
    DIGAMMA_SPLIT, DIGAMMA_ZERO_HI, DIGAMMA_ZERO_LO,
};
use crate::functions::logarithmic::extended::log_double;
use crate::functions::logarithmic::reduction::SQRT_HALF;
use crate::functions::support::double_word::{exactly, multiply};
use crate::functions::support::*;

/// ψ(x), the derivative of log Γ(x).
/// Bound: `catalog/gamma.rs`.
#[inline(always)]
pub(crate) fn digamma<V: Lanes>(x: V) -> V {
    let a = x.lt(0.0).select(-x + 1.0, x);
    let of_positive = a.lt(DIGAMMA_SPLIT).branch(
        asymptotic(a),
        #[inline(always)]
        || exactly(around_zero(a)),
    );
    (!x.is_between(GAMMA_TINY, INFINITY)).rare(
        of_positive.value(),
        #[inline(always)]
        || {
            let y = x.eq(INFINITY).select(x, reflect(x, of_positive));
            x.abs().lt(GAMMA_TINY).select(-x.recip(), y)
        },
    )
}

/// ψ(a) = log a - 1/(2a) + P(1/a²)/a², from [`DIGAMMA_SPLIT`] on.
#[inline(always)]
fn asymptotic<V: Lanes>(a: V) -> Double<V> {
    let (m, e) = a.split_exponent(SQRT_HALF);
    let log = log_double(m - 1.0, e);
    // The limit keeps the square normal, and only applies where it no longer counts.
    let inverse = a.at_most(LGAMMA_HUGE).recip();
    let z = inverse * inverse;
    let leading = Double::ordered_fma(inverse, -0.5, log.hi);
    Double::new(leading.hi, z.fma(z.long_polynomial(DIGAMMA_FAR_POLY), leading.lo + log.lo))
}

/// ψ(a) below [`DIGAMMA_SPLIT`], with its zero and its two nearest poles as factors. Only the
/// polynomial's error is not compensated.
#[inline(always)]
fn around_zero<V: Lanes>(a: V) -> V {
    let distance = Double::sum(a, V::splat(-DIGAMMA_ZERO_HI));
    let distance = Double::new(distance.hi, distance.lo - DIGAMMA_ZERO_LO);
    let product = Double::product(a, (a - 1.0).long_polynomial(DIGAMMA_NEAR_POLY));
    let sum = Double::sum(product.hi, V::splat(DIGAMMA_CONSTANT_HI));
    let factor = Double::new(sum.hi, sum.lo + (product.lo + DIGAMMA_CONSTANT_LO));
    let poles = Double::ordered_sum(V::splat(1.0), a).times(a);
    multiply(factor, distance).over(poles, poles.hi.recip())
}

/// ψ(x) = ψ(1 - x) - π·cot πx for x < 0, given ψ of the rounded 1 - x. At a pole it is a NaN.
#[inline(always)]
fn reflect<V: Lanes>(x: V, of_positive: Double<V>) -> V {
    let argument = Double::sum(V::splat(1.0), -x);
    // ψ'(a) is within 6% of 1/(a - 0.4).
    let lost = argument.lo / (argument.hi - 0.4);
    let d = x - x.round(Rounding::Nearest);
    let inverse = d.recip();
    let inverse_excess = inverse.fma(d, -1.0) * inverse;
    let sum = Double::sum(of_positive.hi, -inverse);
    let small = (sum.lo + inverse_excess) + (of_positive.lo + lost);
    sum.hi + d.fma((d * d).polynomial(COTANGENT_POLY), small)
}

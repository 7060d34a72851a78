use super::negative_zeros::settle_zeros;
use super::reflection::{GAMMA_TINY, log_sinc_minus, pole_distance};
use crate::functions::coefficients::gamma::{
    LGAMMA_LINEAR_HI, LGAMMA_LINEAR_LO, LGAMMA_POLY, LGAMMA_QUADRATIC_HI, LGAMMA_QUADRATIC_LO,
    STIRLING_OFFSET_HI, STIRLING_OFFSET_LO, STIRLING_POLY, STIRLING_SPLIT,
};
use crate::functions::logarithmic::extended::log_double;
use crate::functions::logarithmic::reduction::{SQRT_HALF, reduce};
use crate::functions::support::*;

/// Above this, log Γ(x) is x·(log x - 1) to far below an ULP.
pub(crate) const LGAMMA_HUGE: Constant = Constant(power_of_two(40) as f32, power_of_two(70));

/// log |Γ(x)|.
/// Bound: `catalog/gamma.rs`.
#[inline(always)]
pub(crate) fn lgamma<V: Lanes>(x: V) -> V {
    let a = x.abs();
    // `near_zeros` wants Γ(a) as Γ(2 + a)/(a + a²) there.
    let argument = a.lt(0.5).select(a.fma(a, a), a);
    let (f, e) = reduce(argument, SQRT_HALF);
    let log = log_double(f, e);
    // The limits keep it and its square normal, and only apply where it no longer counts.
    let inverse = argument.at_least(GAMMA_TINY).at_most(LGAMMA_HUGE).recip();

    let of_magnitude = a.lt(STIRLING_SPLIT).branch(
        stirling(a, log, inverse),
        #[inline(always)]
        || near_zeros(a, argument, log, inverse),
    );
    (x.le(0.0) | x.gt(LGAMMA_HUGE)).rare(
        of_magnitude.value(),
        #[inline(always)]
        || {
            // One rounding, so that it overflows just where it should.
            let huge = a.fma(log.hi - 1.0, a * log.lo);
            let negative = a.lt(GAMMA_TINY).select(of_magnitude.value(), reflect(x, of_magnitude));
            let is_pole = x.le(0.0) & x.round(Rounding::Nearest).eq(x);
            (is_pole | x.eq(INFINITY)).select(INFINITY, x.gt(0.0).select(huge, negative))
        },
    )
}

/// log |Γ(x)| and the sign of Γ(x), which is 1 where Γ(x) has none.
/// Bound: `catalog/gamma.rs`.
#[inline(always)]
pub(crate) fn lgamma_r<V: Lanes>(x: V) -> (V, Int<V>) {
    let is_negative = pole_distance(x).lt(0.0) & x.lt(0.0);
    let is_negative_zero = x.to_bits().eq(V::SIGN_MASK);
    (lgamma(x), (is_negative | is_negative_zero).choose(Int::splat(-1), Int::splat(1)))
}

/// log Γ(a) = (a - ½)·(log a - 1) + (log 2π - 1)/2 + P(1/a²)/a, from [`STIRLING_SPLIT`] on.
#[inline(always)]
fn stirling<V: Lanes>(a: V, log: Double<V>, inverse: V) -> Double<V> {
    let factor = Double::ordered_sum(a, V::splat(-0.5));
    let log = Double::new(log.hi - 1.0, log.lo);
    let product = log.times(factor.hi);
    let sum = Double::sum(product.hi, V::splat(STIRLING_OFFSET_HI));
    let rest = factor.lo.fma(log.hi, product.lo) + (sum.lo + STIRLING_OFFSET_LO);
    Double::new(sum.hi, inverse.fma((inverse * inverse).long_polynomial(STIRLING_POLY), rest))
}

/// log Γ(a) below [`STIRLING_SPLIT`], from log Γ(2 + d) with |d| ≤ 1/2. Below 1.5, Γ(2 + d) is Γ(a)
/// times `argument`, whose logarithm and reciprocal are given.
#[inline(always)]
fn near_zeros<V: Lanes>(a: V, argument: V, log: Double<V>, inverse: V) -> Double<V> {
    let (two_steps, any_step) = (a.lt(0.5), a.lt(1.5));
    let d = a - two_steps.select(0.0, any_step.select(1.0, 2.0));

    // At 1.5 the logarithm cancels most of this, so two of its steps are in double words.
    let inner = Double::ordered_fma(d, d.long_polynomial(LGAMMA_POLY), LGAMMA_QUADRATIC_HI);
    let outer = Double::ordered_fma(d, inner.hi, LGAMMA_LINEAR_HI);
    let outer_lo = d.fma(inner.lo + LGAMMA_QUADRATIC_LO, outer.lo + LGAMMA_LINEAR_LO);
    let shifted = Double::new(outer.hi, outer_lo).times(d);

    let argument_error = two_steps.select(a.fma(a, a - argument), 0.0);
    let difference = Double::sum(shifted.hi, -log.hi);
    let lo = difference.lo + (shifted.lo - argument_error.fma(inverse, log.lo));
    any_step.choose(Double::new(difference.hi, lo), shifted)
}

/// log |Γ(x)| = S(d) - log Γ(-x) - log |x·d|, for x < 0 at a distance d from a pole.
#[inline(always)]
fn reflect<V: Lanes>(x: V, of_magnitude: Double<V>) -> V {
    V::Backend::out_of_line(
        #[inline(always)]
        move || {
            let d = pole_distance(x);
            let product = Double::product(x, d);
            let (m, e) = product.hi.abs().split_exponent(SQRT_HALF);
            let log = log_double(m - 1.0, e);
            let sum = Double::sum(of_magnitude.hi, log.hi);
            let lo = (sum.lo + product.lo / product.hi) + (of_magnitude.lo + log.lo);
            settle_zeros(x, log_sinc_minus(d, Double::new(sum.hi, lo)).value())
        },
    )
}

use crate::functions::coefficients::erfc::ERFC_UNDERFLOW;
use crate::functions::coefficients::erfcx::{ERFCX_CENTRE, ERFCX_POLY, INVERSE_SQRT_PI};
use crate::functions::exponential::reduction::{exp_reduced_double, reduce_double};
use crate::functions::support::*;

/// Above this, erfcx x is 1/(x·√π) to 1/32 ULP.
pub(crate) const ERFCX_HUGE: Constant = Constant(16_384.0, power_of_two(29));

/// exp(x²)·erfc x.
/// Bound: `catalog/error_function.rs`.
#[inline(always)]
pub(crate) fn erfcx<V: Lanes>(x: V) -> V {
    let a = x.abs().at_most(ERFCX_HUGE);
    let upper = erfcx_of_positive(a);
    let either = x.lt(0.0).branch(
        upper,
        #[inline(always)]
        || reflect(a, upper),
    );
    x.gt(ERFCX_HUGE).rare(
        either,
        #[inline(always)]
        || V::splat(INVERSE_SQRT_PI) / x,
    )
}

/// (1 + P(t))/(1 + 1.5a), with t = (a - centre)/(a + centre). P is flat, so t may be a few ULP off.
#[inline(always)]
fn erfcx_of_positive<V: Lanes>(a: V) -> V {
    // One division serves both quotients.
    let divisor = Double::ordered_fma(a, 1.5, 1.0);
    let shifted = a + ERFCX_CENTRE;
    let inverse_product = (shifted * divisor.hi).moderate_recip();
    let t = ((a + a) * divisor.hi).fma(inverse_product, -1.0);
    Double::new(V::splat(1.0), t.long_polynomial(ERFCX_POLY))
        .over(divisor, shifted * inverse_product)
}

/// erfcx(-a) = 2·exp(a²) - `upper`, where that is erfcx a.
#[inline(always)]
fn reflect<V: Lanes>(a: V, upper: V) -> V {
    let a = a.at_most(ERFC_UNDERFLOW);
    let (n, r) = reduce_double(Double::product(a, a));
    let growth = exp_reduced_double(r);
    let exponent = n.to_int() + 1;
    // Stopping at 2⁻⁶⁴, where `upper` no longer counts, keeps it normal.
    let rest = growth.lo - upper.add_to_exponent(-exponent.at_most(64));
    (growth.hi + rest).scale(exponent)
}

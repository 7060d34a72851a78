//! log |Γ(x)| next to its zeros below -2, where the terms of the reflection cancel.

use crate::functions::coefficients::gamma::{
    RECIPROCAL_GAMMA_0, RECIPROCAL_GAMMA_1, RECIPROCAL_GAMMA_2,
};
use crate::functions::logarithmic::log1p;
use crate::functions::support::*;

/// More than the polynomial's terms, and than the poles up to the last zero that a float comes near.
const MOST_STEPS: u32 = 32;

/// log |Γ(x)|, from a `y` whose absolute error is about |x|/32 ULP of 1.
#[inline(always)]
pub(super) fn settle_zeros<V: Lanes>(x: V, y: V) -> V {
    let is_near = x.lt(-2.0) & y.abs().lt((x * -0.03125).at_most(0.5));
    is_near.cold_call::<NearZero, _>(y, [x])
}

/// With d the distance to the nearest pole, 1/Γ(x) = x·(x + 1)·…·d/Γ(1 + d). Each factor is exact,
/// so triple words leave more than a word of the product's difference from ±1.
struct NearZero;

impl ColdPath<1> for NearZero {
    const NAME: &str = "lgamma_zero";
    const IS_INLINED_ON_GPUS: bool = true;

    #[inline(always)]
    fn eval<V: Lanes>([x]: [V; 1]) -> V {
        let d = x - x.round(Rounding::Nearest);
        let degree = Constant(
            (RECIPROCAL_GAMMA_0.0.len() - 1) as f32,
            (RECIPROCAL_GAMMA_0.1.len() - 1) as f64,
        );
        let (_, reciprocal) = V::repeat(
            MOST_STEPS,
            (V::splat(degree), Triple::of(0.0)),
            #[inline(always)]
            |(k, _)| k.ge(0.0),
            #[inline(always)]
            |(k, sum)| (k - 1.0, sum.multiply_add(d, coefficient(k.to_int()))),
        );
        let (_, product) = V::repeat(
            MOST_STEPS,
            (x, reciprocal),
            #[inline(always)]
            |(factor, _)| factor.le(d),
            #[inline(always)]
            |(factor, product)| (factor + 1.0, product.multiply_add(factor, Triple::of(0.0))),
        );

        // The product is within a factor 2 of ±1, so the first difference is exact.
        let sign = product.hi.to_bits();
        let excess = Double::sum(product.hi.abs() - 1.0, product.mid.flip_sign(sign));
        let excess = Double::sum(excess.hi, excess.lo + product.lo.flip_sign(sign));
        -(log1p(excess.hi) + excess.lo / product.hi.abs())
    }
}

#[inline(always)]
fn coefficient<V: Lanes>(degree: Int<V>) -> Triple<V> {
    Triple::new(
        V::lookup(RECIPROCAL_GAMMA_0, degree),
        V::lookup(RECIPROCAL_GAMMA_1, degree),
        V::lookup(RECIPROCAL_GAMMA_2, degree),
    )
}

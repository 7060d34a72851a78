//! The modified functions I₀ and I₁.

use super::series::{break_tie, even_series, odd_series};
use crate::functions::coefficients::modified_bessel::{
    I0_FAR_POLY, I0_NEAR_POLY, I1_FAR_POLY, I1_NEAR_POLY, MODIFIED_OVERFLOW, MODIFIED_SPLIT,
};
use crate::functions::exponential::reduction::{exp_reduced_double, reduce_double};
use crate::functions::support::*;
use crate::lanes::{Format, Table};

/// I₀.
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn i0<V: Lanes>(x: V) -> V {
    let a = x.abs();
    a.lt(MODIFIED_SPLIT).select(even_series(a, I0_NEAR_POLY), growth(a, I0_FAR_POLY))
}

/// I₁.
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn i1<V: Lanes>(x: V) -> V {
    let a = x.abs();
    a.lt(MODIFIED_SPLIT).select(odd_series(a, I1_NEAR_POLY), growth(a, I1_FAR_POLY)).copysign(x)
}

/// I₁ for a 16-bit type.
#[inline(always)]
pub(crate) fn i1_half<V: Lanes>(_: Format, x: V) -> V {
    break_tie(x, i1(x), 1)
}

/// eᵃ·(1 + P(t))/√(6.25·a) with t = (a - 12)/(a + 8). The 6.25 stands for 2π, and keeps P small.
#[inline(always)]
fn growth<V: Lanes>(a: V, polynomial: Table) -> V {
    let a = a.at_most(MODIFIED_OVERFLOW);
    let (n, r) = reduce_double(Double::new(a, V::splat(-0.0)));
    let exp_r = exp_reduced_double(r);

    // One division serves both quotients. It leaves t nearly exact at 2, where P is steepest.
    let radicand = Double::product(a, 6.25);
    let root = radicand.hi.sqrt();
    let shifted = a + 8.0;
    let inverse_product = (shifted * root).recip();
    let t = (a.fma(2.0, -4.0) * root).fma(inverse_product, -1.0);
    let inverse = shifted * inverse_product;
    let root_lo = ((-root).fma(root, radicand.hi) + radicand.lo) * (inverse * 0.5);

    let dividend =
        Double::new(exp_r.hi, exp_r.value().fma(t.long_polynomial(polynomial), exp_r.lo));
    dividend.over(Double::new(root, root_lo), inverse).scale(n.to_int())
}

//! 1/√x and ∛x: one more step of Newton's method on a portable result, which is within an ULP, 2u.
//!
//! Where that leaves doubt, the tie's power is compared with x. It has at most 162 bits and never
//! equals x, so the comparison is certain.

use super::estimate::{Candidates, Estimate};
use crate::functions::support::*;

/// The relative error that a root's estimate allows for. Each is within 64u², but a looser test
/// costs nothing, and lets a short search find arguments that try the cold path.
pub(super) const ERROR: f64 = power_of_two(-76);

/// 1/√x.
#[inline(always)]
pub(crate) fn rsqrt<V: Lanes>(x: V) -> V {
    let estimate = estimate_rsqrt(x);
    let ends = estimate.candidates();
    ends.settle::<Rsqrt, _>(
        [x, ends.below, ends.above],
        #[inline(always)]
        || (ends.below.is_nan(), estimate.value.hi),
    )
}

/// ∛x.
#[inline(always)]
pub(crate) fn cbrt<V: Lanes>(x: V) -> V {
    let ends = estimate_cbrt(x.abs()).candidates();
    let magnitude = ends.settle::<Cbrt, _>(
        [x.abs(), ends.below, ends.above],
        #[inline(always)]
        || (ends.below.is_nan(), x),
    );
    magnitude.copysign(x)
}

/// y·(1 + e/2) with e = 1 - x·y². It is a NaN unless x is positive and finite.
// |e| ≤ 4u. In units of u² it errs by 6 for the term in e², 5 for e, and 2 each for `lo` and the test.
#[inline(always)]
pub(super) fn estimate_rsqrt<V: Lanes>(x: V) -> Estimate<V> {
    let y = crate::rsqrt(x);
    Estimate::relative(Double::new(y, y * 0.5 * shortfall(Double::product(x, y), y)), ERROR)
}

/// x·y²·(1 + 2e/3) with y ≈ 1/∛x and e = 1 - x·y³, for x ≥ 0. It is a NaN unless x is positive and finite.
// |e| ≤ 6u. In units of u² it errs by 20 for the term in e², 12 for e, 3 for x·y², 8 for the factor of
// e, and 6 each for `lo` and the test.
#[inline(always)]
pub(super) fn estimate_cbrt<V: Lanes>(x: V) -> Estimate<V> {
    let y = crate::rcbrt(x);
    let root = Double::product(x, y).times(y);
    let lo = (root.hi * (2.0 / 3.0)).fma(shortfall(root, y), root.lo);
    Estimate::relative(Double::new(root.hi, lo), ERROR)
}

/// 1 - `x`·`y`.
#[inline(always)]
fn shortfall<V: Lanes>(x: Double<V>, y: V) -> V {
    (-x.lo).fma(y, (-x.hi).fma(y, 1.0))
}

struct Rsqrt;

impl ColdPath<3> for Rsqrt {
    const NAME: &str = "correct_rsqrt";

    #[inline(always)]
    fn eval<V: Lanes>([x, below, above]: [V; 3]) -> V {
        let ends = Candidates { below, above };
        let tie = tie(ends);
        ends.nearer(excess(V::splat(1.0), tie.times(Triple::of(x)), tie), V::splat(0.0))
    }
}

struct Cbrt;

impl ColdPath<3> for Cbrt {
    const NAME: &str = "correct_cbrt";

    #[inline(always)]
    fn eval<V: Lanes>([x, below, above]: [V; 3]) -> V {
        let ends = Candidates { below, above };
        let factor = x.lt(1.0).select(power_of_two(100), power_of_two(-100));
        let tie = tie(ends).scaled(factor);
        ends.nearer(excess(x * (factor * factor * factor), tie.times(tie), tie), V::splat(0.0))
    }
}

/// The tie between two neighbours.
#[inline(always)]
pub(super) fn tie<V: Lanes>(ends: Candidates<V>) -> Triple<V> {
    Triple::new(ends.below, ends.half_gap(), 0.0)
}

/// About `target` - `product`·`tie`, and of its sign, where those are close.
// Each word's product is exact, and so is the first difference. The others are below 2⁻⁵⁰ of the
// target, so they err by 2⁻²⁰⁵ of it, and the result is at least 2⁻¹⁶².
#[inline(always)]
fn excess<V: Lanes>(target: V, product: Triple<V>, tie: Triple<V>) -> V {
    let mut rest = Triple::of(target);
    for word in [product.hi, product.mid, product.lo] {
        rest = rest.plus(tie.times(Triple::of(-word)));
    }
    rest.value()
}

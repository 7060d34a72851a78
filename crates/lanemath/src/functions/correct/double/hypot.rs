//! √(x² + y²). Where its estimate leaves doubt, the tie's square is compared with the sum exactly.

use super::estimate::{Candidates, Estimate};
use super::roots::{ERROR, tie};
use crate::functions::support::*;

/// Between this and its reciprocal, no bit of a square that can matter is lost.
const LEAST: f64 = power_of_two(-400);
/// Scaling by 2 to this power, up or down, brings any other number there.
const SHIFT: i64 = 600;

/// √(x² + y²).
#[inline(always)]
pub(crate) fn hypot<V: Lanes>(x: V, y: V) -> V {
    let sides = Sides::of(x, y);
    let ends = sides.estimate().candidates();
    (ends.differ() | sides.large.lt(LEAST)).rare(
        ends.below,
        #[inline(always)]
        || {
            let (scaled, exponent) = sides.in_range();
            let ends = scaled.estimate().candidates_at(exponent);
            let is_special = ends.below.is_nan();
            let args = [scaled.large, scaled.small, ends.below, ends.above];
            let length = (ends.differ() & !is_special).cold_call::<Hypot, _>(ends.below, args);
            let is_infinite = x.abs().eq(INFINITY) | y.abs().eq(INFINITY);
            is_infinite.select(
                INFINITY,
                is_special.select(sides.large + sides.small, length.scale(exponent)),
            )
        },
    )
}

/// Two magnitudes, in order unless one is a NaN.
#[derive(Clone, Copy)]
pub(super) struct Sides<V> {
    large: V,
    small: V,
}

impl<V: Lanes> Sides<V> {
    #[inline(always)]
    pub(super) fn of(x: V, y: V) -> Self {
        Self { large: x.abs().at_least(y.abs()), small: y.abs().at_most(x.abs()) }
    }

    /// Both times a power of two, and the exponent that takes them back.
    #[inline(always)]
    pub(super) fn in_range(self) -> (Self, Int<V>) {
        let exponent = self.large.gt(1.0 / LEAST).choose(Int::splat(SHIFT), Int::splat(0));
        let exponent = self.large.lt(LEAST).choose(Int::splat(-SHIFT), exponent);
        let factor = V::splat(1.0).subtract_from_exponent(exponent);
        (Self { large: self.large * factor, small: self.small * factor }, exponent)
    }

    /// It is a NaN where the sum of squares is 0 or overflows.
    // The low word is at most 2u. In units of u² it errs by 3 for the residual, and 2 each for the term
    // in its square, the division, the product and the test.
    #[inline(always)]
    pub(super) fn estimate(self) -> Estimate<V> {
        let square = Double::product(self.large, self.large);
        let sum = Double::ordered_fma(self.small, self.small, square.hi);
        let root = sum.hi.sqrt();
        let residual = (-root).fma(root, sum.hi) + (sum.lo + square.lo);
        Estimate::relative(Double::new(root, residual / (root + root)), ERROR)
    }
}

struct Hypot;

impl ColdPath<4> for Hypot {
    const NAME: &str = "correct_hypot";

    // All is exact: the first difference spans 108 bits, and the second, wherever it cancels, no more
    // than the smaller square does.
    #[inline(always)]
    fn eval<V: Lanes>([large, small, below, above]: [V; 4]) -> V {
        let ends = Candidates { below, above };
        let tie = tie(ends);
        let excess = Triple::of_double(Double::product(large, large))
            .plus(tie.times(tie).scaled(-1.0))
            .plus(Triple::of_double(Double::product(small, small)));
        ends.nearer(excess.value(), V::splat(0.0))
    }
}

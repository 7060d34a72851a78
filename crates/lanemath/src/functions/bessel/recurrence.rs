//! The recurrence f(k - 1) + f(k + 1) = (2k/x)·f(k), which J and Y share.
//!
//! The steps are taken in double words, so the error is that of the two first values, whatever the order.

use crate::functions::support::double_word::exactly;
use crate::functions::support::*;
use crate::lanes::State;
use crate::lanes::internal::Zip;

/// Below this, J of order 2 and up rounds to 0, and Y to -∞.
pub(super) const TINY: Constant = Constant(power_of_two(-76) as f32, power_of_two(-540));
/// Above this, the orders only differ by quarter turns.
const HUGE: Constant = Constant(power_of_two(60) as f32, power_of_two(90));
/// Over more steps than this, the low words would grow until their own errors count.
const SHORT_WALK: u32 = 256;

/// J at `a` of the order `goal` ≤ `LIMIT`. If a < `goal`, `start` must have the orders 0 and 1.
#[inline(always)]
pub(super) fn first_kind<V: Lanes, const LIMIT: u32>(start: Terms<V>, a: V, goal: V) -> V {
    // Where J falls with the order, only the way down is stable. Any start far enough above turns
    // into a multiple of J: the distance needed grows as the cube root of the order.
    let is_falling = a.lt(goal) & goal.gt(1.0);
    let lead = goal.sqrt().fma(Constant(2.0, 3.0), Constant(6.0, 11.0)).round(Rounding::Up);
    let above = Terms::new(is_falling.select(goal + lead, goal), exactly(1.0), exactly(0.0));
    let at_goal = above.walk::<LIMIT>(a, V::splat(-1.0), goal);

    // The other lanes go up from the start, in the same loop.
    let (direction, last) = (is_falling.select(-1.0, 1.0), is_falling.select(0.0, goal));
    let end = is_falling.choose(at_goal, start).walk::<LIMIT>(a, direction, last);

    // J₀ and J₁ are never both near a zero, and the greater gives the multiple.
    let (zeroth, first) = (start.previous.hi, start.current.hi);
    let (known, found) = zeroth
        .abs()
        .gt(first.abs())
        .choose((zeroth, end.current.value()), (first, end.previous.value()));
    let falling = at_goal.current.value() / found * known;
    let y = is_falling.select(falling, end.current.value());
    y.scale_far(is_falling.select(at_goal.exponent - end.exponent, end.exponent))
}

/// Y at `a` of the order `goal` ≤ `LIMIT`. It never falls with the order, so the way up is stable.
#[inline(always)]
pub(super) fn second_kind<V: Lanes, const LIMIT: u32>(start: Terms<V>, a: V, goal: V) -> V {
    let end = start.walk::<LIMIT>(a, V::splat(1.0), goal);
    end.current.value().scale_far(end.exponent)
}

/// Two neighbouring terms of a solution, in units of 2^`exponent`. `current` is that of `order`.
#[derive(Clone, Copy)]
pub(super) struct Terms<V> {
    order: V,
    current: Double<V>,
    previous: Double<V>,
    exponent: V,
}

impl<V: Lanes> Terms<V> {
    #[inline(always)]
    pub(super) fn new(order: V, current: Double<V>, previous: Double<V>) -> Self {
        Self { order, current, previous, exponent: V::splat(0.0) }.rescaled()
    }

    /// Takes at most `LIMIT` steps of `direction`, which is ±1, to the order `goal`.
    #[inline(always)]
    fn walk<const LIMIT: u32>(self, a: V, direction: V, goal: V) -> Self {
        // The limits keep the steps from overflowing and underflowing.
        let half = a.at_least(TINY).at_most(HUGE) * 0.5;
        let inverse = half.recip();
        V::Backend::out_of_line(
            #[inline(always)]
            move || {
                V::repeat(
                    LIMIT,
                    self,
                    #[inline(always)]
                    |terms| terms.order.ne(goal),
                    #[inline(always)]
                    |terms| {
                        // Each factor's error comes from its own remainder, so the errors do not add up.
                        let factor = terms.order * inverse;
                        let factor_lo = (-factor).fma(half, terms.order) * inverse;
                        terms.step(Double::new(factor, factor_lo), direction, LIMIT > SHORT_WALK)
                    },
                )
            },
        )
    }

    #[inline(always)]
    fn step(self, factor: Double<V>, direction: V, normalizes: bool) -> Self {
        let product = self.current.times(factor.hi);
        let next = Double::sum(product.hi, -self.previous.hi);
        let lo = next.lo + (factor.lo.fma(self.current.hi, product.lo) - self.previous.lo);
        let current = Double::new(next.hi, lo);
        let current = if normalizes { current.normalized() } else { current };
        Self { order: self.order + direction, current, previous: self.current, ..self }.rescaled()
    }

    /// The same terms with `current` below 2, so that the next step cannot overflow.
    #[inline(always)]
    fn rescaled(self) -> Self {
        // The choice also keeps the bits of a NaN out of the exponent.
        let size = self.current.hi.abs();
        let size = size.gt(1.0).select(size, 1.0);
        let (m, e) = size.split_exponent(1.0);
        let scale = V::from_bits(m.to_bits() - size.to_bits() + V::splat(1.0).to_bits());
        Self {
            order: self.order,
            current: Double::new(self.current.hi * scale, self.current.lo * scale),
            previous: Double::new(self.previous.hi * scale, self.previous.lo * scale),
            exponent: self.exponent + e,
        }
    }
}

impl<V: Lanes> State<V> for Terms<V> {
    #[inline(always)]
    fn zip(self, other: Self, with: &mut impl Zip<V::Backend>) -> Self {
        Self {
            order: self.order.zip(other.order, with),
            current: self.current.zip(other.current, with),
            previous: self.previous.zip(other.previous, with),
            exponent: self.exponent.zip(other.exponent, with),
        }
    }
}

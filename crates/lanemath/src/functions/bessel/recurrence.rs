//! J and Y of any order, from those of orders 0 and 1 by f(k - 1) + f(k + 1) = (2k/x)·f(k).
//!
//! The steps are taken in double words, so the error is that of the two first values, whatever the order.

use super::first_orders::{j0, j1, y0, y1};
use crate::functions::coefficients::yn::YN_OVERFLOW;
use crate::functions::support::*;
use crate::lanes::State;
use crate::lanes::internal::Zip;

/// The largest order, which bounds the loops. [`YN_OVERFLOW`] must reach as far.
const MAX_ORDER: u32 = 256;
/// Below this, J of order 2 and up rounds to 0, and Y to -∞.
const TINY: Constant = Constant(power_of_two(-76) as f32, power_of_two(-540));
/// Above this, the orders only differ by quarter turns.
const HUGE: Constant = Constant(power_of_two(60) as f32, power_of_two(90));

/// Jₙ(x).
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn jn<V: Lanes>(n: Int<V>, x: V) -> V {
    let (order, a) = (n.to_float().abs(), x.abs());
    let (zeroth, first) = V::Backend::out_of_line(
        #[inline(always)]
        move || (j0(a), j1(a)),
    );
    let ratio = two_over(a);
    let steps = steps(order);

    // Where J falls with the order, only the way down is stable. Any start far enough above turns
    // into a multiple of J: the distance needed grows as the cube root of the order.
    let is_falling = a.lt(steps) & steps.gt(1.0);
    let lead = order.sqrt().fma(Constant(2.0, 3.0), Constant(6.0, 11.0)).round(Rounding::Up);
    let start = Terms::new(is_falling.select(order + lead, order), V::splat(1.0), V::splat(0.0));
    let at_order = start.walk(ratio, V::splat(-1.0), order);

    // The other lanes go up from orders 0 and 1, in the same loop.
    let start = is_falling.choose(at_order, Terms::new(V::splat(1.0), first, zeroth));
    let end = start.walk(ratio, is_falling.select(-1.0, 1.0), is_falling.select(0.0, steps));

    // J₀ and J₁ are never both near a zero, and the greater gives the multiple.
    let (known, found) = zeroth
        .abs()
        .gt(first.abs())
        .choose((zeroth, end.current.value()), (first, end.previous.value()));
    let falling = at_order.current.value() / found * known;
    let y = is_falling.select(falling, end.current.value());
    let y = y.scale_far(is_falling.select(at_order.exponent - end.exponent, end.exponent));
    with_order(n, order, zeroth, y).flip_sign(x.to_bits() & (n << (V::FORMAT.bits - 1)))
}

/// Yₙ(x).
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn yn<V: Lanes>(n: Int<V>, x: V) -> V {
    let order = n.to_float().abs();
    // Y₁ must stay finite to start from.
    let x_for_order = (order.gt(1.0) & x.ge(0.0)).select(x.at_least(TINY), x);
    let (zeroth, first) = V::Backend::out_of_line(
        #[inline(always)]
        move || (y0(x_for_order), y1(x_for_order)),
    );
    let start = Terms::new(V::splat(1.0), first, zeroth);
    let end = start.walk(two_over(x), V::splat(1.0), steps(order));
    let y = end.current.value().scale_far(end.exponent);

    // An error of an ULP could put the overflow on the wrong side of an argument.
    let y = y.lt(-V::FORMAT.max() / 2.0).rare(
        y,
        #[inline(always)]
        || {
            let overflows = x.le(V::lookup(YN_OVERFLOW, (order - 2.0).to_int()));
            overflows.select(-INFINITY, y.at_least(-V::FORMAT.max()))
        },
    );
    with_order(n, order, zeroth, order.eq(1.0).select(first, y))
}

/// The order to walk to: 1, which takes no step, where the result does not come from a walk.
#[inline(always)]
fn steps<V: Lanes>(order: V) -> V {
    order.gt(f64::from(MAX_ORDER)).select(1.0, order.at_least(1.0))
}

/// The function of order `n`, from that of order 0 and, as `y`, that of `order` = |n| ≥ 1.
#[inline(always)]
fn with_order<V: Lanes>(n: Int<V>, order: V, zeroth: V, y: V) -> V {
    let y = order.eq(0.0).select(zeroth, y).flip_sign(n & (n << (V::FORMAT.bits - 1)));
    order.gt(f64::from(MAX_ORDER)).select(NAN, y)
}

/// 2/a, for `a` kept where the steps neither overflow nor underflow.
#[inline(always)]
fn two_over<V: Lanes>(a: V) -> Double<V> {
    let a = a.at_least(TINY).at_most(HUGE);
    let hi = V::splat(2.0) / a;
    Double::new(hi, (-hi).fma(a, 2.0) * (hi * 0.5))
}

/// Two neighbouring terms of a solution, in units of 2^`exponent`. `current` is that of `order`.
#[derive(Clone, Copy)]
struct Terms<V> {
    order: V,
    current: Double<V>,
    previous: Double<V>,
    exponent: V,
}

impl<V: Lanes> Terms<V> {
    #[inline(always)]
    fn new(order: V, current: V, previous: V) -> Self {
        let zero = V::splat(0.0);
        let (current, previous) = (Double::new(current, zero), Double::new(previous, zero));
        Self { order, current, previous, exponent: zero }.rescaled()
    }

    /// Steps by `direction`, which is ±1, to the order `goal`. `ratio` is 2/x.
    #[inline(always)]
    fn walk(self, ratio: Double<V>, direction: V, goal: V) -> Self {
        V::Backend::out_of_line(
            #[inline(always)]
            move || {
                V::repeat(
                    MAX_ORDER,
                    self,
                    #[inline(always)]
                    |terms| terms.order.ne(goal),
                    #[inline(always)]
                    |terms| terms.step(ratio, direction),
                )
            },
        )
    }

    #[inline(always)]
    fn step(self, ratio: Double<V>, direction: V) -> Self {
        let factor = ratio.times(self.order);
        let product = self.current.times(factor.hi);
        let next = Double::sum(product.hi, -self.previous.hi);
        let lo = next.lo + (factor.lo.fma(self.current.hi, product.lo) - self.previous.lo);
        let (order, current) = (self.order + direction, Double::new(next.hi, lo));
        Self { order, current, previous: self.current, ..self }.rescaled()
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

//! J and Y of any order, by the recurrence.
//!
//! Up to [`LOW_ORDERS_END`] it starts from `j0` and `j1`, or `y0` and `y1`, and has their errors. The
//! higher orders take a cold path, whose start is in double words.

use super::first_orders::{j0, j1, y0, y1};
use super::hankel::{HANKEL_LEAST, two_orders};
use super::recurrence::{TINY, Terms, first_kind, second_kind};
use crate::functions::coefficients::yn::{YN_HIGH_OVERFLOW, YN_OVERFLOW};
use crate::functions::support::double_word::exactly;
use crate::functions::support::*;
use crate::lanes::Table;

/// The last order of the ordinary path. [`YN_OVERFLOW`] must reach as far.
const LOW_ORDERS_END: u32 = 256;
/// The last order that is walked to, which bounds the time of a call.
const MAX_ORDER: u32 = 1 << 17;
/// From this order on, J rounds to 0 and Y to -∞ for x up to half the order.
const STEEP_ORDER: f64 = 2048.0;

/// Jₙ(x).
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn jn<V: Lanes>(n: Int<V>, x: V) -> V {
    let (order, a) = (n.to_float().abs(), x.abs());
    let (zeroth, first) = V::Backend::out_of_line(
        #[inline(always)]
        move || (j0(a), j1(a)),
    );
    let start = Terms::new(V::splat(1.0), exactly(first), exactly(zeroth));
    let y = first_kind::<V, LOW_ORDERS_END>(start, a, low_goal(order));
    let y = with_high_orders::<V, false>(y, [order, a, zeroth, first]);
    with_order(n, order, zeroth, y).flip_sign(x.to_bits() & (n << (V::FORMAT.bits - 1)))
}

/// Yₙ(x).
/// Bound: `catalog/bessel.rs`.
#[inline(always)]
pub(crate) fn yn<V: Lanes>(n: Int<V>, x: V) -> V {
    let order = n.to_float().abs();
    // Y₁ must stay finite to start from.
    let x = (order.gt(1.0) & x.ge(0.0)).select(x.at_least(TINY), x);
    let (zeroth, first) = V::Backend::out_of_line(
        #[inline(always)]
        move || (y0(x), y1(x)),
    );
    let start = Terms::new(V::splat(1.0), exactly(first), exactly(zeroth));
    let y = second_kind::<V, LOW_ORDERS_END>(start, x, low_goal(order));
    let y = settle_overflow(y, x, YN_OVERFLOW, order - 2.0);
    let y = with_high_orders::<V, true>(y, [order, x, zeroth, first]);
    with_order(n, order, zeroth, order.eq(1.0).select(first, y))
}

/// `y`, made infinite exactly where x is at most `thresholds[index]`, if there is such an entry. An
/// error of an ULP could put the overflow on the wrong side of an argument.
#[inline(always)]
fn settle_overflow<V: Lanes>(y: V, x: V, thresholds: Table, index: V) -> V {
    (y.lt(-V::FORMAT.max() / 2.0) & index.lt(thresholds.1.len() as f64)).rare(
        y,
        #[inline(always)]
        || {
            let overflows = x.le(V::lookup(thresholds, index.to_int()));
            overflows.select(-INFINITY, y.at_least(-V::FORMAT.max()))
        },
    )
}

/// The order to walk to: 1, which takes no step, where the result does not come from this walk.
#[inline(always)]
fn low_goal<V: Lanes>(order: V) -> V {
    order.gt(f64::from(LOW_ORDERS_END)).select(1.0, order.at_least(1.0))
}

/// The function of order `n`, from that of order 0 and, as `y`, that of `order` = |n| ≥ 1.
#[inline(always)]
fn with_order<V: Lanes>(n: Int<V>, order: V, zeroth: V, y: V) -> V {
    order.eq(0.0).select(zeroth, y).flip_sign(n & (n << (V::FORMAT.bits - 1)))
}

/// The function where the order is high, and `y` elsewhere.
#[inline(always)]
fn with_high_orders<V: Lanes, const IS_Y: bool>(y: V, args: [V; 4]) -> V {
    let [order, a, _, first] = args;
    let is_high = order.gt(f64::from(LOW_ORDERS_END));
    is_high.rare(
        y,
        #[inline(always)]
        || {
            // For other arguments all orders have the same zero or NaN.
            let is_regular = a.ge(0.0) & a.lt(INFINITY);
            let is_out_of_range = order.ge(STEEP_ORDER) & a.le(order * 0.5);
            let limit = is_out_of_range.select(if IS_Y { -INFINITY } else { 0.0 }, NAN);
            let walks = is_high & order.le(f64::from(MAX_ORDER)) & is_regular & !is_out_of_range;
            walks.cold_call::<HighOrder<IS_Y>, _>(is_regular.select(limit, first), args)
        },
    )
}

struct HighOrder<const IS_Y: bool>;

impl<const IS_Y: bool> ColdPath<4> for HighOrder<IS_Y> {
    const NAME: &str = if IS_Y { "yn_high_order" } else { "jn_high_order" };

    #[inline(always)]
    fn eval<V: Lanes>([order, a, zeroth, first]: [V; 4]) -> V {
        // Far enough out, the expansion gives the order itself.
        let below = a.ge(order * order).select(order - 1.0, 0.0);
        let [previous, current] = a.ge(HANKEL_LEAST).branch(
            [exactly(zeroth), exactly(first)],
            #[inline(always)]
            || two_orders(below, a, IS_Y),
        );
        let start = Terms::new(below + 1.0, current, previous);
        if IS_Y {
            let y = second_kind::<V, MAX_ORDER>(start, a, order);
            // Only an `f64` is still finite where the start has a single word.
            let index = order - f64::from(LOW_ORDERS_END + 1);
            if V::IS_F32 { y } else { settle_overflow(y, a, YN_HIGH_OVERFLOW, index) }
        } else {
            first_kind::<V, MAX_ORDER>(start, a, order)
        }
    }
}

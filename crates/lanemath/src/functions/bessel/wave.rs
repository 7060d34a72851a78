//! J and Y of orders 0 and 1 from 2 on: a modulus times the sine of a phase.
//!
//! The phase is x - (2n + 1)·π/4 + c/x + P(1/x)/x³. Only the last term and the low word of the multiple
//! of π/4 are rounded, so only a sine that is hardly larger than those needs another method.

use core::f64::consts::FRAC_PI_4;

use super::zeros::{LISTED_ZEROS_END, near_listed_zero, sine_near_far_zero};
use crate::functions::coefficients::bessel::{
    MODULUS0_POLY, MODULUS1_POLY, PHASE0_POLY, PHASE1_POLY, TWO_OVER_PI_HI,
};
use crate::functions::coefficients::trigonometric::{HALF_PI_HI, HALF_PI_LO};
use crate::functions::support::*;
use crate::functions::trigonometric::reduction::reduce;
use crate::functions::trigonometric::sin_cos::sin_in_quadrant;
use crate::lanes::Table;

/// Above this, the quadrant cannot be had from one product, and the polynomials no longer count.
pub(crate) const HUGE_PHASE: Constant = Constant(65_536.0, power_of_two(36));
/// The zeros below this are the callers' concern.
const FIRST_ZEROS_END: f64 = 3.0;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    J = 0,
    Y = 1,
}

#[derive(Clone, Copy)]
pub(super) enum Order {
    Zero = 0,
    One = 1,
}

/// The function of this kind and order, for a ≥ 2.
#[inline(always)]
pub(super) fn wave<V: Lanes>(a: V, kind: Kind, order: Order) -> V {
    let (modulus, phase, c) = match order {
        Order::Zero => (MODULUS0_POLY, PHASE0_POLY, -0.125),
        Order::One => (MODULUS1_POLY, PHASE1_POLY, 0.375),
    };
    let t = a.recip();
    let (v, square, shift) = (t - 0.25, t * t, t * c);
    // What `shift` lacks of c/a joins the polynomial.
    let tail = square.fma(in_two_halves(v, phase), (-shift).fma(a, c));
    let modulus = t.fma(TWO_OVER_PI_HI, t * in_two_halves(v, modulus)).sqrt();

    let n = Nearest::to_product(t.fma(c, a - FRAC_PI_4), TWO_OVER_PI_HI);
    let multiple = n.value + 0.5;
    // Exact: below 1, and a multiple of the ULP of 1/2.
    let rest = multiple.fma(-HALF_PI_HI, a);
    let leading = Double::ordered_sum(rest, shift);
    let small = t.fma(tail, multiple.fma(-HALF_PI_LO, leading.lo));
    let quarter_turns = 1 - kind as i64 - order as i64;
    let sine = sin_in_quadrant(n.low_bits + quarter_turns, Double::ordered_sum(leading.hi, small));
    // The angle errs by less than a unit roundoff times this.
    let doubt = square.fma(0.375, a * V::FORMAT.epsilon());

    let is_huge = a.gt(HUGE_PHASE);
    ((sine.abs().lt(doubt) & a.gt(FIRST_ZEROS_END)) | is_huge).rare(
        modulus * sine,
        #[inline(always)]
        || {
            let (modulus, sine, doubt) = is_huge.branch(
                (modulus, sine, doubt),
                #[inline(always)]
                || huge(a, shift, quarter_turns),
            );
            let is_near_zero = sine.abs().lt(doubt) & a.gt(FIRST_ZEROS_END);
            let is_listed = a.le(LISTED_ZEROS_END);
            let sine = sine_near_far_zero(is_near_zero & !is_listed, sine, a, order, quarter_turns);
            near_listed_zero(is_near_zero & is_listed, modulus * sine, a, kind, order)
        },
    )
}

/// The polynomial. In `f64` it is so long that two chains of steps would leave a CPU waiting.
#[inline(always)]
fn in_two_halves<V: Lanes>(v: V, coefficients: Table) -> V {
    if V::IS_F32 {
        v.polynomial(coefficients)
    } else {
        let (low, high) = coefficients.1.split_at(16);
        let fourth = (v * v) * (v * v);
        let power = (fourth * fourth) * (fourth * fourth);
        power.fma(v.in_two_chains(Table(&[], high)), v.in_two_chains(Table(&[], low)))
    }
}

/// The modulus, the sine and the doubt above [`HUGE_PHASE`].
#[inline(always)]
fn huge<V: Lanes>(a: V, shift: V, quarter_turns: i64) -> (V, V, V) {
    // The factor 16 keeps the square of the modulus normal.
    let modulus = (V::splat(TWO_OVER_PI_HI) * 16.0 / a).sqrt() * 0.25;

    // π/4 is taken off, or added at the price of a quarter turn, whichever leaves less.
    let (n, r) = reduce(a);
    let is_behind = r.hi.lt(0.0);
    let half = is_behind.select(0.5, -0.5);
    let leading = Double::ordered_sum(half * HALF_PI_HI, r.hi);
    let angle = Double::sum(leading.hi, half.fma(HALF_PI_LO, r.lo + leading.lo) + shift);
    let n = n + is_behind.choose(Int::splat(quarter_turns - 1), Int::splat(quarter_turns));
    // At ∞ the modulus is 0, and any positive sine will do.
    let sine = a.eq(INFINITY).select(1.0, sin_in_quadrant(n, angle));
    (modulus, sine, V::splat(power_of_two(-15)))
}

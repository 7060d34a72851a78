//! J and Y of orders 0 and 1 from 2 on: a modulus times the sine of a phase.
//!
//! The phase is x - (2n + 1)·π/4 + c/x + P(1/x)/x³. Only the last term and the low word of the multiple
//! of π/4 are rounded, so only a sine that is hardly larger than those needs another method.

use core::f64::consts::{FRAC_1_PI, FRAC_PI_4, PI};

use super::zeros::{LISTED_ZEROS_END, near_listed_zero, sine_near_far_zero};
use crate::functions::coefficients::bessel::{
    HALF_TURN_SINE_POLY, MODULUS0_POLY, MODULUS1_POLY, PHASE0_POLY, PHASE1_POLY, SHORT_PI_HI,
    SHORT_PI_LO, TWO_OVER_PI_HI,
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

/// One of the four functions.
#[derive(Clone, Copy)]
pub(super) struct Wave {
    /// 0 or 1.
    pub(super) order: u8,
    pub(super) is_y: bool,
}

impl Wave {
    /// The function at a ≥ 2.
    #[inline(always)]
    pub(super) fn at<V: Lanes>(self, a: V) -> V {
        let (modulus, phase) = match self.order {
            0 => (MODULUS0_POLY, PHASE0_POLY),
            _ => (MODULUS1_POLY, PHASE1_POLY),
        };
        let (t, c) = (a.moderate_recip(), self.shift_times_a());
        let (v, shift) = (t - 0.25, t * c);
        // What `shift` lacks of c/a joins the polynomial.
        let tail = (t * t).fma(in_short_chains(v, phase), (-shift).fma(a, c));
        let modulus = t.fma(TWO_OVER_PI_HI, t * in_short_chains(v, modulus)).sqrt();

        let phase = Phase { a, t, shift, tail };
        let turns = self.quarter_turns();
        let sine = if V::IS_F32 { phase.sine_by_half_turns(turns) } else { phase.sine(turns) };

        (is_in_doubt(a, sine) | a.gt(HUGE_PHASE)).rare(
            modulus * sine,
            #[inline(always)]
            || {
                V::Backend::out_of_line(
                    #[inline(always)]
                    move || self.with_care(a, modulus, sine),
                )
            },
        )
    }

    /// The function is the modulus times the sine of a + c/a + … - π/4 and so many quarter turns.
    #[inline(always)]
    pub(super) fn quarter_turns(self) -> i64 {
        1 - i64::from(self.order) - i64::from(self.is_y)
    }

    /// The c of the phase.
    #[inline(always)]
    fn shift_times_a(self) -> f64 {
        (4.0 * f64::from(self.order) - 1.0) / 8.0
    }

    /// The function for a huge a or next to a zero, given what the ordinary path has found.
    #[inline(always)]
    fn with_care<V: Lanes>(self, a: V, modulus: V, sine: V) -> V {
        let (modulus, sine, is_near_zero) = a.gt(HUGE_PHASE).branch(
            (modulus, sine, is_in_doubt(a, sine)),
            #[inline(always)]
            || {
                // The factor 16 keeps the square of the modulus normal.
                let modulus = (V::splat(TWO_OVER_PI_HI) * 16.0 / a).sqrt() * 0.25;
                // At ∞ that is 0, and any positive sine will do.
                let sine = a.eq(INFINITY).select(1.0, self.sine_of_huge(a));
                (modulus, sine, sine.abs().lt(power_of_two(-15)))
            },
        );
        let is_listed = a.le(LISTED_ZEROS_END);
        let sine = sine_near_far_zero(self, is_near_zero & !is_listed, a, sine);
        near_listed_zero(self, is_near_zero & is_listed, a, modulus * sine)
    }

    #[inline(always)]
    fn sine_of_huge<V: Lanes>(self, a: V) -> V {
        // π/4 is taken off, or added at the price of a quarter turn, whichever leaves less.
        let (n, r) = reduce(a);
        let is_behind = r.hi.lt(0.0);
        let half = is_behind.select(0.5, -0.5);
        let leading = Double::ordered_sum(half * HALF_PI_HI, r.hi);
        let shift = V::splat(self.shift_times_a()) / a.at_most(power_of_two(100));
        let angle = Double::sum(leading.hi, half.fma(HALF_PI_LO, r.lo + leading.lo) + shift);
        let turns = Int::splat(self.quarter_turns());
        sin_in_quadrant(n + is_behind.choose(turns - 1, turns), angle)
    }
}

/// a + `shift` + t·`tail` - π/4.
#[derive(Clone, Copy)]
struct Phase<V> {
    a: V,
    t: V,
    shift: V,
    tail: V,
}

impl<V: Lanes> Phase<V> {
    /// Its sine, so many quarter turns on.
    #[inline(always)]
    fn sine(self, quarter_turns: i64) -> V {
        let n = Nearest::to_product(self.a - FRAC_PI_4 + self.shift, TWO_OVER_PI_HI);
        let angle = self.less(n.value + 0.5, [HALF_PI_HI, HALF_PI_LO]);
        sin_in_quadrant(n.low_bits + quarter_turns, angle.normalized())
    }

    /// [`sine`](Self::sine) by one polynomial. Its further rounding errors could add up to more than
    /// the bound, so it is for `f32`, where every argument can be tried.
    #[inline(always)]
    fn sine_by_half_turns(self, quarter_turns: i64) -> V {
        let offset = 0.25 - 0.5 * quarter_turns as f64;
        let n = Nearest::to_product(self.a - offset * PI + self.shift, FRAC_1_PI);
        let r = self.less(n.value + offset, [SHORT_PI_HI, SHORT_PI_LO]).value();
        let z = r * r;
        let sine = (r * z).fma(z.polynomial(HALF_TURN_SINE_POLY), r);
        sine.flip_sign(n.low_bits << (V::FORMAT.bits - 1))
    }

    /// The phase with `multiple`·(`high` + `low`) in the place of π/4, where that is the nearest such.
    #[inline(always)]
    fn less(self, multiple: V, [high, low]: [Constant; 2]) -> Double<V> {
        // The difference is so small, and so coarse, that it is exact.
        let leading = Double::ordered_sum(multiple.fma(-high, self.a), self.shift);
        Double::new(leading.hi, self.t.fma(self.tail, multiple.fma(-low, leading.lo)))
    }
}

/// Where the ordinary path's angle may err by more than a unit roundoff of the sine.
#[inline(always)]
fn is_in_doubt<V: Lanes>(a: V, sine: V) -> Mask<V> {
    let t = a.moderate_recip();
    sine.abs().lt((t * t).fma(0.375, a * V::FORMAT.epsilon())) & a.gt(FIRST_ZEROS_END)
}

/// The polynomial, in two chains of steps or in four. Longer ones would leave a CPU waiting.
#[inline(always)]
fn in_short_chains<V: Lanes>(v: V, coefficients: Table) -> V {
    if V::IS_F32 {
        v.in_two_chains(coefficients)
    } else {
        let (low, high) = coefficients.1.split_at(16);
        let fourth = (v * v) * (v * v);
        let power = (fourth * fourth) * (fourth * fourth);
        power.fma(v.in_two_chains(Table(&[], high)), v.in_two_chains(Table(&[], low)))
    }
}

//! J and Y of orders 0 and 1 next to their zeros from 3 on.

use core::f64::consts::FRAC_1_PI;

use super::hankel::reduce_phase;
use super::wave::Wave;
use crate::functions::coefficients::bessel_zeros::{SLOPES, ZEROS_HI, ZEROS_LO};
use crate::functions::support::double_word::{add, divide, exactly, multiply};
use crate::functions::support::*;
use crate::functions::trigonometric::sin_cos::sin_in_quadrant;

/// The tables have each function's zeros up to here.
pub(crate) const LISTED_ZEROS_END: Constant = Constant(100.0, 100.0);

/// The function in the lanes of `mask`, where `a` is within 0.03 of a listed zero, and else `y`.
#[inline(always)]
pub(super) fn near_listed_zero<V: Lanes>(wave: Wave, mask: Mask<V>, a: V, y: V) -> V {
    let (kind, order) = (f64::from(wave.is_y), f64::from(wave.order));
    // Zero number k is near (k + 3/4 + order/2 - kind/2)·π.
    let offset = 64.0 * kind + 32.0 * order - (0.75 + (order - kind) / 2.0);
    mask.cold_call::<AroundZero, _>(y, [a, V::splat(order), V::splat(offset)])
}

/// Taylor's series around the zero z, whose terms follow from Bessel's equation.
struct AroundZero;

impl ColdPath<3> for AroundZero {
    const NAME: &str = "bessel_listed_zero";
    const IS_INLINED_ON_GPUS: bool = true;

    #[inline(always)]
    fn eval<V: Lanes>([a, order, offset]: [V; 3]) -> V {
        let index = Nearest::to_product(a.fma(FRAC_1_PI, offset), 1.0).low_bits;
        let zero = Double::new(V::lookup(ZEROS_HI, index), V::lookup(ZEROS_LO, index));
        let head = a - zero.hi;
        let d = head - zero.lo;
        let (h, square) = (d / zero.hi, d * d);

        // The terms of degrees k - 2 to k + 1, as multiples of the linear one.
        let mut terms = [V::splat(0.0), V::splat(0.0), V::splat(0.0), V::splat(1.0)];
        let mut sum = V::splat(0.0);
        for k in 0..if V::IS_F32 { 3 } else { 7 } {
            let (k, [first, second, third, last]) = (f64::from(k), terms);
            let of_two = first.fma(h, second + second) * (square * h);
            let of_three = third.fma((h * h).fma(-order + k * k, square), of_two);
            let next = last.fma(h * ((k + 1.0) * (2.0 * k + 1.0)), of_three);
            terms = [second, third, last, next * (-1.0 / ((k + 1.0) * (k + 2.0)))];
            sum = sum + terms[3];
        }
        let slope = V::lookup(SLOPES, index);
        slope.fma(head, slope * d.fma(sum, -zero.lo))
    }
}

/// The sine of the phase in the lanes of `mask`, which are past the listed zeros, and else `sine`.
///
/// An `f64` can lie too near a zero for double words, so there it stays, and the bound says so.
#[inline(always)]
pub(super) fn sine_near_far_zero<V: Lanes>(wave: Wave, mask: Mask<V>, a: V, sine: V) -> V {
    if V::IS_F32 {
        let args = [a, V::splat(f64::from(wave.order)), V::splat(wave.quarter_turns() as f64)];
        mask.cold_call::<PrecisePhase, _>(sine, args)
    } else {
        sine
    }
}

/// The phase by its asymptotic series, to about 2⁻⁵³.
struct PrecisePhase;

impl ColdPath<3> for PrecisePhase {
    const NAME: &str = "bessel_far_zero";
    const IS_INLINED_ON_GPUS: bool = true;

    #[inline(always)]
    fn eval<V: Lanes>([a, order, quarter_turns]: [V; 3]) -> V {
        // The series is (c₁ + c₃·z + c₅·z² + c₇·z³)/(384·a) with z = 1/a².
        let is_zeroth = order.eq(0.0);
        let (c1, c3) = (is_zeroth.select(-48.0, 144.0), is_zeroth.select(25.0, -63.0));
        let (c5, c7) = (is_zeroth.select(-80.475, 142.425), is_zeroth.select(629.02, -909.85));
        // The limit keeps t normal, and only applies where it no longer counts.
        let t = divide(exactly(1.0), a.at_most(power_of_two(64)));
        let z = multiply(t, t);
        let cubic = Double::ordered_fma(z.hi, z.hi.fma(c7, c5), c3);
        let shift = divide(multiply(t, add(exactly(c1), multiply(z, cubic))), V::splat(384.0));
        let (n, r) = reduce_phase(a);
        sin_in_quadrant(n + quarter_turns.to_int(), add(r, shift))
    }
}

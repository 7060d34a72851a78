//! Turning a point back by the nearest multiple of π/4 takes only sums, and leaves a slope of at most
//! 1/2 for the polynomial.

use super::half_turns::in_half_turns;
use crate::functions::coefficients::inverse_trigonometric::{
    ATAN_POLY, QUARTER_PI_HI, QUARTER_PI_LO,
};
use crate::functions::support::*;

/// From this slope to [`ATAN_STEEP`], the difference of the coordinates is exact.
pub(crate) const ATAN_NEAR_DIAGONAL: Constant = Constant(0.5, 0.5);
/// From this slope on, the angle is measured from the y axis.
pub(crate) const ATAN_STEEP: Constant = Constant(2.0, 2.0);
/// From here on atan rounds to π/2.
pub(crate) const ATAN_SATURATION: Constant = Constant(1_073_741_824.0, power_of_two(60));

/// Below this coordinate, the remainder of the quotient may underflow.
const TINY: Constant = Constant(power_of_two(-100) as f32, power_of_two(-960));
/// Above this coordinate, the divisor's inverse may be subnormal.
const HUGE: Constant = Constant(power_of_two(124) as f32, power_of_two(1020));
/// A factor that lifts any subnormal number above [`TINY`].
const LIFT: Constant = Constant(power_of_two(60) as f32, power_of_two(500));

/// The arctangent.
/// Bound: `catalog/inverse_trigonometric.rs`.
#[inline(always)]
pub(crate) fn atan<V: Lanes>(x: V) -> V {
    Angle::of_slope(x.abs()).radians().copysign(x)
}

/// atan(x)/π.
/// Bound: `catalog/inverse_trigonometric.rs`.
#[inline(always)]
pub(crate) fn atanpi<V: Lanes>(x: V) -> V {
    Angle::of_slope(x.abs()).half_turns().copysign(x)
}

/// The angle of the point (x, y).
/// Bound: `catalog/inverse_trigonometric.rs`.
#[inline(always)]
pub(crate) fn atan2<V: Lanes>(y: V, x: V) -> V {
    Angle::of_point(x, y).radians().copysign(y)
}

/// atan2(y, x)/π.
/// Bound: `catalog/inverse_trigonometric.rs`.
#[inline(always)]
pub(crate) fn atan2pi<V: Lanes>(y: V, x: V) -> V {
    Angle::of_point(x, y).half_turns().copysign(y)
}

/// octants·π/4 + atan(rise/run), where |rise/run| ≤ 1/2.
#[derive(Clone, Copy)]
struct Angle<V> {
    octants: V,
    rise: V,
    run: Double<V>,
}

impl<V: Lanes> Angle<V> {
    /// The angle of a slope that is not negative.
    #[inline(always)]
    fn of_slope(slope: V) -> Self {
        let slope = slope.at_most(ATAN_SATURATION);
        // The point (1, slope) is turned back by the angle of (along, up).
        let up = slope.gt(ATAN_NEAR_DIAGONAL).select(1.0, 0.0);
        let along = slope.lt(ATAN_STEEP).select(1.0, 0.0);
        Self {
            octants: up - along + 1.0,
            rise: along.fma(slope, -up),
            run: Double::ordered_fma(up, slope, along),
        }
    }

    /// The angle of (x, y), or its negative.
    #[inline(always)]
    fn of_point(x: V, y: V) -> Self {
        let is_steep = y.abs().gt(x.abs());
        let (less, more) = is_steep.choose((x.abs(), y.abs()), (y.abs(), x.abs()));
        let (less, more) = (less.lt(TINY) | more.gt(HUGE)).rare(
            (less, more),
            #[inline(always)]
            || rescale(less, more),
        );
        // With θ = atan(less/more), the angle is ±θ, ±(θ - π/2), ±(θ + π/2) or ±(θ - π).
        let two = V::splat(2.0).copysign(x);
        let diagonal = (less + less).gt(more).select(1.0, 0.0);
        Self {
            octants: diagonal + is_steep.select(-two, two - 2.0),
            rise: (-diagonal).fma(more, less),
            run: Double::ordered_fma(diagonal, less, more),
        }
    }

    #[inline(always)]
    fn radians(self) -> V {
        let base = self.octants * QUARTER_PI_HI;
        let inverse = self.run.hi.moderate_recip();
        let leading = self.rise.fma(inverse, base);
        // Taking the slope back out of the sum leaves the sum's rounding error to the remainder.
        leading + self.octants.fma(QUARTER_PI_LO, self.excess_over(leading - base, inverse))
    }

    #[inline(always)]
    fn half_turns(self) -> V {
        let inverse = self.run.hi.moderate_recip();
        let t = self.rise * inverse;
        in_half_turns(self.octants, 0.25, Double::new(t, self.excess_over(t, inverse)))
    }

    /// atan(rise/run) - t, for t next to rise/run and `inverse` next to 1/run.
    #[inline(always)]
    fn excess_over(self, t: V, inverse: V) -> V {
        let error = (-t).fma(self.run.lo, (-t).fma(self.run.hi, self.rise)) * inverse;
        // The error counts with the slope of atan, about 1 - t².
        let z = t * t;
        z.fma(t.fma(z.long_polynomial(ATAN_POLY), -error), error)
    }
}

/// Two magnitudes with the same angle, that are safe to divide. A NaN stays.
#[inline(always)]
fn rescale<V: Lanes>(less: V, more: V) -> (V, V) {
    // Where a tiny `less` is not lifted, the quotient rounds to zero anyway.
    let factor = more.lt(LIFT).select(LIFT, 0.0625);
    let limit = less.eq(INFINITY).select(1.0, less * 0.0);
    (more.eq(0.0) | more.eq(INFINITY))
        .choose((limit, V::splat(1.0)), (less * factor, more * factor))
}

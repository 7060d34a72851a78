//! The arcsine is a series up to ½, and that of half the angle beyond. The arctangent turns a point
//! back by the nearest of 16 angles.

use core::f64::consts;

use super::cold::narrow_by_side;
use super::estimate::{Estimate, Limits, TINY, linear_near_zero, no_limits};
use super::roots::square_root;
use super::trigonometric::PI_WORDS;
use super::words::{constant, lookup, ordered_sum, plus_product, quotient, series};
use crate::functions::coefficients::correct_f32::{
    ASIN_SERIES, ATAN_TAIL, INVERSE_PI, SHORT_ANGLES, SHORT_HALF_PI,
};
use crate::functions::support::*;
use crate::lanes::internal::widen;

#[inline(always)]
pub(super) fn asin<V: Lanes>(x: V) -> Estimate<V> {
    let a = x.abs();
    arc(a, a, a.gt(0.5).select(-0.5, 0.0)).with_sign_of(x)
}

#[inline(always)]
pub(super) fn acos<V: Lanes>(x: V) -> Estimate<V> {
    let half_turns = x.gt(0.5).select(0.0, x.lt(-0.5).select(-1.0, -0.5));
    arc(x, x.abs(), half_turns).with_sign_of(V::splat(1.0))
}

#[inline(always)]
pub(super) fn atan<V: Lanes>(x: V) -> Estimate<V> {
    // From 2⁴⁰ on the angle rounds to π/2.
    let a = x.abs().at_most(power_of_two(40));
    angle(a.at_most(1.0), a.at_least(1.0), a.gt(1.0).select(-1.0, 0.0)).with_sign_of(x)
}

#[inline(always)]
pub(super) fn asinpi<V: Lanes>(x: V) -> Estimate<V> {
    asin(x).times(INVERSE_PI).unless(x.abs().lt(TINY))
}

#[inline(always)]
pub(super) fn acospi<V: Lanes>(x: V) -> Estimate<V> {
    acos(x).times(INVERSE_PI)
}

#[inline(always)]
pub(super) fn atanpi<V: Lanes>(x: V) -> Estimate<V> {
    atan(x).times(INVERSE_PI).unless(x.abs().lt(TINY))
}

#[inline(always)]
pub(super) fn arc_limits<V: Lanes>(x: V) -> Limits<V> {
    (x.abs().gt(1.0), V::splat(NAN))
}

#[inline(always)]
pub(super) fn asinpi_limits<V: Lanes>(x: V) -> Limits<V> {
    linear_near_zero(x, consts::FRAC_1_PI, arc_limits(x))
}

#[inline(always)]
pub(super) fn atanpi_limits<V: Lanes>(x: V) -> Limits<V> {
    linear_near_zero(x, consts::FRAC_1_PI, no_limits(x))
}

/// `half_turns`·π, plus asin x where a = |x| is at most ½, and acos a beyond.
#[inline(always)]
fn arc<V: Lanes>(x: V, a: V, half_turns: V) -> Estimate<V> {
    // acos a = 2·asin √z for z = (1 - a)/2, which is exact.
    let z = a.fma(-0.5, 0.5);
    let zero = V::splat(0.0);
    let (z, factor) = a.gt(0.5).choose(
        (Double::new(z, zero), square_root::<V, 1>(z * 4.0)),
        (Double::product(a, a), Double::new(x, zero)),
    );
    let [hi, lo] = PI_WORDS;
    let base = Double::new(half_turns * constant::<V>(hi), half_turns * constant::<V>(lo));
    Estimate::new(plus_product(base, factor, series(z, &ASIN_SERIES, 5)), 37).unless(a.gt(1.0))
}

/// `quarter_turns`·π/2 + atan(`less`/`more`), for 0 ≤ `less` ≤ `more` and an integer from -2 to 1.
// Besides what the steps state, each error is a rounding of a `lo` near 2⁻²³, or of the table's. Those
// come to 2^-44.5 where the angle is at least 2⁻⁵, and to u²·t where it is t. So the error is under
// 2^-39.5 of the angle, plus 1.8u·|t|³. The test allows for 2⁻³⁸ and 4u.
#[inline(always)]
fn angle<V: Lanes>(less: V, more: V, quarter_turns: V) -> Estimate<V> {
    // The slope c is a multiple of 1/16. The first factor makes sure that the quotient is too low.
    let shifter = V::SHIFTER / 16.0;
    let shifted = rough_quotient(less, more).fma(63.0 / 64.0, shifter);
    let shifted = shifted.at_most(shifter + 15.0 / 16.0);
    let (c, index) = (shifted - shifter, shifted.to_bits());
    // So the dividend is exact: at most `less`, and where c is not 0 at most `more`/16. t is within
    // 20u², and |t| below 0.04.
    let t = quotient((-c).fma(more, less), Double::ordered_fma(c, less, more));

    // The first word is exact: a multiple of 2⁻²², and below 4.
    let base = Double::new(
        quarter_turns.fma(constant::<V>(SHORT_HALF_PI[0]), lookup(&SHORT_ANGLES[0], index)),
        quarter_turns.fma(constant::<V>(SHORT_HALF_PI[1]), lookup(&SHORT_ANGLES[1], index)),
    );
    let sum = ordered_sum(base, t);
    // In units of u·|t|³: the fit errs by 0.2 and the polynomial's rounding by 0.25. The roundings of z,
    // the two FMAs and the test are 1/3 each. `t.lo` counts with the slope of atan, about 1 - z.
    let z = t.hi * t.hi;
    let value = Double::new(sum.hi, z.fma(t.hi.fma(z.polynomial(ATAN_TAIL), -t.lo), sum.lo));
    Estimate::new(value, 38).sized((z * t.hi).abs().fma(power_of_two(16), sum.hi.abs()))
}

/// The angle of the point (x, y).
#[inline(always)]
pub(crate) fn atan2<V: Lanes>(y: V, x: V) -> V {
    atan2_estimate(y, x).rounded::<Atan2, _>(
        [y, x],
        #[inline(always)]
        || {
            let (less, more, quarter_turns) = octant(y, x);
            let is_on_axis = (less.eq(0.0) | more.eq(INFINITY)) & less.le(more) & less.lt(INFINITY);
            (is_on_axis, (quarter_turns * consts::FRAC_PI_2).copysign(y))
        },
    )
}

#[inline(always)]
pub(super) fn atan2_estimate<V: Lanes>(y: V, x: V) -> Estimate<V> {
    let (less, more, quarter_turns) = octant(y, x);
    // Within these bounds no remainder or reciprocal underflows.
    let is_outside = less.lt(more.at_least(1.0) * power_of_two(-90)) | more.gt(power_of_two(120));
    angle(less, more, quarter_turns).with_sign_of(y).unless(is_outside)
}

/// The arguments for which [`angle`] gives the angle of (x, y), or its negative.
#[inline(always)]
fn octant<V: Lanes>(y: V, x: V) -> (V, V, V) {
    let one = V::splat(1.0).copysign(x);
    y.abs().gt(x.abs()).choose((x.abs(), y.abs(), -one), (y.abs(), x.abs(), one - 1.0))
}

struct Atan2;

impl ColdPath<2> for Atan2 {
    const NAME: &str = "widened_atan2";

    #[inline(always)]
    fn eval<V: Lanes>([y, x]: [V; 2]) -> V {
        let (height, x) = (widen(y.abs()), widen(x));
        let magnitude: V = narrow_by_side(
            crate::atan2(height, x),
            #[inline(always)]
            |tie| height_after_turning_back(height, x, tie),
        );
        magnitude.copysign(y)
    }
}

/// 53!·(y·cos m - x·sin m), in `f64` lanes that hold `f32` coordinates and an angle m of 25 bits up to π.
///
/// Its sign is right if the point's angle is a relative 2⁻¹²⁵ or more from m, or if y = x·m.
// It is the sum over even k of (-m²)^(k/2)·((k + 1)·y - x·m)·53!/(k + 1)!, where m² and the middle
// factor are exact. The terms left out are below 2⁻¹⁴⁸ of the point's length. Those kept add up to under
// 23 times it, or for a small m to about 2y, and 27 steps in triple words err by under 2⁻¹³⁴ of that.
// Where y = x·m, as for a tiny angle that is nearly a subnormal tie, the first term is exactly 0.
#[inline(always)]
fn height_after_turning_back<W: Lanes>(y: W, x: W, m: W) -> W {
    let (_, _, sum) = W::repeat(
        27,
        (W::splat(52.0), Triple::of(1.0), Triple::of(0.0)),
        #[inline(always)]
        |(k, ..)| k.ge(0.0),
        #[inline(always)]
        |(k, weight, sum)| {
            let factor = Double::sum(k.fma(y, y), -x * m);
            let lower = weight.multiply_add(factor.lo, Triple::of(0.0));
            let sum = sum.multiply_add(-m * m, weight.multiply_add(factor.hi, lower));
            (k - 2.0, weight.multiply_add(k.fma(k, k), Triple::of(0.0)), sum)
        },
    );
    sum.value()
}

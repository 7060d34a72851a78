//! atan(a/b) = atan c + atan r, where c is a multiple of 1/64 and r = (a - c·b)/(b + c·a).
//!
//! a/b is x up to 1, and beyond that 1/x, whose angle is π/2 less that of x. So only r needs a division.

use super::estimate::{Estimate, TINY};
use super::precise::{Precise, U3, cold_path};
use crate::functions::coefficients::correct_f64_angles::{ARC_TANGENTS, ATAN_POLY, HALF_PI};
use crate::functions::support::*;

/// From here on, the angle changes by far less than either path's error.
const SATURATION: f64 = power_of_two(200);

/// The arc tangent.
#[inline(always)]
pub(crate) fn atan<V: Lanes>(x: V) -> V {
    let angle = estimate_atan(x.abs()).candidates().settle::<Atan, _>(
        [x.abs()],
        #[inline(always)]
        || (!x.abs().ge(TINY), x),
    );
    angle.copysign(x)
}

struct Reduced<V: Lanes> {
    index: Int<V>,
    /// -1 for x > 1, and otherwise 0.
    quarter_turns: V,
    /// Both are exact, and their quotient r is at most 0.0129 in magnitude.
    dividend: V,
    divisor: Double<V>,
}

impl<V: Lanes> Reduced<V> {
    #[inline(always)]
    fn of(x: V) -> Self {
        let is_steep = x.gt(1.0);
        let (a, b) = is_steep.choose((V::splat(1.0), x.at_most(SATURATION)), (x, V::splat(1.0)));
        let shifter = V::SHIFTER / 64.0;
        let shifted = rough_quotient(a, b).at_most(63.0 / 64.0) + shifter;
        let c = shifted - shifter;
        Self {
            index: shifted.to_bits(),
            quarter_turns: is_steep.select(-1.0, 0.0),
            // For x > 1 it is below x/128 + 1/64, and a multiple of 1/64 of x's ULP.
            dividend: (-c).fma(b, a),
            divisor: Double::ordered_fma(c, a, b),
        }
    }
}

/// For x ≥ 0. It is negated for x > 1.
// In units of u·|r³|/3 it errs by 0.6 for P's fit, 0.8 for its rounding, and 1 each for z, both
// FMAs and the test. That is 2^-58.4·z, of the 2⁻⁵⁷·z that is allowed. The rest is under 2⁻¹⁰².
#[inline(always)]
pub(super) fn estimate_atan<V: Lanes>(x: V) -> Estimate<V> {
    let Reduced { index, quarter_turns, dividend, divisor } = Reduced::of(x);
    let inverse = divisor.hi.recip();
    let r = dividend * inverse;
    let r_lo = (-r).fma(divisor.lo, (-r).fma(divisor.hi, dividend)) * inverse;
    let z = r * r;

    let sum =
        Double::ordered_sum(quarter_turns.fma(HALF_PI[0], V::lookup(ARC_TANGENTS[0], index)), r);
    let rest = quarter_turns.fma(HALF_PI[1], V::lookup(ARC_TANGENTS[1], index));
    let lo = z.fma(r.fma(z.polynomial(ATAN_POLY), -r_lo), (rest + sum.lo) + r_lo);
    Estimate { value: Double::new(sum.hi, lo), error: z.fma(power_of_two(-57), power_of_two(-100)) }
}

cold_path!(Atan, "correct_atan", precise_atan);

/// For x ≥ 0. It is negated for x > 1.
// In units of u³ times the result, which is at least |r|: 128 for r, 53 for the series and its
// product, 32 for the table, and 24 for each sum.
#[inline(always)]
pub(super) fn precise_atan<V: Lanes>(x: V) -> Precise<V> {
    let Reduced { index, quarter_turns, dividend, divisor } = Reduced::of(x);
    let r = Triple::of(dividend).over(Triple::of_double(divisor));
    // The first term left out is 2⁻¹⁶⁷ of the sum.
    let series = r.times(r).scaled(-1.0).series(
        13,
        #[inline(always)]
        |k| Triple::reciprocal(k.fma(2.0, 1.0)),
    );
    let whole = Triple::lookup(ARC_TANGENTS, index)
        .normalized()
        .plus(Triple::constant(HALF_PI).scaled(quarter_turns));
    Precise::relative(whole.plus(r.times(series)), 512.0 * U3)
}

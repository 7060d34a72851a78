//! xʸ = eᶻ with z = y·log x.

use super::exp::{Expansion, Exponential, Reduced};
use super::log::{estimate_log, precise_log};
use super::precise::Precise;
use crate::functions::support::*;

/// xʸ.
#[inline(always)]
pub(crate) fn pow<V: Lanes>(x: V, y: V) -> V {
    let power = estimate_pow(x.abs(), y);
    let (usual, is_unusual) = power.if_usual();
    (is_unusual | x.lt(0.0)).rare(
        usual,
        #[inline(always)]
        || with_special_cases(x, y, power.anywhere::<Pow, _>([x.abs(), y])),
    )
}

/// Its n is a NaN unless x is positive and finite.
// An error in z is a relative error in the estimate, which is below 2. The product's own 3u²·|z| is
// within what that has to spare.
#[inline(always)]
pub(super) fn estimate_pow<V: Lanes>(x: V, y: V) -> Exponential<V> {
    let log = estimate_log(x);
    let z = log.value.normalized().times(y);
    let mut reduced = Reduced::natural(z.hi);
    reduced.r.lo = reduced.r.lo + z.lo;
    let mut power = reduced.exponential();
    power.estimate.error = y.abs().fma(log.error + log.error, power.estimate.error);
    power
}

/// xʸ, from `magnitude`, which is |x|ʸ where x is finite and not zero, and |x|ʸ is not 1^∞.
#[inline(always)]
pub(in crate::functions::correct) fn with_special_cases<V: Lanes>(x: V, y: V, magnitude: V) -> V {
    let is_limit = (x.eq(0.0) | x.abs().eq(INFINITY)) & !y.is_nan();
    let magnitude = is_limit.select((x.eq(0.0) ^ y.lt(0.0)).select(0.0, INFINITY), magnitude);
    let fraction_of_half = y.fma(0.5, -(y * 0.5).round(Rounding::Nearest)).abs();
    let signed = fraction_of_half.eq(0.5).select(magnitude.copysign(x), magnitude);
    let is_undefined = x.lt(0.0) & !is_limit & y.round(Rounding::Nearest).ne(y);
    let is_one = y.eq(0.0) | x.eq(1.0) | (x.eq(-1.0) & y.abs().eq(INFINITY));
    is_one.select(1.0, is_undefined.select(NAN, signed))
}

struct Pow;

impl ColdPath<2> for Pow {
    const NAME: &str = "correct_pow";

    #[inline(always)]
    fn eval<V: Lanes>([x, y]: [V; 2]) -> V {
        // A power is a tie only if it is rational, and so x is a 2ᵏ-th power where y has k bits after
        // the point. No float but 1 is a 2048th power. For other y, the value's own side is the best guess.
        let scaled = y * 1024.0;
        let mut power = precise_pow(x, y);
        power.error = scaled.round(Rounding::Nearest).eq(scaled).select(power.error, 0.0);
        power.rounded()
    }
}

/// For x > 0. z is within a relative 192u³.
#[inline(always)]
pub(super) fn precise_pow<V: Lanes>(x: V, y: V) -> Precise<V> {
    Expansion::of(precise_log(x).sum().times(Triple::of(y))).exponential()
}

/// A number with the sign of xʸ - `near`, for x > 0 and a `near` within 2⁻⁴⁰ of the power. It is 0 where
/// they are equal, and otherwise only within a relative 2⁻¹⁴⁸·|z| of that.
#[inline(always)]
pub(in crate::functions::correct) fn power_less<V: Lanes>(x: V, y: V, near: V) -> V {
    let Precise { head, tail, error, exponent } = precise_pow(x, y);
    let excess = tail.plus(Triple::of(head - near.scale(-exponent))).hi;
    excess.abs().le(error + error).select(0.0, excess)
}

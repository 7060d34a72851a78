use super::general::{exp_with_special_cases, is_limit, log_of_magnitude, with_limits};
use super::overflow::settle_overflow;
use crate::functions::support::*;

/// xʸ.
#[inline(always)]
pub(crate) fn pow<V: Lanes>(x: V, y: V) -> V {
    let unusual = x.is_not_positive_normal();
    let exponent = log_of_magnitude(x, unusual).times(y);
    exp_with_special_cases(
        exponent,
        unusual,
        #[inline(always)]
        |magnitude| {
            let magnitude =
                settle_overflow(x, Double::new(y, V::splat(0.0)), exponent.hi, magnitude);
            let magnitude = with_limits(x, y, magnitude);
            let is_integer = y.round(Rounding::Nearest).eq(y);
            let half = y * 0.5;
            let is_odd = is_integer & half.round(Rounding::Nearest).ne(half);
            let signed = is_odd.select(magnitude.copysign(x), magnitude);

            let undefined = x.lt(0.0) & !is_integer & !is_limit(x);
            let is_one = y.eq(0.0) | x.eq(1.0) | (x.eq(-1.0) & y.abs().eq(INFINITY));
            is_one.select(1.0, undefined.select(NAN, signed))
        },
    )
}

/// exp(y·log x).
#[inline(always)]
pub(crate) fn powr<V: Lanes>(x: V, y: V) -> V {
    let unusual = x.is_not_positive_normal();
    let exponent = log_of_magnitude(x, unusual).times(y);
    exp_with_special_cases(
        exponent,
        unusual,
        // For x = 1 and an infinite y, the exponent is a NaN already.
        #[inline(always)]
        |magnitude| {
            let magnitude =
                settle_overflow(x, Double::new(y, V::splat(0.0)), exponent.hi, magnitude);
            (x.lt(0.0) | (is_limit(x) & y.eq(0.0))).select(NAN, with_limits(x, y, magnitude))
        },
    )
}

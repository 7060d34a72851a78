use super::general::{exp_with_special_cases, is_limit, log_of_magnitude, with_limits};
use crate::functions::support::*;

/// xʸ.
#[inline(always)]
pub(crate) fn pow<V: Lanes>(x: V, y: V) -> V {
    let unusual = x.is_not_positive_normal();
    exp_with_special_cases(
        log_of_magnitude(x, unusual).times(y),
        unusual,
        #[inline(always)]
        |magnitude| {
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
    exp_with_special_cases(
        log_of_magnitude(x, unusual).times(y),
        unusual,
        // For x = 1 and an infinite y, the exponent is a NaN already.
        #[inline(always)]
        |magnitude| {
            (x.lt(0.0) | (is_limit(x) & y.eq(0.0))).select(NAN, with_limits(x, y, magnitude))
        },
    )
}

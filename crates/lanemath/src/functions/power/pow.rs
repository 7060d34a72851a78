use super::basic::or_basic_operation;
use super::general::{exp_with_special_cases, is_limit, log_of_magnitude, with_limits};
use super::overflow::settle_overflow;
use crate::functions::support::*;

/// xʸ.
/// Bound: `catalog/power.rs`.
#[inline(always)]
pub(crate) fn pow<V: Lanes>(x: V, y: V) -> V {
    let general = power_of_magnitude(
        x,
        y,
        #[inline(always)]
        |magnitude| {
            let is_integer = y.round(Rounding::Nearest).eq(y);
            let half = y * 0.5;
            let is_odd = is_integer & half.round(Rounding::Nearest).ne(half);
            let signed = is_odd.select(magnitude.copysign(x), magnitude);

            let undefined = x.lt(0.0) & !is_integer & !is_limit(x);
            let is_one = y.eq(0.0) | x.eq(1.0) | (x.eq(-1.0) & y.abs().eq(INFINITY));
            is_one.select(1.0, undefined.select(NAN, signed))
        },
    );
    or_basic_operation(general, x, y)
}

/// exp(y·log x).
/// Bound: `catalog/power.rs`.
#[inline(always)]
pub(crate) fn powr<V: Lanes>(x: V, y: V) -> V {
    let general = power_of_magnitude(
        x,
        y,
        // For x = 1 and an infinite y, the magnitude is a NaN already.
        #[inline(always)]
        |magnitude| (x.lt(0.0) | (is_limit(x) & y.eq(0.0))).select(NAN, magnitude),
    );
    or_basic_operation(general, x.lt(0.0).select(NAN, x.abs()), y)
}

/// |x|ʸ. It passes through `special_cases` unless it and x are positive normal numbers.
#[inline(always)]
fn power_of_magnitude<V: Lanes>(x: V, y: V, special_cases: impl FnOnce(V) -> V) -> V {
    let (log, unusual) = log_of_magnitude(x);
    exp_with_special_cases(
        (log, y),
        unusual,
        #[inline(always)]
        |magnitude| {
            let exact_y = Double::new(y, V::splat(0.0));
            special_cases(with_limits(x, y, settle_overflow(x, exact_y, log, magnitude)))
        },
    )
}

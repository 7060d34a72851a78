use crate::functions::exponential::reduction::{
    EXP_ALWAYS_NORMAL, exp_reduced_double, reduce_double, scale_anywhere,
};
use crate::functions::logarithmic::extended::log_extended;
use crate::functions::logarithmic::reduction::SQRT_HALF;
use crate::functions::support::*;

/// xʸ.
#[inline(always)]
pub(crate) fn pow<V: Lanes>(x: V, y: V) -> V {
    let unusual_base = x.is_not_positive_normal();
    let (m, e) = unusual_base.rare(
        x.split_exponent(SQRT_HALF),
        #[inline(always)]
        || {
            let (normal, offset) = x.abs().normalize();
            let (m, e) = normal.split_exponent(SQRT_HALF);
            (m, e + offset)
        },
    );
    let exponent = log_extended(m - 1.0, e).times(y);
    let (n, r) = reduce_double(exponent);
    let exp_r = exp_reduced_double(r).value();

    (unusual_base | !exponent.hi.abs().le(EXP_ALWAYS_NORMAL)).rare(
        exp_r.add_to_exponent(n.low_bits),
        #[inline(always)]
        || with_special_cases(x, y, scale_anywhere(exponent.hi, exp_r, n)),
    )
}

/// xʸ from `magnitude`, which is |x|ʸ where x is finite and not zero.
#[inline(always)]
fn with_special_cases<V: Lanes>(x: V, y: V, magnitude: V) -> V {
    let is_zero = x.eq(0.0);
    let is_limit = is_zero | x.abs().eq(INFINITY);
    let magnitude = is_limit.select((is_zero ^ y.lt(0.0)).select(0.0, INFINITY), magnitude);

    let is_integer = y.round(Rounding::Nearest).eq(y);
    let half = y * 0.5;
    let is_odd = is_integer & half.round(Rounding::Nearest).ne(half);
    let signed = is_odd.select(magnitude.copysign(x), magnitude);

    let undefined = (x.lt(0.0) & !is_integer & !is_limit) | x.is_nan() | y.is_nan();
    let is_one = y.eq(0.0) | x.eq(1.0) | (x.eq(-1.0) & y.abs().eq(INFINITY));
    is_one.select(1.0, undefined.select(NAN, signed))
}

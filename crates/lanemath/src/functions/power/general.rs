//! The two halves of exp(y·log|x|), which every general power and root shares.
//!
//! The exponential errs by 0.67 ULP at most: 0.5 for its last FMA, and 0.03 for each of five roundings
//! before. The logarithm's error is magnified, to under 0.3 ULP where the result is about to overflow.

use crate::functions::coefficients::exp::{LN2_HI, LN2_LO};
use crate::functions::coefficients::pow::*;
use crate::functions::exponential::reduction::EXP_ALWAYS_NORMAL;
use crate::functions::exponential::scaling::scale_anywhere;
use crate::functions::logarithmic::reduction::{is_extreme, per_field, split_finite, split_normal};
use crate::functions::support::*;
use crate::lanes::Rows;

/// log|x| where x is finite and not zero, with a `lo` of up to 2⁻¹³ (`f32`) or 2⁻¹⁹ (`f64`) of `hi`.
/// The mask holds wherever x is not positive and normal, and at the ends of that range.
#[inline(always)]
pub(super) fn log_of_magnitude<V: Lanes>(x: V) -> (Double<V>, Mask<V>) {
    let split = split_normal(x, LEAST_BASE);
    let unusual = is_extreme(split.1);
    let (m, field, place) = unusual.rare(
        split,
        #[inline(always)]
        || split_finite(x.abs(), LEAST_BASE),
    );
    let row = LOG_ROWS.at(place.shr_unsigned(V::FRACTION_BITS - index_bits::<V, _, _>(LOG_ROWS)));
    // log|x| = e·ln 2 - log c + log(1 + r). Both r and `leading` are exact.
    let r = m.fma(row.get(0), -1.0);
    let leading = field.fma(per_field(LN2_HI), row.get(1));
    let trailing = field.fma(per_field(LN2_LO), row.get(2));

    // `hi` does not wait for the polynomial, so the exponential can start beside it.
    let square = r * r;
    let hi = leading + square.fma(r.fma(1.0 / 3.0, -0.5), r);
    // Both sums cancel, and are exact. That leaves four roundings of the size of r³/3, which is at
    // most 1/1000 (`f32`) or 1/11000 (`f64`) of the logarithm.
    let quadratic = (r * -0.5).fma(r, (leading - hi) + r);
    let lo = (square * r).fma(r.in_pairs(LOG_CUBIC_POLY), quadratic) + trailing;
    (Double::new(hi, lo), unusual)
}

/// e to the power `log`·`factor`. It passes through `special_cases` in the `unusual` lanes, and
/// wherever it may not be a normal number.
#[inline(always)]
pub(super) fn exp_with_special_cases<V: Lanes>(
    (log, factor): (Double<V>, V),
    unusual: Mask<V>,
    special_cases: impl FnOnce(V) -> V,
) -> V {
    let exponent = log.hi * factor;
    let steps = Nearest::to_product(exponent, STEPS_PER_UNIT);
    let leading = log.hi.fma(factor, steps.value * -STEP_HI);
    let r = log.lo.fma(factor, steps.value.fma(-STEP_LO, leading));
    let row = EXP_ROWS.at(steps.low_bits);
    let rise = (r * r).fma(r.in_pairs_if_wide(STEP_POLY), r + row.get(1));

    let n = steps.shifted_right(index_bits::<V, _, _>(EXP_ROWS));
    let power = row.get(0);
    let scaled = power.add_to_exponent(n.low_bits);
    (unusual | !exponent.abs().le(EXP_ALWAYS_NORMAL)).rare(
        scaled.fma(rise, scaled),
        #[inline(always)]
        || special_cases(scale_anywhere(exponent, power.fma(rise, power), n)),
    )
}

/// The bits that choose among these rows.
#[inline(always)]
fn index_bits<V: Lanes, const F32: usize, const F64: usize>(rows: Rows<F32, F64>) -> u32 {
    if V::IS_F32 { rows.0.len().ilog2() } else { rows.1.len().ilog2() }
}

/// Where x is zero or infinite.
#[inline(always)]
pub(super) fn is_limit<V: Lanes>(x: V) -> Mask<V> {
    x.eq(0.0) | x.abs().eq(INFINITY)
}

/// |x|ʸ for y ≠ 0, from `magnitude`, which is that where x is finite and not zero.
#[inline(always)]
pub(super) fn with_limits<V: Lanes>(x: V, y: V, magnitude: V) -> V {
    let limit = (x.eq(0.0) ^ y.lt(0.0)).select(0.0, INFINITY);
    (x.is_nan() | y.is_nan()).select(NAN, is_limit(x).select(limit, magnitude))
}

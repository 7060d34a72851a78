//! The cube root and its reciprocal, both from an estimate y of 1/∛x.

use crate::functions::coefficients::roots::RCBRT_POLY;
use crate::functions::support::*;

/// The cube root of a factor that makes every subnormal normal.
const ROOT_SCALE: f64 = power_of_two(18);

/// ∛x.
/// Bound: `catalog/power.rs`.
#[inline(always)]
pub(crate) fn cbrt<V: Lanes>(x: V) -> V {
    let magnitude = x.abs();
    let root = magnitude.is_not_positive_normal().rare(
        cbrt_of_normal(magnitude),
        #[inline(always)]
        || {
            let scaled = cbrt_of_normal(magnitude * (ROOT_SCALE * ROOT_SCALE * ROOT_SCALE));
            (x.ne(0.0) & magnitude.lt(1.0)).select(scaled * (1.0 / ROOT_SCALE), magnitude)
        },
    );
    root.copysign(x)
}

/// 1/∛x.
/// Bound: `catalog/power.rs`.
#[inline(always)]
pub(crate) fn rcbrt<V: Lanes>(x: V) -> V {
    let magnitude = x.abs();
    let root = magnitude.is_not_positive_normal().rare(
        rcbrt_of_normal(magnitude),
        #[inline(always)]
        || {
            let scaled = rcbrt_of_normal(magnitude * (ROOT_SCALE * ROOT_SCALE * ROOT_SCALE));
            (x.ne(0.0) & magnitude.lt(1.0)).select(scaled * ROOT_SCALE, magnitude.recip())
        },
    );
    root.copysign(x)
}

/// ∛x = x·y²·(1 - error)^(-2/3).
#[inline(always)]
fn cbrt_of_normal<V: Lanes>(x: V) -> V {
    let (_, root, error) = estimate(x);
    root.hi + (root.hi * error).fma(error.fma(5.0 / 9.0, 2.0 / 3.0), root.lo)
}

/// 1/∛x = y·(1 - error)^(-1/3).
#[inline(always)]
fn rcbrt_of_normal<V: Lanes>(x: V) -> V {
    let (y, _, error) = estimate(x);
    (y * error).fma(error.fma(2.0 / 9.0, 1.0 / 3.0), y)
}

/// y to 10 (`f32`) or 22 (`f64`) bits, the exact x·y², and the error 1 - x·y³.
#[inline(always)]
fn estimate<V: Lanes>(x: V) -> (V, Double<V>, V) {
    let guess = first_guess(x);
    let y = (guess * ((x * guess) * (guess * guess)).polynomial(RCBRT_POLY)).leading_half();
    let root = Double::product(x, y * y);
    (y, root, (-root.lo).fma(y, (-root.hi).fma(y, 1.0)))
}

/// The float whose bits are (4·bits(1) - bits(x))/3, since bits are nearly a logarithm.
#[inline(always)]
fn first_guess<V: Lanes>(x: V) -> V {
    // An FMA divides the leading bits, held as the fraction of a float whose ULP is 1.
    let dropped = if V::IS_F32 { 9 } else { 32 };
    let unit = power_of_two(V::FRACTION_BITS.into());
    let one = (V::BIAS << (V::FRACTION_BITS - dropped)) as f64;
    let leading = V::from_bits(x.to_bits().shr_unsigned(dropped) | V::splat(unit).to_bits());
    V::from_bits(leading.fma(-1.0 / 3.0, (unit + one) * (4.0 / 3.0)).to_bits() << dropped)
}

//! Reading and changing the binary exponent.

use crate::functions::support::*;

/// x·2ⁿ, rounded once.
#[inline(always)]
pub(crate) fn ldexp<V: Lanes>(x: V, n: Int<V>) -> V {
    let biased = n + V::BIAS;
    let power_is_normal = (biased - 1).lt_unsigned(2 * V::BIAS);
    (!power_is_normal).rare(
        x * V::power_with_field(biased),
        #[inline(always)]
        || {
            let (fraction, exponent) = frexp_anywhere(x);
            // Beyond this every fraction overflows or rounds to zero.
            let limit = V::BIAS + i64::from(V::FORMAT.precision);
            fraction.scale(within(within(n, 2 * limit) + exponent, limit))
        },
    )
}

/// x·2ʸ, with y rounded to an integer.
#[inline(always)]
pub(crate) fn scalb<V: Lanes>(x: V, y: V) -> V {
    let is_finite = y.abs().lt(INFINITY);
    // This spans the whole range, subnormals included.
    let limit = (3 * V::BIAS) as f64;
    let n = is_finite.select(y, 0.0).at_least(-limit).at_most(limit).round(Rounding::Nearest);
    is_finite.select(ldexp(x, n.to_int()), x * y.at_least(0.0))
}

/// m and e such that x = m·2ᵉ and 0.5 ≤ |m| < 1, or else x and 0.
#[inline(always)]
pub(crate) fn frexp<V: Lanes>(x: V) -> (V, Int<V>) {
    x.abs().is_not_positive_normal().rare(
        frexp_normal(x),
        #[inline(always)]
        || frexp_anywhere(x),
    )
}

/// ⌊log₂|x|⌋. It is `i32::MIN` for a zero, and `i32::MAX` for an infinity or a NaN.
#[inline(always)]
pub(crate) fn ilogb<V: Lanes>(x: V) -> Int<V> {
    x.abs().is_not_positive_normal().rare(
        frexp_normal(x).1 - 1,
        #[inline(always)]
        || {
            let extreme =
                x.eq(0.0).choose(Int::splat(i32::MIN.into()), Int::splat(i32::MAX.into()));
            has_exponent(x).choose(frexp_anywhere(x).1 - 1, extreme)
        },
    )
}

/// ⌊log₂|x|⌋ as a float.
#[inline(always)]
pub(crate) fn logb<V: Lanes>(x: V) -> V {
    x.abs().is_not_positive_normal().rare(
        (frexp_normal(x).1 - 1).to_float(),
        #[inline(always)]
        || {
            let extreme = x.eq(0.0).select(-INFINITY, x.abs());
            has_exponent(x).select((frexp_anywhere(x).1 - 1).to_float(), extreme)
        },
    )
}

#[inline(always)]
fn frexp_normal<V: Lanes>(x: V) -> (V, Int<V>) {
    let sign_and_fraction = x.to_bits() & (V::SIGN_MASK | V::FRACTION_MASK);
    (
        V::from_bits(sign_and_fraction | V::splat(0.5).to_bits()),
        x.abs().to_bits().shr_unsigned(V::FRACTION_BITS) - (V::BIAS - 1),
    )
}

#[inline(always)]
fn frexp_anywhere<V: Lanes>(x: V) -> (V, Int<V>) {
    let (normal, offset) = x.abs().normalize();
    let (fraction, exponent) = frexp_normal(normal);
    has_exponent(x).choose((fraction.copysign(x), exponent + offset.to_int()), (x, Int::splat(0)))
}

/// Where x is finite and not zero.
#[inline(always)]
fn has_exponent<V: Lanes>(x: V) -> Mask<V> {
    x.abs().gt(0.0) & x.abs().lt(INFINITY)
}

#[inline(always)]
fn within<V: Lanes>(n: Int<V>, limit: i64) -> Int<V> {
    n.at_least(-limit).at_most(limit)
}

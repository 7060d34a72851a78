//! Remainders, which are always representable.

use crate::functions::support::*;

/// `remquo` gives the quotient modulo this.
const QUOTIENT_MODULUS: i64 = 128;

/// The remainder of x/y, with the sign of x.
#[inline(always)]
pub(crate) fn fmod<V: Lanes>(x: V, y: V) -> V {
    let (dividend, divisor) = (x.abs(), y.abs());
    let rest = rest_of_quotient(dividend, divisor);
    // A rest below the divisor is exact, however long the quotient was.
    let rest = (!rest.abs().lt(divisor)).rare(
        rest + rest.lt(0.0).select(divisor, 0.0),
        // Inlined, its loop would run short of registers.
        #[inline(always)]
        || {
            V::Backend::out_of_line(
                #[inline(always)]
                move || long_remainder(dividend, divisor),
            )
        },
    );
    rest.flip_sign(x.to_bits())
}

/// x - n·y, where n is the integer nearest to x/y.
#[inline(always)]
pub(crate) fn remainder<V: Lanes>(x: V, y: V) -> V {
    remquo(x, y).0
}

/// [`remainder`], and the low bits of |n| with the sign of x/y.
#[inline(always)]
pub(crate) fn remquo<V: Lanes>(x: V, y: V) -> (V, Int<V>) {
    let divisor = y.abs();
    // Taking away multiples of 128·y changes neither result, and leaves a quotient whose halves are floats.
    let is_long = x.abs().ge(divisor * power_of_two(i64::from(V::FORMAT.precision) - 2));
    let dividend = is_long.rare(
        x.abs(),
        #[inline(always)]
        || long_remainder(x.abs(), divisor * QUOTIENT_MODULUS as f64),
    );
    let shifted = dividend / divisor + V::SHIFTER;
    // The limit keeps 0·∞ out of the remainder by an infinite y.
    let rest = (V::splat(V::SHIFTER) - shifted).fma(divisor.at_most(V::FORMAT.max()), dividend);

    // A quotient next to a tie may have been rounded onto it, and from there the wrong way.
    let is_off = (rest.abs() + rest.abs()).gt(divisor);
    let correction = is_off.select(V::splat(1.0).copysign(rest), 0.0);
    let rest = is_off.select(rest - divisor.copysign(rest), rest);
    let low_bits = (shifted + correction).to_bits() & (QUOTIENT_MODULUS - 1);

    let quotient = (x.to_bits() ^ y.to_bits()).lt(0).choose(-low_bits, low_bits);
    (rest.flip_sign(x.to_bits()), rest.is_nan().choose(Int::splat(0), quotient))
}

/// Whether the quotient has more bits than a float.
#[inline(always)]
fn is_long_division<V: Lanes>(dividend: V, divisor: V) -> Mask<V> {
    dividend.ge(divisor * power_of_two(V::FORMAT.precision.into()))
}

/// The remainder of positive finite numbers whose quotient fits a float.
#[inline(always)]
fn short_remainder<V: Lanes>(dividend: V, divisor: V) -> V {
    // Rounding can raise the quotient to the next integer, no further. Either remainder is representable.
    let rest = rest_of_quotient(dividend, divisor);
    rest.lt(0.0).select(rest + divisor, rest)
}

/// What is left by the integer part of the rounded quotient.
#[inline(always)]
fn rest_of_quotient<V: Lanes>(dividend: V, divisor: V) -> V {
    (-(dividend / divisor).round(Rounding::TowardZero)).fma(divisor, dividend)
}

/// The remainder of any two magnitudes.
#[inline(always)]
fn long_remainder<V: Lanes>(dividend: V, divisor: V) -> V {
    let step = i64::from(V::FRACTION_BITS);
    let fraction = divisor.normalize().0.to_bits() & V::FRACTION_MASK;
    // A NaN ends the loop at once.
    let start = (dividend.lt(INFINITY) & divisor.gt(0.0)).select(dividend, NAN);
    let rest = V::repeat(
        (2 * V::BIAS / step + 2) as u32,
        start,
        #[inline(always)]
        |rest| is_long_division(rest, divisor),
        #[inline(always)]
        |rest| {
            // The divisor, times the power of two that leaves a quotient as long as a float.
            let exponent = (rest.to_bits().shr_unsigned(V::FRACTION_BITS) - step).at_least(1);
            short_remainder(rest, V::from_bits(exponent << V::FRACTION_BITS | fraction))
        },
    );
    divisor.eq(INFINITY).select(start, short_remainder(rest, divisor))
}

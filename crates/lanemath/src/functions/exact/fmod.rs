use crate::functions::support::*;

/// The remainder of x/y, with the sign of x.
#[inline(always)]
pub(crate) fn fmod<V: Lanes>(x: V, y: V) -> V {
    let (dividend, divisor) = (x.abs(), y.abs());
    let rest = (is_long_division(dividend, divisor) | !divisor.lt(INFINITY)).rare(
        short_remainder(dividend, divisor),
        #[inline(always)]
        || long_remainder(dividend, divisor),
    );
    rest.copysign(x)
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
    let rest = (-(dividend / divisor).round(Rounding::TowardZero)).fma(divisor, dividend);
    rest.lt(0.0).select(rest + divisor, rest)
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

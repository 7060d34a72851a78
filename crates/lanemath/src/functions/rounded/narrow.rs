//! Rounding to a narrower format, without leaving the lanes.

use super::Direction;
use crate::functions::support::*;
use crate::lanes::Format;

/// x, rounded to `format` in direction `D`.
///
/// A result that overflows may be left finite, at twice the largest power of two in `format` or
/// beyond. Storing it makes it infinite.
#[inline(always)]
pub(crate) fn narrow<D: Direction, V: Lanes>(format: Format, x: V) -> V {
    if format.precision == V::FORMAT.precision {
        x
    } else if format.max_exponent() == V::BIAS {
        shorten::<D, V>(format, x)
    } else {
        saturate::<D, V>(format, quantize::<D, V>(format, x))
    }
}

/// Rounds away the low bits, for a format with the exponent range of the lanes.
#[inline(always)]
fn shorten<D: Direction, V: Lanes>(format: Format, x: V) -> V {
    let dropped = V::FORMAT.precision - format.precision;
    let (low, zero) = (Int::splat((1 << dropped) - 1), Int::splat(0));
    let carry = match D::ROUNDING {
        Rounding::Nearest => (low >> 1) + (x.to_bits() >> dropped & 1),
        Rounding::Up => x.is_sign_negative().choose(zero, low),
        Rounding::Down => x.is_sign_negative().choose(low, zero),
        Rounding::TowardZero => zero,
    };
    x.is_nan().select(x, V::from_bits((x.to_bits() + carry) & !low))
}

/// Rounds to a multiple of x's ULP in `format`.
#[inline(always)]
fn quantize<D: Direction, V: Lanes>(format: Format, x: V) -> V {
    let binade = V::from_bits(x.to_bits() & V::splat(INFINITY).to_bits())
        .at_least(format.min_normal())
        .at_most(power_of_two(format.max_exponent()));
    let ulp = binade.add_to_exponent(Int::splat(-i64::from(format.fraction_bits())));
    let per_ulp = V::from_bits((V::splat(1.0).to_bits() << 1) - ulp.to_bits());
    (x * per_ulp).round(D::ROUNDING) * ulp
}

/// Keeps a finite number from overflowing against direction `D`.
#[inline(always)]
fn saturate<D: Direction, V: Lanes>(format: Format, x: V) -> V {
    let limited = match D::ROUNDING {
        Rounding::Nearest => return x,
        Rounding::Up => x.at_least(-format.max()),
        Rounding::Down => x.at_most(format.max()),
        Rounding::TowardZero => x.at_least(-format.max()).at_most(format.max()),
    };
    x.abs().lt(INFINITY).select(limited, x)
}

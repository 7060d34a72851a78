//! Conversions between floats and integers, and to narrower floats.

use super::arithmetic::add;
use super::{Direction, narrow};
use crate::functions::support::*;
use crate::value::Type;

const LOW_HALF: i64 = 0xffff_ffff;

/// Converts the word of a `from` to the word of a `to`. The lanes are as wide as the wider of the two.
#[inline(always)]
pub(crate) fn convert<D: Direction, V: Lanes>(from: Type, to: Type, word: V) -> V {
    let Some(format) = to.format() else {
        return V::from_bits(to_integer(from, to, word.round(D::ROUNDING)));
    };
    let x =
        if from.format().is_some() { word } else { from_integer::<D, V>(from, to, word.to_bits()) };
    // Storing a word rounds to nearest, though from `f64` to 16 bits it rounds twice.
    let storing_suffices = matches!(D::ROUNDING, Rounding::Nearest) && (V::IS_F32 || !to.is_half());
    if storing_suffices { x } else { narrow::<D, V>(format, x) }
}

#[inline(always)]
const fn is_signed(integer: Type) -> bool {
    matches!(integer, Type::I32 | Type::I64)
}

/// The integer x as a `to`. It saturates, and a NaN gives what PTX's `cvt` gives.
#[inline(always)]
fn to_integer<V: Lanes>(from: Type, to: Type, x: V) -> Int<V> {
    let bits = 8 * to.size() as i64;
    let value_bits = bits - i64::from(is_signed(to));
    let end = power_of_two(value_bits);
    let x = x.at_least(if is_signed(to) { -end } else { 0.0 });

    let in_range = if V::IS_F32 && is_signed(to) {
        x.to_int()
    } else if V::IS_F32 {
        x.ge(end / 2.0).select(x - end, x).to_int()
    } else if bits == 32 {
        small_integer(x)
    } else {
        let high = (x * power_of_two(-32)).round(Rounding::Down);
        (small_integer(high) << 32) + small_integer(high.fma(-power_of_two(32), x))
    };
    let largest = (u64::MAX >> (64 - value_bits)).cast_signed();
    let for_nan = if from.size() == 4 && bits == 32 { 0 } else { -1 << (bits - 1) };
    x.lt(end).choose(in_range, x.is_nan().choose(Int::splat(for_nan), Int::splat(largest)))
}

/// An integer below 2⁵¹ in magnitude, from `f64` lanes.
#[inline(always)]
fn small_integer<V: Lanes>(x: V) -> Int<V> {
    (x + V::SHIFTER).to_bits() - V::splat(V::SHIFTER).to_bits()
}

/// An integer below 2⁵¹ in magnitude, in `f64` lanes.
#[inline(always)]
fn small_float<V: Lanes>(n: Int<V>) -> V {
    V::from_bits(n + V::splat(V::SHIFTER).to_bits()) - V::SHIFTER
}

/// A float that rounds to the same `to` as the integer n does, in direction `D`.
#[inline(always)]
fn from_integer<D: Direction, V: Lanes>(from: Type, to: Type, n: Int<V>) -> V {
    if matches!(from, Type::I32) && (!V::IS_F32 || matches!(D::ROUNDING, Rounding::Nearest)) {
        return n.to_float();
    }
    // Each half of n is exact as a float, so only their sum is rounded.
    if V::IS_F32 {
        let high = if is_signed(from) { n >> 16 } else { n.shr_unsigned(16) };
        return add::<D, V>(high.to_float() * power_of_two(16), (n & 0xffff).to_float());
    }
    if from.size() == 4 {
        return small_float(n);
    }
    let high = if is_signed(from) { n >> 32 } else { n.shr_unsigned(32) };
    let high = small_float(high) * power_of_two(32);
    if to.size() == 8 {
        return add::<D, V>(high, small_float(n & LOW_HALF));
    }
    // Rounding twice could go wrong. So where n may not fit, its last 11 bits only make the next one odd.
    let sticky = (n | ((n & 0x7ff) + 0x7ff)) & !0x7ff;
    high + small_float(high.abs().ge(power_of_two(52)).choose(sticky, n) & LOW_HALF)
}

//! Both are sin πr for an r from -1/2 to 1/2, so one polynomial serves, and no angle is too large.

use crate::functions::coefficients::half_turns::SINPI_POLY;
use crate::functions::coefficients::trigonometric::{HALF_PI_HI, HALF_PI_LO};
use crate::functions::support::*;

/// From here on every float is an integer.
pub(crate) const ONLY_INTEGERS: Constant = Constant(power_of_two(23) as f32, power_of_two(52));

/// sin πx.
/// Bound: `catalog/trigonometric.rs`.
#[inline(always)]
pub(crate) fn sinpi<V: Lanes>(x: V) -> V {
    let n = x.abs().round(Rounding::Nearest);
    // The last bit is that of n, or else r is zero.
    let is_odd = (n + ONLY_INTEGERS).to_bits() << (V::FORMAT.bits - 1);
    let four = V::from_bits(V::splat(4.0).to_bits() + is_odd);
    scaled_sine(x.abs() - n, four, V::splat(HALF_PI_LO) * 0.5).flip_sign(x.to_bits())
}

/// cos πx.
/// Bound: `catalog/trigonometric.rs`.
#[inline(always)]
pub(crate) fn cospi<V: Lanes>(x: V) -> V {
    let a = (x * 0.5).round(Rounding::Nearest).fma(-2.0, x).abs();
    // The difference is exact from a = 1/4 on. Below, sin πr over 4r grows about 8a times as fast as r.
    let r = Double::ordered_sum(V::splat(0.5), -a);
    scaled_sine(r.hi, V::splat(4.0), r.lo.fma(a * 8.0, V::splat(HALF_PI_LO) * 0.5))
}

/// [`sinpi`] and [`cospi`].
/// Bound: `catalog/trigonometric.rs`.
#[inline(always)]
pub(crate) fn sincospi<V: Lanes>(x: V) -> (V, V) {
    (sinpi(x), cospi(x))
}

/// ±sin πr for |r| ≤ 1/2, where `four` is ±4, and `low` is the low word of π/4 with any correction.
#[inline(always)]
fn scaled_sine<V: Lanes>(r: V, four: V, low: V) -> V {
    // sin(πr)/(4r) is close to π/4 - r², which is kept as a double word.
    let quarter_pi = V::splat(HALF_PI_HI) * 0.5;
    let leading = (-r).fma(r, quarter_pi);
    let square = quarter_pi - leading;
    let rest = square.fma(square.polynomial(SINPI_POLY), (-r).fma(r, square) + low);
    // Adding +0 makes every zero positive, as C23 has those of a positive angle.
    let factor = r * four;
    factor.fma(leading, factor.fma(rest, 0.0))
}

//! Angles that are counted in quarter turns, so that whole turns drop out exactly.

use super::double_word::{constant, multiply};
use super::{Double, Nearest};
use crate::functions::coefficients::trigonometric::{HALF_PI_HI, HALF_PI_LO};
use crate::lanes::{Int, Lanes, Rounding};

/// x less the nearest multiple of `period`, which is a power of two. It is exact.
#[inline(always)]
pub(crate) fn modulo<V: Lanes>(x: V, period: f64) -> V {
    (x * (1.0 / period)).round(Rounding::Nearest).fma(-period, x)
}

/// Splits (`hi` + `mid` + `lo`)·π/2 into n·π/2 + r with |r| ≲ π/4. Returns the low bits of n, and r.
#[inline(always)]
pub(crate) fn in_quadrant<V: Lanes>(hi: V, mid: V, lo: V) -> (Int<V>, Double<V>) {
    let n = Nearest::to_product(hi, 1.0);
    let rest = Double::sum(hi - n.value, mid);
    let rest = Double::sum(rest.hi, rest.lo + lo);
    (n.low_bits, multiply(rest, constant(HALF_PI_HI, HALF_PI_LO)).normalized())
}

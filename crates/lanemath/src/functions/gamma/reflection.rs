//! Euler's reflection, Γ(x)·Γ(1 - x) = π/sin πx, as exp(S(d))/d for the distance d to the nearest pole.

use crate::functions::coefficients::gamma::{LOG_SINC_POLY, ZETA_TWO_HI, ZETA_TWO_LO};
use crate::functions::support::*;

/// For |x| below this, Γ(x) is 1/x to 1/64 ULP.
pub(crate) const GAMMA_TINY: Constant = Constant(power_of_two(-30) as f32, power_of_two(-59));

/// The exact distance from `x` to the nearest integer, with the sign of sin πx. For ∞ it is a NaN.
#[inline(always)]
pub(super) fn pole_distance<V: Lanes>(x: V) -> V {
    let pole = x.round(Rounding::Nearest);
    let half = pole * 0.5;
    half.round(Rounding::Nearest).eq(half).select(x - pole, pole - x)
}

/// S(d) - `subtrahend`, where S(d) = log(πd/sin πd) and |d| ≤ 1/2.
#[inline(always)]
pub(super) fn log_sinc_minus<V: Lanes>(d: V, subtrahend: Double<V>) -> Double<V> {
    let z = Double::product(d, d);
    let factor = Double::ordered_fma(z.hi, z.hi.polynomial(LOG_SINC_POLY), ZETA_TWO_HI);
    let log_sinc = z.times(factor.hi);
    let difference = Double::sum(log_sinc.hi, -subtrahend.hi);
    let lo = z.hi.fma(factor.lo + ZETA_TWO_LO, log_sinc.lo) - subtrahend.lo;
    Double::new(difference.hi, difference.lo + lo)
}

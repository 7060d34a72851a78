//! Exponentials and powers.

use super::logarithmic::log2_extended;
use super::{Gpu, Vendor};
use crate::functions::coefficients::exp::EXP_POLY;
use crate::functions::coefficients::fast::{LOG2_10_HI, LOG2_10_LO, LOG2_E_HI, LOG2_E_LO};
use crate::functions::exponential::reduction::reduce;
use crate::functions::support::*;

/// 2^`rest`·`scale`, where `scale` is a normal power of two.
pub(super) struct Exponent<V> {
    pub(super) rest: V,
    pub(super) scale: V,
}

impl<V: Lanes> Exponent<V> {
    /// x·`factor` + `offset`. Beyond the normal range `rest` grows, and overflows or underflows.
    pub(super) fn of_product(x: V, factor: Double<V>, offset: i64) -> Self {
        let shifter = V::SHIFTER + (V::BIAS + offset) as f64;
        let zero = V::splat(V::SHIFTER).to_bits();
        let shifted = x.fma(factor.hi, shifter).to_bits();
        let shifted = shifted.at_least(zero + 1).at_most(zero + 2 * V::BIAS);
        Self {
            rest: x.fma(factor.lo, x.fma(factor.hi, V::splat(shifter) - V::from_bits(shifted))),
            scale: V::power_with_field(shifted),
        }
    }

    pub(super) fn exp2(self, gpu: &dyn Gpu<V>) -> V {
        gpu.exp2(self.rest) * self.scale
    }
}

pub(super) fn log2_e<V: Lanes>() -> Double<V> {
    Double::new(LOG2_E_HI.into(), LOG2_E_LO.into())
}

/// Bound: `catalog/exponential.rs`.
pub(crate) fn exp<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    exp2_of_product(gpu, x, log2_e())
}

/// Bound: `catalog/exponential.rs`.
pub(crate) fn exp10<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    exp2_of_product(gpu, x, Double::new(LOG2_10_HI.into(), LOG2_10_LO.into()))
}

fn exp2_of_product<V: Lanes>(gpu: &dyn Gpu<V>, x: V, factor: Double<V>) -> V {
    if gpu.vendor() == Vendor::Amd {
        return Exponent::of_product(x, factor, 0).exp2(gpu);
    }
    // NVIDIA's 2ˣ leaves half an ULP of the bound, and a rest near 1 would take more. By way of half
    // the result it stays below 1/2 right up to overflow.
    let Exponent { rest, scale } = Exponent::of_product(x, factor, -1);
    gpu.exp2(rest) * 2.0 * scale
}

/// Bound: `catalog/exponential.rs`.
pub(crate) fn exp2<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let may_flush = x.lt(-125.0);
    let power = gpu.exp2(may_flush.select(x + 64.0, x));
    may_flush.select(power * power_of_two(-64), power)
}

/// Bound: `catalog/exponential.rs`.
pub(crate) fn expm1<V: Lanes>(_: &dyn Gpu<V>, x: V) -> V {
    let (n, r) = reduce(x.at_least(-18.0).at_most(89.0));
    let expm1_r = (r * r).fma(r.polynomial(EXP_POLY), r);
    // Halved, since 2ⁿ may be 2¹²⁸.
    let half_scale = V::splat(0.5).add_to_exponent(n.low_bits);
    let half = expm1_r.fma(half_scale, half_scale - 0.5);
    x.abs().lt(power_of_two(-25)).select(x, half + half)
}

/// Bound: `catalog/power.rs`.
pub(crate) fn pow<V: Lanes>(gpu: &dyn Gpu<V>, x: V, y: V) -> V {
    power(gpu, x, y, crate::pow)
}

/// Bound: `catalog/power.rs`.
pub(crate) fn powr<V: Lanes>(gpu: &dyn Gpu<V>, x: V, y: V) -> V {
    power(gpu, x, y, crate::powr)
}

fn power<V: Lanes>(gpu: &dyn Gpu<V>, x: V, y: V, portable: fn(V, V) -> V) -> V {
    let usual = Exponent::of_product(y, log2_extended(gpu, x, 0.0), 0).exp2(gpu);
    (x.is_not_positive_normal() | !y.abs().lt(INFINITY)).rare(usual, || portable(x, y))
}

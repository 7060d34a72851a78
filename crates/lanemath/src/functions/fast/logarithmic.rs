//! Logarithms. NVIDIA's instruction may err by more than their bound, and has no correct digit near 1.

use core::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG10_2};

use super::{Gpu, Vendor};
use crate::functions::coefficients::fast::{LOG2_E_HI, LOG2_E_LO, LOG2_POLY};
use crate::functions::support::*;

/// Bound: `catalog/logarithmic.rs`.
pub(crate) fn log<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    multiple_of_log2(gpu, x, LN_2)
}

/// Bound: `catalog/logarithmic.rs`.
pub(crate) fn log2<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    multiple_of_log2(gpu, x, 1.0)
}

/// Bound: `catalog/logarithmic.rs`.
pub(crate) fn log10<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    multiple_of_log2(gpu, x, LOG10_2)
}

/// Only for AMD.
fn multiple_of_log2<V: Lanes>(gpu: &dyn Gpu<V>, x: V, factor: f64) -> V {
    let is_tiny = x.lt(V::FORMAT.min_normal());
    let log = gpu.log2(is_tiny.select(x * power_of_two(32), x));
    log.fma(factor, is_tiny.select(-32.0 * factor, 0.0))
}

/// log₂ x for a positive normal x, within 2⁻²² and an ULP.
pub(super) fn log2_absolute<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    if gpu.vendor() == Vendor::Amd {
        return gpu.log2(x);
    }
    let (m, e) = x.split_exponent(0.75);
    gpu.log2(m) + e
}

/// log₂ x + `offset` to 28 bits, for a positive normal x and an offset of few bits. `lo` is up to 0.005.
pub(super) fn log2_extended<V: Lanes>(gpu: &dyn Gpu<V>, x: V, offset: f64) -> Double<V> {
    let (m, e) = x.split_exponent(FRAC_1_SQRT_2);
    let e = if offset == 0.0 { e } else { e + offset };
    // s = (m - 1)/(m + 1), and what is missing from it. f - 2s is exact.
    let (f, inverse) = (m - 1.0, gpu.rcp(m + 1.0));
    let s = f * inverse;
    let s_error = (-s).fma(f, s.fma(-2.0, f)) * inverse;

    let [factor_hi, factor_lo] = [LOG2_E_HI, LOG2_E_LO].map(|part| 2.0 * f64::from(part.0));
    let z = s * s;
    let leading = Double::ordered_fma(s, factor_hi, e);
    let errors = s_error.fma(z.fma(factor_hi, factor_hi), leading.lo);
    Double::new(leading.hi, s.fma(z.fma(z.polynomial(LOG2_POLY), factor_lo), errors))
}

//! Roots and the remainder: an estimate, and one correction.

use super::{Gpu, Vendor};
use crate::functions::support::*;

/// Bound: `catalog/power.rs`.
pub(crate) fn rsqrt<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let estimate = gpu.rsqrt(x);
    let usual = match gpu.vendor() {
        Vendor::Amd => estimate,
        Vendor::Nvidia => (-x * estimate).fma(estimate, 1.0).fma(estimate * 0.5, estimate),
    };
    x.is_not_positive_normal().rare(usual, || crate::rsqrt(x))
}

/// Bound: `catalog/power.rs`.
pub(crate) fn cbrt<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let estimate = gpu.exp2(gpu.log2(x.abs()) * (1.0 / 3.0));
    let excess = x.abs().fma(gpu.rcp(estimate * estimate), -estimate);
    let usual = excess.fma(1.0 / 3.0, estimate).copysign(x);
    // A zero, subnormal or infinite x has made that a NaN or infinite.
    (!usual.abs().lt(INFINITY)).rare(usual, || crate::cbrt(x))
}

/// Bound: `catalog/norm.rs`.
pub(crate) fn hypot<V: Lanes>(gpu: &dyn Gpu<V>, x: V, y: V) -> V {
    let square = x.fma(x, y * y);
    let inverse = gpu.rsqrt(square);
    let root = square * inverse;
    // The correction makes hypot(x, 0) exact.
    let usual = (-root).fma(root, square).fma(inverse * 0.5, root);
    (!square.is_between(power_of_two(-100), INFINITY)).rare(usual, || crate::hypot(x, y))
}

/// Bound: `catalog/remainder.rs`.
pub(crate) fn fmod<V: Lanes>(gpu: &dyn Gpu<V>, x: V, y: V) -> V {
    let (dividend, divisor) = (x.abs(), y.abs());
    // Never too small, and below 2²⁰ too large by less than 1. Either remainder is representable.
    let quotient = dividend * (gpu.rcp(divisor) * (1.0 + power_of_two(-21)));
    let rest = (-quotient.round(Rounding::TowardZero)).fma(divisor, dividend);
    let usual = rest.lt(0.0).select(rest + divisor, rest).copysign(x);
    (!(quotient.lt(power_of_two(20)) & divisor.lt(power_of_two(125))))
        .rare(usual, || crate::fmod(x, y))
}

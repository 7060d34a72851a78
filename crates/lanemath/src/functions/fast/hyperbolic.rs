//! Hyperbolic functions.

use core::f64::consts::{LN_2, LOG2_E};

use super::Gpu;
use super::exponential::{Exponent, log2_e};
use super::logarithmic::log2_absolute;
use super::trigonometric::odd_series;
use crate::functions::coefficients::fast::{
    ASINH_POLY, ASINH_SPLIT, COSH_POLY, SINH_POLY, TANH_POLY, TANH_SPLIT,
};
use crate::functions::exponential::reduction::reduce;
use crate::functions::support::*;

/// The addition formula at n·ln 2 + r. A difference of two approximate exponentials would err too much.
/// Bound: `catalog/hyperbolic.rs`.
pub(crate) fn sinh<V: Lanes>(_: &dyn Gpu<V>, x: V) -> V {
    let (n, r) = reduce(x);
    let [rising, falling] = [n.low_bits, -n.low_bits].map(|n| V::splat(0.5).add_to_exponent(n));
    let (sinh_n, cosh_n) = (rising - falling, rising + falling);
    let z = r * r;
    let leading = cosh_n.fma(odd_series(r, SINH_POLY), sinh_n);
    let usual = (sinh_n * z).fma(z.polynomial(COSH_POLY), leading).copysign(x);
    x.abs().gt(86.0).rare(usual, || crate::sinh(x))
}

/// Bound: `catalog/hyperbolic.rs`.
pub(crate) fn cosh<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let half_exp = Exponent::of_product(x.abs(), log2_e(), -1).exp2(gpu);
    gpu.rcp(half_exp).fma(0.25, half_exp).at_least(1.0)
}

/// Bound: `catalog/hyperbolic.rs`.
pub(crate) fn tanh<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let far = gpu.rcp(gpu.exp2(x.abs() * (2.0 * LOG2_E)) + 1.0).fma(-2.0, 1.0);
    x.abs().gt(TANH_SPLIT).select(far, odd_series(x, TANH_POLY)).copysign(x)
}

/// Bound: `catalog/hyperbolic.rs`.
pub(crate) fn asinh<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let far = log2_absolute(gpu, x.abs() + gpu.sqrt(x.fma(x, 1.0))) * LN_2;
    let usual = x.abs().gt(ASINH_SPLIT).select(far, odd_series(x, ASINH_POLY)).copysign(x);
    x.abs().gt(power_of_two(63)).rare(usual, || crate::asinh(x))
}

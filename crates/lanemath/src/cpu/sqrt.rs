//! Slices of square roots, on the divider and the multipliers at once.
//!
//! Only this loop leaves the multipliers idle. Within other functions the instruction is the cheaper way.

#![cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]

use super::control::Registers;
use super::pair::Pair;
use crate::lanes::internal::Float;
use crate::lanes::{Lanes, power_of_two};

/// The correctly rounded square roots, one register's by each unit.
#[inline(always)]
pub(super) fn on_both_units<B: Registers>(Pair(first, second): Pair<B>) -> Pair<B> {
    Pair(B::sqrt(first), by_newton(Float(second)).0)
}

/// The root is checked, not proved: a wrong one is replaced by the instruction's.
#[inline(always)]
fn by_newton<B: Registers>(x: Float<B>) -> Float<B> {
    let format = Float::<B>::FORMAT;
    // Below this a residual may be subnormal, which some CPUs are slow on.
    let in_range = x.ge(power_of_two(format.min_exponent() + 2 * i64::from(format.precision)));
    let square = in_range.select(x, 1.0);
    let Some(inverse) = B::inverse_root_estimate(square.0).map(Float) else { return x.sqrt() };

    let (mut root, mut half_inverse) = (square * inverse, inverse * 0.5);
    if !Float::<B>::IS_F32 {
        let error = (-root).fma(half_inverse, 0.5);
        (root, half_inverse) = (root.fma(error, root), half_inverse.fma(error, half_inverse));
    }
    for _ in 0..2 {
        root = (-root).fma(root, square).fma(half_inverse, root);
    }

    // The ties' squares are root² ± root·gap + gap²/4, and all else here is a multiple of gap².
    let gap = root - Float::from_bits(root.to_bits() - 1);
    let is_nearest = (-root).fma(root, square).abs().lt(root * gap);
    (!((in_range & is_nearest) | x.eq(0.0))).rare(
        in_range.select(root, x),
        #[inline(always)]
        || x.sqrt(),
    )
}

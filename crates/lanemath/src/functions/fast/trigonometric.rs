//! Trigonometric functions and their inverses. The hardware's sine has only an absolute bound.

use core::f64::consts::{FRAC_1_PI, FRAC_2_PI, FRAC_PI_2, PI};

use super::Gpu;
use crate::functions::coefficients::fast::{
    ASIN_POLY, ASIN_SPLIT, ATAN_POLY, ATAN2_POLY, PI_HEAD, PI_TAIL_HI, PI_TAIL_LO, SIN_POLY,
    SINPI_POLY, TAN_POLY,
};
use crate::functions::support::*;
use crate::lanes::Table;

/// Above this, three words of π are too few.
const HUGE_ANGLE: f64 = 131_072.0;

/// x + x³·P(x²).
pub(super) fn odd_series<V: Lanes>(x: V, coefficients: Table) -> V {
    let z = x * x;
    (x * z).fma(z.polynomial(coefficients), x)
}

/// x - n·`fraction`·π, for a power of two `fraction`.
fn subtract_multiple<V: Lanes>(x: V, n: V, fraction: f64) -> V {
    let parts = [PI_HEAD, PI_TAIL_HI, PI_TAIL_LO];
    parts.into_iter().fold(x, |rest, part| n.fma(-fraction * f64::from(part.0), rest))
}

/// sin(n·π + r) for |r| ≲ π/2.
fn sin_in_half_turn<V: Lanes>(n: Int<V>, r: V) -> V {
    let magnitude = odd_series(r.abs(), SIN_POLY).to_bits().at_most(V::splat(1.0).to_bits());
    V::from_bits(magnitude).flip_sign(r.to_bits() + (n << 31))
}

/// Bound: `catalog/trigonometric.rs`.
pub(crate) fn sin<V: Lanes>(_: &dyn Gpu<V>, x: V) -> V {
    let n = Nearest::to_product(x, FRAC_1_PI);
    let usual = sin_in_half_turn(n.low_bits, subtract_multiple(x, n.value, 1.0));
    (!x.abs().le(HUGE_ANGLE)).rare(usual, || crate::sin(x))
}

/// Bound: `catalog/trigonometric.rs`.
pub(crate) fn cos<V: Lanes>(_: &dyn Gpu<V>, x: V) -> V {
    let shifted = x.fma(FRAC_1_PI, 0.5) + V::SHIFTER;
    let r = subtract_multiple(x, shifted - V::SHIFTER - 0.5, 1.0);
    (!x.abs().le(HUGE_ANGLE)).rare(sin_in_half_turn(shifted.to_bits(), r), || crate::cos(x))
}

/// Bound: `catalog/trigonometric.rs`.
pub(crate) fn tan<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let n = Nearest::to_product(x, FRAC_2_PI);
    let tan_r = odd_series(subtract_multiple(x, n.value, 0.5), TAN_POLY);
    let usual = (n.low_bits & 1).eq(0).select(tan_r, gpu.rcp(-tan_r));
    x.abs().gt(HUGE_ANGLE).rare(usual, || crate::tan(x))
}

/// |x| less the nearest even integer, which is exact.
fn within_one_turn<V: Lanes>(x: V) -> V {
    (x.abs() * 0.5).round(Rounding::Nearest).fma(-2.0, x.abs())
}

/// sin πr for r from 0 to 1/2.
fn sinpi_reduced<V: Lanes>(r: V) -> V {
    (r * (r * r).polynomial(SINPI_POLY)).at_most(1.0)
}

/// Bound: `catalog/trigonometric.rs`.
pub(crate) fn sinpi<V: Lanes>(_: &dyn Gpu<V>, x: V) -> V {
    let turn = within_one_turn(x);
    let r = V::from_raw(Backend::minimum_number(turn.abs().raw(), (-turn.abs() + 1.0).raw()));
    // The sum makes a zero positive, so that it ends with the sign of x.
    (sinpi_reduced(r).copysign(turn) + 0.0).flip_sign(x.to_bits())
}

/// Bound: `catalog/trigonometric.rs`.
pub(crate) fn cospi<V: Lanes>(_: &dyn Gpu<V>, x: V) -> V {
    let r = -within_one_turn(x).abs() + 0.5;
    sinpi_reduced(r.abs()).copysign(r)
}

/// Whether |x| is near 1, and then acos|x|/2, or else asin|x|.
fn arcsine_part<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> (Mask<V>, V) {
    let is_near_one = x.abs().gt(ASIN_SPLIT);
    let z = is_near_one.select(x.abs().fma(-0.5, 0.5), x * x);
    let s = is_near_one.select(gpu.sqrt(z), x.abs());
    (is_near_one, (s * z).fma(z.polynomial(ASIN_POLY), s))
}

/// Bound: `catalog/inverse_trigonometric.rs`.
pub(crate) fn asin<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let (is_near_one, part) = arcsine_part(gpu, x);
    is_near_one.select(part.fma(-2.0, FRAC_PI_2), part).copysign(x)
}

/// Bound: `catalog/inverse_trigonometric.rs`.
pub(crate) fn acos<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let (is_near_one, part) = arcsine_part(gpu, x);
    let part = part.copysign(x);
    is_near_one.select(part.fma(2.0, x.lt(0.0).select(PI, 0.0)), -part + FRAC_PI_2)
}

/// Bound: `catalog/inverse_trigonometric.rs`.
pub(crate) fn atan<V: Lanes>(gpu: &dyn Gpu<V>, x: V) -> V {
    let is_steep = x.abs().gt(1.0);
    let angle = odd_series(is_steep.select(gpu.rcp(x.abs()), x.abs()), ATAN_POLY);
    is_steep.select(-angle + FRAC_PI_2, angle).copysign(x)
}

/// Bound: `catalog/inverse_trigonometric.rs`.
pub(crate) fn atan2<V: Lanes>(gpu: &dyn Gpu<V>, y: V, x: V) -> V {
    let is_steep = y.abs().gt(x.abs());
    let (lesser, greater) = is_steep.choose((x.abs(), y.abs()), (y.abs(), x.abs()));
    let angle = odd_series(lesser * gpu.rcp(greater), ATAN2_POLY);
    let angle = is_steep.select(-angle + FRAC_PI_2, angle);
    let usual = x.lt(0.0).select(-angle + PI, angle).copysign(y);
    (!greater.is_between(V::FORMAT.min_normal(), power_of_two(125)))
        .rare(usual, || crate::atan2(y, x))
}

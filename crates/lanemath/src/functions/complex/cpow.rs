//! zʷ = exp(w·log z), with 10 extra bits in the logarithm, whose error the product magnifies.
//!
//! The angle's multiple of π/4 is kept apart, in quarter turns. So a real power of a number on an
//! axis or a diagonal has an exact zero wherever it should.

use super::exponential::SATURATION;
use super::parts::*;
use super::scaling::{is_extreme, moderated};
use crate::functions::coefficients::bessel::{TWO_OVER_PI_HI, TWO_OVER_PI_LO};
use crate::functions::coefficients::cpow::*;
use crate::functions::coefficients::trigonometric::{HALF_PI_HI, HALF_PI_LO};
use crate::functions::exponential::reduction::{exp_reduced_double, reduce_double};
use crate::functions::logarithmic::extended::log_extended;
use crate::functions::logarithmic::reduction::SQRT_HALF;
use crate::functions::support::double_word::{add, constant, divide_by_double, exactly, multiply};
use crate::functions::support::quarter_turns::{in_quadrant, modulo};
use crate::functions::support::*;
use crate::functions::trigonometric::sin_cos::sin_in_quadrant;

/// The principal power.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn cpow<V: Lanes>(z: Complex<V>, w: Complex<V>) -> Complex<V> {
    V::Backend::out_of_line(
        #[inline(always)]
        move || {
            // Conjugating both arguments conjugates the power.
            let side = signed_like(V::splat(1.0), z.im).to_bits();
            let power = in_upper_half(z, Complex::new(w.re, w.im.flip_sign(side)));
            Complex::new(power.re, power.im.flip_sign(side))
        },
    )
}

/// zʷ, with the sign of `z.im` ignored.
#[inline(always)]
fn in_upper_half<V: Lanes>(z: Complex<V>, w: Complex<V>) -> Complex<V> {
    let is_limit = is_infinite(z) | size(z).eq(0.0);
    let (base, n) = is_extreme(z).rare(
        (z, V::splat(0.0)),
        #[inline(always)]
        || {
            let of_zero = Complex::new(V::splat(1.0).copysign(z.re), z.im);
            let direction = size(z).eq(0.0).choose(of_zero, direction_if_infinite(z));
            is_limit.choose((direction, V::splat(0.0)), moderated(z))
        },
    );
    let log = log_of_modulus(base, n);
    let (quarter_turns, tilt) = angle(base);
    let angle = add(constant(HALF_PI_HI, HALF_PI_LO).times(quarter_turns), tilt);
    let exponent = add(log.times(w.re), angle.times(-w.im));
    let exact_turns = Double::product(modulo(w.re, 8.0), quarter_turns);
    let unit = on_circle(exact_turns, add(tilt.times(w.re), log.times(w.im)));

    let (exponent, unit) = (is_limit | unit.re.is_nan() | !exponent.hi.abs().lt(SATURATION)).rare(
        (exponent, unit),
        #[inline(always)]
        || {
            let log = is_limit.select(is_infinite(z).select(INFINITY, -INFINITY), log.hi);
            let rough = (-w.im).fma(angle.hi, w.re * log);
            let exponent = (is_limit | exponent.hi.is_nan()).select(rough, exponent.hi);
            let is_lost = unit.re.is_nan() | (is_limit & (w.im.ne(0.0) | size(z).is_nan()));
            let is_one = size(w).eq(0.0);
            let (exponent, unit) = saturated(exponent, unit, is_lost);
            let one = Complex::new(V::splat(1.0), V::splat(0.0));
            is_one.choose((exactly(0.0), one), (exactly(exponent), unit))
        },
    );
    let (n, r) = reduce_double(exponent);
    let exp_r = exp_reduced_double(r).value();
    Complex::new(unit.re.scaled_product(exp_r, n.value), unit.im.scaled_product(exp_r, n.value))
}

/// The exponent, kept to where the modulus is 0 or ∞, and the direction. Where that `is_lost`, they
/// give what `cexp` does: zeros, an infinity beside a NaN, or NaNs.
#[inline(always)]
fn saturated<V: Lanes>(exponent: V, unit: Complex<V>, is_lost: Mask<V>) -> (V, Complex<V>) {
    let stand_in = Complex::new(
        exponent.abs().ge(SATURATION).select(1.0, NAN),
        exponent.le(-SATURATION).select(0.0, NAN),
    );
    (exponent.at_most(SATURATION).at_least(-SATURATION), is_lost.choose(stand_in, unit))
}

/// log |z·4ⁿ|, for a z that can be squared.
#[inline(always)]
fn log_of_modulus<V: Lanes>(z: Complex<V>, n: V) -> Double<V> {
    let norm = add(Double::product(z.re, z.re), Double::product(z.im, z.im));
    let (m, e) = norm.hi.split_exponent(SQRT_HALF);
    let log = log_extended(m - 1.0, n.fma(4.0, e));
    Double::sum(log.hi * 0.5, (log.lo + norm.lo / norm.hi) * 0.5)
}

/// |arg z| as a multiple of half a quarter turn, and a rest of at most atan(1/2).
#[inline(always)]
fn angle<V: Lanes>(z: Complex<V>) -> (V, Double<V>) {
    let (x, y) = (z.re.abs(), z.im.abs());
    let (is_steep, is_left) = (y.gt(x), z.re.lt(0.0));
    let (less, more) = is_steep.choose((x, y), (y, x));
    // Turning the point back by π/4 takes only sums, and the difference is exact.
    let diagonal = (less + less).gt(more).select(1.0, 0.0);
    let (rise, run) = ((-diagonal).fma(more, less), Double::ordered_fma(diagonal, less, more));
    let turns = is_steep.select(diagonal.fma(-0.5, 1.0), diagonal * 0.5);
    let slope = divide_by_double(exactly((is_steep ^ is_left).select(-rise, rise)), run);
    (is_left.select(-turns + 2.0, turns), atan_extended(slope))
}

/// atan t with 10 extra bits, for |t| ≤ 1/2.
#[inline(always)]
fn atan_extended<V: Lanes>(t: Double<V>) -> Double<V> {
    let z = multiply(t, t);
    let tail = z.times(z.value().long_polynomial(ATAN_TAIL_POLY));
    let tail = multiply(z, add_smaller(constant(ATAN_SEPTIC_HI, ATAN_SEPTIC_LO), tail));
    let tail = multiply(z, add_smaller(constant(ATAN_QUINTIC_HI, ATAN_QUINTIC_LO), tail));
    let tail = multiply(z, add_smaller(constant(ATAN_CUBIC_HI, ATAN_CUBIC_LO), tail));
    add_smaller(t, multiply(t, tail))
}

#[inline(always)]
fn add_smaller<V: Lanes>(larger: Double<V>, smaller: Double<V>) -> Double<V> {
    let sum = Double::ordered_sum(larger.hi, smaller.hi);
    Double::new(sum.hi, sum.lo + (larger.lo + smaller.lo))
}

/// The cosine and the sine of a few `quarter_turns` and any number of `radians`. A zero is positive.
#[inline(always)]
fn on_circle<V: Lanes>(quarter_turns: Double<V>, radians: Double<V>) -> Complex<V> {
    let more = multiply(radians, constant(TWO_OVER_PI_HI, TWO_OVER_PI_LO));
    let sum = add(quarter_turns, Double::sum(modulo(more.hi, 4.0), modulo(more.lo, 4.0)));
    let (n, r) = in_quadrant(sum.hi, sum.lo, V::splat(0.0));
    Complex::new(sin_in_quadrant(n + 1, r) + 0.0, sin_in_quadrant(n, r) + 0.0)
}

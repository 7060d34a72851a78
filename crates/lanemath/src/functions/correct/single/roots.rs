//! Roots, by one step of Newton's method from 21 bits. Their cold paths compare exactly with the tie.

use super::cold::narrow_by_side;
use super::estimate::Estimate;
use super::words::{Words, multiply_add, product};
use crate::functions::coefficients::correct_f32::{INVERSE_CUBE_ROOT, INVERSE_ROOT};
use crate::functions::support::*;
use crate::lanes::internal::widen;

/// 1/√x.
#[inline(always)]
pub(crate) fn rsqrt<V: Lanes>(x: V) -> V {
    rsqrt_estimate(x).rounded::<Rsqrt, _>(
        [x],
        #[inline(always)]
        || (x.le(0.0) | x.eq(INFINITY), x.lt(0.0).select(NAN, x.recip())),
    )
}

/// ∛x.
#[inline(always)]
pub(crate) fn cbrt<V: Lanes>(x: V) -> V {
    cbrt_estimate(x).rounded::<Cbrt, _>(
        [x],
        #[inline(always)]
        || (x.eq(0.0) | x.abs().eq(INFINITY), x),
    )
}

/// √(x² + y²).
#[inline(always)]
pub(crate) fn hypot<V: Lanes>(x: V, y: V) -> V {
    hypot_estimate(x, y).rounded::<Hypot, _>(
        [x, y],
        #[inline(always)]
        || {
            // An infinite coordinate decides the result even beside a NaN.
            let is_infinite = x.abs().eq(INFINITY) | y.abs().eq(INFINITY);
            (is_infinite | x.eq(0.0) | y.eq(0.0), is_infinite.select(INFINITY, x.abs() + y.abs()))
        },
    )
}

#[inline(always)]
pub(super) fn rsqrt_estimate<V: Lanes>(x: V) -> Estimate<V> {
    let y = inverse_root(x);
    let lo = y * 0.5 * one_less_product(Double::product(x, y), y);
    Estimate::new(Double::new(y, lo), 40).unless(x.is_not_positive_normal())
}

#[inline(always)]
pub(super) fn cbrt_estimate<V: Lanes>(x: V) -> Estimate<V> {
    // The bits of a float are nearly its logarithm. This makes a·guess³ range from 1 to 81/64.
    let a = x.abs();
    let bits_of_one = (V::BIAS << V::FRACTION_BITS) as f64;
    let bits: V = a.to_bits().to_float().fma(-1.0 / 3.0, bits_of_one * 4.0 / 3.0);
    let guess = V::from_bits(bits.to_int());
    let y = guess * (a * guess).fma(guess * guess, -9.0 / 8.0).polynomial(INVERSE_CUBE_ROOT);

    // ∛a = a·y²·(a·y³)^(-2/3).
    let root = product(a, Double::product(y, y));
    let lo = (root.hi * (2.0 / 3.0)).fma(one_less_product(root, y), root.lo);
    Estimate::new(Double::new(root.hi, lo), 40).with_sign_of(x).unless(a.is_not_positive_normal())
}

// The sum is within 4u², with a `lo` below 2u, so the error is that of the root and little more:
// under 2^-39.5. The test allows for 2⁻³⁸. What underflows is below 2⁻⁵⁸ of the sum.
#[inline(always)]
pub(super) fn hypot_estimate<V: Lanes>(x: V, y: V) -> Estimate<V> {
    // Beside a NaN, each stays where it is.
    let (large, small) = (x.abs().at_least(y.abs()), y.abs().at_most(x.abs()));
    let sum = multiply_add(small, small, Double::product(large, large));
    let is_inside = sum.hi.is_between(power_of_two(-90), power_of_two(126));
    Estimate::new(square_root::<V, 1>(sum), 38).unless(!is_inside)
}

/// √s for 0, or for an s from 2⁻⁹⁰ on whose `lo` is below 2u. It is within a relative 2^-39.9 after one
/// step, and 2⁻⁴³ after two.
// With ε = 2^-20.7 for the inverse, the first root errs by δ = ε + 2u. Its correction errs by δ/2 of
// itself for the series, by ε for the inverse, and by 4u for roundings.
#[inline(always)]
pub(super) fn square_root<V: Lanes, const STEPS: usize>(s: impl Words<V>) -> Double<V> {
    let (hi, lo) = s.words();
    let inverse = inverse_root(hi);
    let mut root = hi * inverse;
    for _ in 1..STEPS {
        root = (-root).fma(root, hi).fma(inverse * 0.5, root);
    }
    let mut residual = (-root).fma(root, hi);
    if let Some(lo) = lo {
        residual = residual + lo;
    }
    Double::new(root, residual * (inverse * 0.5))
}

/// 1/√x for a positive normal x, within a relative 2^-20.7: 2^-21.1 for the fit, and 2.2u for roundings.
/// For 0 it is finite.
#[inline(always)]
fn inverse_root<V: Lanes>(x: V) -> V {
    // The bits of a float are nearly its logarithm. This makes x·guess² range from 3/4 to 27/32.
    let offset = (6 * V::BIAS - 1) << (V::FRACTION_BITS - 2);
    let guess = V::from_bits(Int::splat(offset) - x.to_bits().shr_unsigned(1));
    guess * (x * guess).fma(guess, -51.0 / 64.0).polynomial(INVERSE_ROOT)
}

#[inline(always)]
fn one_less_product<V: Lanes>(a: Double<V>, b: V) -> V {
    (-a.lo).fma(b, (-a.hi).fma(b, 1.0))
}

// A tie has 25 bits, so in `f64` its square is exact, and each excess is rounded only once.

struct Rsqrt;

impl ColdPath<1> for Rsqrt {
    const NAME: &str = "widened_rsqrt";

    #[inline(always)]
    fn eval<V: Lanes>([x]: [V; 1]) -> V {
        narrow_by_side(
            widen(x).sqrt().recip(),
            #[inline(always)]
            |tie| (-tie * tie).fma(widen(x), 1.0),
        )
    }
}

struct Cbrt;

impl ColdPath<1> for Cbrt {
    const NAME: &str = "widened_cbrt";

    #[inline(always)]
    fn eval<V: Lanes>([x]: [V; 1]) -> V {
        let a = widen(x.abs());
        let magnitude: V = narrow_by_side(
            crate::cbrt(a),
            #[inline(always)]
            |tie| (-tie * tie).fma(tie, a),
        );
        magnitude.copysign(x)
    }
}

struct Hypot;

impl ColdPath<2> for Hypot {
    const NAME: &str = "widened_hypot";

    #[inline(always)]
    fn eval<V: Lanes>([x, y]: [V; 2]) -> V {
        let (large, small) = (widen(x.abs().at_least(y.abs())), widen(y.abs().at_most(x.abs())));
        narrow_by_side(
            small.fma(small, large * large).sqrt(),
            // The tie is under twice `large`, so the difference of their squares is exact too.
            #[inline(always)]
            |tie| small.fma(small, (-tie).fma(tie, large * large)),
        )
    }
}

//! The inverse sines and cosines.
//!
//! If asin(x + iy) = u + iv, then x = sin u·cosh v and y = cos u·sinh v. So sinh² v - cos² u is
//! d = x² + y² - 1, and sinh v + i·cos u is the square root of d + 2iy.

use core::f64::consts::LN_2;

use super::clog::log_abs;
use super::parts::*;
use crate::functions::support::*;

/// Above this size, v is log |2z| and cos u·cosh v is y.
pub(crate) const CASIN_LARGE: Constant = Constant(power_of_two(20) as f32, power_of_two(40));
/// Only at x = 1 is |d + 2iy| below this. There, v and cos u are √y.
const NEAR_BRANCH_POINT: Constant = Constant(power_of_two(-30) as f32, power_of_two(-60));

/// The principal arcsine.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn casin<V: Lanes>(z: Complex<V>) -> Complex<V> {
    let (adjacent, v) = solve(z);
    Complex::new(atan2(z.re, adjacent), signed_like(v, z.im))
}

/// The principal arccosine.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn cacos<V: Lanes>(z: Complex<V>) -> Complex<V> {
    let (adjacent, v) = solve(z);
    Complex::new(atan2(adjacent, z.re), -signed_like(v, z.im))
}

/// asinh z = -i·asin iz.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn casinh<V: Lanes>(z: Complex<V>) -> Complex<V> {
    mirrored(casin(mirrored(z)))
}

/// acosh z = ±i·acos z, whichever has no negative real part.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn cacosh<V: Lanes>(z: Complex<V>) -> Complex<V> {
    let (adjacent, v) = solve(z);
    Complex::new(v, signed_like(atan2(adjacent, z.re), z.im))
}

/// cos u·cosh v, which is to x as cos u is to sin u, and |v|.
#[inline(always)]
fn solve<V: Lanes>(z: Complex<V>) -> (V, V) {
    V::Backend::out_of_line(
        #[inline(always)]
        move || {
            let (x, y) = (z.re.abs(), z.im.abs());
            let d = y.fma(y, x.fma(x, -1.0));
            let modulus = d.fma(d, y * y * 4.0).sqrt();
            let (larger, smaller) = parts_of_root(d.abs(), y, modulus);
            let (sinh_v, cos_u) = d.lt(0.0).choose((smaller, larger), (larger, smaller));

            let square = sinh_v.value() * sinh_v.value();
            let cosh_v = (square + 1.0).sqrt();
            let cosh_v_minus_1 = square / (cosh_v + 1.0);
            let adjacent = cos_u.hi + cos_u.hi.fma(cosh_v_minus_1, cos_u.lo * cosh_v);
            let v = log1p(sinh_v.hi + (sinh_v.lo + cosh_v_minus_1));

            let is_near = modulus.lt(NEAR_BRANCH_POINT);
            (is_near | !size(z).le(CASIN_LARGE)).rare(
                (adjacent, v),
                #[inline(always)]
                || {
                    // On the imaginary axis u is zero, even if y is a NaN.
                    let far = (x.eq(0.0).select(1.0, y), log_abs(z) + LN_2);
                    is_near.choose((y.sqrt(), y.sqrt()), far)
                },
            )
        },
    )
}

/// The two parts of √(d + 2iy) for d ≥ 0, given about the `modulus` of d + 2iy.
#[inline(always)]
fn parts_of_root<V: Lanes>(d: V, y: V, modulus: V) -> (Double<V>, Double<V>) {
    let t = ((modulus + d) * 0.5).sqrt();
    let inverse = (t * modulus).recip();

    // One Newton step on t²·(t² - d) - y², whose slope is 2t·modulus.
    let square = Double::product(t, t);
    let rest = Double::ordered_sum(square.hi, -d);
    let y_squared = Double::product(y, y);
    let low_words = square.hi.fma(rest.lo + square.lo, square.lo.fma(rest.hi, -y_squared.lo));
    let step = (square.hi.fma(rest.hi, -y_squared.hi) + low_words) * (inverse * -0.5);

    let t_inverse = inverse * modulus;
    let other = y * t_inverse;
    let remainder = (-other).fma(step, (-other).fma(t, y));
    (Double::new(t, step), Double::new(other, remainder * t_inverse))
}

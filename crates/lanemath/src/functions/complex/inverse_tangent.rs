use core::f64::consts::{FRAC_PI_2, LN_2};

use super::clog::log_abs;
use super::parts::*;
use crate::functions::support::*;

/// Above this size, atanh z is 1/z ± iπ/2.
pub(crate) const CATANH_LARGE: Constant = Constant(power_of_two(30) as f32, power_of_two(60));
/// Brings any such size to where it can be squared.
const SHRINK: Constant = Constant(power_of_two(-70) as f32, power_of_two(-540));
/// Only at x = 1 is |1 - z|² below this.
const NEAR_POLE: Constant = Constant(power_of_two(-60) as f32, power_of_two(-120));

/// atan z = -i·atanh iz.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn catan<V: Lanes>(z: Complex<V>) -> Complex<V> {
    mirrored(catanh(mirrored(z)))
}

/// For x ≥ 0, atanh z = log(1 + 4x/|1 - z|²)/4 + i·atan2(2y, 1 - |z|²)/2.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn catanh<V: Lanes>(z: Complex<V>) -> Complex<V> {
    V::Backend::out_of_line(
        #[inline(always)]
        move || {
            let (x, y) = (z.re.abs(), z.im);
            let gap = Double::sum(V::splat(1.0), -x);
            let norm = squared_norm(Complex::new(gap.hi, y));
            let norm = Double::new(norm.hi, (gap.hi + gap.hi).fma(gap.lo, norm.lo));
            let ratio = quotient(Double::new(x * 4.0, V::splat(0.0)), norm, norm.hi.recip());
            let re = (log1p(ratio) * 0.25).copysign(z.re);
            let im = atan2(y + y, (-y).fma(y, (-x).fma(x, 1.0))) * 0.5;

            let is_near = norm.hi.lt(NEAR_POLE);
            (is_near | !size(z).le(CATANH_LARGE)).rare(
                Complex::new(re, im),
                #[inline(always)]
                || {
                    let near = (log_abs(Complex::new(gap.hi, y)) - LN_2) * -0.5;
                    is_near.choose(Complex::new(near.copysign(z.re), im), far_out(z))
                },
            )
        },
    )
}

/// atanh z where z is large or has a NaN.
#[inline(always)]
fn far_out<V: Lanes>(z: Complex<V>) -> Complex<V> {
    let norm = squared_norm(Complex::new(z.re * SHRINK, z.im * SHRINK)).hi;
    let is_zero = is_infinite(z) | z.re.eq(0.0);
    let re = is_zero.select(signed_like(V::splat(0.0), z.re), z.re / norm * SHRINK * SHRINK);
    let has_angle = z.im.abs().eq(INFINITY) | !size(z).is_nan();
    Complex::new(re, has_angle.select(V::splat(FRAC_PI_2).copysign(z.im), NAN))
}

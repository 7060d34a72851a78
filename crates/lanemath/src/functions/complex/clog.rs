//! The modulus, the argument and the logarithm.

use core::f64::consts::LN_2;

use super::parts::*;
use super::scaling::{is_extreme, moderated};
use crate::functions::inverse_trigonometric;
use crate::functions::logarithmic::log;
use crate::functions::norm::hypot;
use crate::functions::support::*;

/// Within this of 1, log |z|² is d - d²/2 for d = |z|² - 1.
const NEAR_UNIT_CIRCLE: Constant = Constant(power_of_two(-14) as f32, power_of_two(-29));

/// |z|.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn cabs<V: Lanes>(z: Complex<V>) -> V {
    hypot(z.re, z.im)
}

/// The principal argument.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn carg<V: Lanes>(z: Complex<V>) -> V {
    inverse_trigonometric::atan2(z.im, z.re)
}

/// The principal logarithm.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn clog<V: Lanes>(z: Complex<V>) -> Complex<V> {
    Complex::new(log_abs(z), atan2(z.im, z.re))
}

/// log |z| for any z.
#[inline(always)]
pub(super) fn log_abs<V: Lanes>(z: Complex<V>) -> V {
    V::Backend::out_of_line(
        #[inline(always)]
        move || {
            let (w, n) = is_extreme(z).rare(
                (z, V::splat(0.0)),
                #[inline(always)]
                || {
                    // Where the result is infinite, n carries it.
                    let is_limit = is_infinite(z) | size(z).eq(0.0);
                    let limit = is_infinite(z).select(INFINITY, -INFINITY);
                    let one = Complex::new(V::splat(1.0), V::splat(0.0));
                    is_limit.choose((one, limit), moderated(z))
                },
            );
            // Near the unit circle, the low word of |w|² is most of the result.
            let (re, im) = (Double::product(w.re, w.re), Double::product(w.im, w.im));
            let sum = Double::sum(re.hi, im.hi);
            let norm = Double::ordered_sum(sum.hi, sum.lo + (re.lo + im.lo));
            let log_norm = (norm.hi - 1.0).abs().lt(NEAR_UNIT_CIRCLE).rare(
                log(norm.hi) + norm.lo / norm.hi,
                #[inline(always)]
                || log_near_one(Double::sum(sum.hi - 1.0, sum.lo), Double::sum(re.lo, im.lo)),
            );
            n.fma(2.0 * LN_2, log_norm * 0.5)
        },
    )
}

/// log(1 + a + b) for a sum below [`NEAR_UNIT_CIRCLE`], however much of a and b cancels.
#[inline(always)]
fn log_near_one<V: Lanes>(a: Double<V>, b: Double<V>) -> V {
    let (high, low) = (Double::sum(a.hi, b.hi), Double::sum(a.lo, b.lo));
    let d = Double::ordered_sum(high.hi, high.lo + low.hi);
    d.hi + (d.hi * -0.5).fma(d.hi, d.lo + low.lo)
}

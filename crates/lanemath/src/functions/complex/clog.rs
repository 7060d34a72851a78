//! The modulus and the logarithm.

use core::f64::consts::LN_2;

use super::parts::*;
use super::scaling::{is_extreme, moderated};
use crate::functions::logarithmic::log;
use crate::functions::norm::hypot;
use crate::functions::support::*;

/// |z|.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn cabs<V: Lanes>(z: Complex<V>) -> V {
    hypot(z.re, z.im)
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
            n.fma(2.0 * LN_2, (log(norm.hi) + norm.lo / norm.hi) * 0.5)
        },
    )
}

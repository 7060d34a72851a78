use super::parts::*;
use super::scaling::{is_extreme, moderated};
use crate::functions::support::*;

/// The principal square root.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn csqrt<V: Lanes>(z: Complex<V>) -> Complex<V> {
    is_extreme(z).rare(
        with_larger_part(z, larger_part(z)),
        #[inline(always)]
        || {
            let (w, n) = moderated(z);
            let larger = is_infinite(z).select(INFINITY, larger_part(w) * V::two_to(n));
            let root = with_larger_part(z, larger);
            let im = (z.im.is_nan() & z.re.eq(-INFINITY)).select(INFINITY, root.im);
            let is_own_root = z.im.abs().eq(INFINITY) | size(z).eq(0.0);
            is_own_root.choose(Complex::new(z.im.abs(), z.im), Complex::new(root.re, im))
        },
    )
}

/// √((|z| + |re|)/2), in which nothing cancels.
#[inline(always)]
fn larger_part<V: Lanes>(z: Complex<V>) -> V {
    ((squared_norm(z).hi.sqrt() + z.re.abs()) * 0.5).sqrt()
}

/// The root of z, given that twice the product of its parts is `z.im`.
#[inline(always)]
fn with_larger_part<V: Lanes>(z: Complex<V>, larger: V) -> Complex<V> {
    let smaller = z.im.abs() / (larger + larger);
    let (re, im) = z.re.lt(0.0).choose((smaller, larger), (larger, smaller));
    Complex::new(re, im.copysign(z.im))
}

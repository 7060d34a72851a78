use super::parts::*;
use crate::functions::support::*;

/// z, with all infinities made one but for the sign of a zero.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn cproj<V: Lanes>(z: Complex<V>) -> Complex<V> {
    is_infinite(z).choose(Complex::new(V::splat(INFINITY), signed_like(V::splat(0.0), z.im)), z)
}

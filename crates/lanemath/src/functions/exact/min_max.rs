use crate::functions::support::*;

/// The lesser number, with -0 below +0.
#[inline(always)]
pub(crate) fn fmin<V: Lanes>(x: V, y: V) -> V {
    V::from_raw(Backend::minimum_number(x.raw(), y.raw()))
}

/// The greater number, with +0 above -0.
#[inline(always)]
pub(crate) fn fmax<V: Lanes>(x: V, y: V) -> V {
    V::from_raw(Backend::maximum_number(x.raw(), y.raw()))
}

//! The inverses of erf, erfc and the normal distribution, which are one function seen from three sides.

use crate::functions::coefficients::erfinv::{
    ERFINV_CENTRE, ERFINV_POLY, ERFINV_TAIL, ERFINV_TAIL_CENTRE, ERFINV_TAIL_POLY, SQRT_TWO_HI,
    SQRT_TWO_LO,
};
use crate::functions::logarithmic::log;
use crate::functions::support::*;

/// The inverse of erf.
/// Bound: `catalog/error_function.rs`.
#[inline(always)]
pub(crate) fn erfinv<V: Lanes>(x: V) -> V {
    let a = x.abs();
    // 1 - a is exact in the tail, where it is used.
    inverse(Double::new(a, V::splat(0.0)), -a + 1.0, (-a).fma(a, 1.0)).value().copysign(x)
}

/// The inverse of erfc.
/// Bound: `catalog/error_function.rs`.
#[inline(always)]
pub(crate) fn erfcinv<V: Lanes>(x: V) -> V {
    from_complement(x).value().copysign(-x + 1.0)
}

/// The inverse of the standard normal distribution function.
/// Bound: `catalog/error_function.rs`.
#[inline(always)]
pub(crate) fn ncdfinv<V: Lanes>(x: V) -> V {
    let y = from_complement(x + x);
    // The limit keeps an infinite y from meeting its own negative.
    y.hi.fma(SQRT_TWO_HI, y.hi.at_most(32.0).fma(SQRT_TWO_LO, y.lo * SQRT_TWO_HI)).copysign(x - 0.5)
}

/// |erfcinv x|.
#[inline(always)]
fn from_complement<V: Lanes>(x: V) -> Double<V> {
    // 2 - x is exact where it is the lesser.
    let c = x.at_most(-x + 2.0);
    inverse(Double::ordered_sum(V::splat(1.0), -c), c, (-c).fma(c, c + c))
}

/// The y ≥ 0 with erf y = `a`. The caller knows best how to get c = 1 - a and `gap` = 1 - a².
#[inline(always)]
fn inverse<V: Lanes>(a: Double<V>, c: V, gap: V) -> Double<V> {
    let in_tail = c.lt(ERFINV_TAIL);
    let w = -log(in_tail.select(c, gap));

    // y/a is nearly a straight line in w, so the polynomial's rounding errors hardly count.
    let line = Double::ordered_fma(w, 0.25, 0.875);
    let bend = (w - ERFINV_CENTRE).long_polynomial(ERFINV_POLY) + line.lo;
    let product = Double::product(a.hi, line.hi);
    in_tail.rare(
        Double::new(product.hi, a.hi.fma(bend, a.lo.fma(line.hi, product.lo))),
        #[inline(always)]
        || tail(w),
    )
}

/// The y with erfc y = exp(-w), for a large w.
#[inline(always)]
fn tail<V: Lanes>(w: V) -> Double<V> {
    let root = w.sqrt();
    let inverse = root.recip();
    let offset = (inverse.sqrt() - ERFINV_TAIL_CENTRE).long_polynomial(ERFINV_TAIL_POLY);
    let lo = (-root).fma(root, w).fma(inverse * 0.5, offset);
    Double::new(root, w.eq(INFINITY).select(0.0, lo))
}

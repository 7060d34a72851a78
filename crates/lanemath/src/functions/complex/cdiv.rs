//! z/w, as z·w̄ over |w|².

use super::parts::*;
use super::unbounded::{Split, excess_over_threshold, is_moderate};
use crate::functions::support::*;

/// The quotient.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn cdiv<V: Lanes>(z: Complex<V>, w: Complex<V>) -> Complex<V> {
    let norm = dot([w.re, w.re], [w.im, w.im]);
    let inverse = norm.hi.recip();
    let re = quotient(dot([z.re, w.re], [z.im, w.im]), norm, inverse);
    let im = quotient(dot([z.im, w.re], [-z.re, w.im]), norm, inverse);
    (!((is_moderate(z) | size(z).eq(0.0)) & is_moderate(w))).rare(
        Complex::new(re, im),
        #[inline(always)]
        || {
            V::Backend::out_of_line(
                #[inline(always)]
                move || divide_anywhere(z, w),
            )
        },
    )
}

/// a·b + c·d to an ULP of the sum, however much cancels. A zero has the sign that IEEE 754 gives it.
#[inline(always)]
fn dot<V: Lanes>([a, b]: [V; 2], [c, d]: [V; 2]) -> Double<V> {
    let second = c * d;
    let (sum, excess) = (a.fma(b, second), (-c).fma(d, second));
    let hi = sum - excess;
    Double::new(hi, (sum - hi) - excess)
}

/// a·b + c·d as a double word, and its exponent.
#[inline(always)]
fn unbounded_dot<V: Lanes>(first: [Split<V>; 2], second: [Split<V>; 2]) -> (Double<V>, V) {
    let ([a, b], [c, d], exponent) = Split::aligned(first, second);
    // With the full low word, a quotient that overflows comes out as the largest number at least.
    let hi = dot([a, b], [c, d]).hi;
    let (first, second) = (Double::product(a, b), Double::product(c, d));
    let sum = Double::sum(first.hi, second.hi);
    (Double::new(hi, ((sum.hi - hi) + sum.lo) + (first.lo + second.lo)), exponent)
}

/// z/w for any operands.
#[inline(always)]
fn divide_anywhere<V: Lanes>(z: Complex<V>, w: Complex<V>) -> Complex<V> {
    let (top, bottom) = (direction_if_infinite(z), direction_if_infinite(w));
    let (a, b) = (Split::of(top.re), Split::of(top.im));
    let (c, d) = (Split::of(bottom.re), Split::of(bottom.im));
    let (norm, norm_exponent) = unbounded_dot([c, c], [d, d]);
    let inverse = norm.hi.recip();

    let has_nan = size(top).is_nan() | size(bottom).is_nan();
    let (infinite_top, infinite_bottom) = (is_infinite(z), is_infinite(w));
    let limit = infinite_top.select(INFINITY, 1.0) * infinite_bottom.select(0.0, 1.0);
    let is_limit = has_nan | infinite_top | infinite_bottom;
    let limit = has_nan.select(NAN, limit);

    let mut parts = [z.re, z.im];
    for (part, [a, b]) in parts.iter_mut().zip([[a, b], [b, a.negated()]]) {
        let (sum, exponent) = unbounded_dot([a, c], [b, d]);
        let significand = quotient(sum, norm, inverse);
        let finite = significand.scaled_product(V::splat(1.0), exponent - norm_exponent);
        let finite = finite.abs().ge(V::FORMAT.max()).rare(
            finite,
            #[inline(always)]
            || {
                let excess = excess_over_threshold([a, b], [c, d], [c, d], significand);
                excess.lt(0.0).select(V::FORMAT.max(), INFINITY).copysign(significand)
            },
        );
        let over_zero = *part * V::splat(INFINITY).copysign(w.re);
        *part = size(w).eq(0.0).select(over_zero, is_limit.select(significand * limit, finite));
    }
    Complex::new(parts[0], parts[1])
}

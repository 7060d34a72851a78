//! z·w.

use super::parts::*;
use super::unbounded::{Split, excess_over_threshold, is_moderate};
use crate::functions::support::*;

/// The product.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn cmul<V: Lanes>(z: Complex<V>, w: Complex<V>) -> Complex<V> {
    let re = symmetric_dot([z.re, w.re], [-z.im, w.im]);
    let im = symmetric_dot([z.re, w.im], [z.im, w.re]);
    (!((is_moderate(z) | size(z).eq(0.0)) & (is_moderate(w) | size(w).eq(0.0)))).rare(
        Complex::new(re, im),
        #[inline(always)]
        || {
            V::Backend::out_of_line(
                #[inline(always)]
                move || (is_finite(z) & is_finite(w)).choose(of_finite(z, w), of_not_finite(z, w)),
            )
        },
    )
}

/// a·b + c·d within a relative 2u, however much cancels, and the same for either order of the terms.
/// A zero has the sign that IEEE 754 gives it.
#[inline(always)]
fn symmetric_dot<V: Lanes>([a, b]: [V; 2], [c, d]: [V; 2]) -> V {
    let (first, second) = (a * b, c * d);
    (first + second) - ((-a).fma(b, first) + (-c).fma(d, second))
}

#[inline(always)]
fn is_finite<V: Lanes>(z: Complex<V>) -> Mask<V> {
    z.re.abs().lt(INFINITY) & z.im.abs().lt(INFINITY)
}

/// z·w for finite parts of any size.
#[inline(always)]
fn of_finite<V: Lanes>(z: Complex<V>, w: Complex<V>) -> Complex<V> {
    let (a, b, c, d) = (Split::of(z.re), Split::of(z.im), Split::of(w.re), Split::of(w.im));
    Complex::new(unbounded_dot([a, c], [b.negated(), d]), unbounded_dot([a, d], [b, c]))
}

#[inline(always)]
fn unbounded_dot<V: Lanes>([a, b]: [Split<V>; 2], [c, d]: [Split<V>; 2]) -> V {
    let (first, second, exponent) = Split::aligned([a, b], [c, d]);
    let significand = symmetric_dot(first, second);
    let (sum, largest) = (significand.scaled_product(V::splat(1.0), exponent), V::FORMAT.max());
    sum.abs().ge(largest * (1.0 - 2.0 * V::FORMAT.epsilon())).rare(
        sum,
        #[inline(always)]
        || {
            let one = [Split::of(V::splat(1.0)), Split::of(V::splat(0.0))];
            let excess = excess_over_threshold([a, c], [b, d], one, significand);
            excess.lt(0.0).select(sum.abs().at_most(largest), INFINITY).copysign(significand)
        },
    )
}

/// z·w where a part is infinite or a NaN. Annex G asks for an infinity if a factor is one and the
/// other is not zero, although the plain formula may give two NaNs.
#[inline(always)]
fn of_not_finite<V: Lanes>(z: Complex<V>, w: Complex<V>) -> Complex<V> {
    // Only the signs of finite parts count, and their products must not overflow.
    let z = Complex::new(sign_if_finite(z.re), sign_if_finite(z.im));
    let w = Complex::new(sign_if_finite(w.re), sign_if_finite(w.im));
    let plain = plain_product(z, w);
    let direction = plain_product(direction_without_nan(z), direction_without_nan(w));
    let is_lost = plain.re.is_nan() & plain.im.is_nan() & (is_infinite(z) | is_infinite(w));
    is_lost.choose(Complex::new(direction.re * INFINITY, direction.im * INFINITY), plain)
}

#[inline(always)]
fn sign_if_finite<V: Lanes>(x: V) -> V {
    (x.ne(0.0) & x.abs().lt(INFINITY)).select(V::splat(1.0).copysign(x), x)
}

#[inline(always)]
fn direction_without_nan<V: Lanes>(z: Complex<V>) -> Complex<V> {
    let z = direction_if_infinite(z);
    Complex::new(z.re.is_nan().select(0.0, z.re), z.im.is_nan().select(0.0, z.im))
}

#[inline(always)]
fn plain_product<V: Lanes>(z: Complex<V>, w: Complex<V>) -> Complex<V> {
    Complex::new(z.re.fma(w.re, -z.im * w.im), z.re.fma(w.im, z.im * w.re))
}

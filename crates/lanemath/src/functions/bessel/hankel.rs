//! J and Y of a large argument in double words, by Hankel's expansion. It is slow, and only starts
//! the recurrence for high orders.

use crate::functions::coefficients::bessel::{ROOT_TWO_OVER_PI_HI, ROOT_TWO_OVER_PI_LO};
use crate::functions::coefficients::trigonometric::INVERSE_TWO_PI_DIGITS;
use crate::functions::support::double_word::{
    add, constant, divide, divide_by_double, exactly, multiply, negated,
};
use crate::functions::support::quarter_turns::{in_quadrant, modulo};
use crate::functions::support::*;

/// From here on the expansion is good to more than a word, and from 40 on to two.
pub(super) const HANKEL_LEAST: f64 = 25.0;
/// The terms of each series.
const TERMS: Constant = Constant(16.0, 48.0);
/// Above this, the terms but the first no longer count.
const HUGE: Constant = Constant(power_of_two(90) as f32, power_of_two(200));

/// J, or Y if `is_y`, of `order` and of the next one. Either `order` is 0 and a ≥ [`HANKEL_LEAST`], or
/// a is at least the square of the next order.
#[inline(always)]
pub(super) fn two_orders<V: Lanes>(order: V, a: V, is_y: bool) -> [Double<V>; 2] {
    let (n, r) = reduce_phase(a);
    let unit = turning_series(
        #[inline(always)]
        |k| divide(r, k),
    );
    let root = a.sqrt();
    let root = Double::new(root, (-root).fma(root, a) / (root + root));
    let modulus = divide_by_double(constant(ROOT_TWO_OVER_PI_HI, ROOT_TWO_OVER_PI_LO), root);
    let n = n - i64::from(is_y);
    [
        multiply(real_part(order, a, n, unit), modulus).normalized(),
        multiply(real_part(order + 1.0, a, n, unit), modulus).normalized(),
    ]
}

/// The real part of Hankel's series, times `unit` and n - `order` quarter turns.
#[inline(always)]
fn real_part<V: Lanes>(order: V, a: V, n: Int<V>, [cosine, sine]: [Double<V>; 2]) -> Double<V> {
    let a = a.at_most(HUGE);
    let [even, odd] = turning_series(
        #[inline(always)]
        |k| divide(divide(Double::product(order + (k - 0.5), order - (k - 0.5)), k + k), a),
    );
    let n = n - order.to_int();
    let (cosine, sine) = (n & 1).eq(0).choose((cosine, sine), (negated(sine), cosine));
    let part = add(multiply(even, cosine), negated(multiply(odd, sine)));
    (n & 2).eq(0).choose(part, negated(part))
}

/// The parts of 1 + i·q(1)·(1 + i·q(2)·(1 + …)).
#[inline(always)]
fn turning_series<V: Lanes>(q: impl Fn(V) -> Double<V>) -> [Double<V>; 2] {
    let (sum, _) = V::repeat(
        TERMS.1 as u32,
        ([exactly(1.0), exactly(0.0)], V::splat(TERMS)),
        #[inline(always)]
        |(_, k)| k.gt(0.0),
        #[inline(always)]
        |([re, im], k)| {
            let q = q(k).normalized();
            ([add(exactly(1.0), negated(multiply(im, q))), multiply(re, q).normalized()], k - 1.0)
        },
    );
    sum
}

/// Splits a - π/4 into n·π/2 + r, for a finite a ≥ 1. Returns the low two bits of n, and r.
///
/// r keeps two words of its own where it is small. A reduction of a itself cannot give those, since its
/// rest is then near π/4.
#[inline(always)]
pub(super) fn reduce_phase<V: Lanes>(a: V) -> (Int<V>, Double<V>) {
    let precision = i64::from(V::FORMAT.precision);
    let (_, _, sum) = V::repeat(
        32,
        (Int::splat(1), a, Triple::of(-0.5)),
        #[inline(always)]
        |(_, scaled, _): (Int<V>, V, _)| scaled.gt(power_of_two(-3 * precision)),
        #[inline(always)]
        |(index, scaled, sum)| {
            let scaled = scaled * power_of_two(-precision);
            let product = Double::product(scaled, V::lookup(INVERSE_TWO_PI_DIGITS, index) * 4.0);
            let sum = Triple::of(modulo(product.hi, 4.0)).multiply_add(V::splat(1.0), sum);
            (
                index + 1,
                scaled,
                Triple::of(modulo(product.lo, 4.0)).multiply_add(V::splat(1.0), sum),
            )
        },
    );
    in_quadrant(sum.hi, sum.mid, sum.lo)
}

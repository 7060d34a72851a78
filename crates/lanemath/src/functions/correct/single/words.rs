//! Arithmetic on operands of one word or two. A missing second word costs nothing.
//!
//! Only second words are rounded, each time by u times their size. Their product is left out.

use crate::functions::support::*;
use crate::lanes::Table;

/// A float, a double word, or a constant of two words.
pub(super) trait Words<V>: Copy {
    fn words(self) -> (V, Option<V>);
}

impl<V: Lanes> Words<V> for V {
    #[inline(always)]
    fn words(self) -> (V, Option<V>) {
        (self, None)
    }
}

impl<V: Lanes> Words<V> for Double<V> {
    #[inline(always)]
    fn words(self) -> (V, Option<V>) {
        (self.hi, Some(self.lo))
    }
}

impl<V: Lanes> Words<V> for [f32; 2] {
    #[inline(always)]
    fn words(self) -> (V, Option<V>) {
        (constant(self[0]), if self[1] == 0.0 { None } else { Some(constant(self[1])) })
    }
}

#[inline(always)]
pub(super) fn constant<V: Lanes>(value: f32) -> V {
    V::splat(f64::from(value))
}

/// The entry at `index` modulo 16.
#[inline(always)]
pub(super) fn lookup<V: Lanes>(table: &'static [f32; 16], index: Int<V>) -> V {
    V::lookup(Table(table, &[]), index)
}

/// `a * b`.
#[inline(always)]
pub(super) fn product<V: Lanes>(a: impl Words<V>, b: impl Words<V>) -> Double<V> {
    with_cross_terms(Double::product(a.words().0, b.words().0), a, b)
}

/// `a + b`, where the first words suit [`Double::ordered_sum`].
#[inline(always)]
pub(super) fn ordered_sum<V: Lanes>(a: impl Words<V>, b: impl Words<V>) -> Double<V> {
    with_second_word(with_second_word(Double::ordered_sum(a.words().0, b.words().0), a), b)
}

/// `a * b + c`, where the first words suit [`Double::ordered_fma`].
#[inline(always)]
pub(super) fn multiply_add<V: Lanes>(
    a: impl Words<V>,
    b: impl Words<V>,
    c: impl Words<V>,
) -> Double<V> {
    let leading = Double::ordered_fma(a.words().0, b.words().0, c.words().0);
    with_cross_terms(with_second_word(leading, c), a, b)
}

/// [`multiply_add`] with one step more, for any `c` and `a * b` that suit [`Double::ordered_sum`].
#[inline(always)]
pub(super) fn plus_product<V: Lanes>(
    c: impl Words<V>,
    a: impl Words<V>,
    b: impl Words<V>,
) -> Double<V> {
    let (x, y, z) = (a.words().0, b.words().0, c.words().0);
    let hi = z + x * y;
    with_cross_terms(with_second_word(Double::new(hi, x.fma(y, z - hi)), c), a, b)
}

/// `dividend / divisor`, within a relative 20u² if both are normalised.
#[inline(always)]
pub(super) fn quotient<V: Lanes>(dividend: impl Words<V>, divisor: Double<V>) -> Double<V> {
    let inverse = divisor.value().recip();
    let hi = dividend.words().0 * inverse;
    let rest = Double::new(hi, (-hi).fma(divisor.hi, dividend.words().0));
    Double::new(hi, (-hi).fma(divisor.lo, with_second_word(rest, dividend).lo) * inverse)
}

/// The polynomial with these coefficients, the constant one first, by Horner's rule. Its last
/// `double_steps` steps are [`multiply_add`], and the earlier ones take first words alone.
#[inline(always)]
pub(super) fn series<V: Lanes>(
    z: impl Words<V>,
    coefficients: &[[f32; 2]],
    double_steps: usize,
) -> Double<V> {
    let mut degree = coefficients.len() - 1;
    let mut tail = constant::<V>(coefficients[degree][0]);
    while degree > double_steps {
        degree -= 1;
        tail = tail.fma(z.words().0, constant::<V>(coefficients[degree][0]));
    }
    degree -= 1;
    let mut sum = multiply_add(z, tail, coefficients[degree]);
    while degree > 0 {
        degree -= 1;
        sum = multiply_add(z, sum, coefficients[degree]);
    }
    sum
}

#[inline(always)]
fn with_second_word<V: Lanes>(sum: Double<V>, term: impl Words<V>) -> Double<V> {
    match term.words().1 {
        Some(lo) => Double::new(sum.hi, sum.lo + lo),
        None => sum,
    }
}

/// Adds each factor's second word times the other's first.
#[inline(always)]
fn with_cross_terms<V: Lanes>(mut sum: Double<V>, a: impl Words<V>, b: impl Words<V>) -> Double<V> {
    let ((a_hi, a_lo), (b_hi, b_lo)) = (a.words(), b.words());
    if let Some(lo) = a_lo {
        sum.lo = lo.fma(b_hi, sum.lo);
    }
    if let Some(lo) = b_lo {
        sum.lo = lo.fma(a_hi, sum.lo);
    }
    sum
}

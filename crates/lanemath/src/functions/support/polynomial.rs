//! Polynomials whose chain of dependent steps would be too long for a CPU to hide.

use crate::lanes::internal::Backend;
use crate::lanes::{Element, Lanes, Table};

/// From this many coefficients on, what a CPU gains outweighs the multiplication that a GPU loses.
const LONG: usize = 12;
/// The last steps decide the rounding error, so they stay as Horner's rule has them.
const HORNER_STEPS: usize = 2;

/// Other orders for [`Lanes::polynomial`].
pub(crate) trait Polynomial: Lanes {
    /// [`in_two_chains`](Self::in_two_chains) in the precision where the polynomial is long.
    #[inline(always)]
    fn long_polynomial(self, coefficients: Table) -> Self {
        let len = <Self::Backend as Backend>::Element::of_table(coefficients).len();
        if len < LONG { self.polynomial(coefficients) } else { self.in_two_chains(coefficients) }
    }

    /// [`in_pairs`](Self::in_pairs) in `f64`, and Horner's rule in `f32`.
    #[inline(always)]
    fn in_pairs_if_wide(self, coefficients: Table) -> Self {
        if Self::IS_F32 { self.polynomial(coefficients) } else { self.in_pairs(coefficients) }
    }

    /// The polynomial, with its even and its odd terms summed side by side.
    #[inline(always)]
    fn in_two_chains(self, coefficients: Table) -> Self {
        let (head, tail) = Element::of_table(coefficients).split_at(HORNER_STEPS);
        let square = self * self;
        let mut sum = every_second(square, &tail[1..]).fma(self, every_second(square, tail));
        for &coefficient in head.iter().rev() {
            sum = sum.fma(self, Self::of_element(coefficient));
        }
        sum
    }

    /// The polynomial, with the coefficients above the constant one taken in pairs.
    #[inline(always)]
    fn in_pairs(self, coefficients: Table) -> Self {
        let coefficients = Element::of_table(coefficients);
        let square = self * self;
        let mut index = (coefficients.len() - 2) | 1;
        let mut sum = match coefficients[index..] {
            [single] => Self::of_element(single),
            _ => linear(self, &coefficients[index..]),
        };
        while index > 1 {
            index -= 2;
            sum = sum.fma(square, linear(self, &coefficients[index..]));
        }
        sum.fma(self, Self::of_element(coefficients[0]))
    }

    /// The polynomial with ten coefficients by Estrin's scheme, whose chain is the shortest.
    #[inline(always)]
    fn in_a_tree(self, coefficients: Table) -> Self {
        let coefficients = Element::of_table(coefficients);
        assert!(coefficients.len() == 10);
        let square = self * self;
        let low = linear(self, &coefficients[4..]).fma(square, linear(self, &coefficients[2..]));
        let high = linear(self, &coefficients[8..]).fma(square, linear(self, &coefficients[6..]));
        high.fma(square * square, low).fma(square, linear(self, coefficients))
    }
}

impl<V: Lanes> Polynomial for V {}

/// The polynomial with the first two of these coefficients.
#[inline(always)]
fn linear<V: Lanes>(x: V, coefficients: &[<V::Backend as Backend>::Element]) -> V {
    V::of_element(coefficients[1]).fma(x, V::of_element(coefficients[0]))
}

/// The polynomial with every second one of these coefficients.
#[inline(always)]
fn every_second<V: Lanes>(x: V, coefficients: &[<V::Backend as Backend>::Element]) -> V {
    let mut index = (coefficients.len() - 1) & !1;
    let mut sum = V::of_element(coefficients[index]);
    while index > 0 {
        index -= 2;
        sum = sum.fma(x, V::of_element(coefficients[index]));
    }
    sum
}

//! The value of a cold path, and its one rounding.

use super::estimate::{Candidates, Estimate};
use crate::functions::coefficients::correct_f64_exp::INVERSE_FACTORIALS;
use crate::functions::support::*;

/// The unit of the cold paths' errors.
pub(super) const U3: f64 = power_of_two(-159);

/// A number within `error` of `head + tail`, all times 2^`exponent`.
///
/// The results closest to a tie are a tiny argument, or 1, with a small correction. With that as the
/// tail, the error is in proportion to the correction alone. The sum may cancel only a few bits.
#[derive(Clone, Copy)]
pub(super) struct Precise<V: Lanes> {
    pub(super) head: V,
    pub(super) tail: Triple<V>,
    pub(super) error: V,
    pub(super) exponent: Int<V>,
}

impl<V: Lanes> Precise<V> {
    #[inline(always)]
    pub(super) fn new(head: V, tail: Triple<V>, error: V) -> Self {
        Self { head, tail, error, exponent: Int::splat(0) }
    }

    /// `value`, within this part of it.
    #[inline(always)]
    pub(super) fn relative(value: Triple<V>, error: f64) -> Self {
        Self::new(V::splat(0.0), value, value.hi.abs() * error)
    }

    /// `head + tail`, as by [`Triple::plus`].
    #[inline(always)]
    pub(super) fn sum(self) -> Triple<V> {
        self.tail.plus(Triple::of(self.head))
    }

    /// The nearest float. A number within the error of a tie is taken to be that tie.
    #[inline(always)]
    pub(super) fn rounded(self) -> V {
        let first = Double::sum(self.head, self.tail.hi);
        let second = Double::sum(first.lo, self.tail.mid);
        let value = Double::new(first.hi, second.hi);
        let ends = Estimate { value, error: first.hi.abs() * power_of_two(-80) }
            .candidates_at(self.exponent);
        // Next to a tie each sum cancels, and so is exact, or else errs by u of the tail's third word.
        let excess =
            ((first.hi - ends.below) - ends.half_gap()) + second.hi + second.lo + self.tail.lo;
        let (below, above) = (ends.below.scale(self.exponent), ends.above.scale(self.exponent));
        Candidates { below, above }.nearer(excess, self.error)
    }
}

/// 1/k! for k below 32.
#[inline(always)]
pub(super) fn inverse_factorial<V: Lanes>(k: V) -> Triple<V> {
    Triple::lookup(INVERSE_FACTORIALS, Nearest::to_product(k, 1.0).low_bits)
}

/// Defines a [`ColdPath`] that rounds what a function of its arguments gives as a [`Precise`] value.
macro_rules! cold_path {
    ($path:ident, $name:literal, $precise:path) => {
        struct $path;

        impl ColdPath<1> for $path {
            const NAME: &str = $name;

            #[inline(always)]
            fn eval<V: Lanes>([x]: [V; 1]) -> V {
                $precise(x).rounded()
            }
        }
    };
}
pub(super) use cold_path;

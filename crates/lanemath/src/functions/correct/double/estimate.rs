//! The rounding test of the fast paths.

use crate::functions::support::*;

/// Below this, x³/3 is under a quarter of x's ULP, so that `sin`, `tan` and `atan` round to x.
pub(super) const TINY: f64 = power_of_two(-27);

/// A number that lies within |`error`| of `value`, even once `value.lo ± error` is rounded.
#[derive(Clone, Copy)]
pub(super) struct Estimate<V> {
    pub(super) value: Double<V>,
    pub(super) error: V,
}

/// Both ends of an estimate, rounded. Rounding keeps order, so where they agree they are the result.
/// They are in order if the estimate's error is positive.
#[derive(Clone, Copy)]
pub(super) struct Candidates<V> {
    pub(super) below: V,
    pub(super) above: V,
}

impl<V: Lanes> Estimate<V> {
    /// `value`, within this part of its high word.
    #[inline(always)]
    pub(super) fn relative(value: Double<V>, error: f64) -> Self {
        Self { value, error: value.hi * error }
    }

    #[inline(always)]
    pub(super) fn candidates(self) -> Candidates<V> {
        let Self { value: Double { hi, lo }, error } = self;
        Candidates { below: hi + (lo - error), above: hi + (lo + error) }
    }

    /// The candidates for a result that is 2^`exponent` times as large, and if it is positive may be
    /// subnormal. They are not scaled, but scaling them is exact unless it overflows.
    #[inline(always)]
    pub(super) fn candidates_at(self, exponent: Int<V>) -> Candidates<V> {
        // Beside what stands for the least normal number, a sum rounds as an underflow does.
        let value = self.value.normalized();
        let least = V::power_with_field((Int::splat(1) - exponent).at_least(0));
        let offset = value.hi.abs().lt(least).select(least, 0.0);
        let sum = Double::ordered_sum(offset, value.hi);
        // The new low word is below 2u times the offset, and is rounded twice.
        let error = offset.fma(power_of_two(-103), self.error);
        let ends = Self { value: Double::new(sum.hi, sum.lo + value.lo), error }.candidates();
        Candidates { below: ends.below - offset, above: ends.above - offset }
    }
}

impl<V: Lanes> Candidates<V> {
    /// Where the result is in doubt, or the estimate is a NaN.
    #[inline(always)]
    pub(super) fn differ(self) -> Mask<V> {
        self.below.ne(self.above)
    }

    /// The result. Where it is in doubt, that is the value which `special` gives in the lanes of its
    /// mask, and the cold path's in the rest.
    #[inline(always)]
    pub(super) fn settle<P: ColdPath<N>, const N: usize>(
        self,
        args: [V; N],
        special: impl FnOnce() -> (Mask<V>, V),
    ) -> V {
        self.differ().rare(
            self.below,
            #[inline(always)]
            || {
                let (is_special, value) = special();
                (self.differ() & !is_special).cold_call::<P, N>(value, args)
            },
        )
    }

    /// The distance from either of two neighbours to the tie between them.
    #[inline(always)]
    pub(super) fn half_gap(self) -> V {
        (self.above - self.below) * 0.5
    }

    /// The one of two neighbours on the side of their tie that `excess` is of 0. Within `tolerance` of
    /// that, the even one.
    #[inline(always)]
    pub(super) fn nearer(self, excess: V, tolerance: V) -> V {
        let is_tie = excess.abs().le(tolerance);
        is_tie
            .choose((self.below.to_bits() & 1).eq(0), excess.lt(0.0))
            .select(self.below, self.above)
    }
}

//! A fast path's result, and the test of whether it can be rounded.

use super::words::product;
use crate::functions::support::*;
use crate::lanes::internal::{narrow, widen};

/// Where a function has one of its limits, and the value there.
pub(super) type Limits<V> = (Mask<V>, V);

/// Below this, a second word may underflow.
pub(super) const TINY: f64 = power_of_two(-100);

/// A result before it is rounded.
#[derive(Clone, Copy)]
pub(super) struct Estimate<V: Lanes> {
    pub(super) value: Double<V>,
    /// `value` is within |`size`|·`error` of the exact one. That includes one more rounding of its `lo`.
    pub(super) size: V,
    pub(super) error: f64,
    /// Where the method does not apply. A NaN in `value` says the same.
    pub(super) is_outside: Option<Mask<V>>,
    /// The result is `value`·2ⁿ, a normal number. Only the low 9 bits of n count.
    pub(super) exponent: Option<Int<V>>,
    /// The result has this one's sign.
    pub(super) sign: Option<V>,
}

impl<V: Lanes> Estimate<V> {
    /// A value that is right to a relative 2^-`bits`.
    #[inline(always)]
    pub(super) fn new(value: Double<V>, bits: i64) -> Self {
        let error = power_of_two(-bits);
        Self { value, size: value.hi, error, is_outside: None, exponent: None, sign: None }
    }

    /// With its error relative to `size`.
    #[inline(always)]
    pub(super) fn sized(self, size: V) -> Self {
        Self { size, ..self }
    }

    #[inline(always)]
    pub(super) fn unless(self, is_outside: Mask<V>) -> Self {
        let is_outside = match self.is_outside {
            Some(earlier) => earlier | is_outside,
            None => is_outside,
        };
        Self { is_outside: Some(is_outside), ..self }
    }

    #[inline(always)]
    pub(super) fn scaled(self, exponent: Int<V>) -> Self {
        Self { exponent: Some(exponent), ..self }
    }

    #[inline(always)]
    pub(super) fn with_sign_of(self, sign: V) -> Self {
        Self { sign: Some(sign), ..self }
    }

    /// Times a constant. The product rounds `lo` twice more, which half as much error again allows for.
    #[inline(always)]
    pub(super) fn times(self, factor: [f32; 2]) -> Self {
        let error = self.error * f64::from(factor[0]) * 1.5;
        Self { value: product(self.value, factor), error, ..self }
    }

    /// The rounded result, and where it may be wrong.
    #[inline(always)]
    pub(super) fn test(self) -> (V, Mask<V>) {
        // Rounding keeps the order, so what lies between two numbers that round alike does so too.
        let Double { hi, lo } = self.value;
        let mut result = hi + self.size.fma(self.error, lo);
        let mut is_in_doubt = result.ne(hi + self.size.fma(-self.error, lo));
        if let Some(is_outside) = self.is_outside {
            is_in_doubt = is_in_doubt | is_outside;
        }
        if let Some(exponent) = self.exponent {
            result = result.add_to_exponent(exponent);
        }
        if let Some(sign) = self.sign {
            result = result.copysign(sign);
        }
        (result, is_in_doubt)
    }

    /// The correctly rounded result. Where the test leaves doubt it is one of the `limits`, or else a
    /// NaN for a NaN among `args`, or else `P` of them.
    #[inline(always)]
    pub(super) fn rounded<P: ColdPath<N>, const N: usize>(
        self,
        args: [V; N],
        limits: impl FnOnce() -> Limits<V>,
    ) -> V {
        let (result, is_in_doubt) = self.test();
        is_in_doubt.rare(
            result,
            #[inline(always)]
            || {
                let (is_limit, limit) = limits();
                let mut is_settled = is_limit;
                for arg in args {
                    is_settled = is_settled | arg.is_nan();
                }
                (is_in_doubt & !is_settled).cold_call::<P, N>(is_limit.select(limit, NAN), args)
            },
        )
    }
}

#[inline(always)]
pub(super) fn no_limits<V: Lanes>(x: V) -> Limits<V> {
    (x.is_nan(), x)
}

/// `otherwise`, and below 2⁻³² the values of an odd function with this slope at 0.
///
/// With the slopes in use, no `f32` is misrounded by way of this product. That keeps the list of
/// near-ties from repeating a significand in every binade.
#[inline(always)]
pub(super) fn linear_near_zero<V: Lanes>(x: V, slope: f64, otherwise: Limits<V>) -> Limits<V> {
    let is_tiny = x.abs().lt(power_of_two(-32));
    let value = (is_tiny & x.ne(0.0)).rare(
        is_tiny.select(x, otherwise.1),
        #[inline(always)]
        || narrow(widen(x) * slope),
    );
    (is_tiny | otherwise.0, value)
}

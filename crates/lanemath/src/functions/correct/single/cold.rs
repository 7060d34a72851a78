//! Two ways from a result in `f64` to the correctly rounded `f32`. Narrowing alone fails next to a tie.

use super::near_ties::NEAR_TIES;
use crate::functions::support::*;
use crate::lanes::internal::{Widened, narrow, widen};
use crate::operation::Operation;

/// Every `f32` argument whose exact result is within a relative 2⁻⁵¹ of a tie, with the rounded result;
/// as bits. It leaves out those that do not reach `narrow_unless_listed`: the roots', and those where
/// a function is linear.
pub const fn listed_near_ties(operation: Operation) -> &'static [(u32, u32)] {
    let mut rest = NEAR_TIES;
    while let [(listed, list), tail @ ..] = rest {
        if *listed as usize == operation as usize {
            return list;
        }
        rest = tail;
    }
    &[]
}

/// The rounded result for `x`, from any `wide` one within 2 ULP, and the function's [`listed_near_ties`].
#[inline(always)]
pub(super) fn narrow_unless_listed<V: Lanes>(wide: Widened<V>, x: V, list: &[(u32, u32)]) -> V {
    let mut result = narrow::<V>(wide);
    for &(argument, right) in list {
        let is_listed = x.to_bits().eq(i64::from(argument));
        result = is_listed.select(f64::from(f32::from_bits(right)), result);
    }
    result
}

/// The rounded result, from a `wide` one that is not negative and is within 8 ULP.
///
/// If a tie is that near, `excess` of it must have the sign of the exact result less the tie, or be 0.
#[inline(always)]
pub(super) fn narrow_by_side<V: Lanes>(
    wide: Widened<V>,
    excess: impl FnOnce(Widened<V>) -> Widened<V>,
) -> V {
    const NUDGE: f64 = power_of_two(-48);
    let (below, above) = (narrow::<V>(wide * (1.0 - NUDGE)), narrow::<V>(wide * (1.0 + NUDGE)));
    below.lt(above).rare(
        below,
        #[inline(always)]
        || {
            let tie = (widen(below) + widen(above).at_most(power_of_two(128))) * 0.5;
            let excess = excess(tie);
            narrow(excess.eq(0.0).select(tie, tie + (tie * NUDGE).copysign(excess)))
        },
    )
}

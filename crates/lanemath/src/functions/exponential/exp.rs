use super::reduction::{EXP_ALWAYS_NORMAL, EXP_OUT_OF_RANGE, exp_reduced, reduce};
use super::scaling::scale_result;
use crate::functions::support::*;

/// eˣ.
/// Bound: `catalog/exponential.rs`.
#[inline(always)]
pub(crate) fn exp<V: Lanes>(x: V) -> V {
    let (n, r) = reduce(x);
    scale_result(x, (exp_reduced(r), n), EXP_ALWAYS_NORMAL, EXP_OUT_OF_RANGE)
}

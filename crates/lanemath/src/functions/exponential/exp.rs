use super::reduction::{EXP_ALWAYS_NORMAL, exp_reduced, reduce, scale_anywhere};
use crate::functions::support::*;

/// eˣ.
#[inline(always)]
pub(crate) fn exp<V: Lanes>(x: V) -> V {
    let (n, r) = reduce(x);
    let exp_r = exp_reduced(r);
    // The cold path only redoes the scaling, so that it stays cheap when -∞ is common.
    (!x.abs().le(EXP_ALWAYS_NORMAL)).rare(
        exp_r.add_to_exponent(n.low_bits),
        #[inline(always)]
        || scale_anywhere(x, exp_r, n),
    )
}

//! The powers that are one basic operation. Compilers turn such a call into that operation, some only
//! in vectorised loops, so the call must give its bits.

use crate::functions::support::*;

/// `general`, but x·x, 1/x or √x where y is 2, -1 or ½.
#[inline(always)]
pub(super) fn or_basic_operation<V: Lanes>(general: V, x: V, y: V) -> V {
    let is_power_of_two = (y.to_bits() & V::FRACTION_MASK).eq(0);
    is_power_of_two.rare(
        general,
        #[inline(always)]
        || {
            let square = y.eq(2.0).select(x * x, general);
            (y.eq(-1.0) | y.eq(0.5)).rare(
                square,
                #[inline(always)]
                || {
                    // Unlike √, the power is positive for -0 and -∞.
                    let root = (x.eq(0.0) | x.eq(-INFINITY)).select(x.abs(), x.sqrt());
                    y.eq(0.5).select(root, y.eq(-1.0).select(x.recip(), square))
                },
            )
        },
    )
}

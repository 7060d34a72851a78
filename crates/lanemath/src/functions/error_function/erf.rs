use crate::functions::coefficients::erf::{
    ERF_BEND, ERF_DENSITY, ERF_ROWS, ERF_SATURATION, ERF_SPACING,
};
use crate::functions::support::*;

/// The error function.
/// Bound: `catalog/error_function.rs`.
#[inline(always)]
pub(crate) fn erf<V: Lanes>(x: V) -> V {
    let a = x.abs().at_most(ERF_SATURATION);
    let k = Nearest::to_product(a, ERF_DENSITY);
    // The spacing is short, so the offset is exact.
    let excess = ERF_ROWS.at(k.low_bits).polynomial::<0>(k.value.fma(-ERF_SPACING, a));
    // The excess is under a fifth of the result, and its rounding errors count as little.
    (a.at_most(ERF_BEND) + excess).flip_sign(x.to_bits())
}

//! The power series that J and I share near 0.

use crate::functions::support::*;
use crate::lanes::Table;

/// 1 + x²·P(x²), for order 0.
#[inline(always)]
pub(super) fn even_series<V: Lanes>(x: V, polynomial: Table) -> V {
    let z = x * x;
    z.fma(z.polynomial(polynomial), 1.0)
}

/// x/2 + x³·P(x²), for order 1.
#[inline(always)]
pub(super) fn odd_series<V: Lanes>(x: V, polynomial: Table) -> V {
    let z = x * x;
    x.fma(0.5, (x * z) * z.polynomial(polynomial))
}

/// `y`, a function of order 1 at `x`, with `step` added to its bits where `f32` loses the cubic term.
///
/// There `y` is x/2, which in a 16-bit type is often a tie that only the cubic term breaks.
#[inline(always)]
pub(super) fn break_tie<V: Lanes>(x: V, y: V, step: i64) -> V {
    let is_linear = x.ne(0.0) & x.abs().lt(power_of_two(-11));
    is_linear.select(V::from_bits(y.to_bits() + step), y)
}

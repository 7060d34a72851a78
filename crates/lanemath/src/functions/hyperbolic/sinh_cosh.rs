//! sinh and cosh, by the addition formulas on |x| = n·ln 2 + r.

use crate::functions::coefficients::exp::{LN2_HI, LN2_LO, LOG2_E};
use crate::functions::coefficients::hyperbolic::{COSH_POLY, SINH_POLY};
use crate::functions::exponential::reduction::EXP_ALWAYS_NORMAL;
use crate::functions::exponential::scaling::scale_anywhere;
use crate::functions::support::*;

/// The hyperbolic sine.
/// Bound: `catalog/hyperbolic.rs`.
#[inline(always)]
pub(crate) fn sinh<V: Lanes>(x: V) -> V {
    half_sum::<V, true>(x.abs()).copysign(x)
}

/// The hyperbolic cosine.
/// Bound: `catalog/hyperbolic.rs`.
#[inline(always)]
pub(crate) fn cosh<V: Lanes>(x: V) -> V {
    half_sum::<V, false>(x.abs())
}

/// (eˣ + e⁻ˣ)/2 for x ≥ 0, or with `SUBTRACT` (eˣ - e⁻ˣ)/2.
#[inline(always)]
fn half_sum<V: Lanes, const SUBTRACT: bool>(x: V) -> V {
    let n = Nearest::to_product(x, LOG2_E);
    let r = Double::new(n.value.fma(-LN2_HI, x), n.value * -LN2_LO);
    let rounded = r.value();
    let z = rounded * rounded;
    // cosh r = 1 + even, and sinh r = r.hi + odd.
    let even = z * z.polynomial(COSH_POLY);
    let odd = (rounded * z).fma(z.polynomial(SINH_POLY), r.lo);

    // cosh and sinh of n·ln 2 are 2ⁿ⁻¹ ± 2⁻ⁿ⁻¹. For a large n, both leave out the second term.
    let rising = V::splat(0.5).add_to_exponent(n.low_bits);
    let falling = V::splat(0.5).subtract_from_exponent(n.low_bits);
    let cosh_n = rising + falling;
    let kept = cosh_n - rising;
    let sinh_n = rising - kept;
    let (value, slope, left_out) =
        if SUBTRACT { (sinh_n, cosh_n, kept - falling) } else { (cosh_n, sinh_n, falling - kept) };

    let linear = Double::ordered_fma(slope, r.hi, value);
    let small = left_out.fma(V::splat(1.0) - r.hi, linear.lo);
    (!x.le(EXP_ALWAYS_NORMAL)).rare(
        linear.hi + value.fma(even, slope.fma(odd, small)),
        // r.hi is a multiple of x's ULP, so 1 + r.hi is exact.
        #[inline(always)]
        || scale_anywhere(x, ((r.hi + 1.0) + (even + odd)) * 0.5, n),
    )
}

//! sinh and cosh, by the addition formulas on |x| = n·ln 2 + r.

use crate::functions::coefficients::exp::LOG2_E;
use crate::functions::coefficients::hyperbolic::{
    COSH_POLY, SINH_POLY, WHOLE_LN2_HI, WHOLE_LN2_LO,
};
use crate::functions::exponential::reduction::{EXP_ALWAYS_NORMAL, exp_reduced_double};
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
    let n = Nearest::to_product_for_bias(x, LOG2_E, V::BIAS - 1);
    // r.hi is exact, since it has no bits below those of x and of ln 2.
    let r = Double::new(n.value.fma(-WHOLE_LN2_HI, x), n.value * -WHOLE_LN2_LO);
    let rounded = n.value.fma(-WHOLE_LN2_LO, r.hi);
    let z = rounded * rounded;

    // cosh and sinh of n·ln 2 are 2ⁿ⁻¹ ± 2⁻ⁿ⁻¹. For a large n these sums lose the second term, and
    // `small` makes up for it.
    let rising = V::splat(0.5).add_to_exponent(n.low_bits);
    let falling = V::splat(0.5).subtract_from_exponent(n.low_bits);
    let cosh_n = rising + falling;
    let kept = cosh_n - rising;
    let (value, slope, small) = if SUBTRACT {
        let lost = kept - falling;
        (rising - kept, cosh_n, (-lost).fma(r.hi, cosh_n.fma(r.lo, lost)))
    } else {
        // The difference is exact a little longer. What it loses is worth 0.09 ULP in `f32`, and 0.21 in `f64`.
        let sinh_n = rising - falling;
        (cosh_n, sinh_n, sinh_n.fma(r.lo, falling - kept))
    };
    let curve = value.fma(z.polynomial(COSH_POLY), slope * rounded * z.polynomial(SINH_POLY));

    let usual = if V::IS_F32 {
        value + slope.fma(r.hi, z.fma(curve, small))
    } else {
        // Rounding the linear term could take the error just past an ULP, though for no `f32` it does.
        // Without that, `curve` and its factor err by 0.28 ULP, or by 0.44 in sinh for n = 1.
        let linear = Double::ordered_fma(slope, r.hi, value);
        linear.hi + z.fma(curve, linear.lo + small)
    };
    (!x.le(EXP_ALWAYS_NORMAL)).rare(
        usual,
        #[inline(always)]
        || scale_anywhere(x, exp_reduced_double(r).value() * 0.5, n),
    )
}

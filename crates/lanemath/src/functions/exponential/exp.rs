use super::reduction::{EXP_ALWAYS_NORMAL, EXP_OUT_OF_RANGE, reduce};
use super::scaling::scale_result;
use crate::functions::coefficients::exp_bases::EXP_E_POLY;
use crate::functions::support::*;

/// eˣ.
/// Bound: `catalog/exponential.rs`.
#[inline(always)]
pub(crate) fn exp<V: Lanes>(x: V) -> V {
    let (n, r) = reduce(x);
    // Horner's last steps would round 1 + r·P(r) more coarsely than r, and the result could step backward.
    // The worst error is below 3/4, in ULPs: 0.5 for the sum, 0.25 for the FMA, 0.19 for r,
    // 0.06 for the FMA's factors, and 0.003 for the approximation in `f64`. At √2 the roundings
    // add up to 0.86, which leaves room for the 0.12 that the approximation leans by.
    let power = (r * r).fma(r.in_pairs_if_wide(EXP_E_POLY), r) + 1.0;
    scale_result(x, (power, n), EXP_ALWAYS_NORMAL, EXP_OUT_OF_RANGE)
}

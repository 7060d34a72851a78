use super::scaling::scale_result;
use crate::functions::coefficients::exp_bases::EXP2_POLY;
use crate::functions::support::*;

/// For |x| up to this, 2ˣ is a normal number.
pub(crate) const EXP2_ALWAYS_NORMAL: Constant = Constant(125.0, 1021.0);
/// For |x| above this, 2ˣ rounds to 0 or ∞.
const EXP2_OUT_OF_RANGE: Constant = Constant(151.0, 1076.0);

/// 2ˣ.
/// Bound: `catalog/exponential.rs`.
#[inline(always)]
pub(crate) fn exp2<V: Lanes>(x: V) -> V {
    let n = Nearest::to_product(x, 1.0);
    let r = x - n.value;
    // With r taken out, the polynomial is rounded more finely than r, so the result never steps backward.
    // At worst the sum errs by 0.5 ULP, the FMA by 0.25, and the polynomial by 0.24.
    let power = r.fma(r.in_pairs_if_wide(EXP2_POLY), r) + 1.0;
    scale_result(x, (power, n), EXP2_ALWAYS_NORMAL, EXP2_OUT_OF_RANGE)
}

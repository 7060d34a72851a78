use core::f64::consts::LN_2;

use super::reduction::scale_anywhere;
use crate::functions::coefficients::exp_bases::EXP2_POLY;
use crate::functions::support::*;

/// For |x| up to this, 2ˣ is a normal number.
pub(crate) const EXP2_ALWAYS_NORMAL: Constant = Constant(125.0, 1021.0);

/// 2ˣ.
#[inline(always)]
pub(crate) fn exp2<V: Lanes>(x: V) -> V {
    let n = Nearest::to_product(x, 1.0);
    let r = x - n.value;
    let power = r.polynomial(EXP2_POLY).fma(r, 1.0);
    (!x.abs().le(EXP2_ALWAYS_NORMAL)).rare(
        power.add_to_exponent(n.low_bits),
        #[inline(always)]
        || scale_anywhere(x * LN_2, power, n),
    )
}

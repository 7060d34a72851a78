//! The basic operations in `f16` and `bf16`.
//!
//! Rounding twice in one direction is the same as rounding once. So is rounding twice to nearest, with
//! more than twice the bits the first time, for every operation but the FMA.

use super::arithmetic::{add, div, fma, mul, rcp, sqrt, sub};
use super::{Direction, Rtn, Rtp, narrow};
use crate::functions::support::*;
use crate::lanes::Format;

macro_rules! narrowed {
    ($($name:ident = $wide:ident($($arg:ident),+);)*) => {$(
        #[inline(always)]
        pub(crate) fn $name<D: Direction, V: Lanes>(format: Format, $($arg: V),+) -> V {
            narrow::<D, V>(format, $wide::<D, V>($($arg),+))
        }
    )*};
}

narrowed! {
    add_in = add(x, y);
    sub_in = sub(x, y);
    mul_in = mul(x, y);
    div_in = div(x, y);
    rcp_in = rcp(x);
    sqrt_in = sqrt(x);
}

#[inline(always)]
pub(crate) fn fma_in<D: Direction, V: Lanes>(format: Format, x: V, y: V, z: V) -> V {
    // A product of two `f16` is exact in `f32`. One of two `bf16` may be out of range.
    let product_is_exact = 2 * format.max_exponent() < V::BIAS;
    if !matches!(D::ROUNDING, Rounding::Nearest) {
        let wide = if product_is_exact { add::<D, V>(x * y, z) } else { fma::<D, V>(x, y, z) };
        return narrow::<D, V>(format, wide);
    }
    let (down, up) = if product_is_exact {
        (add::<Rtn, V>(x * y, z), add::<Rtp, V>(x * y, z))
    } else {
        (fma::<Rtn, V>(x, y, z), fma::<Rtp, V>(x, y, z))
    };
    // The odd neighbour of an inexact sum is no tie in the format, so storing it rounds correctly.
    (down.to_bits() & 1).eq(1).select(down, up)
}

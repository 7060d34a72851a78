//! Exponentials.

mod exp;
mod exp10;
mod exp2;
mod expm1;
mod minus_one;
pub(super) mod reduction;
pub(super) mod scaling;

pub(crate) use exp::exp;
pub(crate) use exp2::{EXP2_ALWAYS_NORMAL, exp2};
pub(crate) use exp10::{EXP10_ALWAYS_NORMAL, exp10};
pub(crate) use expm1::{EXPM1_LARGE, EXPM1_SATURATION, expm1};
pub(crate) use minus_one::{exp2m1, exp10m1};
pub(crate) use reduction::{EXP_ALWAYS_NORMAL, EXP_OUT_OF_RANGE};

//! Exponentials.

mod exp;
pub(super) mod reduction;

pub(crate) use exp::exp;
pub(crate) use reduction::{EXP_ALWAYS_NORMAL, EXP_OUT_OF_RANGE};

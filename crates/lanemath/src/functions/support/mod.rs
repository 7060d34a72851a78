//! The vocabulary that the families share.

mod bits;
mod double;
mod estimate;
mod polynomial;
pub(super) mod triple;

pub(super) use bits::{Bits, INFINITY, NAN, Nearest};
pub(super) use double::Double;
pub(super) use estimate::rough_quotient;
pub(super) use polynomial::Polynomial;

pub(super) use crate::lanes::internal::Backend;
pub(super) use crate::lanes::{Constant, Int, Lanes, Mask, Rounding, power_of_two};

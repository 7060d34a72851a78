//! The vocabulary that the families share.

mod bits;
mod double;
pub(super) mod double_word;
mod estimate;
pub(super) mod linear;
mod polynomial;
pub(super) mod quarter_turns;
mod scale;
mod triple;

pub(super) use bits::{Bits, INFINITY, NAN, Nearest};
pub use double::Double;
pub(super) use estimate::rough_quotient;
pub(super) use polynomial::Polynomial;
pub(super) use scale::Scale;
pub use triple::Triple;

pub(super) use crate::lanes::internal::{Backend, ColdPath};
pub(super) use crate::lanes::{Constant, Int, Lanes, Mask, Rounding, power_of_two};

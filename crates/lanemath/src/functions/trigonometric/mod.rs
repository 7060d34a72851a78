//! Trigonometric functions.

mod huge;
pub(super) mod reduction;
pub(super) mod sin_cos;

pub(crate) use reduction::HUGE_ANGLE;
pub(crate) use sin_cos::{cos, sin};

//! Trigonometric functions.

mod half_turns;
mod huge;
pub(super) mod reduction;
pub(super) mod sin_cos;
mod sin_cos_pi;
mod tan;

pub(crate) use half_turns::MANY_HALF_TURNS;
pub(crate) use reduction::HUGE_ANGLE;
pub(crate) use sin_cos::{cos, sin, sincos};
pub(crate) use sin_cos_pi::{ONLY_INTEGERS, cospi, sincospi, sinpi};
pub(crate) use tan::{tan, tanpi};

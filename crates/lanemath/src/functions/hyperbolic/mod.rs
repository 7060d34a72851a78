//! Hyperbolic functions and their inverses.

mod inverse;
mod sinh_cosh;
mod tanh;

pub(crate) use inverse::{INVERSE_HYPERBOLIC_HUGE, acosh, asinh, atanh};
pub(crate) use sinh_cosh::{cosh, sinh};
pub(crate) use tanh::{TANH_SATURATION, tanh};

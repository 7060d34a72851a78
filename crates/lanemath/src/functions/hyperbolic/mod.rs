//! Hyperbolic functions.

mod tanh;

pub(crate) use tanh::{TANH_SATURATION, tanh};

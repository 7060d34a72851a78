//! Logarithms.

pub(super) mod extended;
mod log;
mod log10;
pub(super) mod log1p;
mod log2;
pub(super) mod reduction;
mod series;

pub(crate) use log::log;
pub(crate) use log1p::log1p;
pub(crate) use log2::log2;
pub(crate) use log10::log10;
pub(crate) use reduction::{LEAST_SIGNIFICAND, SQRT_HALF};

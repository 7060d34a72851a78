//! Logarithms.

pub(super) mod extended;
mod log;
pub(super) mod reduction;

pub(crate) use log::log;
pub(crate) use reduction::LEAST_SIGNIFICAND;

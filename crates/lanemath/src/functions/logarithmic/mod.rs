//! Logarithms.

pub(super) mod extended;
mod log;
pub(super) mod log1p;
mod other_bases;
mod plus_one;
pub(super) mod reduction;
mod series;

pub(crate) use log::log;
pub(crate) use log1p::log1p;
pub(crate) use other_bases::{log2, log10};
pub(crate) use plus_one::{log2p1, log10p1};
pub(crate) use reduction::{LEAST_SIGNIFICAND, SQRT_HALF};

//! The gamma function and its logarithm.

mod lgamma;
mod reflection;
mod tgamma;

pub(crate) use lgamma::{LGAMMA_HUGE, lgamma, lgamma_r};
pub(crate) use reflection::GAMMA_TINY;
pub(crate) use tgamma::tgamma;

pub(crate) use super::coefficients::gamma::{GAMMA_OUT_OF_RANGE, STIRLING_SPLIT};

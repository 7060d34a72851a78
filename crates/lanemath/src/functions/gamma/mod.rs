//! The gamma function, its logarithm, and the derivative of that.

mod digamma;
mod lgamma;
mod negative_zeros;
mod reflection;
mod tgamma;

pub(crate) use digamma::digamma;
pub(crate) use lgamma::{LGAMMA_HUGE, lgamma, lgamma_r};
pub(crate) use reflection::GAMMA_TINY;
pub(crate) use tgamma::tgamma;

pub(crate) use super::coefficients::gamma::{DIGAMMA_SPLIT, GAMMA_OUT_OF_RANGE, STIRLING_SPLIT};

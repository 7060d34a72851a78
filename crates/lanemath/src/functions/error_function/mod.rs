//! The error function and its relatives.

mod erf;
mod erfc;

pub(crate) use erf::erf;
pub(crate) use erfc::erfc;

pub(crate) use super::coefficients::erf::{ERF_SATURATION, ERF_SPLIT, ERFC_UNDERFLOW};

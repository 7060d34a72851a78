//! The error function and its relatives.

mod erf;
mod erfc;
mod erfcx;
mod inverse;
mod ncdf;
mod scaled;

pub(crate) use erf::erf;
pub(crate) use erfc::erfc;
pub(crate) use erfcx::{ERFCX_HUGE, erfcx};
pub(crate) use inverse::{erfcinv, erfinv, ncdfinv};
pub(crate) use ncdf::ncdf;

pub(crate) use super::coefficients::erf::{ERF_SATURATION, ERF_SPLIT, ERFC_UNDERFLOW};
pub(crate) use super::coefficients::erfcx::NCDF_UNDERFLOW;
pub(crate) use super::coefficients::erfinv::ERFINV_TAIL;

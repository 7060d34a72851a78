//! The error function and its relatives.

mod erf;
mod erfc;
mod erfcx;
mod inverse;

pub(crate) use erf::erf;
pub(crate) use erfc::{erfc, ncdf};
pub(crate) use erfcx::{ERFCX_HUGE, erfcx};
pub(crate) use inverse::{erfcinv, erfinv, ncdfinv};

pub(crate) use super::coefficients::erf::{ERF_BEND, ERF_SATURATION};
pub(crate) use super::coefficients::erfc::{ERFC_UNDERFLOW, NCDF_UNDERFLOW};
pub(crate) use super::coefficients::erfinv::ERFINV_TAIL;

//! Bessel functions.

mod first_orders;
mod modified;
mod recurrence;
mod series;

pub(crate) use first_orders::{j0, j1, j1_half, y0, y1};
pub(crate) use modified::{i0, i1, i1_half};
pub(crate) use recurrence::{jn, yn};

pub(crate) use super::coefficients::bessel::BESSEL_SPLIT;
pub(crate) use super::coefficients::modified_bessel::{MODIFIED_OVERFLOW, MODIFIED_SPLIT};

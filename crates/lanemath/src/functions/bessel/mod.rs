//! Bessel functions.

mod any_order;
mod first_orders;
mod hankel;
mod modified;
mod recurrence;
mod series;
mod wave;
mod zeros;

pub(crate) use any_order::{jn, yn};
pub(crate) use first_orders::{j0, j1, j1_half, y0, y1};
pub(crate) use modified::{i0, i1, i1_half};
pub(crate) use wave::HUGE_PHASE;
pub(crate) use zeros::LISTED_ZEROS_END;

pub(crate) use super::coefficients::bessel::BESSEL_SPLIT;
pub(crate) use super::coefficients::bessel_zeros::{
    J0_NEAR_LEAST, J0_NEAR_LIMIT, Y0_NEAR_LEAST, Y0_NEAR_LIMIT, Y1_NEAR_LEAST, Y1_NEAR_LIMIT,
};
pub(crate) use super::coefficients::modified_bessel::{MODIFIED_OVERFLOW, MODIFIED_SPLIT};

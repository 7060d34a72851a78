//! Euclidean norms and their reciprocals.

mod half;
mod hypot;
mod length;
mod overflow;
mod scaling;

pub(crate) use half::{half_hypot, half_len3, half_len4};
pub(crate) use hypot::{hypot, rhypot};
pub(crate) use length::{len3, len4, rlen3, rlen4};
pub(crate) use scaling::{NORM_LARGE, NORM_SMALL};

//! Euclidean norms and their reciprocals.

mod hypot;
mod length;
mod scaling;

pub(crate) use hypot::{hypot, rhypot};
pub(crate) use length::{len3, len4, rlen3, rlen4};
pub(crate) use scaling::{NORM_LARGE, NORM_SMALL};

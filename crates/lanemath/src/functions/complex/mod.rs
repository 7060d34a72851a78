//! Complex functions, with the special values and branch cuts of C23 Annex G.
//!
//! Each trigonometric function is a hyperbolic one with the axes exchanged. The shared bodies are
//! out of line, so that each is compiled once.

mod cdiv;
mod clog;
mod cmul;
mod cpow;
mod cproj;
mod csqrt;
mod exponential;
mod inverse_sine;
mod inverse_tangent;
mod parts;
mod precise_exp;
mod scaling;
mod tangent;
mod unbounded;

pub(crate) use cdiv::cdiv;
pub(crate) use clog::{cabs, carg, clog};
pub(crate) use cmul::cmul;
pub(crate) use cpow::cpow;
pub(crate) use cproj::cproj;
pub(crate) use csqrt::csqrt;
pub(crate) use exponential::{ccos, ccosh, cexp, csin, csinh};
pub(crate) use inverse_sine::{CASIN_LARGE, cacos, cacosh, casin, casinh};
pub(crate) use inverse_tangent::{CATANH_LARGE, catan, catanh};
pub(crate) use scaling::{MODERATE_LARGE, MODERATE_SMALL};
pub(crate) use tangent::{ctan, ctanh};
pub(crate) use unbounded::{FACTOR_LARGE, FACTOR_SMALL};

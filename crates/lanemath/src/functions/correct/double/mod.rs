//! Correct rounding in `f64`. u is 2⁻⁵³ throughout.
//!
//! A fast path gives an [`Estimate`](estimate::Estimate): two words and a bound on their error. Where
//! a tie lies within that bound, a cold path gives a [`Precise`](precise::Precise) value, or for a
//! root finds the tie's side exactly. `docs/correct.md` says why that suffices.

mod angle;
mod atan;
mod estimate;
mod exp;
mod expm1;
mod hypot;
mod log;
mod pow;
mod precise;
mod probes;
mod roots;
mod sin_cos;
mod triple;

pub(crate) use atan::atan;
pub(crate) use exp::{exp, exp2, exp10};
pub(crate) use expm1::{expm1, tanh};
pub(crate) use hypot::hypot;
pub(crate) use log::{log, log1p, log2, log10};
pub(crate) use pow::pow;
pub(super) use pow::{power_less, with_special_cases};
pub(super) use probes::probes;
pub(crate) use roots::{cbrt, rsqrt};
pub(crate) use sin_cos::{cos, sin, tan};

//! The algorithms, one family a folder. The catalog gives them their public forms.

mod coefficients;
mod support;

pub(crate) mod bessel;
pub(crate) mod complex;
pub(crate) mod correct;
pub(crate) mod error_function;
pub(crate) mod exact;
pub(crate) mod exponential;
pub mod fast;
pub(crate) mod gamma;
pub(crate) mod hyperbolic;
pub(crate) mod inverse_trigonometric;
pub(crate) mod logarithmic;
pub(crate) mod norm;
pub(crate) mod power;
pub(crate) mod rounded;
pub(crate) mod trigonometric;

pub(crate) use support::linear::NEARLY_LINEAR;
pub use support::{Double, Triple};

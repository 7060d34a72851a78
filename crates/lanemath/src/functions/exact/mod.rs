//! Functions whose result is exact, or rounded once.

mod fmod;
mod min_max;

pub(crate) use fmod::fmod;
pub(crate) use min_max::{fmax, fmin};

//! Powers and roots.

mod basic;
mod cbrt;
mod general;
mod integer;
mod overflow;
mod pow;
pub(super) mod rsqrt;

pub(crate) use cbrt::{CBRT_SMALL, cbrt, rcbrt};
pub(crate) use integer::{pown, rootn};
pub(crate) use pow::{pow, powr};
pub(crate) use rsqrt::{RSQRT_LARGEST, rsqrt};

//! The changes made to a kernel, one to a module. `link` and `rewrite` put them in order.

pub mod atomic_sums;
pub mod bfloats;
pub mod chosen_zeros;
pub mod constrained;
pub mod conversions;
pub mod fmed3;
pub mod forms;
pub mod kept_calls;
pub mod lacking;
pub mod libraries;
pub mod long_blocks;
pub mod loops;
pub mod lower;
pub mod many_calls;
pub mod math;
pub mod numerators;
pub mod nvvm;
mod operations;
pub mod ownership;
pub mod panics;
pub mod retarget;
pub mod shield;
pub mod strict;
pub mod undefined;
pub mod unknown_zero;
pub mod wide_copies;

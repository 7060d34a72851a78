//! Running kernels on the processor.

mod cold;
mod column;
mod control;
mod driver;
mod exact;
mod halves;
mod isa;
mod loops;
mod modes;
mod pair;
#[cfg(feature = "rayon")]
mod parallel;
mod scalar;
pub mod single;
mod software;
mod sqrt;
mod vector;
mod zmm;

#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;

pub use column::{Column, ColumnMut};
pub use isa::{Isa, UnknownIsa};
pub use loops::Word;
pub use modes::{Modes, in_default_modes};
pub use scalar::One;

pub(crate) use driver::{Job, run, run_in_place};
pub(crate) use scalar::{OneLane, call};

//! Questions about a kernel. Nothing here changes it.

pub mod approximations;
pub mod calls;
pub mod left_portable;
pub mod listing;
pub mod modes;
pub mod on_cpus;
pub mod reproducibility;
pub mod unfit;
pub mod unresolved;
mod unsupported;
pub mod wrappers;

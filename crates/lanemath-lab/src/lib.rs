//! Accuracy sweeps against MPFR, and benchmarks beside other libraries. See `docs/lab.md`.

pub mod bench;
pub mod changes;
#[cfg(feature = "counts")]
pub mod counts;
pub mod exceptions;
pub mod fast;
pub mod fesetround;
#[cfg(feature = "gpu")]
pub mod gpu;
pub mod hard_cases;
pub mod judge;
pub mod near_ties;
pub mod number;
pub mod paths;
pub mod plot;
pub mod record;
pub mod reference;
pub mod report;
pub mod rows;
pub mod select;
pub mod sweep;
pub mod tables;

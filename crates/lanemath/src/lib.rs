//! Math functions with the same bits on every CPU and GPU.
//!
//! ```
//! assert_eq!(lanemath::pow(-2.0_f32, 3.0), -8.0);
//!
//! let xs = [0.0_f64, 1.0, 2.0];
//! let mut ys = [0.0; 3];
//! lanemath::slice::exp(&xs, &mut ys);
//! assert_eq!(ys[2], lanemath::exp(2.0));
//!
//! lanemath::slice::in_place::log(&mut ys);
//! assert_eq!(ys[0], 0.0);
//! ```
//!
//! Functions take `f32`, `f64`, [`f16`](struct@f16) and [`bf16`]. Inside a [`Formula`] of your own they
//! take [`Lanes`], and the whole formula becomes one SIMD loop. Special values follow C23 Annex F. The
//! sign and payload of a NaN are unspecified.

#![no_std]

#[cfg(feature = "std")]
extern crate std;

pub mod catalog;
mod cpu;
mod formula;
mod functions;
mod half_precision;
mod kernel;
pub mod lanes;
mod operation;
mod real;
mod value;

pub use catalog::scalar::*;
pub use cpu::{Isa, UnknownIsa};
pub use formula::Formula;
pub use half::{bf16, f16};
pub use lanes::Lanes;
pub use num_complex::Complex;
pub use real::{Real, Scalar, Single, Wide};

/// The functions over slices, on the widest vectors that the processor has.
///
/// Arguments come first, then the slices for the results. Nothing is allocated.
///
/// # Panics
///
/// Each function panics if its slices differ in length.
pub mod slice {
    pub use crate::catalog::slice::*;

    /// The same functions, with the result in place of the first argument.
    pub mod in_place {
        pub use crate::catalog::in_place::*;
    }
}

/// What the other crates of this project need in order to be a back end. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::catalog::internal::*;
    pub use crate::cpu::{Modes, One, Word, in_default_modes, single};
    pub use crate::formula::map_on;
    pub use crate::functions::correct::probe::{Probe, Reading, Stage, probes};
    pub use crate::functions::correct::single::listed_near_ties;
    pub use crate::functions::{Double, Triple, fast};
    pub use crate::half_precision::Corrections;
    pub use crate::kernel::{Args, Kernel, MAX_ARGS, MAX_RESULTS, Results};
    pub use crate::lanes::internal::*;
    pub use crate::operation::Operation;
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
#[doc = include_str!("../../../docs/rounding.md")]
struct Manual;

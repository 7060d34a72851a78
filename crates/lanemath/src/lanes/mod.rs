//! The operations that every function is written in.
//!
//! IEEE 754 defines each of them exactly, so a formula gives the same bits on one number, on a
//! SIMD vector and in GPU code.

pub(crate) mod backend;
mod float;
mod format;
mod int;
mod mask;
mod rows;
mod state;
mod step;
mod widen;

pub use backend::Rounding;
pub use float::Lanes;
#[doc(hidden)]
pub use format::Element;
pub use format::{Constant, Format, Table};
pub use int::Int;
pub use mask::Mask;
#[doc(hidden)]
pub use rows::{Aligned, Row, Rows};
pub use state::State;

pub(crate) use format::power_of_two;

pub(crate) mod internal {
    pub use super::backend::{
        Backend, ColdPath, Comparison, Directed, Likelihood, scale_in_two_steps,
    };
    pub use super::float::Float;
    pub use super::rows::TableColumn;
    pub use super::state::{Select, Zip};
    pub use super::step::{Inlined, Steps};
    pub use super::widen::{Widened, narrow, widen};
}

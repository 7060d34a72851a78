//! The fast tier: `f32` bodies on a GPU's approximate instructions, which promise only a bound.
//!
//! They are traced, and run by the lab's model of the hardware. Most leave unusual arguments to the
//! portable function. The `fast` line of a catalog entry names the body and its bound.

mod algebraic;
mod exponential;
mod hardware;
mod hyperbolic;
mod logarithmic;
mod special;
mod trigonometric;

pub use hardware::{Approximation, Gpu, Vendor};

pub(crate) use self::{
    algebraic::*, exponential::*, hyperbolic::*, logarithmic::*, special::*, trigonometric::*,
};

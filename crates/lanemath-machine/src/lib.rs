//! Runs PTX and AMD assembly in tests, one lane at a time.
//!
//! The instructions follow the vendors' manuals, and their arithmetic is the host's or
//! `rustc_apfloat`'s, never lanemath's. Reaching an instruction or a modifier that is not known
//! here is an [`Error`].
//!
//! ```
//! use lanemath_link::{Llvm, Options};
//! use lanemath_machine::{Argument, Grid, Program};
//!
//! let ir = "define kernel void @halve(ptr addrspace(1) %p, float %x) {
//!   %y = fdiv float %x, 2.0
//!   store float %y, ptr addrspace(1) %p
//!   ret void
//! }";
//! for target in ["sm_90", "gfx942"] {
//!     let program = Program::link(Llvm::find()?, ir, &Options::for_target(target.parse()?))?;
//!     let mut arguments = [Argument::buffer(&[0_f32]), Argument::value(3_f32)];
//!     program.launch("halve", Grid::threads(1), &mut arguments)?;
//!     assert_eq!(arguments[0].read::<f32>(), [1.5]);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each thread is the only active lane of its warp or wave, and runs until it ends or meets a
//! barrier. So nothing that crosses lanes is known.

mod amd;
mod approximation;
mod code;
pub mod float;
pub mod generator;
mod installed;
mod launch;
mod memory;
mod program;
mod ptx;
pub mod samples;
mod types;

pub use approximation::Approximations;
pub use installed::{TARGETS, llvm, targets_of};
pub use launch::{Argument, Grid};
pub use program::{Error, Program};

/// Why an instruction cannot be decoded or run.
type Fault = String;

/// The low `bits` of `value`.
fn low(value: u64, bits: u32) -> u64 {
    value & u64::MAX.unbounded_shr(64 - bits)
}

/// The low `bits` of `value`, of which the highest is the sign.
fn signed(value: u64, bits: u32) -> i64 {
    value.unbounded_shl(64 - bits).cast_signed().unbounded_shr(64 - bits)
}

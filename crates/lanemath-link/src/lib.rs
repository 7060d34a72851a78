//! Links lanemath's functions into GPU kernels: a module of LLVM IR goes in, and IR, PTX or an AMD
//! code object comes out, with every math call replaced by a function that gives the same bits on
//! every target.
//!
//! LLVM is loaded at run time, so nothing needs it to build. All work starts from an [`Llvm`]:
//! [`link`](Llvm::link), [`check`](Llvm::check), [`rewrite`](Llvm::rewrite) and [`cost`](Llvm::cost).
//!
//! ```
//! use lanemath_link::{Format, Llvm, Options, Source};
//!
//! let kernel = Source::new("sine.ll", r#"
//!     target triple = "nvptx64-nvidia-cuda"
//!
//!     define ptx_kernel void @sine(ptr %p) {
//!       %x = load double, ptr %p
//!       %y = call double @llvm.sin.f64(double %x)
//!       store double %y, ptr %p
//!       ret void
//!     }
//!
//!     declare double @llvm.sin.f64(double)
//! "#)?;
//! let options = Options::for_target("sm_80".parse()?);
//! let output = Llvm::find()?.link(&kernel, Format::Ptx, &options)?;
//! assert!(String::from_utf8_lossy(&output.bytes).contains(".entry sine("));
//! # Ok::<(), lanemath_link::Error>(())
//! ```
//!
//! Every type here may be shared between threads, and each job has an LLVM context of its own.
//! LLVM's fatal errors come back as [`Error::Llvm`]. Its bitcode reader is not hardened, though: a
//! corrupt file can crash the process, which [`exit_on_crash`] turns into a message.

#![allow(clippy::mutable_key_type, reason = "LLVM's handles hash by address, not by their context")]

mod analysis;
#[doc(hidden)]
pub mod assembly;
mod bitcode;
mod check;
mod cost;
#[cfg(feature = "cuda")]
#[doc(hidden)]
pub mod cuda;
mod driver;
#[doc(hidden)]
pub mod elementwise;
mod error;
mod features;
mod finding;
#[doc(hidden)]
pub mod finished;
mod format;
mod host;
mod intrinsics;
mod kernel;
mod library;
mod link;
mod llvm;
mod output;
mod rewrite;
mod source;
mod steps;
mod target;
#[cfg(test)]
mod tests;
mod tools;

pub use analysis::modes::Subnormals;
pub use check::{KernelModes, Report};
pub use cost::{Code, Cost, Count};
pub use error::Error;
pub use finding::{Finding, Kind, Location, Severity};
pub use format::Format;
#[doc(hidden)]
pub use host::HostCode;
#[doc(inline)]
pub use lanemath_emit::platform::Vendor;
pub use lanemath_emit::{Arch, Tier};
pub use link::{Options, Output};
pub use llvm::{Llvm, exit_on_crash};
pub use source::Source;
pub use target::Target;
#[doc(hidden)]
pub use tools::temporary_prefix;

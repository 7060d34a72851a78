//! Traces lanemath's functions into LLVM IR or C, under the names that each ABI gives them.
//!
//! ```
//! use lanemath_emit::{Arch, Options, abi, llvm};
//!
//! let exp = abi::resolve("__ocml_exp_f32", None).unwrap();
//! assert_eq!(exp.signature().to_string(), "float (float)");
//!
//! let text = llvm::module(&[exp.clone()], &Options::new(Arch::Amdgcn, 22));
//! assert!(text.contains(&format!("float @{}(float", exp.name())));
//! ```

pub mod abi;
#[doc(hidden)]
pub mod approximations;
#[doc(hidden)]
pub mod bitcode;
pub mod c;
mod graph;
pub mod llvm;
mod options;
#[doc(hidden)]
pub mod platform;

pub use lanemath::catalog::Tier;
pub use options::Options;
#[doc(inline)]
pub use platform::Arch;

//! Prints LLVM IR as text, which needs no LLVM.

mod body;
mod control;
mod fast;
mod instructions;
mod module;
mod native;
mod types;

pub(crate) use body::{Body, Value};
pub use module::{library, module};
pub use types::{Signature, Type, UnknownSignature};

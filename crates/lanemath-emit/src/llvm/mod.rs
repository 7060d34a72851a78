//! Prints LLVM IR as text, which needs no LLVM.

mod body;
mod cold;
mod control;
mod fast;
mod instructions;
mod module;
mod native;
pub(crate) mod types;

pub(crate) use body::{Body, Value};
pub use module::{library, module};
pub(crate) use types::Type;

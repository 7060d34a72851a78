//! Prints LLVM IR as text, which needs no LLVM.

mod approximate;
mod body;
mod calls;
mod control;
pub(crate) mod definition;
mod flow;
mod instructions;
mod left_portable;
mod module;
mod native;
pub(crate) mod types;
mod value;

pub(crate) use approximate::Subnormals;
pub(crate) use body::Body;
pub use definition::{library, module};
pub use flow::LANES_ON_THE_STACK;
pub use left_portable::{left_portable, left_portable_in_ptx};
pub(crate) use types::Type;
pub(crate) use value::Value;

//! LLVM, loaded at run time, behind safe types. All of the crate's calls into it are here.
//!
//! Handles borrow their [`Context`]. One rule is left to the rest of the crate: a handle is not used
//! after its object is erased, or after passes or the linker have run on its module.

mod api;
mod builder;
mod coexistence;
mod context;
mod crash;
mod disassembler;
mod function;
mod instruction;
mod jit;
mod library;
mod locate;
mod machine;
mod module;
mod numbers;
mod opaque;
mod session;
mod types;
mod value;

pub(crate) use builder::{Binary, Builder, Cast, Compare};
pub(crate) use context::Context;
pub use crash::exit_on_crash;
pub(crate) use function::Function;
pub(crate) use instruction::{Call, Instruction, Opcode};
pub(crate) use jit::Jit;
pub use library::Llvm;
pub(crate) use locate::on_path;
pub(crate) use machine::{FileKind, Machine};
pub(crate) use module::Module;
pub(crate) use numbers::FloatCompare;
pub(crate) use types::{Float, Shape, Signature, Type};
pub(crate) use value::{Global, Linkage, Value};

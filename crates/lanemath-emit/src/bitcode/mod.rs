//! Our IR text as LLVM 7's bitcode, which is the only form of library that NVIDIA's compilers load.
//!
//! No LLVM that we can load writes it: since 14 inline assembly has a record that NVVM silently
//! drops, and since 17 pointers have no types. The format is that of LLVM's `BitCodeFormat` and
//! `LLVMBitCodes.h`. Only the part of the language that [`llvm`](crate::llvm) prints is read.

mod instructions;
mod module;
mod stream;
mod tables;
mod words;

/// Assembles `text`, which [`llvm::library`](crate::llvm::library) printed for LLVM 7. Every later
/// LLVM reads the result too.
///
/// # Panics
///
/// On any other text.
pub fn assemble(text: &str) -> Vec<u8> {
    module::Module::read(text).write()
}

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

use crate::abi::Definition;
use crate::platform::LIBNVVM;
use crate::{Arch, Options, Tier, llvm};

/// What NVIDIA's own file states. LLVM's linker accepts these two beside any others without a warning.
const TRIPLE: &str = "nvptx64-nvidia-gpulibs";
const DATA_LAYOUT: &str = "e-i64:64-v16:16-v32:32-n16:32:64";

/// A `libdevice.10.bc` that holds `definitions`. Every later LLVM reads it too.
pub fn libdevice(definitions: &[Definition], processor: Option<String>, tier: Tier) -> Vec<u8> {
    let (triple, data_layout) = (Some(TRIPLE.into()), Some(DATA_LAYOUT.into()));
    let options =
        Options { processor, tier, triple, data_layout, ..Options::new(Arch::Nvptx, LIBNVVM) };
    module::Module::read(&llvm::library(definitions, &options)).write()
}

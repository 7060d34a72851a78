//! Writing a finished kernel.

use crate::kernel::Kernel;
use crate::llvm::FileKind;
use crate::{Error, Format, tools};

pub fn write(kernel: &Kernel, format: Format) -> Result<Vec<u8>, Error> {
    let compile = |kind| {
        kernel.machine.compile(&kernel.module, kind).map_err(|message| kernel.failed(message))
    };
    match format {
        Format::Ir => Ok(kernel.module.text().into_bytes()),
        Format::Bitcode => Ok(kernel.module.bitcode()),
        Format::Ptx | Format::Assembly => compile(FileKind::Assembly),
        Format::Object => compile(FileKind::Object),
        Format::Hsaco => tools::lld(kernel, &compile(FileKind::Object)?),
    }
}

//! Writing a finished kernel.

use std::collections::HashSet;

use crate::finding::quoted;
use crate::kernel::Kernel;
use crate::llvm::FileKind;
use crate::{Error, Finding, Format, Kind, tools};

pub fn write(kernel: &Kernel, format: Format) -> Result<Vec<u8>, Error> {
    let compile = |kind| compile(kernel, kind);
    match format {
        Format::Ir => Ok(kernel.module.text().into_bytes()),
        Format::Bitcode => Ok(kernel.module.bitcode()),
        Format::Ptx | Format::Assembly => compile(FileKind::Assembly),
        Format::Object => compile(FileKind::Object),
        Format::Hsaco => tools::lld(kernel, &compile(FileKind::Object)?),
    }
}

/// Generates code, and makes sure that it holds all that the module exports. AMD's back end deletes
/// a function that asks for a feature which the processor lacks, and says nothing.
fn compile(kernel: &Kernel, kind: FileKind) -> Result<Vec<u8>, Error> {
    let exports = || kernel.definitions().filter(|it| it.is_exported()).map(|it| it.name());
    let before = Vec::from_iter(exports());
    let code =
        kernel.machine.compile(&kernel.module, kind).map_err(|message| kernel.failed(message))?;
    let after: HashSet<String> = exports().collect();
    let lost = |name: String| {
        let message = format!(
            "{} asks for a target feature that {} does not have",
            quoted(&name),
            kernel.target
        );
        let remedy = format!("compile it again for {}", kernel.target.processor());
        Finding { function: Some(name), ..Finding::new(Kind::DoesNotCompile, message, remedy) }
    };
    kernel.refuse(before.into_iter().filter(|name| !after.contains(name)).map(lost).collect())?;
    Ok(code)
}

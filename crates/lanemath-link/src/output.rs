//! Writing a finished kernel.

use std::collections::HashSet;

use lanemath_emit::platform::Fault;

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
    let is_spoilt = kernel.platform().suffers(Fault::BfloatGetsFlushModifier);
    Ok(if is_spoilt { without_flushing_of_bfloats(&code) } else { code })
}

/// PTX's `bf16` arithmetic always keeps subnormals, and ptxas rejects `.ftz` on it.
fn without_flushing_of_bfloats(ptx: &[u8]) -> Vec<u8> {
    let opcodes = ["abs", "add", "fma", "max", "min", "mul", "neg", "setp", "sub"];
    let mend = |line: &[u8]| {
        let text = String::from_utf8_lossy(line);
        let mnemonic = text.split_whitespace().next().unwrap_or_default();
        match Vec::from_iter(mnemonic.split('.'))[..] {
            [opcode, .., "bf16" | "bf16x2"] if opcodes.contains(&opcode) => {
                text.replacen(mnemonic, &mnemonic.replace(".ftz", ""), 1).into_bytes()
            }
            _ => line.to_vec(),
        }
    };
    ptx.split_inclusive(|&byte| byte == b'\n').flat_map(mend).collect()
}

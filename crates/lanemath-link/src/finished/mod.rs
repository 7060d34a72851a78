//! `check` for code that has been compiled already: what in it may give other bits elsewhere.

mod code_object;
mod exact_sequences;
mod host;
mod instructions;

use object::{Architecture, Object, ObjectSection};

use crate::assembly::{self, Module};
use crate::{Error, Finding, KernelModes, Llvm, Vendor};

/// What was found in the code for one processor.
#[derive(Clone, Debug)]
pub struct Part {
    /// The processor, as the file names it.
    pub target: String,
    /// The modes of each kernel.
    pub kernels: Vec<KernelModes>,
    /// They are all warnings.
    pub findings: Vec<Finding>,
}

/// Examines `bytes`, unless they are not finished code, and so may be IR.
///
/// Only AMD's code objects need an LLVM.
pub fn check(
    file: &str,
    bytes: &[u8],
    llvm: &dyn Fn() -> Result<Llvm, Error>,
) -> Result<Option<Vec<Part>>, Error> {
    let invalid = |reason: String| Error::InvalidModule { file: file.into(), reason };
    let each = |members: Vec<&[u8]>| -> Result<Vec<Part>, Error> {
        let unknown = || invalid("it holds bitcode or data; check the linked program".into());
        let parts =
            members.into_iter().map(|member| check(file, member, llvm)?.ok_or_else(unknown));
        Ok(parts.collect::<Result<Vec<_>, _>>()?.concat())
    };
    if code_object::is_bundle(bytes) {
        return each(code_object::unbundle(bytes).map_err(invalid)?).map(Some);
    }
    if let Ok(archive) = object::read::archive::ArchiveFile::parse(bytes) {
        let members = archive.members().map(|member| member?.data(bytes));
        let members = members.collect::<Result<_, _>>().map_err(|it| invalid(it.to_string()))?;
        return each(members).map(Some);
    }
    if !bytes.starts_with(&object::elf::ELFMAG) {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        let Some(vendor) = assembly::vendor_of(text) else { return Ok(None) };
        return Ok(Some(vec![of_assembly(text, vendor).map_err(invalid)?]));
    }

    let elf = object::File::parse(bytes).map_err(|error| invalid(error.to_string()))?;
    if code_object::is_amd(bytes) {
        let text = code_object::disassemble(file, &elf, bytes, llvm()?)?;
        return Ok(Some(vec![of_assembly(&text, Vendor::Amd).map_err(invalid)?]));
    }
    if !matches!(elf.architecture(), Architecture::X86_64 | Architecture::Aarch64) {
        return Err(invalid(
            "it is code for neither an AMD GPU, x86-64 nor AArch64\n  \
             help: for an NVIDIA GPU, check the PTX, which `nvcc -ptx` writes"
                .into(),
        ));
    }
    let mut parts = vec![host::check(&elf, bytes).map_err(invalid)?];
    if let Some(bundles) = elf.section_by_name(".hip_fatbin").and_then(|it| it.data().ok()) {
        parts.extend(each(code_object::unbundle(bundles).map_err(invalid)?)?);
    }
    Ok(Some(parts))
}

fn of_assembly(text: &str, vendor: Vendor) -> Result<Part, String> {
    let module = Module::read(text, vendor).map_err(|error| error.to_string())?;
    Ok(instructions::check(&module))
}

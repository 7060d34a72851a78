//! AMD's code objects, and the bundles in which clang keeps one for each processor. The layouts are
//! those of LLVM's `AMDGPUUsage` and `ClangOffloadBundler`.

use std::fmt::Write;

use lanemath_emit::platform::Feature;
use memchr::memmem;
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind, elf};

use crate::{Error, Llvm, Target};

const BUNDLE: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const COMPRESSED_BUNDLE: &[u8] = b"CCOB";
/// How the metadata's target starts.
const TRIPLE: &[u8] = b"amdgcn-amd-amdhsa-";
/// Where a kernel's descriptor has `COMPUTE_PGM_RSRC1`, and the properties that hold its wave size.
const MODES_OFFSET: usize = 48;
const PROPERTIES_OFFSET: usize = 56;
const WAVE32_BIT: u32 = 10;

pub fn is_amd(elf: &[u8]) -> bool {
    elf.get(18..20) == Some(&elf::EM_AMDGPU.to_le_bytes())
}

pub fn is_bundle(bytes: &[u8]) -> bool {
    bytes.starts_with(BUNDLE) || bytes.starts_with(COMPRESSED_BUNDLE)
}

/// The code in each bundle of `bytes`. A linked program has one for each source.
pub fn unbundle(bytes: &[u8]) -> Result<Vec<&[u8]>, String> {
    if bytes.starts_with(COMPRESSED_BUNDLE) {
        return Err(
            "its device code is compressed\n  help: compile with --no-offload-compress".into()
        );
    }
    let bundles = memmem::find_iter(bytes, BUNDLE).map(|start| members(&bytes[start..]));
    let members: Option<Vec<_>> = bundles.collect();
    Ok(members.ok_or("its bundle of device code is cut short")?.concat())
}

fn members(bundle: &[u8]) -> Option<Vec<&[u8]>> {
    let number =
        |at: usize| usize::try_from(u64::from_le_bytes(*bundle.get(at..)?.first_chunk()?)).ok();
    let (mut members, mut at) = (Vec::new(), BUNDLE.len() + 8);
    for _ in 0..number(BUNDLE.len())? {
        let (offset, size, name_size) = (number(at)?, number(at + 8)?, number(at + 16)?);
        // The host's entry is empty.
        members.extend(Some(bundle.get(offset..)?.get(..size)?).filter(|code| !code.is_empty()));
        at = (at + 24).checked_add(name_size).filter(|&next| next <= bundle.len())?;
    }
    Some(members)
}

/// As assembly, with the directives that give each kernel's modes.
pub fn disassemble(
    file: &str,
    elf: &object::File,
    bytes: &[u8],
    llvm: Llvm,
) -> Result<String, Error> {
    let invalid = |reason: &str| Error::InvalidModule { file: file.into(), reason: reason.into() };
    let target = target(bytes).ok_or_else(|| invalid("its metadata names no processor"))?;
    if let Some(remedy) = target.remedy_for_llvm(llvm.major()) {
        return Err(Error::TargetUnknownToLlvm {
            file: file.into(),
            target,
            loaded: llvm.major(),
            remedy,
        });
    }
    let content = |symbol: &object::Symbol| {
        let section = elf.section_by_index(symbol.section_index()?).ok()?;
        section.data_range(symbol.address(), symbol.size()).ok()?
    };
    let symbols: Vec<_> = if elf.symbol_table().is_some() {
        elf.symbols().collect()
    } else {
        elf.dynamic_symbols().collect()
    };
    let word = |bytes: &[u8], at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    let descriptors = symbols.iter().filter_map(|symbol| {
        let (kernel, descriptor) = (symbol.name().ok()?.strip_suffix(".kd")?, content(symbol)?);
        Some((kernel, word(descriptor, MODES_OFFSET)?, word(descriptor, PROPERTIES_OFFSET)?))
    });

    let mut text = format!(".amdgcn_target \"amdgcn-amd-amdhsa--{target}\"\n");
    let platform = target.platform(llvm.major());
    let mut features = "";
    for (kernel, modes, properties) in descriptors {
        let _ = writeln!(
            text,
            ".amdhsa_kernel {kernel}\n.amdhsa_float_denorm_mode_32 {}",
            modes >> 16 & 3
        );
        let _ = writeln!(text, ".amdhsa_float_denorm_mode_16_64 {}", modes >> 18 & 3);
        if platform.has(Feature::IeeeModeSwitch) {
            let _ = writeln!(text, ".amdhsa_ieee_mode {}", modes >> 23 & 1);
        }
        if properties >> WAVE32_BIT & 1 == 0 {
            features = "+wavefrontsize64";
        }
    }
    for function in symbols.iter().filter(|it| it.kind() == SymbolKind::Text && it.is_definition())
    {
        let (name, code) = function
            .name()
            .ok()
            .zip(content(function))
            .ok_or_else(|| invalid("it is cut short"))?;
        let instructions =
            llvm.disassemble_amd(target.processor(), features, code).ok_or_else(|| {
                invalid(&format!("{llvm} cannot disassemble `{}`", name.escape_debug()))
            })?;
        let _ = writeln!(text, ".type {name},@function\n{name}:\n{instructions}.size {name}");
    }
    Ok(text)
}

/// In the metadata it is a MessagePack string, so its length comes just before it.
fn target(bytes: &[u8]) -> Option<Target> {
    memmem::find_iter(bytes, TRIPLE).find_map(|start| {
        let header = *bytes.get(start.checked_sub(1)?)?;
        let len = if header & 0xe0 == 0xa0 { header & 0x1f } else { header };
        let name = str::from_utf8(bytes.get(start..start + usize::from(len))?).ok()?;
        name[name.find("gfx")?..].parse().ok()
    })
}

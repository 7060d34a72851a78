//! Reading the machine code that `ptxas` makes of PTX.

use object::{Object, ObjectSection, ObjectSymbol, SectionIndex};

use super::{Code, Reading};
use crate::kernel::Kernel;
use crate::{Error, tools};

/// The size of an instruction from sm_70 on.
const INSTRUCTION_BYTES: usize = 16;

/// The low 12 bits of a `NOP`, which pads each kernel.
const NOP: u16 = 0x918;

/// A reading for each kernel, or none if there is no `ptxas` for the target.
pub fn read(kernel: &Kernel, ptx: &[u8]) -> Result<Vec<Reading>, Error> {
    let model = kernel.target.processor().trim_matches(|c: char| !c.is_ascii_digit());
    let kernels = kernel.entry_points();
    if kernels.is_empty() || model.parse().is_ok_and(|model: u32| model < 70) {
        return Ok(Vec::new());
    }
    let Some((cubin, log)) = tools::ptxas(kernel, ptx)? else { return Ok(Vec::new()) };
    let unreadable =
        |message| Error::Tool { file: kernel.source.name().into(), tool: "ptxas", message };
    let cubin = object::File::parse(&*cubin).map_err(|error| unreadable(error.to_string()))?;
    let read_kernel = |name: String| {
        // A kernel's section holds its callees too.
        let section = cubin.section_by_name(&format!(".text.{name}"));
        let section = section.and_then(|section| Some((section.index(), section.data().ok()?)));
        let (section, code) =
            section.ok_or_else(|| unreadable(format!("it wrote no code for {name}")))?;
        let log =
            log.split_once(&format!("Function properties for {name}\n")).unwrap_or_default().1;
        Ok(Reading {
            name,
            code: Code::Sass,
            instructions: count(code),
            slow_paths: slow_paths(&cubin, section, count(code)),
            vector_instructions: None,
            registers: number_before(log, " registers"),
            scalar_registers: None,
            scratch_bytes: number_before(log, " bytes stack frame"),
        })
    };
    kernels.iter().map(|function| read_kernel(function.name())).collect()
}

/// Leaves out the padding, and the jump to itself that comes before it.
fn count(code: &[u8]) -> u32 {
    let mut opcodes = code
        .chunks_exact(INSTRUCTION_BYTES)
        .map(|word| u16::from_le_bytes([word[0], word[1]]) & 0xfff);
    opcodes.rposition(|opcode| opcode != NOP).unwrap_or(0) as u32
}

/// How many of a section's first `instructions` are in the subroutines to which `ptxas` sends the
/// unusual operands of a division, reciprocal or square root.
fn slow_paths(cubin: &object::File, section: SectionIndex, instructions: u32) -> u32 {
    let is_slow_path = |name: &str| {
        name.contains("$__cuda_")
            && ["slowpath", "mediumpath", "div_rn_f64_full"].iter().any(|part| name.contains(part))
    };
    let index = |address: u64| instructions.min((address / INSTRUCTION_BYTES as u64) as u32);
    let symbols = cubin.symbols().filter(|symbol| symbol.section_index() == Some(section));
    symbols
        .filter(|symbol| symbol.name().is_ok_and(is_slow_path))
        .map(|symbol| index(symbol.address() + symbol.size()) - index(symbol.address()))
        .sum()
}

fn number_before(log: &str, unit: &str) -> Option<u32> {
    log.split_once(unit)?.0.rsplit(char::is_whitespace).next()?.parse().ok()
}

//! AMD has no instruction for an exact division or root. LLVM starts each from an approximation, and
//! corrects that in a fixed sequence, which is recognised here by where its values flow.

use std::ops::RangeInclusive;

use crate::assembly::Instruction;

/// How far the scheduler may have moved the parts of a sequence from each other, in instructions.
const REACH: usize = 600;
/// The `f32` numbers just below 2³² and 2⁶⁴ that turn a reciprocal into the start of an integer division.
const INTEGER_SCALES: [&str; 2] = ["0x4f7ffffe", "0x5f7ffffc"];
const PLUS_MINUS_TWO_TO_32: [&str; 2] = ["0x4f800000", "0xcf800000"];
/// The FMAs of the shortest exact root that starts from 1/√x.
const ROOT_FMAS: usize = 5;

/// Whether the instruction at `index` is the approximation, or a flushing step, in such a sequence.
pub fn is_part(code: &[Instruction], index: usize) -> bool {
    let opcode = code[index].opcode.replace("v_s_", "v_");
    let users = |depth| dependents(code, index, depth);
    let has_operand = |user: &Instruction, operand| user.operands.contains(&operand);
    let scales_integer =
        || users(1).iter().any(|user| INTEGER_SCALES.iter().any(|it| has_operand(user, it)));
    match &*opcode {
        "v_rcp_iflag_f32" => true,
        "v_rcp_f32" | "v_rcp_f64" => {
            let source = writer_of_source(code, index).map_or("", |writer| writer.opcode);
            let divides_halves =
                || users(8).iter().any(|user| user.opcode.starts_with("v_div_fixup_f16"));
            // Integers of up to 24 bits are divided as floats, since LLVM 23 without `_iflag`.
            let divides_short_integers = || {
                ["v_cvt_f32_i", "v_cvt_f32_u"].iter().any(|it| source.starts_with(it))
                    && users(2).iter().any(|user| user.opcode == "v_trunc_f32")
            };
            source.starts_with("v_div_scale")
                || scales_integer()
                || divides_short_integers()
                || divides_halves()
        }
        // They flush, but in an integer division they meet no subnormal: they join and part the
        // halves of 64 bits, or take the remainder of a truncated quotient.
        "v_mad_f32" | "v_mac_f32" | "v_madmk_f32" => {
            PLUS_MINUS_TWO_TO_32.iter().any(|it| has_operand(&code[index], it))
                || writer_of_source(code, index).is_some_and(|it| it.opcode == "v_trunc_f32")
        }
        // The neighbours of the estimate are tried.
        "v_sqrt_f32" => {
            let steps =
                |user: &&&Instruction| user.opcode.contains("_add_") && !user.opcode.contains("_f");
            users(1).iter().filter(steps).count() == 2
        }
        "v_rsq_f32" | "v_rsq_f64" => {
            let halves =
                |user: &&Instruction| user.opcode.contains("_mul") && has_operand(user, "0.5");
            let fmas = users(6).iter().filter(|user| user.opcode.contains("_fma")).count();
            // Ours, for an LLVM that has no exact root, ends by trying the neighbours.
            let steps_down =
                |user: &&Instruction| user.opcode.contains("_add") && has_operand(user, "-1");
            users(1).iter().any(halves) && (fmas >= ROOT_FMAS || users(6).iter().any(steps_down))
        }
        _ => false,
    }
}

/// The instructions that use the result of the one at `index`, through up to `depth` steps.
fn dependents<'c, 't>(
    code: &'c [Instruction<'t>],
    index: usize,
    depth: u32,
) -> Vec<&'c Instruction<'t>> {
    let mut live = Vec::from_iter(destination(&code[index]).map(|registers| (registers, 1)));
    let mut found = Vec::new();
    for instruction in code[index + 1..].iter().take(REACH) {
        // An accumulating instruction also reads its destination.
        let first = usize::from(!instruction.opcode.contains("mac_"));
        let sources = instruction.operands.iter().skip(first).filter_map(|it| Registers::of(it));
        let steps = sources.flat_map(|source| {
            live.iter()
                .filter(move |(registers, _)| registers.overlap(&source))
                .map(|&(_, steps)| steps)
        });
        let steps = steps.min();
        found.extend(steps.map(|_| instruction));
        if let Some(written) = destination(instruction) {
            live.retain(|(registers, _)| !registers.overlap(&written));
            // A copy is no step.
            let is_copy = ["_mov_", "_accvgpr_", "_readfirstlane_"]
                .iter()
                .any(|it| instruction.opcode.contains(it));
            let steps = steps.map(|steps| steps + u32::from(!is_copy));
            live.extend(steps.filter(|&steps| steps <= depth).map(|steps| (written, steps)));
        }
        if live.is_empty() {
            break;
        }
    }
    found
}

fn writer_of_source<'c, 't>(
    code: &'c [Instruction<'t>],
    index: usize,
) -> Option<&'c Instruction<'t>> {
    let source = Registers::of(code[index].operands.get(1)?)?;
    code[..index]
        .iter()
        .rev()
        .find(|it| destination(it).is_some_and(|written| written.overlap(&source)))
}

fn destination(instruction: &Instruction) -> Option<Registers> {
    let only_reads = ["store", "_write_b", "s_cmp", "s_bitcmp", "v_cmpx"];
    let writes = !only_reads.iter().any(|part| instruction.opcode.contains(part));
    Registers::of(instruction.operands.first().filter(|_| writes)?)
}

struct Registers {
    file: char,
    numbers: RangeInclusive<u32>,
}

impl Registers {
    /// `v1`, `-|v[2:3]|`, `v4.l` or `s5`.
    fn of(operand: &str) -> Option<Self> {
        let name = operand.trim_matches(['-', '|']).split('.').next()?;
        let file = name.chars().next().filter(|file| "vsa".contains(*file))?;
        let numbers = name[1..].trim_matches(['[', ']']);
        let (first, last) = numbers.split_once(':').unwrap_or((numbers, numbers));
        Some(Self { file, numbers: first.parse().ok()?..=last.parse().ok()? })
    }

    fn overlap(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.numbers, &other.numbers);
        self.file == other.file && ours.start() <= theirs.end() && theirs.start() <= ours.end()
    }
}

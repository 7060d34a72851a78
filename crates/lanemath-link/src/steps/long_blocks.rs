//! Cutting up very long blocks. AMD's back end takes time quadratic in a block's loads and stores,
//! and in the uses of a value from another block.

use std::collections::{HashMap, HashSet};

use crate::Error;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Function, Instruction, Opcode, Shape, Value};

/// A block with no more loads and stores than this stays whole.
const MOST_ACCESSES: usize = 1024;
/// The loads and stores in each piece of a longer one.
const PIECE: usize = 256;
/// A value that such a block uses more often is copied for each piece. The limit is high, since a
/// copy hides what a pointer points to.
const MOST_USES: usize = 2048;

const CUT: &str = "__lanemath_cut";
/// A branch that LLVM cannot see through, and so cannot merge the pieces over. It is two scalar
/// instructions, and the same for all lanes. The result is false.
const CUT_BODY: &str = r#"() alwaysinline nounwind {
  %zero = call i32 asm sideeffect "", "=s,0"(i32 0)
  %never = icmp ne i32 %zero, 0
  br i1 %never, label %aside, label %end
aside:
  call void asm sideeffect "", ""()
  br label %end
end:
  ret i1 %never
}"#;

pub fn cut(kernel: &Kernel) -> Result<(), Error> {
    let blocks = || kernel.definitions().flat_map(Function::blocks);
    if blocks().all(|block| cuts_in(&block).is_empty()) {
        return Ok(());
    }
    let cut = kernel.add_helper(CUT, &format!("define i1 @{CUT}{CUT_BODY}"))?;
    for block in blocks() {
        cut_block(kernel, &block, cut);
    }
    // The inliner splits each block at the call.
    kernel.run_passes("always-inline")
}

/// The index at which each piece but the first starts.
fn cuts_in(block: &[Instruction]) -> Vec<usize> {
    // An `alloca` must stay in the first block.
    let last_alloca = block.iter().rposition(|it| it.opcode() == Opcode::Alloca);
    let accesses: Vec<usize> = (last_alloca.unwrap_or(0)..block.len())
        .filter(|&index| matches!(block[index].opcode(), Opcode::Load | Opcode::Store))
        .collect();
    if accesses.len() <= MOST_ACCESSES {
        return Vec::new();
    }
    accesses.into_iter().step_by(PIECE).skip(1).collect()
}

fn cut_block<'c>(kernel: &Kernel<'c>, block: &[Instruction<'c>], cut: Function<'c>) {
    let cuts = cuts_in(block);
    if cuts.is_empty() {
        return;
    }
    let much_used = much_used_in(block);
    let ends = cuts.iter().copied().skip(1).chain([block.len()]);
    for piece in cuts.iter().zip(ends).map(|(&start, end)| &block[start..end]) {
        let builder = Builder::before(&kernel.module, piece[0]);
        let never = builder.call(cut, &[]);
        let own: HashSet<Value> = piece.iter().map(|instruction| **instruction).collect();
        let mut copies = HashMap::new();
        for instruction in piece {
            instruction.map_operands(|value| {
                if !much_used.contains(&value) || own.contains(&value) {
                    return value;
                }
                let copy = || builder.select(never, value.ty().zero(), value);
                *copies.entry(value).or_insert_with(copy)
            });
        }
    }
}

fn much_used_in<'c>(block: &[Instruction<'c>]) -> HashSet<Value<'c>> {
    let mut uses = HashMap::new();
    for value in block.iter().flat_map(|instruction| instruction.operands()) {
        *uses.entry(value).or_insert(0) += 1;
    }
    uses.retain(|&value, count| *count > MOST_USES && needs_register(value));
    uses.into_keys().collect()
}

/// Constants and the addresses of `alloca`s are made anew in each block.
fn needs_register(value: Value) -> bool {
    let is_variable =
        value.as_instruction().map_or(value.is_argument(), |it| it.opcode() != Opcode::Alloca);
    let shape = value.ty().scalar().shape();
    is_variable && matches!(shape, Shape::Int { .. } | Shape::Float(_) | Shape::Pointer { .. })
}

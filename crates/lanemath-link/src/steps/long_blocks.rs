//! Cutting up very long blocks. AMD's back end takes time quadratic in a block's loads and stores.

use crate::Error;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Function, Instruction, Linkage, Opcode};

/// A block with no more loads and stores than this stays whole.
const MOST_ACCESSES: usize = 1024;
/// The loads and stores in each piece of a longer one.
const PIECE: usize = 256;

const CUT: &str = "__lanemath_cut";
/// A branch that LLVM cannot see through, and so cannot merge the pieces over. It is two scalar
/// instructions, and the same for all lanes.
const CUT_BODY: &str = r#"() alwaysinline nounwind {
  %zero = call i32 asm sideeffect "", "=s,0"(i32 0)
  %never = icmp ne i32 %zero, 0
  br i1 %never, label %aside, label %end
aside:
  call void asm sideeffect "", ""()
  br label %end
end:
  ret void
}"#;

pub fn cut(kernel: &Kernel) -> Result<(), Error> {
    let places: Vec<_> = kernel.definitions().flat_map(places_in).collect();
    if places.is_empty() {
        return Ok(());
    }
    let failed = |message| kernel.failed(message);
    let helper = kernel.context().parse(format!("define void @{CUT}{CUT_BODY}").as_bytes());
    let helper = helper.map_err(failed)?;
    kernel.machine.adopt(&helper);
    kernel.module.link(helper).map_err(failed)?;
    let cut = kernel.module.function(CUT).expect("it was just linked");
    cut.set_linkage(Linkage::Internal);
    for place in places {
        Builder::before(&kernel.module, place).call(cut, &[]);
    }
    // The inliner splits each block at the call.
    kernel.run_passes("always-inline")
}

/// The instructions that are to start a piece.
fn places_in(function: Function<'_>) -> Vec<Instruction<'_>> {
    let mut places = Vec::new();
    for block in function.blocks() {
        // An `alloca` must stay in the first block.
        let rest = block.rsplit(|instruction| instruction.opcode() == Opcode::Alloca).next();
        let accesses: Vec<_> = (rest.unwrap_or_default().iter().copied())
            .filter(|instruction| matches!(instruction.opcode(), Opcode::Load | Opcode::Store))
            .collect();
        if accesses.len() > MOST_ACCESSES {
            places.extend(accesses.into_iter().step_by(PIECE).skip(1));
        }
    }
    places
}

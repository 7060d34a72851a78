//! Cutting a kernel down to the path that ordinary arguments take.

use crate::kernel::Kernel;
use crate::llvm::{Builder, Instruction, Value};
use crate::{Error, Vendor};

/// A branch is unlikely if its weights are further apart than this. Ours, and those of
/// `__builtin_expect`, start at 2000, and the optimiser merges some.
const UNLIKELY_ODDS: u64 = 100;

const STUB: &str = "lanemath.unlikely";

/// Replaces what each unlikely branch leads to with one instruction, so that the test and the
/// branch stay. Says whether there was any.
pub fn cut_unlikely_branches(kernel: &Kernel) -> Result<bool, Error> {
    let instructions = kernel.definitions().flat_map(|function| function.instructions());
    let branches: Vec<_> =
        instructions.filter_map(|branch| Some((branch, likely_outcome(branch)?))).collect();
    if branches.is_empty() {
        return Ok(false);
    }
    let (context, truth) = (kernel.context(), kernel.context().int_type(1));
    for (branch, likely) in branches {
        let (Some(condition), likely) = (branch.condition(), truth.int(likely.into())) else {
            continue;
        };
        Builder::before(&kernel.module, branch).call_named(
            STUB,
            context.void_type(),
            &[condition, likely],
        );
        branch.set_condition(likely);
    }

    // The comment lets the count leave out AMD's; NVIDIA's takes the place of a jump.
    let instruction = if kernel.target.vendor() == Vendor::Amd { "; unlikely" } else { "trap;" };
    let stub = format!(
        "define void @{STUB}(i1 %condition, i1 %likely) alwaysinline {{
          %usual = icmp eq i1 %condition, %likely
          br i1 %usual, label %done, label %rare
        rare:
          call void asm sideeffect \"{instruction}\", \"\"()
          br label %done
        done:
          ret void
        }}"
    );
    kernel.add_helper(STUB, &stub)?;
    kernel.run_passes("always-inline,function(instsimplify,simplifycfg,adce),globaldce")?;
    Ok(true)
}

fn likely_outcome(branch: Instruction) -> Option<bool> {
    branch.condition()?;
    let operands = branch.metadata("prof")?.metadata_operands();
    let weights: Vec<u64> = operands.into_iter().flatten().filter_map(Value::as_int).collect();
    let [yes, no] = weights[..] else { return None };
    (yes.max(no) / yes.min(no).max(1) > UNLIKELY_ODDS).then_some(yes > no)
}

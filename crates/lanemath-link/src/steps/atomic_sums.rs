//! Under `--strict`: making each atomic sum one IEEE 754 addition. Their order stays open.

use std::collections::HashMap;

use lanemath_emit::platform::Fault;

use crate::Error;
use crate::analysis::listing::{AtomicSum, Listing};
use crate::analysis::modes;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Float, Function, Instruction, Opcode, Shape};

/// 2⁻¹⁰⁰. Beside a term this large, a subnormal in memory is under half an ULP and no sum is
/// subnormal, so flushing changes nothing.
const LARGE_ENOUGH: &str = "0x39B0000000000000";

const GENERIC: u32 = 0;
const GLOBAL: u32 = 1;
const SHARED: u32 = 3;

/// Before the optimiser.
pub fn keep_subnormals(kernel: &Kernel) -> Result<(), Error> {
    for function in kernel.definitions() {
        function.remove_attribute(modes::UNSAFE_ATOMICS);
    }
    let sums = sums(kernel);
    sums.iter().for_each(|(sum, _)| sum.remove_metadata("amdgpu.ignore.denormal.mode"));
    if !kernel.platform().suffers(Fault::AtomicSumFlushes) {
        return Ok(());
    }
    let mut helpers = HashMap::new();
    for (sum, form) in sums {
        let may_flush = sum.ty() == kernel.context().single_type() && !form.subtracts;
        if may_flush && matches!(address_space(sum), Some(GENERIC | GLOBAL)) {
            let key = (sum.operands()[0].ty().to_string(), form);
            if !helpers.contains_key(&key) {
                helpers
                    .insert(key.clone(), define_exact_sum(kernel, &key.0, &key.1, helpers.len())?);
            }
            let exact = Builder::before(&kernel.module, sum).call(helpers[&key], &sum.operands());
            sum.replace_with(exact);
        }
    }
    Ok(())
}

/// After the optimiser. The back end merges no sums whose address may differ between lanes.
pub fn keep_apart(kernel: &Kernel) {
    if kernel.platform().suffers(Fault::AtomicSumsMerged) {
        for (sum, _) in sums(kernel) {
            let is_merged = matches!(sum.ty().float(), Some(Float::F32 | Float::F64));
            if is_merged && matches!(address_space(sum), Some(GENERIC | GLOBAL | SHARED)) {
                sum.set_operand(0, Builder::before(&kernel.module, sum).opaque(sum.operands()[0]));
            }
        }
    }
}

fn sums<'c>(kernel: &Kernel<'c>) -> Vec<(Instruction<'c>, AtomicSum)> {
    let listing = std::cell::LazyCell::new(|| Listing::of(&kernel.module));
    let instructions = kernel.definitions().flat_map(Function::instructions);
    let updates = instructions.filter(|it| it.opcode() == Opcode::AtomicUpdate);
    updates.filter_map(|update| Some((update, listing.atomic_sum(update)?))).collect()
}

fn address_space(sum: Instruction) -> Option<u32> {
    match sum.operands()[0].ty().shape() {
        Shape::Pointer { address_space } => Some(address_space),
        _ => None,
    }
}

/// A tiny term is negated and subtracted, which PTX can only do in a loop of compare-and-swap.
fn define_exact_sum<'c>(
    kernel: &Kernel<'c>,
    pointer: &str,
    form: &AtomicSum,
    number: usize,
) -> Result<Function<'c>, Error> {
    let (name, ordering) = (format!("__lanemath_atomic_sum_{number}"), &form.ordering);
    let volatile = if form.is_volatile { "volatile" } else { "" };
    let text = format!(
        "define float @{name}({pointer} %at, float %x) alwaysinline nounwind {{
          %size = call float @llvm.fabs.f32(float %x)
          %is_tiny = fcmp olt float %size, {LARGE_ENOUGH}
          br i1 %is_tiny, label %tiny, label %large
        large:
          %old = atomicrmw {volatile} fadd {pointer} %at, float %x {ordering}
          ret float %old
        tiny:
          %negated = fneg float %x
          %previous = atomicrmw {volatile} fsub {pointer} %at, float %negated {ordering}
          ret float %previous
        }}
        declare float @llvm.fabs.f32(float)"
    );
    kernel.add_helper(&name, &text)
}

//! Copying a wide vector to and from the stack without holding it in registers.
//!
//! Our functions loop over such a vector on the stack. Where it comes straight from memory or goes
//! straight back, AMD's back end would load all of it before it stores any, and spill it meanwhile.

use lanemath_emit::llvm::LANES_ON_THE_STACK;

use crate::kernel::Kernel;
use crate::llvm::{Builder, Float, Instruction, Opcode, Value};

/// Runs after the optimiser, which has inlined our functions by then.
pub fn shorten(kernel: &Kernel) {
    for block in kernel.definitions().flat_map(|function| function.blocks()) {
        let stores = block.iter().filter(|it| it.opcode() == Opcode::Store);
        let pairs =
            stores.filter_map(|&store| Some((store.operands()[0].as_instruction()?, store)));
        let pairs = Vec::from_iter(
            pairs.filter(|&(load, store)| is_copy(load, store) && block.contains(&load)),
        );
        pairs.into_iter().for_each(|(load, store)| copy(kernel, load, store));
    }
}

fn is_ours(address: Value) -> bool {
    let is_local = address.as_instruction().is_some_and(|it| it.opcode() == Opcode::Alloca);
    is_local && address.name().starts_with(LANES_ON_THE_STACK)
}

fn is_copy(load: Instruction, store: Instruction) -> bool {
    load.opcode() == Opcode::Load
        && load.ty().lanes().is_some()
        && (load.ty().float().is_some() || load.ty().int_bits().is_some_and(|bits| bits % 8 == 0))
        && (is_ours(load.operands()[0]) || is_ours(store.operands()[1]))
        && load.users().count() == 1
        && !(load.is_volatile() || store.is_volatile())
}

/// Only its loop touches our side of the copy, so the copy takes the place of the other access.
fn copy<'c>(kernel: &Kernel<'c>, load: Instruction<'c>, store: Instruction<'c>) {
    let (from, to) = (load.operands()[0], store.operands()[1]);
    for ours in [from, to].into_iter().filter(|&address| is_ours(address)) {
        let calls =
            Vec::from_iter(ours.users().filter_map(|user| user.as_instruction()?.as_call()));
        let markers =
            calls.into_iter().filter(|it| it.called().name().starts_with("llvm.lifetime."));
        markers.for_each(|marker| marker.erase());
    }
    let lane = load.ty().float().map(Float::bits).or(load.ty().int_bits());
    let bytes = lane.zip(load.ty().lanes()).map(|(bits, lanes)| bits / 8 * lanes);
    let bytes = bytes.expect("our vectors hold numbers");
    let builder = Builder::before(&kernel.module, if is_ours(from) { store } else { load });
    builder.copy(load, store, bytes);
    store.erase();
    load.erase();
}

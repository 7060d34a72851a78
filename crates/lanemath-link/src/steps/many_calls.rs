//! Keeping NVIDIA's back end linear. At each call of a local function it looks through all the others.

use crate::kernel::Kernel;
use crate::llvm::Linkage;

/// One of our functions with more calls than this becomes a weak symbol.
const MOST_CALLS: usize = 500;

pub fn weaken_callees(kernel: &Kernel) {
    let ours = kernel.definitions().filter(|it| it.name().starts_with("__lanemath_for_"));
    for function in ours {
        if !function.is_exported() && function.calls().len() > MOST_CALLS {
            // A linker merges weak symbols by name, so the name holds all that decides the bits.
            let version = env!("CARGO_PKG_VERSION").replace(|c: char| !c.is_alphanumeric(), "_");
            function.set_name(&format!("{}_{:?}_{version}", function.name(), kernel.tier));
            function.set_linkage(Linkage::WeakOdr);
        }
    }
}

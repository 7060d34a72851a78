//! Refusing a kernel that calls what nothing defines, unless the optimiser removes the call.

use std::collections::HashSet;

use crate::analysis::calls::CallGraph;
use crate::analysis::unresolved;
use crate::kernel::Kernel;
use crate::llvm::Linkage;
use crate::{Error, Finding, Kind};

/// The calls that a GPU's machine code could not make. IR, relocatable code and a CPU's object may have any.
pub struct Undefined {
    /// Those that a kernel reaches.
    needed: Vec<Finding>,
    /// The others, whose callers are left out.
    unneeded: Vec<Finding>,
    /// The math that a CPU's object leaves to the C library.
    warnings: Vec<Finding>,
}

/// Before the optimiser. Fails with all that is wrong if any call is wrong in another way, or if
/// there are `earlier` errors.
pub fn find(kernel: &Kernel, is_final: bool, earlier: Vec<Finding>) -> Result<Undefined, Error> {
    let graph = CallGraph::of(kernel);
    let (undefined, others): (Vec<_>, Vec<_>) = unresolved::find(kernel, &graph)
        .into_iter()
        .partition(|found| found.kind == Kind::UnresolvedCall);
    let (faults, warnings): (Vec<_>, Vec<_>) = others.into_iter().partition(Finding::is_error);
    let (needed, unneeded): (Vec<_>, Vec<_>) =
        undefined.into_iter().filter(|_| is_final).partition(Finding::is_error);
    if !faults.is_empty() || !earlier.is_empty() {
        kernel.refuse([faults, earlier, needed.clone()].concat())?;
    }
    leave_out_callers(kernel, &graph, &unneeded);
    Ok(Undefined { needed, unneeded, warnings })
}

impl Undefined {
    /// After the optimiser. Returns the warnings.
    pub fn refuse_remaining(self, kernel: &Kernel) -> Result<Vec<Finding>, Error> {
        if !self.needed.is_empty() || !self.unneeded.is_empty() {
            kernel.refuse(still_undefined(kernel, self.needed))?;
        }
        Ok([self.unneeded, self.warnings].concat())
    }
}

/// Lets the optimiser delete the exported functions that depend on one of `undefined`.
fn leave_out_callers<'c>(kernel: &Kernel<'c>, graph: &CallGraph<'c>, undefined: &[Finding]) {
    let names: HashSet<_> = undefined.iter().filter_map(|found| found.symbol.clone()).collect();
    let symbols =
        kernel.module.globals().into_iter().filter(|symbol| names.contains(&symbol.name()));
    let mut callers = graph.reaching(symbols);
    for needed in graph.needed_functions() {
        callers.remove(&needed);
    }
    for caller in
        callers.into_iter().filter(|caller| caller.as_function().is_some() && caller.is_exported())
    {
        caller.set_linkage(Linkage::Internal);
    }
}

/// The unresolved calls that the optimiser has not removed as dead. They are described as `before`
/// it ran, when their callers were not yet inlined.
fn still_undefined(kernel: &Kernel, mut before: Vec<Finding>) -> Vec<Finding> {
    let after = unresolved::find(kernel, &CallGraph::of(kernel));
    let symbols: HashSet<_> = after.iter().map(|found| &found.symbol).collect();
    before.retain(|found| symbols.contains(&found.symbol));
    if before.is_empty() { after } else { before }
}

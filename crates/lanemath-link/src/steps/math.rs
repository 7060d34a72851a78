//! Replacing math calls with our functions.

use std::collections::{HashMap, HashSet};

use super::many_calls;
use crate::Error;
use crate::analysis::listing::Listing;
use crate::intrinsics::{Intrinsic, Quality, ROUNDED};
use crate::kernel::Kernel;
use crate::library::{self, Definition, Lookup};
use crate::llvm::{Builder, Call, Function, Linkage, Module};

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// All math whose bits could differ from ours, apart from explicit approximations.
    All,
    /// Only the intrinsics that the loaded LLVM cannot compile for the target.
    Lacking,
}

pub struct Replacement<'c> {
    pub declaration: Function<'c>,
    /// The calls to redirect.
    pub calls: Vec<Call<'c>>,
    pub definition: Definition,
}

/// Links in what is used, as internal functions that the next passes inline. Says whether there was
/// anything to replace.
pub fn replace(kernel: &Kernel, scope: Scope, guard_contraction: bool) -> Result<bool, Error> {
    let replacements = select(kernel, scope);
    if replacements.is_empty() {
        return Ok(false);
    }
    let definitions: Vec<Definition> =
        replacements.iter().map(|each| each.definition.clone()).collect();
    let library = library::module(kernel, &definitions, guard_contraction)?;
    let exports = export(kernel, &library, &definitions);

    let mut new_calls = Vec::new();
    for Replacement { declaration, calls, definition } in &replacements {
        let (name, size) = &exports[definition.name()];
        let ours = kernel.module.declare(name, declaration.signature());
        for call in calls {
            // A new call sheds the old one's flags, convention and promises about the callee.
            let result = Builder::before(&kernel.module, **call).call(ours, &call.arguments());
            call.replace_with(result);
            new_calls.extend(
                result.as_instruction().and_then(|new| new.as_call()).map(|new| (new, *size)),
            );
        }
        if Intrinsic::of(*declaration).is_none() && declaration.is_used() {
            // What remains takes the function's address, and calls it as it was declared.
            library.function(name).expect("it was exported").pass_by_value_like(*declaration);
            declaration.replace_uses_with(ours.value());
        }
        declaration.erase_if_unused();
    }
    for (call, _) in new_calls.iter().filter(|(call, _)| call.function().has_keyword("strictfp")) {
        // Inlined, our arithmetic would become constrained intrinsics, which GPUs' back ends lack.
        call.add_keyword("strictfp");
        call.add_keyword("noinline");
    }
    // How a CPU passes a vector depends on the features of each function, which may differ.
    new_calls
        .retain(|(call, _)| kernel.platform().vendor().is_some() || call.ty().lanes().is_none());
    many_calls::limit_inlining(new_calls);

    kernel.module.link(library).map_err(|message| kernel.failed(message))?;
    for ours in exports.values().filter_map(|(name, _)| kernel.module.function(name)) {
        ours.set_linkage(Linkage::Internal);
    }
    Ok(true)
}

pub fn select<'c>(kernel: &Kernel<'c>, scope: Scope) -> Vec<Replacement<'c>> {
    let platform = kernel.platform();
    let listing = std::cell::LazyCell::new(|| Listing::of(&kernel.module));
    let consider = |declaration: Function<'c>| {
        let mut calls = declaration.calls();
        calls.retain(|call| call.signature() == declaration.signature());
        if let Some(intrinsic) = Intrinsic::of(declaration) {
            let signature = declaration.signature();
            let keep_native = scope == Scope::Lacking || intrinsic.quality == Quality::Exact;
            if keep_native && intrinsic.is_native(signature, platform) {
                return None;
            }
            if intrinsic.has_approximation(signature, platform) {
                // The back ends keep to the error that `!fpmath` states only for a square root.
                let is_bounded =
                    intrinsic.base == "sqrt" && intrinsic.is_native(signature, platform);
                calls.retain(|call| {
                    !(is_bounded && call.metadata("fpmath").is_some()
                        || listing.allows_approximation(**call))
                });
            }
            calls.first()?;
        } else if scope == Scope::Lacking && !declaration.name().starts_with(ROUNDED) {
            return None;
        }
        let Lookup::Found(definition) = library::look_up(declaration) else { return None };
        Some(Replacement { declaration, calls, definition })
    };
    let declarations =
        kernel.module.functions().into_iter().filter(|f| f.is_declaration() && f.is_used());
    declarations.filter_map(consider).collect()
}

/// Gives each of `definitions` a name that the kernel does not use, and hides the rest of `library`.
/// Returns the new name and the size for each old name.
fn export<'c>(
    kernel: &Kernel<'c>,
    library: &Module<'c>,
    definitions: &[Definition],
) -> HashMap<String, (String, usize)> {
    for global in library.globals().into_iter().filter(|global| !global.is_declaration()) {
        global.set_linkage(Linkage::Internal);
    }
    for function in library.functions() {
        if !function.is_declaration() && !function.has_keyword("noinline") {
            function.add_keyword("alwaysinline");
        }
    }
    let taken: HashSet<String> =
        kernel.module.globals().iter().map(|global| global.name()).collect();
    let (mut exports, mut sizes) = (HashMap::new(), HashMap::new());
    for old in definitions.iter().map(|definition| definition.name()) {
        exports.entry(old.to_owned()).or_insert_with(|| {
            let function =
                library.function(old).expect("the library defines what it was asked for");
            let mut name = format!("{old}_linked");
            while taken.contains(&name) {
                name.push('_');
            }
            function.set_name(&name);
            function.set_linkage(Linkage::External);
            (name, inlined_size(function, &mut sizes))
        });
    }
    exports
}

/// The instructions that one of our functions adds to its caller. None of them is recursive.
fn inlined_size<'c>(function: Function<'c>, known: &mut HashMap<Function<'c>, usize>) -> usize {
    if let Some(&size) = known.get(&function) {
        return size;
    }
    let callees = function.instructions().into_iter().map(|instruction| {
        instruction
            .as_call()?
            .called()
            .as_function()
            .filter(|callee| callee.has_keyword("alwaysinline"))
    });
    let size = callees.map(|callee| callee.map_or(1, |callee| inlined_size(callee, known))).sum();
    known.insert(function, size);
    size
}

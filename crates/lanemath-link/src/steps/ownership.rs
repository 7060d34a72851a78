//! Deciding which functions of a module are its program's own, where the name alone does not tell.

use lanemath_emit::{Arch, abi};

use crate::library;
use crate::llvm::{Function, Global, Linkage, Module, Signature, Value};

const VENDOR_PREFIXES: [&str; 2] = ["__ocml_", "__nv_"];

/// Runs on the kernel's module and on each library, before they are linked.
pub fn settle(module: &Module) {
    let (functions, language) = (module.functions(), Language::of(module));
    for &function in functions.iter().filter(|it| abi::is_only_in_opencl(&it.name())) {
        let is_own = match language {
            Language::OpenCl => false,
            Language::Other => true,
            Language::Unknown => !function.is_declaration(),
        };
        if is_own {
            library::mark_as_programs_own(function);
        }
    }

    if Arch::of_triple(&module.triple()).is_some_and(|arch| arch.vendor().is_none()) {
        let free = functions.iter().filter(|it| abi::is_only_in_cuda(&it.name()));
        free.copied().for_each(library::mark_as_programs_own);
    }

    // A front end may have linked the vendor's library in already.
    let defined = functions.into_iter().filter(|it| !it.is_declaration());
    let bodies = defined.filter_map(|it| Some((*it, it.signature(), vendor_symbol(module, it)?)));
    let aliases =
        module.function_aliases().into_iter().filter(|(alias, _)| is_vendors(&alias.name()));
    let aliases = aliases.map(|(alias, function)| (alias, function.signature(), alias.name()));
    let all = Vec::from_iter(bodies.chain(aliases));
    all.iter().for_each(|(definition, ..)| definition.set_name(""));
    for (definition, signature, symbol) in all {
        declare_instead(module, definition, signature, &symbol);
    }
}

/// Hands the uses of a `definition` that has lost its name to a declaration of `symbol`.
pub fn declare_instead<'c>(
    module: &Module<'c>,
    definition: Global<'c>,
    signature: Signature<'c>,
    symbol: &str,
) {
    module.redirect(definition, module.declare(symbol, signature));
    definition.set_linkage(Linkage::Internal);
    if let Some(function) = definition.as_function() {
        function.erase_if_unused();
    }
}

#[derive(Clone, Copy)]
enum Language {
    OpenCl,
    /// One in which `step` and `mix` are free names.
    Other,
    Unknown,
}

impl Language {
    fn of(module: &Module) -> Self {
        let has = |name| !module.named_metadata(name).is_empty();
        // HIP's modules take OpenCL's version over from the libraries that clang links in.
        let is_hip = module.variables().iter().any(|it| it.name().starts_with("__hip_cuid_"));
        match (has("opencl.ocl.version") && !is_hip, has("llvm.ident")) {
            (true, _) => Self::OpenCl,
            (false, true) => Self::Other,
            (false, false) => Self::Unknown,
        }
    }
}

fn is_vendors(symbol: &str) -> bool {
    VENDOR_PREFIXES.iter().any(|prefix| symbol.starts_with(prefix))
        && abi::resolve(symbol, None).is_some()
}

/// The vendor's function that `function` is, or is a copy of. LLVM numbers a local function whose
/// name is taken, for NVIDIA without a dot, so that `__nv_exp2` may be a second `__nv_exp`.
fn vendor_symbol(module: &Module, function: Function) -> Option<String> {
    let name = function.name();
    if !function.is_local() || !VENDOR_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
        return is_vendors(&name).then_some(name);
    }
    let name = name.split('.').next()?;
    let lengths = without_number(name).len()..=name.len();
    let stems =
        Vec::from_iter(lengths.rev().map(|end| &name[..end]).filter(|stem| is_vendors(stem)));
    let is_original = |stem: &&&str| {
        module.function(stem).is_some_and(|other| other != function && are_alike(other, function))
    };
    stems.iter().skip(1).find(is_original).or(stems.first()).map(|&stem| stem.into())
}

fn without_number(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
}

/// Whether both have the same constants and callees in the same places.
fn are_alike(a: Function, b: Function) -> bool {
    let is_same = |a: Value, b: Value| match (a.as_global(), b.as_global()) {
        (Some(a), Some(b)) if a.is_local() && b.is_local() => {
            without_number(&a.name()) == without_number(&b.name())
        }
        _ => a == b || !a.is_constant() && !b.is_constant(),
    };
    let [a, b] =
        [a, b].map(|it| Vec::from_iter(it.instructions().iter().flat_map(|it| it.operands())));
    a.len() == b.len() && a.into_iter().zip(b).all(|(a, b)| is_same(a, b))
}

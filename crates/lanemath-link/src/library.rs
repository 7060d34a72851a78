//! Our functions as IR, from `lanemath-emit`.

pub use lanemath_emit::abi::Definition;
use lanemath_emit::{Options, abi};

use crate::Error;
use crate::intrinsics::Intrinsic;
use crate::kernel::Kernel;
use crate::llvm::{Function, Module};

/// The attribute of a function that only has the name of one of OpenCL's built-ins.
const PROGRAMS_OWN: &str = "lanemath-programs-own";

pub enum Lookup {
    Found(Definition),
    WrongSignature { expected: String },
    Unknown,
}

/// Our definition for the symbol `function`.
pub fn look_up(function: Function) -> Lookup {
    if function.attribute(PROGRAMS_OWN).is_some() {
        return Lookup::Unknown;
    }
    let signature = function.signature();
    let intrinsic = Intrinsic::of(function).filter(|intrinsic| intrinsic.admits(signature));
    let name = intrinsic.map_or_else(|| function.name(), |intrinsic| intrinsic.name(signature));
    let declared = signature.to_string().parse().ok();
    match abi::resolve(&name, declared.as_ref()) {
        Some(found) if Some(found.signature()) == declared.as_ref() => Lookup::Found(found),
        // A mangled name leaves the result's type out, so this is another function of that name.
        Some(_) if abi::is_only_in_opencl(&name) && !name.contains("Dv") => Lookup::Unknown,
        Some(found) => Lookup::WrongSignature { expected: found.signature().to_string() },
        None => Lookup::Unknown,
    }
}

/// Keeps [`look_up`] from taking `function` for ours.
pub fn mark_as_programs_own(function: Function) {
    function.set_attribute(PROGRAMS_OWN, "");
}

pub fn is_ours(function: Function) -> bool {
    matches!(look_up(function), Lookup::Found(_))
}

/// A module of `definitions` that can be linked into `kernel`.
pub fn module<'c>(
    kernel: &Kernel<'c>,
    definitions: &[Definition],
    guard_contraction: bool,
) -> Result<Module<'c>, Error> {
    let text = lanemath_emit::llvm::module(definitions, &options(kernel, guard_contraction));
    let unreadable =
        |message| kernel.failed(format!("it cannot read lanemath's functions: {message}"));
    kernel.context().parse(text.as_bytes()).map_err(unreadable)
}

/// Whether `definition` is not correctly rounded, though the kernel's tier asks for that.
pub fn is_left_portable(kernel: &Kernel, definition: Definition) -> bool {
    !lanemath_emit::llvm::left_portable(&[definition], &options(kernel, false)).is_empty()
}

fn options(kernel: &Kernel, guard_contraction: bool) -> Options {
    let mut options = Options::new(kernel.target.arch(), kernel.platform().llvm);
    options.processor = Some(kernel.target.processor().into());
    options.tier = kernel.tier;
    options.guard_contraction = guard_contraction;
    options.shield = guard_contraction;
    options.typed_pointers = kernel.context().has_typed_pointers();
    options.triple = Some(kernel.machine.triple.clone());
    options.data_layout = Some(kernel.machine.data_layout());
    options
}

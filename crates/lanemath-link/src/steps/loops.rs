//! Letting a CPU's loops vectorise, though our functions have branches.
//!
//! Before the optimiser, each scalar call becomes one of a pure function that is only declared, and
//! that names its vector forms. Afterwards, those that are used get names that our library has.

use lanemath_emit::abi;

use super::math;
use crate::Error;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Function, Linkage, Signature};

/// Goes before a name, so that neither LLVM nor our library knows it.
const HIDDEN: &str = "hidden.";
/// A function that mentions the vector forms, or the optimiser would drop them before it vectorises.
const KEEPER: &str = "lanemath.vector_forms";
/// From 128 bits of `f64` to 512 of `f32`.
const WIDTHS: [u32; 4] = [2, 4, 8, 16];

pub fn offer_vector_forms(kernel: &Kernel) {
    let mut forms = Vec::new();
    for math::Replacement { declaration, calls, definition } in
        math::select(kernel, math::Scope::All)
    {
        let (symbol, signature) = (definition.symbol(), declaration.signature());
        let prefix =
            |lanes| format!("_ZGV_LLVM_N{lanes}{}_", "v".repeat(signature.parameters().len()));
        let is_its_form = |form: abi::Definition| {
            form.signature().to_string() == widened(signature, 2).to_string()
        };
        if !abi::resolve(&(prefix(2) + symbol), None).is_some_and(is_its_form) {
            continue;
        }
        let scalar = declare_pure(kernel, symbol, signature);
        let variants = WIDTHS.map(|lanes| {
            let form = declare_pure(kernel, &(prefix(lanes) + symbol), widened(signature, lanes));
            forms.push(form);
            format!("{}{}({})", prefix(lanes), scalar.name(), form.name())
        });
        scalar.set_attribute("vector-function-abi-variant", &variants.join(","));
        // Where the rounding mode may change, a call must stay in its place.
        for call in calls.into_iter().filter(|call| !call.function().has_keyword("strictfp")) {
            call.replace_with(
                Builder::before(&kernel.module, *call).call(scalar, &call.arguments()),
            );
        }
        declaration.erase_if_unused();
    }
    if !forms.is_empty() {
        keep(kernel, &forms);
    }
}

/// Links in what the optimiser has left of those calls, and made of them.
pub fn supply_chosen_forms(kernel: &Kernel, guard_contraction: bool) -> Result<bool, Error> {
    let Some(keeper) = kernel.module.function(KEEPER) else { return Ok(false) };
    keeper.set_linkage(Linkage::Internal);
    keeper.erase_if_unused();
    for function in kernel.module.functions().into_iter().filter(|it| it.is_declaration()) {
        if let Some(name) = function.name().strip_prefix(HIDDEN) {
            if function.is_used() {
                function
                    .replace_uses_with(kernel.module.declare(name, function.signature()).value());
            }
            function.erase_if_unused();
        }
    }
    math::replace(kernel, math::Scope::All, guard_contraction)
}

fn widened(scalar: Signature, lanes: u32) -> Signature {
    let parameters = Vec::from_iter(scalar.parameters().into_iter().map(|ty| ty.times(lanes)));
    scalar.result().times(lanes).function(&parameters)
}

fn declare_pure<'c>(kernel: &Kernel<'c>, name: &str, signature: Signature<'c>) -> Function<'c> {
    let function = kernel.module.declare(&format!("{HIDDEN}{name}"), signature);
    function.make_pure();
    function
}

fn keep<'c>(kernel: &Kernel<'c>, forms: &[Function<'c>]) {
    let void = kernel.context().void_type();
    let keeper = kernel.module.add_function(KEEPER, void.function(&[]));
    let builder = Builder::appending_to(&kernel.module, keeper);
    for form in forms {
        builder.assembly("", "X", void, &[form.value()]);
    }
    builder.return_nothing();
}

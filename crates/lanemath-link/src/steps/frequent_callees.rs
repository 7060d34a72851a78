//! Keeping the back ends' time linear in the calls of our functions that are not inlined.

use crate::Vendor;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Call, Float, Function, Opcode, Shape, Type};

/// The calls of a function that has no more than this are left alone.
const MOST_CALLS: usize = 500;

pub fn simplify(kernel: &Kernel) {
    let is_ours = |it: &Function| it.name().trim_start_matches('_').starts_with("lanemath_");
    for function in kernel.definitions().filter(|it| it.is_local() && is_ours(it)) {
        let calls = function.calls();
        if calls.len() <= MOST_CALLS {
            continue;
        }
        match (kernel.target.vendor(), kernel.llvm_major()) {
            (Vendor::Nvidia, major) => {
                take_address(kernel, function, calls[0]);
                if major < 20 {
                    write_as_assembly(kernel, function, &calls);
                }
            }
            (Vendor::Amd, 15) => calls.into_iter().for_each(|call| hide_loads(kernel, call)),
            (Vendor::Amd, _) => {}
        }
    }
}

/// At each call of a local function, NVIDIA's searches the function's uses, newest first, for
/// one that takes its address. This one ends the search, and is no instruction.
fn take_address<'c>(kernel: &Kernel<'c>, function: Function<'c>, place: Call<'c>) {
    let builder = Builder::before(&kernel.module, *place);
    builder.assembly("", "i", kernel.context().void_type(), &[function.value()]);
}

/// Before LLVM 20, NVIDIA's searches the whole caller for the users of each call's result.
fn write_as_assembly<'c>(kernel: &Kernel<'c>, function: Function<'c>, calls: &[Call<'c>]) {
    let (result, parameters) = (function.signature().result(), function.signature().parameters());
    let registers = [result].into_iter().chain(parameters.iter().copied()).map(register);
    let Some(registers) = registers.collect::<Option<Vec<_>>>() else { return };
    let operands = Vec::from_iter((1..=parameters.len()).map(|index| format!("${index}")));
    let template = format!("call.uni ($0), ${}, ({});", registers.len(), operands.join(", "));
    let constraints = format!("={},i", registers.join(","));
    for call in calls {
        let arguments = [call.arguments(), vec![function.value()]].concat();
        let builder = Builder::before(&kernel.module, **call);
        call.replace_with(builder.assembly(&template, &constraints, result, &arguments));
    }
}

/// The constraint for a type that every LLVM passes as one register of its own size.
fn register(ty: Type) -> Option<&'static str> {
    match ty.shape() {
        Shape::Float(Float::F32) => Some("f"),
        Shape::Float(Float::F64) => Some("d"),
        Shape::Int { bits: 32 } => Some("r"),
        Shape::Int { bits: 64 } => Some("l"),
        _ => None,
    }
}

/// For each load that is passed straight to a call, AMD's in LLVM 15 visits every use of the
/// argument's register. An empty piece of assembly comes between them.
fn hide_loads<'c>(kernel: &Kernel<'c>, call: Call<'c>) {
    let builder = Builder::before(&kernel.module, *call);
    call.map_operands(|value| {
        let is_load = value.as_instruction().is_some_and(|it| it.opcode() == Opcode::Load);
        if is_load && matches!(value.ty().shape(), Shape::Float(_)) {
            builder.assembly("", "=v,0", value.ty(), &[value])
        } else {
            value
        }
    });
}

//! Keeping the back ends' time linear in the calls of our functions that are not inlined.

use std::collections::HashMap;

use lanemath_emit::platform::Fault;

use crate::kernel::Kernel;
use crate::llvm::{Builder, Call, Float, Function, Linkage, Opcode, Shape, Type};

/// Up to so many calls of one function, or in one function, are left alone.
const MOST_CALLS: usize = 500;

pub fn simplify(kernel: &Kernel) {
    let has_our_name = |it: &Function| it.name().trim_start_matches('_').starts_with("lanemath_");
    let ours = kernel.definitions().filter(|it| it.is_local() && has_our_name(it));
    let kept = Vec::from_iter(ours.map(|function| (function, function.calls())));
    let mut calls_in = HashMap::new();
    for call in kept.iter().flat_map(|(_, calls)| calls) {
        *calls_in.entry(call.function()).or_insert(0) += 1;
    }
    let platform = kernel.platform();
    for (function, mut calls) in kept {
        if platform.suffers(Fault::SlowCallsOfOneFunction) && calls.len() > MOST_CALLS {
            take_address(kernel, function, calls[0]);
        }
        calls.retain(|call| {
            calls_in[&call.function()] > MOST_CALLS && call.signature() == function.signature()
        });
        if platform.suffers(Fault::SlowCallResults) {
            avoid_results(kernel, function, &calls);
        } else if platform.suffers(Fault::SlowLoadedArguments) {
            calls.into_iter().for_each(|call| hide_loads(kernel, call));
        }
    }
}

/// At each call of a local function, NVIDIA's back end searches the function's uses, newest first,
/// for one that takes its address. This one ends the search, and is no instruction.
fn take_address<'c>(kernel: &Kernel<'c>, function: Function<'c>, place: Call<'c>) {
    let builder = Builder::before(&kernel.module, *place);
    builder.assembly("", "i", kernel.context().void_type(), &[function.value()]);
}

/// Before LLVM 20, NVIDIA's back end searches the whole caller for the users of each call's result.
fn avoid_results<'c>(kernel: &Kernel<'c>, function: Function<'c>, calls: &[Call<'c>]) {
    let signature = function.signature();
    if calls.is_empty() || signature.result().shape() == Shape::Void {
        return;
    }
    let types = [signature.result()].into_iter().chain(signature.parameters());
    match types.map(register).collect::<Option<Vec<_>>>() {
        Some(registers) => write_as_assembly(kernel, function, calls, &registers),
        None => return_on_stack(kernel, function, calls),
    }
}

/// ptxas makes the same code of these calls. The first of `registers` is for the result.
fn write_as_assembly<'c>(
    kernel: &Kernel<'c>,
    function: Function<'c>,
    calls: &[Call<'c>],
    registers: &[&str],
) {
    let operands = Vec::from_iter((1..registers.len()).map(|index| format!("${index}")));
    let template = format!("call.uni ($0), ${}, ({});", registers.len(), operands.join(", "));
    let constraints = format!("={},i", registers.join(","));
    for call in calls {
        let arguments = [call.arguments(), vec![function.value()]].concat();
        let builder = Builder::before(&kernel.module, **call);
        call.replace_with(builder.assembly(&template, &constraints, call.ty(), &arguments));
    }
}

/// This costs a store and a load for each call, and leaves the passing of any type to LLVM.
fn return_on_stack<'c>(kernel: &Kernel<'c>, function: Function<'c>, calls: &[Call<'c>]) {
    let storing = define_storing(kernel, function);
    let mut slots = HashMap::new();
    for call in calls {
        let slot = *slots.entry(call.function()).or_insert_with_key(|caller| {
            Builder::before(&kernel.module, caller.instructions()[0]).alloca(call.ty())
        });
        let builder = Builder::before(&kernel.module, **call);
        builder.call(storing, &[vec![slot], call.arguments()].concat());
        call.replace_with(builder.load(call.ty(), slot));
    }
    take_address(kernel, storing, storing.calls()[0]);
}

/// A function that stores the result of `function` at its first argument.
fn define_storing<'c>(kernel: &Kernel<'c>, function: Function<'c>) -> Function<'c> {
    let signature = function.signature();
    let parameters = [vec![signature.result().pointer()], signature.parameters()].concat();
    let name = format!("{}_storing", function.name());
    let storing =
        kernel.module.add_function(&name, kernel.context().void_type().function(&parameters));
    storing.set_linkage(Linkage::Internal);
    let (builder, arguments) =
        (Builder::appending_to(&kernel.module, storing), storing.arguments());
    builder.store(builder.call(function, &arguments[1..]), arguments[0]);
    builder.return_nothing();
    storing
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

/// For each load that is passed straight to a call, LLVM 15's AMD back end visits every use of the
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

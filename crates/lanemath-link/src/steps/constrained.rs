//! Turning constrained intrinsics into ordinary operations, or into our functions that name their
//! rounding. No GPU traps, NVIDIA's have no rounding mode, and LLVM ignores the one of AMD's.
//!
//! A mode that the kernel sets becomes a local variable, and the floating-point environment is that
//! variable and nothing else.

use std::collections::HashMap;

use super::operations::{Operation, Rounding};
use crate::Error;
use crate::analysis::calls::CallGraph;
use crate::intrinsics::{Intrinsic, Quality};
use crate::kernel::Kernel;
use crate::llvm::{Builder, Call, Cast, Compare, Function, Shape, Value};

const PREFIX: &str = "llvm.experimental.constrained.";
const DYNAMIC: &str = "round.dynamic";

/// What an intrinsic does with the mode.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    Get,
    Set,
    Reset,
}

fn access(function: Function) -> Option<Access> {
    match Vec::from_iter(function.name().strip_prefix("llvm.")?.split('.'))[..] {
        ["get", "rounding" | "fpenv" | "fpmode", ..] | ["flt", "rounds"] => Some(Access::Get),
        ["set", "rounding" | "fpenv" | "fpmode", ..] => Some(Access::Set),
        ["reset", "fpenv" | "fpmode"] => Some(Access::Reset),
        _ => None,
    }
}

/// Whether it is a CPU's, or the kernel handles the bits of AMD's mode register. That then has to
/// stay the mode.
fn owns_the_register(kernel: &Kernel) -> bool {
    const SAVE: &str = "llvm.get.fpenv";
    const RESTORE: &str = "llvm.set.fpenv";
    let is_call_of = |value: Value, name| {
        let call = value.as_instruction().and_then(|it| it.as_call());
        call.is_some_and(|call| call.called().name().starts_with(name))
    };
    // An environment that is only saved and restored may hold anything.
    let handles_bits = |call: Call| {
        is_call_of(**call, "llvm.amdgcn.s.setreg")
            || is_call_of(**call, SAVE) && !call.users().all(|user| is_call_of(user, RESTORE))
            || is_call_of(**call, RESTORE)
                && !call.arguments().into_iter().all(|it| is_call_of(it, SAVE))
    };
    let declared =
        kernel.module.functions().into_iter().filter(|it| it.name().starts_with("llvm."));
    kernel.platform().vendor().is_none()
        || kernel.platform().is_amd() && declared.flat_map(Function::calls).any(handles_bits)
}

/// Whether [`lower`] had to leave a call of `function`, since it could not follow the mode there.
pub fn is_left_over(kernel: &Kernel, function: Function) -> bool {
    access(function).is_some() && !owns_the_register(kernel)
}

pub fn lower(kernel: &Kernel) -> Result<(), Error> {
    if kernel.platform().vendor().is_none() {
        // A CPU has the modes and the traps, so only the C library's functions are replaced.
        let is_function = |it: Operation| {
            Intrinsic::named(it.name).is_some_and(|it| it.quality == Quality::Approximate)
        };
        let calls =
            constrained_calls(kernel).into_iter().filter(|&it| with_operation(it, is_function));
        calls.for_each(|it| replace(kernel, it, None));
        return Ok(());
    }
    if owns_the_register(kernel) {
        // Our functions count on rounding to nearest, so the back end keeps what the mode affects.
        let calls = constrained_calls(kernel).into_iter();
        let unrounded = calls.filter(|&call| !with_operation(call, |it| it.is_rounded()));
        unrounded.for_each(|call| replace(kernel, call, None));
        return Ok(());
    }
    // Otherwise whatever is inlined into such a function would become constrained again.
    for function in
        kernel.module.functions().into_iter().filter(|it| !it.name().starts_with(PREFIX))
    {
        function.remove_keyword("strictfp");
        let calls = function.instructions().into_iter().filter_map(|it| it.as_call());
        calls.for_each(|call| call.remove_keyword("strictfp"));
    }
    let sets = |&(call, access): &(Call, Access)| {
        access == Access::Set && call.arguments()[0].as_int() != Some(Rounding::Nearest as u64)
    };
    let may_change = accesses(kernel).iter().any(sets);
    if may_change {
        inline_users_of_the_mode(kernel)?;
    }

    let mut variables = Variables { kernel, slots: HashMap::new() };
    for call in constrained_calls(kernel) {
        replace(kernel, call, (may_change && is_dynamic(call)).then(|| variables.load(call)));
    }
    // The mode cannot follow a call that was not inlined.
    let kernels = kernel.entry_points();
    let is_followed = |it: Function| !may_change || !it.is_used() || kernels.contains(&it);
    for (call, access) in accesses(kernel) {
        if is_followed(call.function()) {
            variables.replace(call, access);
        }
    }
    let spent = |it: &Function| access(*it).is_some() || it.name().starts_with(PREFIX);
    kernel.module.functions().into_iter().filter(spent).for_each(Function::erase_if_unused);
    Ok(())
}

fn constrained_calls<'c>(kernel: &Kernel<'c>) -> Vec<Call<'c>> {
    let declared = kernel.module.functions().into_iter();
    declared.filter(|it| it.name().starts_with(PREFIX)).flat_map(Function::calls).collect()
}

/// The calls that read or write the mode. An LLVM checks only the types of those that it knows.
fn accesses<'c>(kernel: &Kernel<'c>) -> Vec<(Call<'c>, Access)> {
    let is_int = |value: Value| matches!(value.ty().shape(), Shape::Int { .. });
    let is_sound = |&(call, access): &(Call, Access)| match (access, &call.arguments()[..]) {
        (Access::Get, []) => is_int(**call),
        (Access::Set, &[mode]) => is_int(mode) && call.ty().shape() == Shape::Void,
        (Access::Reset, []) => call.ty().shape() == Shape::Void,
        _ => false,
    };
    let functions = kernel.module.functions().into_iter().filter_map(|it| Some((it, access(it)?)));
    let calls =
        functions.flat_map(|(it, access)| it.calls().into_iter().map(move |call| (call, access)));
    calls.filter(is_sound).collect()
}

fn is_dynamic(call: Call) -> bool {
    call.arguments().iter().any(|argument| argument.metadata_string() == DYNAMIC)
}

fn inline_users_of_the_mode(kernel: &Kernel) -> Result<(), Error> {
    let dynamic = constrained_calls(kernel).into_iter().filter(|call| is_dynamic(*call));
    let calls = dynamic.chain(accesses(kernel).into_iter().map(|(call, _)| call));
    let users = CallGraph::of(kernel).reaching(calls.map(|call| *call.function()));
    for function in users.into_iter().filter_map(|user| user.as_function()) {
        function.remove_keyword("optnone");
        function.remove_keyword("noinline");
        function.add_keyword("alwaysinline");
        function.calls().into_iter().for_each(|call| call.remove_keyword("noinline"));
    }
    kernel.run_passes("always-inline,globaldce")
}

/// The operands come first, then a predicate or a rounding, and last what to do about exceptions.
fn with_operation<'c, T>(call: Call<'c>, then: impl FnOnce(Operation<'_, 'c>) -> T) -> T {
    let (name, mut operands) = (call.called().name(), call.arguments());
    let name = name[PREFIX.len()..].split('.').next().unwrap_or_default();
    let predicate = operands.iter().map(|it| it.metadata_string()).find(|text| !text.is_empty());
    operands.retain(|operand| operand.metadata_string().is_empty());
    then(Operation { name, result: call.ty(), operands, predicate })
}

/// With a `mode`, each rounding is computed and one is chosen, until the optimiser knows which.
fn replace<'c>(kernel: &Kernel<'c>, call: Call<'c>, mode: Option<Value<'c>>) {
    let builder = Builder::before(&kernel.module, *call);
    let value = with_operation(call, |operation| {
        let named = operation.predicate.as_deref().and_then(Rounding::named);
        let usual = operation.write(&builder, named.unwrap_or(Rounding::Nearest))?;
        let Some(mode) = mode.filter(|_| operation.is_rounded()) else { return Some(usual) };
        let directed = [Rounding::TowardZero, Rounding::Up, Rounding::Down];
        directed.into_iter().try_fold(usual, |otherwise, rounding| {
            let is_it = builder.compare(Compare::Equal, mode, mode.ty().int(rounding as u64));
            Some(builder.select(is_it, operation.write(&builder, rounding)?, otherwise))
        })
    });
    if let Some(value) = value {
        call.replace_with(value);
    }
}

/// Each function's variable for the mode, which starts as rounding to nearest.
struct Variables<'k, 'c> {
    kernel: &'k Kernel<'c>,
    slots: HashMap<Function<'c>, Value<'c>>,
}

impl<'c> Variables<'_, 'c> {
    fn nearest(&self) -> Value<'c> {
        self.kernel.context().int_type(32).int(Rounding::Nearest as u64)
    }

    fn slot(&mut self, function: Function<'c>) -> Value<'c> {
        let (module, nearest) = (&self.kernel.module, self.nearest());
        *self.slots.entry(function).or_insert_with(|| {
            let builder = Builder::before(module, function.instructions()[0]);
            let slot = builder.cast(
                Cast::AddressSpace,
                builder.alloca(nearest.ty()),
                nearest.ty().pointer(),
            );
            builder.store(nearest, slot);
            slot
        })
    }

    fn load(&mut self, at: Call<'c>) -> Value<'c> {
        let slot = self.slot(at.function());
        Builder::before(&self.kernel.module, *at).load(self.nearest().ty(), slot)
    }

    fn replace(&mut self, call: Call<'c>, access: Access) {
        let (slot, builder) =
            (self.slot(call.function()), Builder::before(&self.kernel.module, *call));
        let mode = match access {
            Access::Get => return call.replace_with(builder.resized(self.load(call), call.ty())),
            Access::Set => builder.resized(call.arguments()[0], self.nearest().ty()),
            Access::Reset => self.nearest(),
        };
        builder.store(mode, slot);
        call.erase();
    }
}

//! The fast tier's bodies and instructions.

use lanemath::catalog::Function;
use lanemath::internal::fast::Approximation::{self, *};

use super::{Body, Type, Value, control, instructions, types};
use crate::Arch;
use crate::graph::{fast_form, trace_fast};

impl Body<'_> {
    /// [`call_on_parts`](Self::call_on_parts), which is always portable, or else the fast form.
    pub(super) fn call_in_tier(&mut self, function: &Function, args: &[Value]) -> Vec<Value> {
        let Some(fast) = fast_form(function, self.options()) else {
            return self.call_on_parts(function, args);
        };
        let name = format!("__lanemath_fast_{}_{}", function.name, function.ty);
        if self.module.defined.insert(name.clone()) {
            let (mut body, args) = Body::new(self.module, &vec![Type::Float; args.len()]);
            let graph = trace_fast(&fast, args.len(), instructions::available(body.options()));
            let result = control::print(&mut body, &graph, &args).pop();
            body.finish("internal ", &name, "inlinehint", result);
        }
        vec![self.instruction(&Type::Float, format!("call float @{name}({})", types::list(args)))]
    }

    /// The bare instruction, with no scaling of subnormals around it.
    pub(super) fn approximate(&mut self, instruction: Approximation, x: &Value) -> Value {
        let args = std::slice::from_ref(x);
        // AMD's own exp2 and log came in LLVM 17. Until then the generic ones were the instructions.
        let is_old = self.options().llvm_major < 17;
        let (ptx, amd) = match instruction {
            Exp2 => ("ex2", if is_old { "llvm.exp2" } else { "llvm.amdgcn.exp2" }),
            Log2 => ("lg2", if is_old { "llvm.log2" } else { "llvm.amdgcn.log" }),
            Rcp => ("rcp", "llvm.amdgcn.rcp"),
            Rsqrt => ("rsqrt", "llvm.amdgcn.rsq"),
            Sqrt => ("sqrt", "llvm.amdgcn.sqrt"),
        };
        if self.options().arch == Arch::Nvptx {
            // Assembly, since the intrinsics' names differ between versions of LLVM and libNVVM.
            return self.ptx(&format!("{ptx}.approx.ftz.f32"), &Type::Float, args);
        }
        self.overloaded(amd, args)
    }
}

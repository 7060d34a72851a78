//! A GPU's approximate instructions.

use super::body::Body;
use super::types::Type;
use super::value::Value;
use crate::approximations::Operation;
use crate::platform::Vendor;

/// What NVIDIA's instruction does with subnormals. AMD's always flush them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subnormals {
    Kept,
    Flushed,
}

impl Body<'_> {
    /// The bare `f32` instruction, with no scaling of subnormals around it.
    pub fn approximate(&mut self, operation: Operation, mode: Subnormals, args: &[Value]) -> Value {
        match self.platform().vendor().expect("only a GPU's code approximates") {
            // Assembly, since the intrinsics' names differ between versions of LLVM and libNVVM.
            Vendor::Nvidia => {
                let ftz = if mode == Subnormals::Flushed { ".ftz" } else { "" };
                self.ptx(&format!("{}.approx{ftz}.f32", operation.forms().ptx), &Type::Float, args)
            }
            Vendor::Amd if operation == Operation::Div => {
                let reciprocal = self.approximate(Operation::Rcp, mode, &args[1..]);
                self.binary("fmul", &args[0], &reciprocal)
            }
            Vendor::Amd => self.overloaded(&operation.amd_intrinsic(self.platform()), args),
        }
    }
}

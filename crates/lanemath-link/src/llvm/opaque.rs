//! Hiding values from LLVM, and the few other things that steering around its faults needs.

use lanemath_emit::Arch;

use super::api::ffi;
use super::builder::UNNAMED;
use super::{Builder, Cast, Float, FloatCompare, Instruction, Opcode, Type, Value};

impl<'c> Builder<'_, 'c> {
    /// On a GPU: the same value in a lane's register, with nothing known of where it came from.
    pub fn opaque(&self, value: Value<'c>) -> Value<'c> {
        self.through_register("=v,0", value)
    }

    /// The same for a value that all lanes share, which on AMD stays in a scalar register.
    pub fn opaque_constant(&self, value: Value<'c>) -> Value<'c> {
        self.through_register("=s,0", value)
    }

    fn through_register(&self, on_amd: &str, value: Value<'c>) -> Value<'c> {
        let ty = value.ty().scalar();
        let (template, constraints, held) =
            if Arch::of_triple(&self.module.triple()) == Some(Arch::Nvptx) {
                // ptxas sees through the move.
                let bits = ty.float().map(Float::bits).or(ty.int_bits());
                let (template, constraints, bits) = match bits {
                    Some(16) => ("mov.b16 $0, $1;", "=h,h", 16),
                    Some(32) => ("mov.b32 $0, $1;", "=r,r", 32),
                    Some(64) => ("mov.b64 $0, $1;", "=l,l", 64),
                    _ => unreachable!("PTX has no register for {ty}"),
                };
                (template, constraints, self.context.int_type(bits))
            } else if ty.float() == Some(Float::Bf16) {
                // Not every LLVM has a register for it.
                ("", on_amd, self.context.int_type(16))
            } else {
                ("", on_amd, ty)
            };
        self.map_lanes(value.ty(), &[value], |lane| {
            let bits = self.cast(Cast::Bits, lane[0], held);
            self.cast(Cast::Bits, self.pure_assembly(template, constraints, held, &[bits]), ty)
        })
    }

    /// Inline assembly that LLVM may move or delete.
    fn pure_assembly(
        &self,
        template: &str,
        constraints: &str,
        result: Type<'c>,
        arguments: &[Value<'c>],
    ) -> Value<'c> {
        let value = self.any_assembly(template, constraints, false, result, arguments);
        let call = value.as_instruction().and_then(Instruction::as_call).expect("it is a call");
        [self.context.no_memory(), "nounwind", "willreturn"]
            .into_iter()
            .for_each(|it| call.add_keyword(it));
        value
    }

    /// The `float` that a `bfloat` is the upper half of.
    pub fn widened_bfloat(&self, x: Value<'c>) -> Value<'c> {
        let ints = |bits| x.ty().with_element(self.context.int_type(bits));
        let bits = self.resized(self.cast(Cast::Bits, x, ints(16)), ints(32));
        let (api, count) = (self.context.api, ints(32).int(16));
        let upper =
            self.context.value(ffi!(api, LLVMBuildShl(self.raw, bits.raw, count.raw, UNNAMED)));
        self.cast(Cast::Bits, upper, x.ty().with_element(self.context.single_type()))
    }
}

impl super::Context {
    pub fn single_type(&self) -> Type<'_> {
        self.ty(ffi!(self.api, LLVMFloatTypeInContext(self.raw)))
    }
}

impl<'c> Instruction<'c> {
    /// What an `fcmp` asks.
    pub fn float_predicate(self) -> Option<FloatCompare> {
        let predicate = || FloatCompare(ffi!(self.context.api, LLVMGetFCmpPredicate(self.raw)));
        (self.opcode() == Opcode::FCmp).then(predicate)
    }

    pub fn set_operand(self, index: usize, value: Value<'c>) {
        assert!(self.operands()[index].ty() == value.ty());
        ffi!(self.context.api, LLVMSetOperand(self.raw, index as u32, value.raw));
    }
}

impl<'c> Value<'c> {
    /// Each lane of a constant vector. Any other value is its own only lane.
    pub fn constant_lanes(self) -> Vec<Self> {
        let Some(lanes) = self.ty().lanes().filter(|_| self.is_constant()) else {
            return vec![self];
        };
        let lanes =
            (0..lanes).map(|lane| ffi!(self.context.api, LLVMGetAggregateElement(self.raw, lane)));
        lanes.filter(|raw| !raw.is_null()).map(|raw| self.context.value(raw)).collect()
    }
}

//! Instructions.

use std::ops::Deref;
use std::ptr;

use super::api::{counted_text, ffi};
use super::function::WHOLE_FUNCTION;
use super::{Function, Global, Signature, Value};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instruction<'c>(pub(super) Value<'c>);

#[derive(Clone, Copy, PartialEq)]
pub struct Call<'c>(Instruction<'c>);

#[derive(PartialEq)]
pub enum Opcode {
    FNeg,
    FAdd,
    FSub,
    FMul,
    FDiv,
    FRem,
    FCmp,
    ICmp,
    FloatToUnsigned,
    FloatToSigned,
    UnsignedToFloat,
    SignedToFloat,
    FloatTruncate,
    FloatExtend,
    ShiftRightSigned,
    ZeroExtend,
    SignExtend,
    Bitcast,
    /// `shl`, `lshr` or `ashr`.
    Shift,
    Alloca,
    Load,
    Store,
    Call,
    Select,
    /// `extractelement`, `insertelement` or `shufflevector`.
    MoveLanes,
    /// `atomicrmw`.
    AtomicUpdate,
    Other,
}

impl Opcode {
    /// Whether it can become part of a fused multiply-add.
    pub fn can_fuse(&self) -> bool {
        matches!(self, Self::FAdd | Self::FSub | Self::FMul)
    }

    /// Whether it computes with floats, compares or converts them.
    pub fn is_float_arithmetic(&self) -> bool {
        use Opcode::*;
        matches!(self, FAdd | FSub | FMul | FDiv | FRem | FCmp | FloatTruncate | FloatExtend)
            || matches!(self, FloatToUnsigned | FloatToSigned | UnsignedToFloat | SignedToFloat)
    }
}

impl<'c> Instruction<'c> {
    pub fn opcode(self) -> Opcode {
        // The values of `LLVMOpcode`.
        match ffi!(self.context.api, LLVMGetInstructionOpcode(self.raw)) {
            9 => Opcode::FAdd,
            11 => Opcode::FSub,
            13 => Opcode::FMul,
            16 => Opcode::FDiv,
            19 => Opcode::FRem,
            22 => Opcode::ShiftRightSigned,
            20..=22 => Opcode::Shift,
            26 => Opcode::Alloca,
            27 => Opcode::Load,
            28 => Opcode::Store,
            31 => Opcode::ZeroExtend,
            32 => Opcode::SignExtend,
            33 => Opcode::FloatToUnsigned,
            34 => Opcode::FloatToSigned,
            35 => Opcode::UnsignedToFloat,
            36 => Opcode::SignedToFloat,
            37 => Opcode::FloatTruncate,
            38 => Opcode::FloatExtend,
            41 => Opcode::Bitcast,
            42 => Opcode::ICmp,
            43 => Opcode::FCmp,
            45 => Opcode::Call,
            46 => Opcode::Select,
            50..=52 => Opcode::MoveLanes,
            57 => Opcode::AtomicUpdate,
            66 => Opcode::FNeg,
            _ => Opcode::Other,
        }
    }

    pub fn as_call(self) -> Option<Call<'c>> {
        (self.opcode() == Opcode::Call).then_some(Call(self))
    }

    /// The function that holds it.
    pub fn function(self) -> Function<'c> {
        let block = ffi!(self.context.api, LLVMGetInstructionParent(self.raw));
        Function(Global(self.context.value(ffi!(self.context.api, LLVMGetBasicBlockParent(block)))))
    }

    /// Its source file and line, where there is debug information.
    pub fn source_line(self) -> Option<(String, u32)> {
        let line = ffi!(self.context.api, LLVMGetDebugLocLine(self.raw));
        (line != 0).then(|| {
            let mut length = 0;
            let start = ffi!(self.context.api, LLVMGetDebugLocFilename(self.raw, &mut length));
            (counted_text(start, length as usize), line)
        })
    }

    pub fn is_volatile(self) -> bool {
        assert!(matches!(self.opcode(), Opcode::Load | Opcode::Store));
        ffi!(self.context.api, LLVMGetVolatile(self.raw)) != 0
    }

    /// What a conditional branch tests.
    pub fn condition(self) -> Option<Value<'c>> {
        let api = self.context.api;
        (self.is(api.LLVMIsABranchInst) && ffi!(api, LLVMIsConditional(self.raw)) != 0)
            .then(|| self.context.value(ffi!(api, LLVMGetCondition(self.raw))))
    }

    pub fn set_condition(self, condition: Value<'c>) {
        assert!(self.condition().is_some_and(|old| old.ty() == condition.ty()));
        ffi!(self.context.api, LLVMSetCondition(self.raw, condition.raw));
    }

    /// Replaces each operand with what `map` makes of it.
    pub fn map_operands(self, mut map: impl FnMut(Value<'c>) -> Value<'c>) {
        // An instruction has no null operand, so these indices are LLVM's.
        for (index, old) in (0..).zip(self.operands()) {
            let new = map(old);
            if new != old {
                assert!(new.ty() == old.ty());
                ffi!(self.context.api, LLVMSetOperand(self.raw, index, new.raw));
            }
        }
    }

    pub fn metadata(self, kind: &str) -> Option<Value<'c>> {
        let node = ffi!(self.context.api, LLVMGetMetadata(self.raw, self.metadata_kind(kind)));
        (!node.is_null()).then(|| self.context.value(node))
    }

    pub fn remove_metadata(self, kind: &str) {
        ffi!(
            self.context.api,
            LLVMSetMetadata(self.raw, self.metadata_kind(kind), ptr::null_mut())
        );
    }

    /// Erases the instruction, and hands its uses to `value`.
    pub fn replace_with(self, value: Value<'c>) {
        // Only unreachable code can define a value by itself.
        self.replace_uses_with(if value == self.0 { value.ty().undef() } else { value });
        self.erase();
    }

    pub fn erase(self) {
        assert!(!self.is_used());
        ffi!(self.context.api, LLVMInstructionEraseFromParent(self.raw));
    }

    fn metadata_kind(self, name: &str) -> u32 {
        let (start, length) = (name.as_ptr().cast(), name.len() as u32);
        ffi!(self.context.api, LLVMGetMDKindIDInContext(self.context.raw, start, length))
    }
}

impl<'c> Call<'c> {
    /// A function, inline assembly or a pointer.
    pub fn called(self) -> Value<'c> {
        self.context.value(ffi!(self.context.api, LLVMGetCalledValue(self.raw)))
    }

    /// The type that this call gives its callee, which need not be the callee's own.
    pub fn signature(self) -> Signature<'c> {
        Signature(self.context.ty(ffi!(self.context.api, LLVMGetCalledFunctionType(self.raw))))
    }

    pub fn arguments(self) -> Vec<Value<'c>> {
        let mut operands = self.operands();
        operands.truncate(ffi!(self.context.api, LLVMGetNumArgOperands(self.raw)) as usize);
        operands
    }

    /// Gives the call itself an attribute such as `noinline`.
    pub fn add_keyword(self, name: &str) {
        let (api, kind) = (self.context.api, self.context.keyword(name));
        assert!(kind != 0, "every LLVM knows `{name}`");
        let attribute = ffi!(api, LLVMCreateEnumAttribute(self.context.raw, kind, 0));
        ffi!(api, LLVMAddCallSiteAttribute(self.raw, WHOLE_FUNCTION, attribute));
    }

    pub fn remove_keyword(self, name: &str) {
        let (api, kind) = (self.context.api, self.context.keyword(name));
        assert!(kind != 0, "every LLVM knows `{name}`");
        ffi!(api, LLVMRemoveCallSiteEnumAttribute(self.raw, WHOLE_FUNCTION, kind));
    }

    /// Whether the call itself has an attribute such as `strictfp`.
    pub fn has_keyword(self, name: &str) -> bool {
        let (api, kind) = (self.context.api, self.context.keyword(name));
        kind != 0
            && !ffi!(api, LLVMGetCallSiteEnumAttribute(self.raw, WHOLE_FUNCTION, kind)).is_null()
    }
}

impl<'c> Deref for Instruction<'c> {
    type Target = Value<'c>;

    fn deref(&self) -> &Value<'c> {
        &self.0
    }
}

impl<'c> Deref for Call<'c> {
    type Target = Instruction<'c>;

    fn deref(&self) -> &Instruction<'c> {
        &self.0
    }
}

//! Writing instructions.

use std::ffi::c_char;

use super::api::{Raw, ffi};
use super::{Context, Function, Instruction, Module, Opcode, Signature, Type, Value};

pub(super) const UNNAMED: *const c_char = c"".as_ptr();

/// Values of `LLVMOpcode`.
#[derive(Clone, Copy)]
pub enum Binary {
    FAdd = 9,
    Sub = 10,
    FSub = 11,
    FMul = 13,
    FDiv = 16,
    And = 23,
    Or = 24,
    Xor = 25,
}

/// Values of `LLVMOpcode`.
#[derive(Clone, Copy)]
pub enum Cast {
    Truncate = 30,
    SignExtend = 32,
    FloatToUnsigned = 33,
    FloatToSigned = 34,
    UnsignedToFloat = 35,
    SignedToFloat = 36,
    FloatTruncate = 37,
    FloatExtend = 38,
    PointerToInt = 39,
    Bits = 41,
    AddressSpace = 60,
}

/// Values of `LLVMIntPredicate`.
#[derive(Clone, Copy)]
pub enum Compare {
    Equal = 32,
    UnsignedAtMost = 37,
    Greater = 38,
    Less = 40,
}

/// Inserts instructions at one place. None of them has fast-math flags.
pub struct Builder<'m, 'c> {
    pub(super) module: &'m Module<'c>,
    pub(super) context: &'c Context,
    pub(super) raw: Raw,
}

impl<'m, 'c> Builder<'m, 'c> {
    /// Writes ahead of `instruction`, with its source line.
    pub fn before(module: &'m Module<'c>, instruction: Instruction<'c>) -> Self {
        let builder = Self::new(module);
        ffi!(module.context.api, LLVMPositionBuilderBefore(builder.raw, instruction.raw));
        builder
    }

    /// Writes into a new last block of `function`.
    pub fn appending_to(module: &'m Module<'c>, function: Function<'c>) -> Self {
        let (builder, context) = (Self::new(module), module.context);
        let block =
            ffi!(context.api, LLVMAppendBasicBlockInContext(context.raw, function.raw, UNNAMED));
        ffi!(context.api, LLVMPositionBuilderAtEnd(builder.raw, block));
        builder
    }

    fn new(module: &'m Module<'c>) -> Self {
        let context = module.context;
        Self { module, context, raw: ffi!(context.api, LLVMCreateBuilderInContext(context.raw)) }
    }

    pub fn call(&self, callee: Function<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let call = self.call_raw(callee.raw, callee.signature(), arguments);
        ffi!(self.context.api, LLVMSetInstructionCallConv(call.raw, callee.calling_convention()));
        call
    }

    /// Inline assembly, which counts as having side effects.
    pub fn assembly(
        &self,
        template: &str,
        constraints: &str,
        result: Type<'c>,
        arguments: &[Value<'c>],
    ) -> Value<'c> {
        self.any_assembly(template, constraints, true, result, arguments)
    }

    pub(super) fn any_assembly(
        &self,
        template: &str,
        constraints: &str,
        has_effects: bool,
        result: Type<'c>,
        arguments: &[Value<'c>],
    ) -> Value<'c> {
        let signature = result.function(&Vec::from_iter(arguments.iter().map(|it| it.ty())));
        let [(text, length), (rules, size)] =
            [template, constraints].map(|it| (it.as_ptr().cast(), it.len()));
        let (api, ty, effects) = (self.context.api, signature.0.raw, has_effects.into());
        let code = ffi!(api, LLVMGetInlineAsm(ty, text, length, rules, size, effects, 0, 0, 0));
        self.call_raw(code, signature, arguments)
    }

    fn call_raw(
        &self,
        callee: Raw,
        signature: Signature<'c>,
        arguments: &[Value<'c>],
    ) -> Value<'c> {
        assert!(arguments.iter().map(|argument| argument.ty()).eq(signature.parameters()));
        let raws: Vec<Raw> = arguments.iter().map(|argument| argument.raw).collect();
        let (ty, start, count) = (signature.0.raw, raws.as_ptr(), raws.len() as u32);
        let api = self.context.api;
        self.context.value(ffi!(api, LLVMBuildCall2(self.raw, ty, callee, start, count, UNNAMED)))
    }

    /// Calls `name`, declaring it if need be.
    pub fn call_named(&self, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let parameters: Vec<Type> = arguments.iter().map(|argument| argument.ty()).collect();
        self.call(self.module.declare(name, result.function(&parameters)), arguments)
    }

    /// Calls an intrinsic that returns, and is overloaded on, the type of its first argument.
    pub fn intrinsic(&self, base: &str, arguments: &[Value<'c>]) -> Value<'c> {
        let ty = arguments[0].ty();
        self.call_named(&format!("llvm.{base}.{}", ty.suffix()), ty, arguments)
    }

    pub fn binary(&self, operation: Binary, a: Value<'c>, b: Value<'c>) -> Value<'c> {
        assert!(a.ty() == b.ty());
        let (api, opcode) = (self.context.api, operation as u32);
        self.context.value(ffi!(api, LLVMBuildBinOp(self.raw, opcode, a.raw, b.raw, UNNAMED)))
    }

    /// Converts `value`, unless it already has the type.
    pub fn cast(&self, cast: Cast, value: Value<'c>, to: Type<'c>) -> Value<'c> {
        let (api, opcode) = (self.context.api, cast as u32);
        self.context.value(ffi!(api, LLVMBuildCast(self.raw, opcode, value.raw, to.raw, UNNAMED)))
    }

    pub fn compare(&self, compare: Compare, a: Value<'c>, b: Value<'c>) -> Value<'c> {
        assert!(a.ty() == b.ty());
        let (api, predicate) = (self.context.api, compare as u32);
        self.context.value(ffi!(api, LLVMBuildICmp(self.raw, predicate, a.raw, b.raw, UNNAMED)))
    }

    pub fn select(&self, test: Value<'c>, yes: Value<'c>, no: Value<'c>) -> Value<'c> {
        assert!(yes.ty() == no.ty());
        let api = self.context.api;
        self.context.value(ffi!(api, LLVMBuildSelect(self.raw, test.raw, yes.raw, no.raw, UNNAMED)))
    }

    pub fn freeze(&self, value: Value<'c>) -> Value<'c> {
        self.context.value(ffi!(self.context.api, LLVMBuildFreeze(self.raw, value.raw, UNNAMED)))
    }

    /// Applies `scalar` to each lane of `arguments`, giving a value of type `result`, which is a
    /// vector only if they are.
    pub fn map_lanes(
        &self,
        result: Type<'c>,
        arguments: &[Value<'c>],
        scalar: impl Fn(&[Value<'c>]) -> Value<'c>,
    ) -> Value<'c> {
        let Some(lanes) = result.lanes() else { return scalar(arguments) };
        assert!(arguments.iter().all(|argument| argument.ty().lanes() == Some(lanes)));
        let (context, api) = (self.context, self.context.api);
        (0..lanes).fold(result.undef(), |vector, lane| {
            let lane = context.int_type(32).int(lane.into()).raw;
            let extract =
                |of: &Value| ffi!(api, LLVMBuildExtractElement(self.raw, of.raw, lane, UNNAMED));
            let elements: Vec<Value> =
                arguments.iter().map(|of| context.value(extract(of))).collect();
            let element = scalar(&elements).raw;
            context.value(ffi!(
                api,
                LLVMBuildInsertElement(self.raw, vector.raw, element, lane, UNNAMED)
            ))
        })
    }

    pub fn field(&self, aggregate: Value<'c>, index: u32) -> Value<'c> {
        let api = self.context.api;
        self.context
            .value(ffi!(api, LLVMBuildExtractValue(self.raw, aggregate.raw, index, UNNAMED)))
    }

    /// A struct of type `ty` with these fields.
    pub fn aggregate(&self, ty: Type<'c>, fields: &[Value<'c>]) -> Value<'c> {
        let api = self.context.api;
        (0..).zip(fields).fold(ty.undef(), |whole, (index, field)| {
            let raw =
                ffi!(api, LLVMBuildInsertValue(self.raw, whole.raw, field.raw, index, UNNAMED));
            self.context.value(raw)
        })
    }

    pub fn alloca(&self, ty: Type<'c>) -> Value<'c> {
        self.context.value(ffi!(self.context.api, LLVMBuildAlloca(self.raw, ty.raw, UNNAMED)))
    }

    pub fn load(&self, ty: Type<'c>, address: Value<'c>) -> Value<'c> {
        assert!(address.ty() == ty.pointer());
        let api = self.context.api;
        self.context.value(ffi!(api, LLVMBuildLoad2(self.raw, ty.raw, address.raw, UNNAMED)))
    }

    pub fn store(&self, value: Value<'c>, address: Value<'c>) {
        assert!(address.ty() == value.ty().pointer());
        ffi!(self.context.api, LLVMBuildStore(self.raw, value.raw, address.raw));
    }

    /// Copies `bytes` from where `load` reads to where `store` writes, which must not overlap.
    pub fn copy(&self, load: Instruction<'c>, store: Instruction<'c>, bytes: u32) {
        assert!(load.opcode() == Opcode::Load && store.opcode() == Opcode::Store);
        let (api, size) = (self.context.api, self.context.int_type(32).int(bytes.into()).raw);
        let [(from, read), (to, written)] = [(load, 0), (store, 1)]
            .map(|(it, index)| (it.operands()[index].raw, ffi!(api, LLVMGetAlignment(it.raw))));
        ffi!(api, LLVMBuildMemCpy(self.raw, to, written, from, read, size));
    }

    pub fn return_nothing(&self) {
        ffi!(self.context.api, LLVMBuildRetVoid(self.raw));
    }

    pub fn unreachable(&self) {
        ffi!(self.context.api, LLVMBuildUnreachable(self.raw));
    }
}

impl Drop for Builder<'_, '_> {
    fn drop(&mut self) {
        ffi!(self.context.api, LLVMDisposeBuilder(self.raw));
    }
}

//! Functions and their attributes.

use std::ops::Deref;

use super::api::{counted_text, ffi, walk};
use super::{Call, Context, Global, Instruction, Signature, Value};

/// The attribute index that means the function itself.
pub(super) const WHOLE_FUNCTION: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Function<'c>(pub(super) Global<'c>);

impl Context {
    /// The number of a keyword attribute, or 0 if this LLVM does not know it.
    pub(super) fn keyword(&self, name: &str) -> u32 {
        ffi!(self.api, LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()))
    }

    /// The attribute of a function that touches no memory, if given the value 0.
    pub(super) fn no_memory(&self) -> &'static str {
        if self.keyword("memory") == 0 { "readnone" } else { "memory" }
    }
}

impl<'c> Function<'c> {
    pub fn value(self) -> Value<'c> {
        self.0.0
    }

    pub fn signature(self) -> Signature<'c> {
        Signature(self.context.ty(ffi!(self.context.api, LLVMGlobalGetValueType(self.raw))))
    }

    pub fn arguments(self) -> Vec<Value<'c>> {
        let api = self.context.api;
        let raws =
            walk(ffi!(api, LLVMGetFirstParam(self.raw)), |raw| ffi!(api, LLVMGetNextParam(raw)));
        raws.map(|raw| self.context.value(raw)).collect()
    }

    /// Whether this LLVM knows the function as an intrinsic. To others, `llvm.*` is just a name.
    pub fn is_known_intrinsic(self) -> bool {
        ffi!(self.context.api, LLVMGetIntrinsicID(self.raw)) != 0
    }

    pub fn calling_convention(self) -> u32 {
        ffi!(self.context.api, LLVMGetFunctionCallConv(self.raw))
    }

    pub fn set_calling_convention(self, convention: u32) {
        ffi!(self.context.api, LLVMSetFunctionCallConv(self.raw, convention));
    }

    /// The value of a `"key"="value"` attribute.
    pub fn attribute(self, key: &str) -> Option<String> {
        let (api, start, length) = (self.context.api, key.as_ptr().cast(), key.len() as u32);
        let found =
            ffi!(api, LLVMGetStringAttributeAtIndex(self.raw, WHOLE_FUNCTION, start, length));
        (!found.is_null()).then(|| {
            let mut length = 0;
            counted_text(
                ffi!(api, LLVMGetStringAttributeValue(found, &mut length)),
                length as usize,
            )
        })
    }

    pub fn set_attribute(self, key: &str, value: &str) {
        let (api, context) = (self.context.api, self.context.raw);
        let (key, key_length) = (key.as_ptr().cast(), key.len() as u32);
        let (value, length) = (value.as_ptr().cast(), value.len() as u32);
        let attribute =
            ffi!(api, LLVMCreateStringAttribute(context, key, key_length, value, length));
        ffi!(api, LLVMAddAttributeAtIndex(self.raw, WHOLE_FUNCTION, attribute));
    }

    pub fn remove_attribute(self, key: &str) {
        let (api, start, length) = (self.context.api, key.as_ptr().cast(), key.len() as u32);
        ffi!(api, LLVMRemoveStringAttributeAtIndex(self.raw, WHOLE_FUNCTION, start, length));
    }

    /// Whether it has an attribute such as `noreturn`.
    pub fn has_keyword(self, name: &str) -> bool {
        let (api, kind) = (self.context.api, self.context.keyword(name));
        kind != 0
            && !ffi!(api, LLVMGetEnumAttributeAtIndex(self.raw, WHOLE_FUNCTION, kind)).is_null()
    }

    /// The number in an attribute such as `denormal_fpenv`.
    pub fn keyword_value(self, name: &str) -> Option<u64> {
        let (api, kind) = (self.context.api, self.context.keyword(name));
        self.has_keyword(name).then(|| {
            let attribute = ffi!(api, LLVMGetEnumAttributeAtIndex(self.raw, WHOLE_FUNCTION, kind));
            ffi!(api, LLVMGetEnumAttributeValue(attribute))
        })
    }

    /// Adds an attribute such as `noinline`, if this LLVM knows it. One with a value gets 0.
    pub fn add_keyword(self, name: &str) {
        let (api, kind) = (self.context.api, self.context.keyword(name));
        if kind != 0 {
            let attribute = ffi!(api, LLVMCreateEnumAttribute(self.context.raw, kind, 0));
            ffi!(api, LLVMAddAttributeAtIndex(self.raw, WHOLE_FUNCTION, attribute));
        }
    }

    /// Promises that a call only computes its result, and may be made anywhere.
    pub fn make_pure(self) {
        let promises = ["nounwind", "willreturn", "speculatable", "nosync", "nocallback"];
        self.add_keyword(self.context.no_memory());
        promises.into_iter().for_each(|promise| self.add_keyword(promise));
    }

    pub fn remove_keyword(self, name: &str) {
        let kind = self.context.keyword(name);
        if kind != 0 {
            ffi!(self.context.api, LLVMRemoveEnumAttributeAtIndex(self.raw, WHOLE_FUNCTION, kind));
        }
    }

    /// Gives its parameters the `byval` of those of `other`, which has the same signature.
    pub fn pass_by_value_like(self, other: Self) {
        let (api, kind) = (self.context.api, self.context.keyword("byval"));
        for index in 1..=other.arguments().len() as u32 {
            let attribute = ffi!(api, LLVMGetEnumAttributeAtIndex(other.raw, index, kind));
            if !attribute.is_null() {
                ffi!(api, LLVMAddAttributeAtIndex(self.raw, index, attribute));
            }
        }
    }

    /// The body, in the order in which it is printed.
    pub fn instructions(self) -> Vec<Instruction<'c>> {
        self.blocks().flatten().collect()
    }

    /// The instructions of each block.
    pub fn blocks(self) -> impl Iterator<Item = Vec<Instruction<'c>>> {
        let api = self.context.api;
        let first_block = ffi!(api, LLVMGetFirstBasicBlock(self.raw));
        walk(first_block, move |block| ffi!(api, LLVMGetNextBasicBlock(block))).map(move |block| {
            let first = ffi!(api, LLVMGetFirstInstruction(block));
            let raws = walk(first, |raw| ffi!(api, LLVMGetNextInstruction(raw)));
            raws.map(|raw| Instruction(self.context.value(raw))).collect()
        })
    }

    /// The calls of this function, oldest first.
    pub fn calls(self) -> Vec<Call<'c>> {
        let mut calls: Vec<Call> = (self.users())
            .filter_map(|user| user.as_instruction()?.as_call())
            .filter(|call| call.called() == self.value())
            .collect();
        calls.dedup();
        calls.reverse();
        calls
    }

    /// Removes the function from its module unless something uses it.
    pub fn erase_if_unused(self) {
        if !self.is_used() {
            ffi!(self.context.api, LLVMDeleteFunction(self.raw));
        }
    }
}

impl<'c> Deref for Function<'c> {
    type Target = Global<'c>;

    fn deref(&self) -> &Global<'c> {
        &self.0
    }
}

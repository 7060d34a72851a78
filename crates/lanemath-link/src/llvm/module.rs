//! A module of IR.

use std::ptr;

use super::api::{Raw, array, c_string, c_text, ffi, walk};
use super::{Context, Function, Global, Signature, Value};

const VERIFIER_RETURNS_STATUS: u32 = 2;
const FLAG_MUST_AGREE: u32 = 0;

pub struct Module<'c> {
    pub context: &'c Context,
    pub(super) raw: Raw,
}

impl<'c> Module<'c> {
    pub fn triple(&self) -> String {
        c_text(ffi!(self.context.api, LLVMGetTarget(self.raw)))
    }

    pub fn set_triple(&self, triple: &str) {
        ffi!(self.context.api, LLVMSetTarget(self.raw, c_string(triple).as_ptr()));
    }

    pub fn data_layout(&self) -> String {
        c_text(ffi!(self.context.api, LLVMGetDataLayoutStr(self.raw)))
    }

    pub fn set_data_layout(&self, layout: &str) {
        ffi!(self.context.api, LLVMSetDataLayout(self.raw, c_string(layout).as_ptr()));
    }

    pub fn int_flag(&self, key: &str) -> Option<u64> {
        let api = self.context.api;
        let flag = ffi!(api, LLVMGetModuleFlag(self.raw, key.as_ptr().cast(), key.len()));
        let flag = (!flag.is_null()).then_some(flag)?;
        let node = self.context.value(ffi!(api, LLVMMetadataAsValue(self.context.raw, flag)));
        node.metadata_operands().first()?.as_ref()?.as_int()
    }

    pub fn add_int_flag(&self, key: &str, value: u64) {
        let api = self.context.api;
        let value = ffi!(api, LLVMValueAsMetadata(self.context.int_type(32).int(value).raw));
        let (start, length) = (key.as_ptr().cast(), key.len());
        ffi!(api, LLVMAddModuleFlag(self.raw, FLAG_MUST_AGREE, start, length, value));
    }

    pub fn named_metadata(&self, name: &str) -> Vec<Value<'c>> {
        let (api, name) = (self.context.api, c_string(name));
        let count = ffi!(api, LLVMGetNamedMetadataNumOperands(self.raw, name.as_ptr()));
        let fill = |nodes| ffi!(api, LLVMGetNamedMetadataOperands(self.raw, name.as_ptr(), nodes));
        array(count, fill).into_iter().map(|raw| self.context.value(raw)).collect()
    }

    /// Definitions and declarations, in the order in which they are printed.
    pub fn functions(&self) -> Vec<Function<'c>> {
        let api = self.context.api;
        walk(ffi!(api, LLVMGetFirstFunction(self.raw)), |raw| ffi!(api, LLVMGetNextFunction(raw)))
            .map(|raw| Function(Global(self.context.value(raw))))
            .collect()
    }

    pub fn variables(&self) -> Vec<Global<'c>> {
        let api = self.context.api;
        walk(ffi!(api, LLVMGetFirstGlobal(self.raw)), |raw| ffi!(api, LLVMGetNextGlobal(raw)))
            .map(|raw| Global(self.context.value(raw)))
            .collect()
    }

    /// The aliases of functions, each with its function.
    pub fn function_aliases(&self) -> Vec<(Global<'c>, Function<'c>)> {
        let (api, value) = (self.context.api, |raw| self.context.value(raw));
        let first = ffi!(api, LLVMGetFirstGlobalAlias(self.raw));
        let with_function = |raw| {
            Some((Global(value(raw)), value(ffi!(api, LLVMAliasGetAliasee(raw))).as_function()?))
        };
        walk(first, |raw| ffi!(api, LLVMGetNextGlobalAlias(raw)))
            .filter_map(with_function)
            .collect()
    }

    /// Hands the uses of `old` to `new`, but for those by aliases, which must name a definition.
    pub fn redirect(&self, old: Global<'c>, new: Function<'c>) {
        let mut aliases = self.function_aliases();
        aliases.retain(|(_, function)| **function == old);
        old.replace_uses_with(new.value());
        for (alias, _) in aliases {
            ffi!(self.context.api, LLVMAliasSetAliasee(alias.raw, old.raw));
        }
    }

    /// Functions, then variables.
    pub fn globals(&self) -> Vec<Global<'c>> {
        self.functions().into_iter().map(|function| *function).chain(self.variables()).collect()
    }

    pub fn function(&self, name: &str) -> Option<Function<'c>> {
        let raw = ffi!(self.context.api, LLVMGetNamedFunction(self.raw, c_string(name).as_ptr()));
        (!raw.is_null()).then(|| Function(Global(self.context.value(raw))))
    }

    /// Adds a declaration, under another name if this one is taken.
    pub fn add_function(&self, name: &str, signature: Signature<'c>) -> Function<'c> {
        let name = c_string(name);
        let raw = ffi!(self.context.api, LLVMAddFunction(self.raw, name.as_ptr(), signature.0.raw));
        Function(Global(self.context.value(raw)))
    }

    /// The function of this name and signature, declared now if need be.
    pub fn declare(&self, name: &str, signature: Signature<'c>) -> Function<'c> {
        let existing = self.function(name).filter(|function| function.signature() == signature);
        existing.unwrap_or_else(|| self.add_function(name, signature))
    }

    pub fn verify(&self) -> Result<(), String> {
        let (api, mut message) = (self.context.api, ptr::null_mut());
        let broken = ffi!(api, LLVMVerifyModule(self.raw, VERIFIER_RETURNS_STATUS, &mut message));
        let message = api.take_message(message);
        if broken == 0 { Ok(()) } else { Err(message.trim_end().into()) }
    }

    /// Moves `other` in. Its `linkonce` and internal symbols come only if they are used.
    pub fn link(&self, other: Module<'c>) -> Result<(), String> {
        // The linker destroys the source.
        let other = std::mem::ManuallyDrop::new(other);
        let failed = ffi!(self.context.api, LLVMLinkModules2(self.raw, other.raw));
        self.context.reported_errors()?;
        if failed == 0 { Ok(()) } else { Err("the modules cannot be linked".into()) }
    }

    pub fn text(&self) -> String {
        self.context.api.take_message(ffi!(self.context.api, LLVMPrintModuleToString(self.raw)))
    }

    pub fn bitcode(&self) -> Vec<u8> {
        let api = self.context.api;
        api.take_buffer(ffi!(api, LLVMWriteBitcodeToMemoryBuffer(self.raw)))
    }
}

impl Clone for Module<'_> {
    fn clone(&self) -> Self {
        Self { context: self.context, raw: ffi!(self.context.api, LLVMCloneModule(self.raw)) }
    }
}

impl Drop for Module<'_> {
    fn drop(&mut self) {
        ffi!(self.context.api, LLVMDisposeModule(self.raw));
    }
}

//! Values and global symbols.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::ptr;

use super::api::{Raw, array, counted_bytes, counted_text, ffi, walk};
use super::{Context, Function, Instruction, Shape, Type};

#[derive(Clone, Copy)]
pub struct Value<'c> {
    pub context: &'c Context,
    pub(super) raw: Raw,
}

/// A function, a global variable or an alias.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Global<'c>(pub(super) Value<'c>);

/// The values of `LLVMLinkage` that we tell apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Linkage {
    External = 0,
    AvailableExternally = 1,
    LinkOnceAny = 2,
    LinkOnceOdr = 3,
    WeakOdr = 6,
    Appending = 7,
    Internal = 8,
    Private = 9,
    ExternalWeak = 12,
}

impl Context {
    pub(super) fn value(&self, raw: Raw) -> Value<'_> {
        Value { context: self, raw }
    }
}

impl<'c> Value<'c> {
    pub fn ty(self) -> Type<'c> {
        self.context.ty(ffi!(self.context.api, LLVMTypeOf(self.raw)))
    }

    pub fn name(self) -> String {
        String::from_utf8_lossy(&self.name_bytes()).into_owned()
    }

    pub fn name_bytes(self) -> Vec<u8> {
        let mut length = 0;
        counted_bytes(ffi!(self.context.api, LLVMGetValueName2(self.raw, &mut length)), length)
    }

    /// Renames the value. LLVM adds a number to a name that is taken.
    pub fn set_name(self, name: &str) {
        ffi!(self.context.api, LLVMSetValueName2(self.raw, name.as_ptr().cast(), name.len()));
    }

    pub fn replace_uses_with(self, other: Self) {
        assert!(self.ty() == other.ty(), "a {} cannot stand for a {}", other.ty(), self.ty());
        ffi!(self.context.api, LLVMReplaceAllUsesWith(self.raw, other.raw));
    }

    /// The users of an instruction or a global, once for each use.
    pub fn users(self) -> impl Iterator<Item = Self> {
        let api = self.context.api;
        walk(ffi!(api, LLVMGetFirstUse(self.raw)), |raw| ffi!(api, LLVMGetNextUse(raw)))
            .map(move |raw| self.context.value(ffi!(api, LLVMGetUser(raw))))
    }

    pub fn is_used(self) -> bool {
        self.users().next().is_some()
    }

    /// The operands of an instruction or a constant. Other values have none.
    pub fn operands(self) -> Vec<Self> {
        let api = self.context.api;
        let is_user = self.is_constant() || self.as_instruction().is_some();
        let count = if is_user { ffi!(api, LLVMGetNumOperands(self.raw)) } else { 0 };
        (0..count as u32)
            .map(|index| ffi!(api, LLVMGetOperand(self.raw, index)))
            .filter(|raw| !raw.is_null())
            .map(|raw| self.context.value(raw))
            .collect()
    }

    pub fn as_function(self) -> Option<Function<'c>> {
        self.is(self.context.api.LLVMIsAFunction).then_some(Function(Global(self)))
    }

    pub fn as_global(self) -> Option<Global<'c>> {
        let api = self.context.api;
        (self.is(api.LLVMIsAFunction) || self.is(api.LLVMIsAGlobalVariable)).then_some(Global(self))
    }

    pub fn as_instruction(self) -> Option<Instruction<'c>> {
        self.is(self.context.api.LLVMIsAInstruction).then_some(Instruction(self))
    }

    pub fn is_argument(self) -> bool {
        self.is(self.context.api.LLVMIsAArgument)
    }

    pub fn is_inline_assembly(self) -> bool {
        self.is(self.context.api.LLVMIsAInlineAsm)
    }

    pub fn is_constant(self) -> bool {
        self.is(self.context.api.LLVMIsAConstant)
    }

    /// True for poison too.
    pub fn is_undef(self) -> bool {
        ffi!(self.context.api, LLVMIsUndef(self.raw)) != 0
    }

    pub fn is_poison(self) -> bool {
        ffi!(self.context.api, LLVMIsPoison(self.raw)) != 0
    }

    /// The value of a scalar integer constant of at most 64 bits.
    pub fn as_int(self) -> Option<u64> {
        let fits = matches!(self.ty().shape(), Shape::Int { bits: ..=64 });
        (fits && self.is(self.context.api.LLVMIsAConstantInt))
            .then(|| ffi!(self.context.api, LLVMConstIntGetZExtValue(self.raw)))
    }

    /// The bits of a scalar float constant. Reading it as a `double` would quiet a signalling NaN.
    pub fn as_float_bits(self) -> Option<u64> {
        let Shape::Float(float) = self.ty().shape() else { return None };
        let int = self.context.int_type(float.bits());
        let cast = || ffi!(self.context.api, LLVMConstBitCast(self.raw, int.raw));
        self.context.value(self.is_constant().then(cast)?).as_int()
    }

    /// The operands of a metadata node, or the constant that a piece of metadata wraps.
    pub fn metadata_operands(self) -> Vec<Option<Self>> {
        let api = self.context.api;
        if !self.is(api.LLVMIsAMDNode) {
            return Vec::new();
        }
        let count = ffi!(api, LLVMGetMDNodeNumOperands(self.raw));
        array(count, |operands| ffi!(api, LLVMGetMDNodeOperands(self.raw, operands)))
            .into_iter()
            .map(|raw| (!raw.is_null()).then(|| self.context.value(raw)))
            .collect()
    }

    /// The text of a metadata string. Other values have an empty one.
    pub fn metadata_string(self) -> String {
        let mut length = 0;
        let start = ffi!(self.context.api, LLVMGetMDString(self.raw, &mut length));
        counted_text(start, length as usize)
    }

    pub(super) fn is(self, downcast: unsafe extern "C" fn(Raw) -> Raw) -> bool {
        // SAFETY: the `LLVMIsA*` functions take any value.
        !unsafe { downcast(self.raw) }.is_null()
    }
}

impl Global<'_> {
    pub fn is_declaration(self) -> bool {
        ffi!(self.context.api, LLVMIsDeclaration(self.raw)) != 0
    }

    pub fn has_linkage(self, linkage: Linkage) -> bool {
        ffi!(self.context.api, LLVMGetLinkage(self.raw)) == linkage as u32
    }

    /// Whether other modules cannot name it.
    pub fn is_local(self) -> bool {
        self.has_linkage(Linkage::Internal) || self.has_linkage(Linkage::Private)
    }

    /// Whether it is defined here and stays in the output even if nothing uses it.
    pub fn is_exported(self) -> bool {
        let optional = [Linkage::AvailableExternally, Linkage::LinkOnceAny, Linkage::LinkOnceOdr];
        !(self.is_declaration() || self.is_local() || optional.iter().any(|&l| self.has_linkage(l)))
    }

    /// Sets the linkage, and takes the symbol out of its comdat, which would decide otherwise.
    pub fn set_linkage(self, linkage: Linkage) {
        ffi!(self.context.api, LLVMSetLinkage(self.raw, linkage as u32));
        // An alias has none.
        if self.as_global().is_some() {
            ffi!(self.context.api, LLVMSetComdat(self.raw, ptr::null_mut()));
        }
    }
}

impl<'c> Deref for Global<'c> {
    type Target = Value<'c>;

    fn deref(&self) -> &Value<'c> {
        &self.0
    }
}

impl PartialEq for Value<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl Eq for Value<'_> {}

impl Hash for Value<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.raw.hash(state);
    }
}

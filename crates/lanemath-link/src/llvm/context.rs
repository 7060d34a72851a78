//! An LLVM context, and the errors reported through it.

use std::cell::RefCell;
use std::ffi::c_int;
use std::ptr;

use super::api::{Api, Raw, c_string, ffi};
use super::{Llvm, Module};

const SEVERITY_ERROR: u32 = 0;

/// Owns the types and constants of the modules in one session.
pub struct Context {
    pub llvm: Llvm,
    pub(super) api: &'static Api,
    pub(super) raw: Raw,
    /// Boxed, because LLVM keeps its address.
    diagnostics: Box<Diagnostics>,
}

struct Diagnostics {
    api: &'static Api,
    errors: RefCell<Vec<String>>,
}

impl Context {
    pub(super) fn new(llvm: Llvm) -> Self {
        let api = &llvm.0.api;
        let raw = ffi!(api, LLVMContextCreate());
        let diagnostics = Box::new(Diagnostics { api, errors: RefCell::default() });
        let address = ptr::from_ref(&*diagnostics).cast_mut().cast();
        ffi!(api, LLVMContextSetDiagnosticHandler(raw, on_diagnostic, address));
        Self { llvm, api, raw, diagnostics }
    }

    /// Reads text or bitcode. A message about text starts with `line:column:`.
    pub fn parse(&self, bytes: &[u8]) -> Result<Module<'_>, String> {
        // One name for every input keeps its file name out of the output.
        let buffer = self.api.buffer(bytes, c"kernel");
        let (mut raw, mut message) = (ptr::null_mut(), ptr::null_mut());
        if ffi!(self.api, LLVMParseIRInContext(self.raw, buffer, &mut raw, &mut message)) != 0 {
            let message = self.api.take_message(message);
            let first_line = message.lines().next().unwrap_or_default();
            return Err(first_line.trim_start_matches("kernel:").replacen(" error: ", " ", 1));
        }
        let module = Module { context: self, raw };
        self.reported_errors().map(|()| module)
    }

    /// Fails if LLVM has reported errors, which it does even while returning success.
    pub(super) fn reported_errors(&self) -> Result<(), String> {
        let mut errors = self.diagnostics.errors.take();
        errors.dedup();
        if errors.is_empty() { Ok(()) } else { Err(errors.join("\n")) }
    }

    /// Makes LLVM 15 upgrade typed pointers as it reads them, as later versions do by themselves.
    /// Otherwise the first module that it reads decides for all.
    pub fn use_opaque_pointers(&self) {
        type Set = unsafe extern "C" fn(Raw, c_int);
        // SAFETY: this is the header's signature, and the context is live.
        unsafe {
            if let Ok(set) = self.llvm.0.library.get::<Set>("LLVMContextSetOpaquePointers") {
                set(self.raw, 1);
            }
        }
    }

    /// Whether pointer types name their pointee.
    pub fn has_typed_pointers(&self) -> bool {
        ffi!(self.api, LLVMPointerTypeIsOpaque(self.int_type(8).pointer().raw)) == 0
    }

    /// Sets one of llc's options for the whole process. Sessions exclude each other only on an
    /// LLVM that [needs this](Llvm::needs_process_options).
    pub fn set_option(&self, option: &str) {
        assert!(self.llvm.needs_process_options(), "another session may be reading LLVM's options");
        let option = c_string(option);
        let arguments = [c"lanemath".as_ptr(), option.as_ptr()];
        ffi!(self.api, LLVMParseCommandLineOptions(2, arguments.as_ptr(), c"".as_ptr()));
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        ffi!(self.api, LLVMContextDispose(self.raw));
    }
}

extern "C" fn on_diagnostic(diagnostic: Raw, diagnostics: Raw) {
    // SAFETY: this is the address that `Context::new` gave, and the box outlives the LLVM context.
    let Diagnostics { api, errors } = unsafe { &*diagnostics.cast::<Diagnostics>() };
    if ffi!(api, LLVMGetDiagInfoSeverity(diagnostic)) == SEVERITY_ERROR {
        let text = api.take_message(ffi!(api, LLVMGetDiagInfoDescription(diagnostic)));
        errors.borrow_mut().push(text.trim_end().into());
    }
}

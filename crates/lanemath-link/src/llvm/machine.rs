//! A target machine: optimising and compiling for one processor.

use std::ptr;

use lanemath_emit::platform::{Arch, Fault, Platform};

use super::api::{Raw, c_string, ffi};
use super::{Context, Module};

/// `LLVMCodeGenLevelDefault`, `LLVMRelocPIC` and `LLVMCodeModelDefault`.
const OPTIMISED: u32 = 2;
const POSITION_INDEPENDENT: u32 = 2;
const USUAL_CODE_MODEL: u32 = 0;

/// The values of `LLVMCodeGenFileType`.
#[derive(Clone, Copy)]
pub enum FileKind {
    Assembly = 0,
    Object = 1,
}

pub struct Machine<'c> {
    context: &'c Context,
    raw: Raw,
    pub triple: String,
}

impl<'c> Machine<'c> {
    pub fn new(
        context: &'c Context,
        triple: &str,
        cpu: &str,
        features: &str,
    ) -> Result<Self, String> {
        let api = context.api;
        let strings = [triple, cpu, features].map(c_string);
        let [name, cpu, features] = strings.each_ref().map(|string| string.as_ptr());
        let (mut target, mut message) = (ptr::null_mut(), ptr::null_mut());
        if ffi!(api, LLVMGetTargetFromTriple(name, &mut target, &mut message)) != 0 {
            return Err(api.take_message(message));
        }
        let (level, relocation, model) = (OPTIMISED, POSITION_INDEPENDENT, USUAL_CODE_MODEL);
        let raw = ffi!(
            api,
            LLVMCreateTargetMachine(target, name, cpu, features, level, relocation, model)
        );
        if raw.is_null() {
            return Err(format!("it cannot generate code for {triple}"));
        }
        // The comments hold the register counts.
        ffi!(api, LLVMSetTargetMachineAsmVerbosity(raw, 1));
        Ok(Self { context, raw, triple: triple.into() })
    }

    /// The machine that this process runs on.
    pub fn host(context: &'c Context) -> Result<Self, String> {
        let api = context.api;
        let triple = api.take_message(ffi!(api, LLVMGetDefaultTargetTriple()));
        let cpu = api.take_message(ffi!(api, LLVMGetHostCPUName()));
        let mut features = api.take_message(ffi!(api, LLVMGetHostCPUFeatures()));
        let platform =
            Platform::new(Arch::of_triple(&triple).unwrap_or(Arch::Host), context.llvm.major());
        if platform.suffers(Fault::HalfLdexpWithAvx512) {
            features += ",-avx512f";
        }
        Self::new(context, &triple, &cpu, &features)
    }

    pub fn data_layout(&self) -> String {
        let api = self.context.api;
        let layout = ffi!(api, LLVMCreateTargetDataLayout(self.raw));
        let text = api.take_message(ffi!(api, LLVMCopyStringRepOfTargetData(layout)));
        ffi!(api, LLVMDisposeTargetData(layout));
        text
    }

    /// Gives `module` this machine's triple and data layout.
    pub fn adopt(&self, module: &Module<'c>) {
        module.set_triple(&self.triple);
        module.set_data_layout(&self.data_layout());
    }

    /// Runs a pipeline written as for `opt -passes`.
    pub fn run_passes(&self, module: &Module<'c>, passes: &str) -> Result<(), String> {
        let (api, passes) = (self.context.api, c_string(passes));
        let options = ffi!(api, LLVMCreatePassBuilderOptions());
        let error = ffi!(api, LLVMRunPasses(module.raw, passes.as_ptr(), self.raw, options));
        ffi!(api, LLVMDisposePassBuilderOptions(options));
        api.outcome(error)?;
        self.context.reported_errors()
    }

    /// Generates code, which leaves the module unfit for anything else.
    pub fn compile(&self, module: &Module<'c>, kind: FileKind) -> Result<Vec<u8>, String> {
        let (api, kind) = (self.context.api, kind as u32);
        let (mut message, mut buffer) = (ptr::null_mut(), ptr::null_mut());
        if ffi!(
            api,
            LLVMTargetMachineEmitToMemoryBuffer(
                self.raw,
                module.raw,
                kind,
                &mut message,
                &mut buffer
            )
        ) != 0
        {
            return Err(api.take_message(message));
        }
        let code = api.take_buffer(buffer);
        self.context.reported_errors().map(|()| code)
    }
}

impl Drop for Machine<'_> {
    fn drop(&mut self) {
        ffi!(self.context.api, LLVMDisposeTargetMachine(self.raw));
    }
}

//! Turning machine code back into text.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use lanemath_emit::Arch;

use super::Llvm;
use super::api::{c_string, ffi};

impl Llvm {
    /// One instruction a line. None if this LLVM does not know them all.
    pub(crate) fn disassemble_amd(
        &self,
        processor: &str,
        features: &str,
        code: &[u8],
    ) -> Option<String> {
        let api = &self.0.api;
        let names = [Arch::Amdgcn.usual_triple(), processor, features].map(c_string);
        let [triple, processor, features] = names.each_ref().map(|name| name.as_ptr());
        let disassembler = ffi!(
            api,
            LLVMCreateDisasmCPUFeatures(triple, processor, features, null_mut(), 0, null(), null())
        );
        if disassembler.is_null() {
            return None;
        }
        let (mut text, mut rest, mut line) = (String::new(), code, [0_u8; 256]);
        while !rest.is_empty() {
            let (start, len, out) = (rest.as_ptr(), rest.len() as u64, line.as_mut_ptr().cast());
            let size =
                ffi!(api, LLVMDisasmInstruction(disassembler, start, len, 0, out, line.len()));
            let Some(instruction) = CStr::from_bytes_until_nul(&line).ok().filter(|_| size > 0)
            else {
                break;
            };
            text.extend([&instruction.to_string_lossy(), "\n"]);
            rest = &rest[size..];
        }
        ffi!(api, LLVMDisasmDispose(disassembler));
        rest.is_empty().then_some(text)
    }
}

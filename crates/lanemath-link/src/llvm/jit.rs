//! Running compiled code in this process.

use std::ptr::{self, null_mut};

use super::api::{Api, Raw, c_string, ffi};
use super::{Context, FileKind, Llvm, Machine};
use crate::Error;

/// `void (ptr columns, i64 row)`, where `columns` holds a pointer to each column.
type Row = unsafe extern "C" fn(*const *mut u8, u64);

/// Where code for a processor without FMA or half conversions finds them.
const SUPPORT_LIBRARIES: [&str; 3] = ["libm.so.6", "libgcc_s.so.1", "libSystem.dylib"];

/// Machine code for the host: functions that each read a row of some columns and write it in others.
pub struct Jit {
    api: &'static Api,
    raw: Raw,
    rows: Vec<Row>,
}

// SAFETY: the functions keep no state, and LLJIT may be destroyed on any thread.
unsafe impl Send for Jit {}
// SAFETY: as above.
unsafe impl Sync for Jit {}

impl Llvm {
    /// Compiles IR text for the host, and looks up its first `count` [row functions](Jit::row_name).
    pub(crate) fn jit(self, text: String, count: usize) -> Result<Jit, Error> {
        let file = "the IR for this processor";
        self.session(file, move |context| {
            Jit::new(context, &text, count)
                .map_err(|message| Error::Llvm { file: file.into(), message })
        })
    }
}

impl Jit {
    pub fn row_name(index: usize) -> String {
        format!("row{index}")
    }

    /// Runs a row function over `inputs`, and returns the output columns. The sizes are those of
    /// each column's elements.
    ///
    /// # Safety
    ///
    /// The function must touch only the given row of such columns, at any alignment, and write only
    /// to the outputs.
    pub unsafe fn run(
        &self,
        index: usize,
        inputs: &[&[u8]],
        input_sizes: &[usize],
        output_sizes: &[usize],
    ) -> Vec<Vec<u8>> {
        let rows = inputs.first().map_or(0, |column| column.len() / input_sizes[0]);
        let lengths = inputs.iter().map(|column| column.len());
        assert!(
            lengths.eq(input_sizes.iter().map(|size| rows * size)),
            "the columns do not suit the function"
        );
        let mut outputs: Vec<Vec<u8>> =
            output_sizes.iter().map(|size| vec![0; rows * size]).collect();
        let columns: Vec<*mut u8> = (inputs.iter().map(|column| column.as_ptr().cast_mut()))
            .chain(outputs.iter_mut().map(|column| column.as_mut_ptr()))
            .collect();
        let (function, columns) = (self.rows[index], columns.as_ptr());
        for row in 0..rows as u64 {
            // SAFETY: every column has this row, and the caller vouches for the code.
            unsafe { function(columns, row) };
        }
        outputs
    }

    fn new(context: &Context, text: &str, count: usize) -> Result<Self, String> {
        let (api, host, module) =
            (context.api, Machine::host(context)?, context.parse(text.as_bytes())?);
        host.adopt(&module);
        module.verify()?;
        let object = host.compile(&module, FileKind::Object)?;

        let mut raw = null_mut();
        api.outcome(ffi!(api, LLVMOrcCreateLLJIT(&mut raw, null_mut())))?;
        let mut jit = Self { api, raw, rows: Vec::new() };
        let main = ffi!(api, LLVMOrcLLJITGetMainJITDylib(raw));
        for library in SUPPORT_LIBRARIES {
            if let Ok(generator) = jit.symbols_of(library) {
                ffi!(api, LLVMOrcJITDylibAddGenerator(main, generator));
            }
        }
        api.outcome(ffi!(api, LLVMOrcLLJITAddObjectFile(raw, main, api.buffer(&object, c"host"))))?;
        for index in 0..count {
            let (name, mut address) = (c_string(&Self::row_name(index)), 0);
            api.outcome(ffi!(api, LLVMOrcLLJITLookup(raw, &mut address, name.as_ptr())))?;
            let code = ptr::with_exposed_provenance::<()>(address as usize);
            // SAFETY: a successful lookup gives a function's address, and calling it is unsafe.
            jit.rows.push(unsafe { std::mem::transmute::<*const (), Row>(code) });
        }
        Ok(jit)
    }

    fn symbols_of(&self, library: &str) -> Result<Raw, String> {
        let (api, library, mut generator) = (self.api, c_string(library), null_mut());
        let prefix = ffi!(api, LLVMOrcLLJITGetGlobalPrefix(self.raw));
        let (out, path, none) = (&raw mut generator, library.as_ptr(), null_mut());
        let error = ffi!(
            api,
            LLVMOrcCreateDynamicLibrarySearchGeneratorForPath(out, path, prefix, none, none)
        );
        api.outcome(error).map(|()| generator)
    }
}

impl Drop for Jit {
    fn drop(&mut self) {
        // Nothing can be done about memory that would not unmap.
        let _ = self.api.outcome(ffi!(self.api, LLVMOrcDisposeLLJIT(self.raw)));
    }
}

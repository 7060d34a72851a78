//! Fitting a kernel's math intrinsics to one LLVM.

use crate::analysis::calls::CallGraph;
use crate::analysis::unresolved;
use crate::kernel::Kernel;
use crate::llvm::FileKind;
use crate::steps::{fmed3, lacking, lower};
use crate::{Error, Format, Llvm, Output, Source, Target, link, output};

impl Llvm {
    /// Makes the math intrinsics of `kernel` ones that this LLVM compiles for `target`, or else for
    /// the processor that the module names, and folds `llvm.amdgcn.fmed3` by the IEEE mode.
    ///
    /// Nothing is optimised, and calls of library functions such as `expf` stay as they are. So
    /// `format` must be [`Format::Ir`] or [`Format::Bitcode`].
    pub fn rewrite(
        &self,
        kernel: &Source,
        format: Format,
        target: Option<&Target>,
    ) -> Result<Output, Error> {
        let (source, target) = (kernel.clone(), target.cloned());
        self.session(kernel.name(), move |context| {
            let kernel = Kernel::open(context, &source, target.as_ref())?;
            if !format.is_ir() {
                return Err(Error::Format {
                    target: kernel.target,
                    format,
                    allowed: vec![Format::Ir, Format::Bitcode],
                });
            }
            kernel.verify()?;
            fmed3::fold(&kernel, format);
            fmed3::shield(&kernel);
            link::normalise(&kernel)?;
            lower::intrinsics(&kernel);
            let mut faults = unresolved::find(&kernel, &CallGraph::of(&kernel));
            faults.retain(|found| {
                found.is_error()
                    && found.symbol.as_ref().is_some_and(|name| name.starts_with("llvm."))
            });
            kernel.refuse(faults)?;
            lacking::supply(&kernel, true)?;
            let bytes = output::write(&kernel, format)?;
            Ok(Output { bytes, target: kernel.target, warnings: Vec::new() })
        })
    }

    /// Generates assembly from a module as `llc` would, after only these `passes` of `opt`.
    #[doc(hidden)]
    pub fn compile_as_it_is(
        &self,
        module: &Source,
        target: &Target,
        passes: Option<&'static str>,
    ) -> Result<Vec<u8>, Error> {
        let (source, target) = (module.clone(), target.clone());
        self.session(module.name(), move |context| {
            let kernel = Kernel::open(context, &source, Some(&target))?;
            kernel.verify()?;
            passes.map_or(Ok(()), |passes| kernel.run_passes(passes))?;
            kernel
                .machine
                .compile(&kernel.module, FileKind::Assembly)
                .map_err(|message| kernel.failed(message))
        })
    }
}

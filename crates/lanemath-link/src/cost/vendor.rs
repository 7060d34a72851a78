//! The cost of a vendor's own function, for comparison.

use lanemath::catalog::Function;

use super::{Cost, beyond_loads_and_stores, measure};
use crate::kernel::Kernel;
use crate::llvm::Linkage;
use crate::steps::retarget;
use crate::{Error, Llvm, Source, Target, driver};

impl Llvm {
    /// [`function_cost`](Self::function_cost) for `symbol` of `libraries`, with nothing replaced, and
    /// whether its code branches. If so the common path is unknown, and `common` counts it all.
    #[doc(hidden)]
    pub fn vendor_cost(
        &self,
        function: &Function,
        symbol: &str,
        libraries: &[Source],
        target: &Target,
    ) -> Result<(Vec<Cost>, bool), Error> {
        let text = driver::kernels(function, target.gpu_vendor()?);
        let source = Source::new(symbol, text.replace(&function.symbol(), symbol))?;
        let (libraries, target) = (libraries.to_vec(), target.clone());
        let (costs, branches) = self.session(symbol, move |context| {
            let kernel = Kernel::open(context, &source, Some(&target))?;
            let kernels: Vec<_> = kernel.entry_points().iter().map(|entry| entry.name()).collect();
            for library in &libraries {
                let module = library.parse(context)?;
                kernel.machine.adopt(&module);
                kernel.module.link(module).map_err(|message| kernel.failed(message))?;
            }
            for global in kernel.module.globals() {
                if global.is_exported() && !kernels.contains(&global.name()) {
                    global.set_linkage(Linkage::Internal);
                }
            }
            kernel.run_passes("globaldce")?;
            retarget::apply(&kernel);
            retarget::pin_code_object_version(&kernel);
            kernel.run_passes("default<O3>")?;
            let mut functions = kernel.module.functions().into_iter();
            if let Some(lacking) =
                functions.find(|it| it.is_declaration() && !it.name().starts_with("llvm."))
            {
                return Err(kernel.failed(format!("nothing defines {}", lacking.name())));
            }
            let mut instructions = kernel.definitions().flat_map(|it| it.instructions());
            let branches = instructions.any(|instruction| instruction.condition().is_some());
            Ok((
                measure(&kernel)?.iter().map(|it| Cost::of((it, it))).collect::<Vec<_>>(),
                branches,
            ))
        })?;
        Ok((beyond_loads_and_stores(symbol, &costs), branches))
    }
}

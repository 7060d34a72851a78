//! The pipeline from a kernel to code.

use std::collections::HashSet;

use crate::analysis::calls::CallGraph;
use crate::analysis::{reproducibility, unresolved};
use crate::kernel::Kernel;
use crate::llvm::{Context, FileKind, Linkage};
use crate::steps::math::{self, Scope};
use crate::steps::{
    fmed3, kept_calls, libraries, long_blocks, lower, many_calls, panics, retarget, strict,
};
use crate::{Error, Finding, Format, Kind, Llvm, Source, Target, Tier, Vendor, tools};

/// How to link a kernel.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The processor, which wins over the module's own. Needed if the module names none.
    pub target: Option<Target>,
    /// Which functions to link in. [`Tier::Fast`] cannot be `strict`, and [`Llvm::check`] does not
    /// count it against the kernel.
    pub tier: Tier,
    /// Makes the kernel's own arithmetic reproducible too: no fast-math flags or `!fpmath`, no
    /// contraction, subnormals kept, approximations replaced.
    pub strict: bool,
    /// Modules that define the kernel's other calls. Only what it uses is taken. An earlier library
    /// wins over a later one, and lanemath's functions win over all.
    pub libraries: Vec<Source>,
}

impl Options {
    /// The default options with a target.
    pub fn for_target(target: Target) -> Self {
        Self { target: Some(target), ..Self::default() }
    }
}

/// The product of [`Llvm::link`] or [`Llvm::rewrite`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Output {
    /// The file's content.
    pub bytes: Vec<u8>,
    /// The processor that it is for.
    pub target: Target,
    /// What the user should know.
    pub warnings: Vec<Finding>,
}

impl Llvm {
    /// Replaces the math in `kernel` with lanemath's, optimises it and writes it as `format`.
    ///
    /// Calls that are not math stay declared in IR. In machine code they are an [`Error::Kernel`],
    /// apart from those that the driver supplies.
    pub fn link(
        &self,
        kernel: &Source,
        format: Format,
        options: &Options,
    ) -> Result<Output, Error> {
        let (source, options) = (kernel.clone(), options.clone());
        self.session(kernel.name(), move |context| {
            let kernel = read(context, &source, &options)?;
            let allowed = Format::all_for(kernel.target.vendor());
            if !allowed.contains(&format) {
                return Err(Error::Format { target: kernel.target, format, allowed });
            }
            let (kernel, warnings) = linked(kernel, format, &options)?;
            Ok(Output { bytes: write(&kernel, format)?, target: kernel.target, warnings })
        })
    }

    /// Turns IR text into this LLVM's bitcode, and changes nothing in it.
    pub fn assemble(&self, module: &Source) -> Result<Vec<u8>, Error> {
        let source = module.clone();
        self.session(module.name(), move |context| {
            let module = source.parse(context)?;
            source.verify(&module)?;
            Ok(module.bitcode())
        })
    }
}

/// Reads a kernel and links the user's libraries into it.
pub fn read<'c>(
    context: &'c Context,
    source: &Source,
    options: &Options,
) -> Result<Kernel<'c>, Error> {
    if options.strict && options.tier == Tier::Fast {
        return Err(Error::StrictFastTier);
    }
    if !options.libraries.is_empty() {
        context.use_opaque_pointers();
    }
    let mut kernel = Kernel::open(context, source, options.target.as_ref())?;
    kernel.tier = options.tier;
    libraries::link(&kernel, &options.libraries)?;
    Ok(kernel)
}

/// Takes a kernel as read up to optimised IR that is ready for `format`, and returns the warnings.
pub fn linked<'c>(
    mut kernel: Kernel<'c>,
    format: Format,
    options: &Options,
) -> Result<(Kernel<'c>, Vec<Finding>), Error> {
    kernel.verify()?;
    let irreplaceable = if options.strict { strict::apply(&mut kernel)? } else { Vec::new() };
    fit(&kernel);

    let graph = CallGraph::of(&kernel);
    let (undefined, faults): (Vec<_>, Vec<_>) = unresolved::find(&kernel, &graph)
        .into_iter()
        .partition(|found| found.kind == Kind::UnresolvedCall);
    let (needed, unneeded): (Vec<_>, Vec<_>) =
        undefined.into_iter().filter(|_| !format.is_ir()).partition(Finding::is_error);
    if !faults.is_empty() || !irreplaceable.is_empty() {
        kernel.refuse([faults, irreplaceable, needed.clone()].concat())?;
    }
    let flushing = reproducibility::flushing(&graph);
    leave_out_callers(&kernel, &graph, &unneeded);
    let has_undefined = !needed.is_empty() || !unneeded.is_empty();

    let mut warnings = unneeded;
    if !format.is_ir() {
        warnings.extend(retarget::demote_shaders(&kernel));
    }
    if optimise(&kernel, format)? {
        warnings.extend(flushing);
    }
    if has_undefined {
        kernel.refuse(still_undefined(&kernel, needed))?;
    }
    if !format.is_ir() {
        kept_calls::simplify(&kernel);
        if kernel.target.vendor() == Vendor::Amd {
            long_blocks::cut(&kernel)?;
        }
    }
    Ok((kernel, warnings))
}

/// The steps that need no library, after which what is left to resolve can be judged.
pub fn fit(kernel: &Kernel) {
    panics::define_as_traps(kernel);
    lower::remainders(kernel);
    lower::intrinsics(kernel);
}

/// Links our functions in and optimises. Says whether the kernel uses any.
fn optimise(kernel: &Kernel, format: Format) -> Result<bool, Error> {
    // We compile machine code ourselves, without contraction. IR meets somebody else's flags.
    let guard_contraction = format.is_ir();
    many_calls::limit_vectorising(kernel);
    let uses_ours = math::replace(kernel, Scope::All, guard_contraction)?;
    retarget::apply(kernel);
    retarget::pin_code_object_version(kernel);
    if fmed3::optimise(kernel, "default<O2>")? {
        crate::rewrite::supply_lacking(kernel, guard_contraction)?;
    }
    Ok(uses_ours)
}

/// Lets the optimiser delete the exported functions that depend on one of `undefined`.
fn leave_out_callers<'c>(kernel: &Kernel<'c>, graph: &CallGraph<'c>, undefined: &[Finding]) {
    let names: HashSet<_> = undefined.iter().filter_map(|found| found.symbol.clone()).collect();
    let symbols =
        kernel.module.globals().into_iter().filter(|symbol| names.contains(&symbol.name()));
    let mut callers = graph.reaching(symbols);
    for needed in graph.needed_functions() {
        callers.remove(&needed);
    }
    for caller in
        callers.into_iter().filter(|caller| caller.as_function().is_some() && caller.is_exported())
    {
        caller.set_linkage(Linkage::Internal);
    }
}

/// The unresolved calls that the optimiser has not removed as dead. They are described as `before`
/// it ran, when their callers were not yet inlined.
fn still_undefined(kernel: &Kernel, mut before: Vec<Finding>) -> Vec<Finding> {
    let after = unresolved::find(kernel, &CallGraph::of(kernel));
    let symbols: HashSet<_> = after.iter().map(|found| &found.symbol).collect();
    before.retain(|found| symbols.contains(&found.symbol));
    if before.is_empty() { after } else { before }
}

pub fn write(kernel: &Kernel, format: Format) -> Result<Vec<u8>, Error> {
    let compile = |kind| {
        kernel.machine.compile(&kernel.module, kind).map_err(|message| kernel.failed(message))
    };
    match format {
        Format::Ir => Ok(kernel.module.text().into_bytes()),
        Format::Bitcode => Ok(kernel.module.bitcode()),
        Format::Ptx | Format::Assembly => compile(FileKind::Assembly),
        Format::Object => compile(FileKind::Object),
        Format::Hsaco => tools::lld(kernel, &compile(FileKind::Object)?),
    }
}

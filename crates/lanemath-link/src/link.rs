//! The pipeline from a kernel to code.

use lanemath_emit::platform::Fault;

use crate::analysis::calls::CallGraph;
use crate::analysis::{left_portable, reproducibility, unfit};
use crate::kernel::Kernel;
use crate::llvm::Context;
pub use crate::output::write;
use crate::steps::math::{self, Scope};
use crate::steps::{
    atomic_sums, bfloats, chosen_zeros, constrained, conversions, fmed3, forms, kept_calls,
    lacking, libraries, long_blocks, loops, lower, many_calls, numerators, nvvm, ownership, panics,
    retarget, shield, strict, undefined, unknown_zero, wide_copies,
};
use crate::{Error, Finding, Format, Llvm, Source, Target, Tier};

const OPTIMISER: &str = "default<O2>";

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
    /// wins over a later one, and lanemath's functions win over all, apart from a program's own
    /// function that only has the name of one of OpenCL's built-ins.
    pub libraries: Vec<Source>,
    /// Leaves calls that nothing defines to a later link, in machine code too.
    #[doc(hidden)]
    pub relocatable: bool,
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
            let allowed = Format::all_for(kernel.platform().vendor());
            if !allowed.contains(&format) {
                return Err(Error::Format { target: kernel.target, format, allowed });
            }
            let (kernel, warnings) = linked(kernel, format, &options)?;
            Ok(Output { bytes: write(&kernel, format)?, target: kernel.target, warnings })
        })
    }

    /// Turns IR text into this LLVM's bitcode, and changes nothing in it.
    #[doc(hidden)]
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
    ownership::settle(&kernel.module);
    libraries::link(&kernel, &options.libraries)?;
    Ok(kernel)
}

/// Takes a kernel as read up to optimised IR that is ready for `format`, and returns the warnings.
pub fn linked<'c>(
    mut kernel: Kernel<'c>,
    format: Format,
    options: &Options,
) -> Result<(Kernel<'c>, Vec<Finding>), Error> {
    // We compile machine code ourselves, without contraction. IR meets somebody else's flags.
    let (is_machine_code, guard_contraction) = (!format.is_ir(), format.is_ir());

    // 1. Settle what the kernel asks for, and refuse what cannot be had.
    kernel.verify()?;
    normalise(&kernel)?;
    let remaining = if options.strict { strict::apply(&mut kernel)? } else { Default::default() };
    fit(&kernel);
    let flushing = reproducibility::flushing(&CallGraph::of(&kernel));
    let undefined = undefined::find(
        &kernel,
        is_machine_code && !options.relocatable,
        [remaining.errors, unfit::waves(&kernel)].concat(),
    )?;
    let left_portable = left_portable::find(&kernel);
    let shaders = if is_machine_code { retarget::demote_shaders(&kernel) } else { Vec::new() };

    // 2. Link our functions in. On a CPU, the scalar ones wait until the loops are vectorised.
    many_calls::limit_vectorising(&kernel);
    conversions::hide_half_overflows(&kernel);
    conversions::hide_round_trips(&kernel);
    if kernel.platform().vendor().is_none() {
        loops::offer_vector_forms(&kernel);
    }
    let zeros_are_at_risk = chosen_zeros::are_at_risk(&kernel);
    let mut uses_ours = math::replace(&kernel, Scope::All, guard_contraction)?;
    retarget::apply(&kernel);
    retarget::pin_code_object_version(&kernel);

    // 3. Optimise, and supply what that has brought up.
    conversions::hide_bfloats(&kernel);
    numerators::hide(&kernel);
    if zeros_are_at_risk {
        fmed3::optimise(&kernel, chosen_zeros::PREPARATION, format)?;
        chosen_zeros::hide(&kernel);
    }
    fmed3::optimise(&kernel, OPTIMISER, format)?;
    if loops::supply_chosen_forms(&kernel, guard_contraction)? {
        retarget::apply(&kernel);
        numerators::hide(&kernel);
        kernel.run_passes(OPTIMISER)?;
        uses_ours = true;
    }
    unknown_zero::reveal(&kernel)?;
    lower::instructions(&kernel);
    lacking::supply(&kernel, guard_contraction)?;
    let left_out = undefined.refuse_remaining(&kernel)?;

    // 4. Steer the back end around what it gets wrong.
    fmed3::shield(&kernel);
    conversions::shield(&kernel);
    shield::apply(&kernel);
    if options.strict {
        atomic_sums::keep_apart(&kernel);
    }

    // 5. Refuse the names that it cannot spell, and steer it around what it is slow at.
    if is_machine_code {
        kernel.refuse(unfit::names(&kernel))?;
        bfloats::retype(&mut kernel)?;
        kept_calls::simplify(&kernel);
        if kernel.platform().suffers(Fault::SlowWideCopies) {
            wide_copies::shorten(&kernel);
        }
        if kernel.platform().suffers(Fault::SlowLongBlocks) {
            long_blocks::cut(&kernel)?;
        }
    }
    let flushing = if uses_ours { flushing } else { Vec::new() };
    let warnings = [left_out, shaders, flushing, remaining.warnings, left_portable].concat();
    Ok((kernel, warnings))
}

/// Writes NVVM's dialect, and the other forms of LLVM's operations, as plain IR. Needs a valid module.
pub fn normalise(kernel: &Kernel) -> Result<(), Error> {
    nvvm::translate(kernel)?;
    constrained::lower(kernel)?;
    forms::lower(kernel)
}

/// The steps that need no library, after which what is left to resolve can be judged.
pub fn fit(kernel: &Kernel) {
    panics::define_as_traps(kernel);
    lower::instructions(kernel);
    lower::intrinsics(kernel);
    bfloats::soften(kernel);
}

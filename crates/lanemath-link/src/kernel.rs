//! A user's module, read and bound to one processor.

use std::collections::{BTreeSet, HashSet};

use lanemath_emit::platform::Platform;

use crate::finding::quoted;
use crate::llvm::{Context, Function, Linkage, Machine, Module};
use crate::{Arch, Error, Finding, Source, Target, features};

/// The calling conventions `ptx_kernel`, `spir_kernel` and `amdgpu_kernel`.
const KERNEL_CONVENTIONS: [u32; 3] = [71, 76, 91];

pub struct Kernel<'c> {
    pub module: Module<'c>,
    pub machine: Machine<'c>,
    pub target: Target,
    /// The target features of functions that bring none of their own.
    pub features: String,
    pub source: Source,
    /// Which of our functions it gets.
    pub tier: crate::Tier,
}

impl<'c> Kernel<'c> {
    /// Reads `source` for `target`, or else for the processor that it names. It is not yet verified.
    pub fn open(
        context: &'c Context,
        source: &Source,
        target: Option<&Target>,
    ) -> Result<Self, Error> {
        let file = source.name().to_owned();
        let mut module = source.parse(context)?;
        if module.triple().is_empty() && module.globals().is_empty() {
            return Err(source.invalid("the module has no target triple, and no code".into()));
        }
        let (arch, triple) = family(&module.triple(), target)
            .map_err(|reason| Error::Triple { file: file.clone(), reason })?;
        let target = match target {
            Some(target) => target.clone(),
            None => named_target(&module, arch).map_err(|reason| Error::NoTarget {
                file: file.clone(),
                reason,
                example: arch.example(),
            })?,
        };
        let loaded = context.llvm.major();
        let unknown = |remedy| Error::TargetUnknownToLlvm {
            file: file.clone(),
            target: target.clone(),
            loaded,
            remedy,
        };
        if let Some(remedy) = target.remedy_for_llvm(loaded) {
            return Err(unknown(remedy));
        }
        let features = features::of_module(&module, &target);
        let machine =
            Machine::new(context, &triple, target.platform(loaded).llvm_processor(), &features)
                .map_err(|_| {
                    unknown("choose an LLVM built with this back end with --llvm".into())
                })?;
        if module.data_layout().is_empty()
            && let Some(source) = source.with_data_layout(&machine.data_layout())
        {
            module = source.parse(context)?;
        }
        machine.adopt(&module);
        Ok(Self {
            module,
            machine,
            target,
            features,
            source: source.clone(),
            tier: Default::default(),
        })
    }

    pub fn context(&self) -> &'c Context {
        self.module.context
    }

    pub fn platform(&self) -> Platform<'_> {
        self.target.platform(self.context().llvm.major())
    }

    pub fn definitions(&self) -> impl Iterator<Item = Function<'c>> + use<'c> {
        self.module.functions().into_iter().filter(|function| !function.is_declaration())
    }

    /// The functions that a host can launch.
    pub fn entry_points(&self) -> Vec<Function<'c>> {
        // Before LLVM 20, clang marks NVIDIA kernels with `!{ptr @f, !"kernel", i32 1}`.
        let annotated: HashSet<Function> = (self.module.named_metadata("nvvm.annotations").iter())
            .filter_map(|node| {
                let operands = node.metadata_operands();
                let is_kernel =
                    operands.iter().flatten().any(|key| key.metadata_string() == "kernel");
                operands.first()?.as_ref()?.as_function().filter(|_| is_kernel)
            })
            .collect();
        self.definitions()
            .filter(|f| {
                KERNEL_CONVENTIONS.contains(&f.calling_convention()) || annotated.contains(f)
            })
            .collect()
    }

    /// The kernels or, in a module without any, the exported functions.
    pub fn roots(&self) -> Vec<Function<'c>> {
        let kernels = self.entry_points();
        if kernels.is_empty() {
            self.definitions().filter(|function| function.is_exported()).collect()
        } else {
            kernels
        }
    }

    pub fn verify(&self) -> Result<(), Error> {
        self.source.verify(&self.module)
    }

    /// Links in the IR `text`, whose function `name` becomes internal.
    pub fn add_helper(&self, name: &str, text: &str) -> Result<Function<'c>, Error> {
        let failed = |message| self.failed(message);
        let module = self.context().parse(text.as_bytes()).map_err(failed)?;
        self.machine.adopt(&module);
        self.module.link(module).map_err(failed)?;
        let helper = self.module.function(name).expect("it was just linked");
        helper.set_linkage(Linkage::Internal);
        Ok(helper)
    }

    pub fn run_passes(&self, passes: &str) -> Result<(), Error> {
        self.machine.run_passes(&self.module, passes).map_err(|message| self.failed(message))
    }

    pub fn failed(&self, message: String) -> Error {
        Error::Llvm { file: self.source.name().into(), message }
    }

    /// Fails with `findings`, unless there are none.
    pub fn refuse(&self, findings: Vec<Finding>) -> Result<(), Error> {
        if findings.is_empty() {
            Ok(())
        } else {
            Err(Error::Kernel { file: self.source.name().into(), findings })
        }
    }
}

/// The family of processors that a module is for, and the triple to compile it with.
fn family(triple: &str, target: Option<&Target>) -> Result<(Arch, String), String> {
    let wanted = match target {
        Some(target) => format!("\"{}\"", target.arch().usual_triple()),
        None => {
            format!("\"{}\" or \"{}\"", Arch::Nvptx.usual_triple(), Arch::Amdgcn.usual_triple())
        }
    };
    match (Arch::of_triple(triple), target) {
        (Some(arch), Some(target)) if arch != target.arch() => Err(format!(
            "its triple {} is not for {target}\n  \
             help: use a target such as {}, or compile the kernel for {wanted}",
            quoted(triple),
            arch.example()
        )),
        // Every LLVM knows this spelling, and it does not tie the module to one processor.
        (Some(Arch::Amdgcn), _) => {
            let system = triple.find('-').map_or("", |start| &triple[start..]);
            Ok((Arch::Amdgcn, format!("amdgcn{system}")))
        }
        (Some(arch), _) => Ok((arch, triple.into())),
        (None, Some(target)) if triple.is_empty() => {
            Ok((target.arch(), target.arch().usual_triple().into()))
        }
        (None, None) if triple.is_empty() => Err(format!(
            "the module has no target triple\n  \
             help: choose a processor with --target, or add target triple = {wanted}"
        )),
        (None, _) => Err(format!(
            "its triple {} is not for a 64-bit NVIDIA or AMD GPU, x86-64 or AArch64\n  help: compile the kernel for {wanted}",
            quoted(triple)
        )),
    }
}

fn named_target(module: &Module, arch: Arch) -> Result<Target, String> {
    let definitions = module.functions().into_iter().filter(|function| !function.is_declaration());
    let mut names: BTreeSet<String> = definitions.filter_map(features::processor_of).collect();
    names.extend(Arch::processor_in_triple(&module.triple()));
    match Vec::from_iter(names).as_slice() {
        [] => (arch.baseline().and_then(|name| name.parse().ok()))
            .ok_or_else(|| "the module does not name its processor".into()),
        [name] => Target::named_in_module(name, arch)
            .ok_or_else(|| format!("the module names the unknown processor {}", quoted(name))),
        [a, b, ..] => Err(format!("the module names both {} and {}", quoted(a), quoted(b))),
    }
}

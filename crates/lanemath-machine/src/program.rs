//! Loading assembly and launching its kernels.

use std::collections::HashMap;

use lanemath_link::assembly::{self, Module, Space, SyntaxError};
use lanemath_link::{Format, Llvm, Options, Source, Vendor};

use crate::memory::Memory;
use crate::{Approximations, Argument, Grid, amd, ptx};

/// A module of PTX or AMD assembly, ready to run.
pub struct Program {
    text: String,
    code: Code,
    data: Memory,
    variables: HashMap<String, u64>,
    /// How the approximate instructions err.
    pub approximations: Approximations,
}

enum Code {
    Ptx(ptx::Kernels),
    Amd(amd::Kernels),
}

/// Why a kernel did not run to its end.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The IR did not link.
    #[error(transparent)]
    Link(#[from] Box<lanemath_link::Error>),
    /// The assembly cannot be read.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// The request does not suit the program.
    #[error("{0}")]
    Usage(String),
    /// An instruction is not known, traps, or reaches outside all data.
    #[error("line {line}, `{text}`: {reason}")]
    #[allow(missing_docs)]
    Instruction { line: usize, text: String, reason: String },
}

impl Program {
    /// Reads PTX, or AMD assembly as LLVM writes it.
    pub fn load(text: &str) -> Result<Self, Error> {
        let neither = || Error::Usage("the text is neither PTX nor AMD assembly".into());
        let module = Module::read(text, assembly::vendor_of(text).ok_or_else(neither)?)?;
        let (mut data, symbols) = Memory::of(&module);
        let code = if module.vendor == Vendor::Amd {
            Code::Amd(amd::Kernels::decode(&module, &symbols, &mut data).map_err(Error::Usage)?)
        } else {
            Code::Ptx(ptx::Kernels::decode(&module, &symbols))
        };
        let global = module.variables.iter().filter(|variable| variable.space != Space::Shared);
        let variables =
            global.filter_map(|it| Some((it.name.to_owned(), *symbols.get(it.name)?))).collect();
        let approximations = Approximations::Scattered(0);
        Ok(Self { text: text.into(), code, data, variables, approximations })
    }

    /// Links the text `ir` with `options`, and loads the result.
    ///
    /// One text can serve both vendors. If it has no triple it gets that of the target, and:
    ///
    /// - `define kernel` gets the vendor's calling convention;
    /// - `call i32 @thread()` gives the thread's index in its block, and `@block()` the block's.
    pub fn link(llvm: Llvm, ir: &str, options: &Options) -> Result<Self, Error> {
        let ir = match &options.target {
            Some(target) if !ir.contains("target triple") => Self::ir_for(target.vendor(), ir),
            _ => ir.into(),
        };
        let linked =
            Source::new("kernel.ll", ir).and_then(|it| llvm.link(&it, Format::Assembly, options));
        Self::load(&String::from_utf8_lossy(&linked.map_err(Box::new)?.bytes))
    }

    /// What [`link`](Self::link) makes of a text without a triple.
    pub fn ir_for(vendor: Vendor, ir: &str) -> String {
        let (triple, convention, indices) = if vendor == Vendor::Amd {
            ("amdgcn-amd-amdhsa", "amdgpu_kernel", ["amdgcn.workitem.id", "amdgcn.workgroup.id"])
        } else {
            (
                "nvptx64-nvidia-cuda",
                "ptx_kernel",
                ["nvvm.read.ptx.sreg.tid", "nvvm.read.ptx.sreg.ctaid"],
            )
        };
        let mut text = format!("target triple = \"{triple}\"\n{ir}\n")
            .replace("define kernel ", &format!("define {convention} "));
        for (name, intrinsic) in ["@thread()", "@block()"].into_iter().zip(indices) {
            if ir.contains(name) {
                text = format!("{text}declare i32 {name}\n")
                    .replace(name, &format!("@llvm.{intrinsic}.x()"));
            }
        }
        text
    }

    /// The assembly.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Overwrites the start of a global or constant variable, as `cudaMemcpyToSymbol` does.
    pub fn set_variable(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let missing = || Error::Usage(format!("there is no variable `{name}`"));
        let address = *self.variables.get(name).ok_or_else(missing)?;
        self.data.store_bytes(address, bytes).map_err(Error::Usage)
    }

    /// Runs every thread of a kernel, and leaves its results in the buffers among `arguments`.
    /// The program's variables start anew each time.
    pub fn launch(
        &self,
        kernel: &str,
        grid: Grid,
        arguments: &mut [Argument],
    ) -> Result<(), Error> {
        let mut memory = self.data.clone();
        let passed = Vec::from_iter(arguments.iter().map(|argument| match argument {
            Argument::Value(bytes) => bytes.clone(),
            Argument::Buffer(bytes) => memory.add(bytes.clone()).to_le_bytes().into(),
        }));
        let launch =
            Launch { kernel, grid, arguments: &passed, approximations: self.approximations };
        match &self.code {
            Code::Ptx(kernels) => kernels.launch(&launch, &mut memory),
            Code::Amd(kernels) => kernels.launch(&launch, &mut memory),
        }
        .map_err(|error| match error {
            Error::Instruction { line, reason, .. } => self.failure_at(line, reason),
            other => other,
        })?;
        for (argument, address) in arguments.iter_mut().zip(&passed) {
            if let Argument::Buffer(bytes) = argument {
                *bytes = std::mem::take(memory.region(bytemuck::pod_read_unaligned(address)));
            }
        }
        Ok(())
    }

    /// What [`launch`](Self::launch) would fail on if a thread came to it.
    pub fn unknown_instructions(&self) -> Vec<Error> {
        let unknown = match &self.code {
            Code::Ptx(kernels) => kernels.code.unknown(),
            Code::Amd(kernels) => kernels.code.unknown(),
        };
        let lines = Vec::from_iter(self.text.lines());
        let error = |(line, reason): (usize, &str)| Error::Instruction {
            line,
            text: lines[line - 1].trim().into(),
            reason: reason.into(),
        };
        unknown.into_iter().map(error).collect()
    }

    fn failure_at(&self, line: usize, reason: String) -> Error {
        let text = self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        Error::Instruction { line, text: text.trim().into(), reason }
    }
}

/// One launch, with each argument as the bytes that the kernel gets.
pub struct Launch<'a> {
    pub kernel: &'a str,
    pub grid: Grid,
    pub arguments: &'a [Vec<u8>],
    pub approximations: Approximations,
}

impl Launch<'_> {
    /// The kernel among `kernels`, if the arguments have the `sizes` that it takes.
    pub fn find<'k, K>(
        &self,
        kernels: &'k HashMap<String, K>,
        sizes: impl Fn(&K) -> Vec<usize>,
    ) -> Result<&'k K, Error> {
        let name = self.kernel;
        let missing = || Error::Usage(format!("there is no kernel `{name}`"));
        let kernel = kernels.get(name).ok_or_else(missing)?;
        let (wanted, given) = (sizes(kernel), Vec::from_iter(self.arguments.iter().map(Vec::len)));
        if wanted == given {
            Ok(kernel)
        } else {
            Err(Error::Usage(format!(
                "`{name}` takes arguments of {wanted:?} bytes, not {given:?}"
            )))
        }
    }
}

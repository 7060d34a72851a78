//! The places where `eval` and `selftest` can run a function.

mod cpu;
pub mod cuda;
mod llvm;
mod opencl;

use lanemath::Isa;
use lanemath::catalog::{Buffer, Function};

use crate::kernel_args::LlvmArg;

/// Something that computes catalog functions.
pub trait Runner {
    /// What it is, for reports: an instruction set, or a device's name.
    fn describe(&self) -> String;

    /// Whether it has the arithmetic for `function`. An OpenCL device may lack `f64`.
    fn supports(&self, _function: &Function) -> bool {
        true
    }

    /// One row of results for each row of arguments. `function` is one of those it was opened for.
    fn run(&mut self, function: &'static Function, args: &[Buffer]) -> anyhow::Result<Vec<Buffer>>;
}

/// The flags that choose a [`Runner`].
#[derive(clap::Args)]
#[group(id = "runner")]
pub struct Choice {
    /// Where to compute [default: the fastest instruction set of this processor]
    #[arg(long, value_name = "BACKEND", ignore_case = true)]
    on: Option<Backend>,
    /// For --on cuda: PTX from `lanemath kernels`, so that no LLVM is needed
    #[arg(long, value_name = "FILE", conflicts_with = "llvm")]
    kernels: Option<std::path::PathBuf>,
    /// For --on opencl: part of the device's name [default: the first GPU, or else the first device]
    #[arg(long, value_name = "NAME")]
    device: Option<String>,
    #[command(flatten)]
    llvm: LlvmArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Backend {
    /// One value at a time, assuming no FMA instruction
    Fallback,
    /// One value at a time
    Scalar,
    /// x86's 256-bit vectors
    Avx2,
    /// x86's 512-bit vectors
    Avx512,
    /// Arm's 128-bit vectors
    Neon,
    /// The emitted IR, compiled for this processor
    Llvm,
    /// The first NVIDIA GPU
    Cuda,
    /// An OpenCL device, which compiles the emitted header
    Opencl,
}

impl Choice {
    /// Gets ready to run `functions`.
    pub fn open(&self, functions: &[&'static Function]) -> anyhow::Result<Box<dyn Runner>> {
        if self.kernels.is_some() && !matches!(self.on, Some(Backend::Cuda)) {
            return Err(crate::status::usage("--kernels needs --on cuda"));
        }
        if self.device.is_some() && !matches!(self.on, Some(Backend::Opencl)) {
            return Err(crate::status::usage("--device needs --on opencl"));
        }
        match self.on {
            Some(Backend::Opencl) => opencl::open(functions, self.device.as_deref()),
            Some(Backend::Cuda) => cuda::open(functions, self.kernels.as_deref(), &self.llvm),
            None => cpu::open(Isa::best()),
            Some(Backend::Fallback) => cpu::open(Isa::Fallback),
            Some(Backend::Scalar) => cpu::open(Isa::Scalar),
            Some(Backend::Avx2) => cpu::open(Isa::Avx2),
            Some(Backend::Avx512) => cpu::open(Isa::Avx512),
            Some(Backend::Neon) => cpu::open(Isa::Neon),
            Some(Backend::Llvm) => llvm::open(self.llvm.load()?, functions),
        }
    }
}

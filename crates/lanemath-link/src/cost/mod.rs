//! What a kernel or a function costs, read from the code generated for it.

mod assembly;
mod common_path;
mod sass;
mod vendor;

use std::fmt;

use lanemath::catalog::Function;

use crate::kernel::Kernel;
use crate::{Arch, Error, Format, Llvm, Options, Source, Vendor, driver, link};

/// The static cost of one kernel or function in one kind of code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The kernel's symbol, or a function's name such as `exp.f32`.
    pub name: String,
    /// What was counted.
    pub code: Code,
    /// All instructions, those of callees included. A loop's body counts once.
    pub instructions: Count,
    /// AMD's vector ALU instructions, which are among `instructions`.
    pub vector_instructions: Option<Count>,
    /// Registers for each lane. PTX has no fixed number.
    pub registers: Option<u32>,
    /// AMD's scalar registers.
    pub scalar_registers: Option<u32>,
    /// Bytes of scratch (local) memory for each lane. In PTX this is before any spilling.
    pub scratch_bytes: Option<u32>,
}

/// A number of instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// Without the code behind unlikely branches, but with the tests that guard it. This is an
    /// estimate: it counts the same code compiled again with those parts cut out. In SASS it also leaves
    /// out the slow paths of division and square root.
    pub common: u32,
    /// With everything.
    pub total: u32,
}

/// A kind of generated code. It prints as `PTX`, `SASS` or `AMDGPU`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Code {
    /// NVIDIA's virtual instructions, in which a division is one.
    Ptx,
    /// NVIDIA's machine instructions, from `ptxas`.
    Sass,
    /// AMD's machine instructions.
    Amdgpu,
}

/// One function's figures from one compilation.
struct Reading {
    name: String,
    code: Code,
    instructions: u32,
    /// Those of them that `ptxas` adds for the unusual operands of divisions and square roots.
    slow_paths: u32,
    vector_instructions: Option<u32>,
    registers: Option<u32>,
    scalar_registers: Option<u32>,
    scratch_bytes: Option<u32>,
}

impl Llvm {
    /// Links `kernel`, and measures each of its kernels or, if it has none, its exported functions.
    ///
    /// For NVIDIA there is a row for PTX. A kernel gets one for SASS too if a `ptxas` that knows the
    /// processor is on `PATH` or named by `LANEMATH_PTXAS`.
    pub fn cost(&self, kernel: &Source, options: &Options) -> Result<Vec<Cost>, Error> {
        let (source, options) = (kernel.clone(), options.clone());
        self.session(kernel.name(), move |context| {
            let kernel = link::read(context, &source, &options)?;
            kernel.target.gpu_vendor()?;
            let (mut kernel, _) = link::linked(kernel, Format::Assembly, &options)?;
            let copy = kernel.module.clone();
            let total = measure(&kernel)?;
            kernel.module = copy;
            let common = if common_path::cut_unlikely_branches(&kernel)? {
                Some(measure(&kernel)?)
            } else {
                None
            };
            Ok(total.iter().zip(common.as_ref().unwrap_or(&total)).map(Cost::of).collect())
        })
    }

    /// Measures a kernel that computes `function` once in each thread, for the target in `options`.
    ///
    /// The instructions are what it has more than a kernel that only loads and stores. Registers and
    /// scratch memory are the whole kernel's.
    pub fn function_cost(
        &self,
        function: &Function,
        options: &Options,
    ) -> Result<Vec<Cost>, Error> {
        let name = function.to_string();
        let Some(target) = &options.target else {
            let reason = "its cost depends on the processor".into();
            return Err(Error::NoTarget { file: name, reason, example: Arch::Nvptx.example() });
        };
        let costs = self
            .cost(&Source::new(&name, driver::kernels(function, target.gpu_vendor()?))?, options)?;
        Ok(beyond_loads_and_stores(&name, &costs))
    }
}

/// The differences between the two kernels of [`driver::kernels`].
fn beyond_loads_and_stores(name: &str, costs: &[Cost]) -> Vec<Cost> {
    let less = |a: Count, b: Count| Count {
        common: a.common.saturating_sub(b.common),
        total: a.total.saturating_sub(b.total),
    };
    let difference = |[busy, idle]: &[Cost; 2]| Cost {
        name: name.into(),
        instructions: less(busy.instructions, idle.instructions),
        vector_instructions: busy
            .vector_instructions
            .zip(idle.vector_instructions)
            .map(|(a, b)| less(a, b)),
        ..*busy
    };
    costs.as_chunks().0.iter().map(difference).collect()
}

fn measure(kernel: &Kernel) -> Result<Vec<Reading>, Error> {
    let text = link::write(kernel, Format::Assembly)?;
    let mut readings = assembly::read(kernel, &String::from_utf8_lossy(&text))?;
    if kernel.target.vendor() == Vendor::Nvidia {
        readings.extend(sass::read(kernel, &text)?);
    }
    Ok(readings)
}

impl Cost {
    fn of((total, common): (&Reading, &Reading)) -> Self {
        // A stub can be longer than a short branch that it stands for.
        let count = |total: u32, common: u32| Count { common: common.min(total), total };
        let vector = total.vector_instructions.zip(common.vector_instructions);
        Self {
            name: total.name.clone(),
            code: total.code,
            instructions: count(total.instructions, common.instructions - common.slow_paths),
            vector_instructions: vector.map(|(total, common)| count(total, common)),
            registers: total.registers,
            scalar_registers: total.scalar_registers,
            scratch_bytes: total.scratch_bytes,
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Ptx => "PTX",
            Self::Sass => "SASS",
            Self::Amdgpu => "AMDGPU",
        })
    }
}

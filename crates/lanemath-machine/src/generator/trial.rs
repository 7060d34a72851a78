//! Running kernels, and making a failing one small.

use std::fmt;

use lanemath_link::{Llvm, Options, Target};

use super::ir::{SLOT, module};
use super::{Kernel, Operation, ROWS, Type};
use crate::{Argument, Grid, Program};

/// A kernel that does not link, does not run, or gives a wrong result. It prints as IR.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The kernel.
    pub kernel: Kernel,
    reason: String,
}

/// Links `kernels` as one module with `strict`, and runs each.
pub fn failures(llvm: Llvm, target: &Target, kernels: &[Kernel]) -> Vec<Failure> {
    let mut options = Options::for_target(target.clone());
    options.strict = true;
    let failure = |kernel: &Kernel, reason| Failure { kernel: kernel.clone(), reason };
    match (Program::link(llvm, &module(kernels), &options), kernels) {
        (Ok(mut program), _) => (kernels.iter().enumerate())
            .filter_map(|(number, kernel)| {
                Some(failure(kernel, kernel.run(&mut program, number).err()?))
            })
            .collect(),
        (Err(error), [] | [_]) => kernels.iter().map(|it| failure(it, error.to_string())).collect(),
        (Err(_), _) => kernels
            .chunks(kernels.len().div_ceil(4))
            .flat_map(|it| failures(llvm, target, it))
            .collect(),
    }
}

impl Kernel {
    /// Where the value of a node lies for a row.
    fn place(&self, index: usize, row: usize) -> std::ops::Range<usize> {
        let size = self.nodes[index].ty.bits() as usize / 8;
        let start = (row / self.width * self.nodes.len() + index) * SLOT + row % self.width * size;
        start..start + size
    }

    fn run(&self, program: &mut Program, number: usize) -> Result<(), String> {
        let mut inputs = vec![0; ROWS * self.nodes.len() * SLOT];
        for (index, node) in self.nodes.iter().enumerate() {
            let Operation::Input { rows, .. } = &node.operation else { continue };
            for (row, value) in rows.iter().enumerate() {
                let place = &mut inputs[self.place(index, row)];
                place.copy_from_slice(&value.to_le_bytes()[..place.len()]);
            }
        }
        let mut arguments =
            [Argument::Buffer(inputs.clone()), Argument::Buffer(vec![0x55; inputs.len()])];
        program.approximations = crate::Approximations::Scattered(self.seed);
        let grid = Grid::new((ROWS / self.width) as u32, 1);
        program.launch(&format!("k{number}"), grid, &mut arguments).map_err(|it| it.to_string())?;
        let outputs = arguments[1].read::<u8>();
        (0..ROWS).try_for_each(|row| self.judge(row, &outputs))
    }

    fn judge(&self, row: usize, outputs: &[u8]) -> Result<(), String> {
        let values = self.evaluate(row);
        for &index in &self.outputs {
            let (ty, Some(wanted)) = (self.nodes[index].ty, values[index]) else { continue };
            let bytes = outputs[self.place(index, row)].iter().rev();
            let got = bytes.fold(0, |all, &byte| all << 8 | u128::from(byte));
            let is_nan = |x: u128| matches!(ty, Type::Float(format) if format.is_nan(x as u64));
            if got != wanted && !(is_nan(got) && is_nan(wanted)) {
                let inputs = self.live().into_iter().filter_map(|index| {
                    match &self.nodes[index].operation {
                        Operation::Input { rows, .. } => {
                            Some(format!(" %v{index} = {:#x}", rows[row]))
                        }
                        _ => None,
                    }
                });
                return Err(format!(
                    "%v{index} is {got:#x}, not {wanted:#x}, for{}",
                    String::from_iter(inputs)
                ));
            }
        }
        Ok(())
    }

    /// Kernels that are one step simpler.
    fn simplifications(&self) -> Vec<Self> {
        let mut simpler = Vec::new();
        let storable = self.live().into_iter().filter(|&it| self.nodes[it].ty != Type::BOOL);
        for index in storable.filter(|&it| !self.nodes[it].operands.is_empty()) {
            if self.outputs != [index] {
                simpler.push(Self { outputs: vec![index], ..self.clone() });
            }
            if index != self.outputs[0] {
                let rows = (0..ROWS).map(|row| self.evaluate(row)[index].unwrap_or(0)).collect();
                let mut kernel = self.clone();
                kernel.nodes[index].operation = Operation::Input { rows, is_uniform: false };
                kernel.nodes[index].operands.clear();
                simpler.push(kernel);
            }
        }
        for index in self.live() {
            let mut kernel = self.clone();
            if let Operation::Input { is_uniform: is_uniform @ true, .. } =
                &mut kernel.nodes[index].operation
            {
                *is_uniform = false;
                simpler.push(kernel);
            }
        }
        simpler.extend(
            [1, 2, 3, 4, 8]
                .into_iter()
                .filter(|&it| it < self.width)
                .map(|width| Self { width, ..self.clone() }),
        );
        simpler.sort_by_key(|kernel| kernel.live().len());
        simpler
    }
}

impl Failure {
    /// The simplest kernel within this one that fails too.
    pub fn reduced(mut self, llvm: Llvm, target: &Target) -> Self {
        let fails = |kernel| failures(llvm, target, &[kernel]).pop();
        while let Some(simpler) = self.kernel.simplifications().into_iter().find_map(fails) {
            self = simpler;
        }
        self
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let reason = self.reason.replace('\n', "\n; ");
        write!(f, "seed {}: {reason}\n{}", self.kernel.seed, module([&self.kernel]))
    }
}

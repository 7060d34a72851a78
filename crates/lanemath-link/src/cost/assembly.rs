//! Counting in LLVM's PTX and AMD assembly.

use super::{Code, Reading};
use crate::assembly::{Function, Module, Space};
use crate::kernel::Kernel;
use crate::{Error, Vendor};

pub fn read(kernel: &Kernel, text: &str) -> Result<Vec<Reading>, Error> {
    let unreadable = |reason| kernel.failed(format!("cannot read its assembly: {reason}"));
    let module = Module::read(text, kernel.target.vendor())
        .map_err(|error| unreadable(error.to_string()))?;
    let read_root = |name: String| {
        let root = module.function(&name).ok_or_else(|| unreadable(format!("it lacks {name}")))?;
        let all = module.with_callees(root);
        Ok(match module.vendor {
            Vendor::Nvidia => ptx(name, &all),
            Vendor::Amd => amd(name, root, &all),
        })
    };
    kernel.roots().iter().map(|root| read_root(root.name())).collect()
}

fn amd(name: String, root: &Function, all: &[&Function]) -> Reading {
    let instructions =
        || all.iter().flat_map(|function| &function.instructions).filter(|it| !it.is_second_half);
    // LLVM sums these up over the callees. With recursion they are formulas, not numbers.
    let figure = |label: &str| root.remarks.iter().find(|(key, _)| *key == label)?.1.parse().ok();
    Reading {
        name,
        code: Code::Amdgpu,
        instructions: instructions().count() as u32,
        slow_paths: 0,
        vector_instructions: Some(
            instructions().filter(|it| it.opcode.starts_with("v_")).count() as u32
        ),
        registers: figure("TotalNumVgprs").or(figure("NumVgprs")),
        scalar_registers: figure("TotalNumSgprs")
            .or(figure("TotalNumSGPRs"))
            .or(figure("NumSgprs")),
        scratch_bytes: figure("ScratchSize"),
    }
}

fn ptx(name: String, all: &[&Function]) -> Reading {
    let variables = all.iter().flat_map(|function| &function.variables);
    let scratch = variables.filter(|variable| variable.space == Space::Local);
    Reading {
        name,
        code: Code::Ptx,
        instructions: all.iter().map(|function| function.instructions.len() as u32).sum(),
        slow_paths: 0,
        vector_instructions: None,
        registers: None,
        scalar_registers: None,
        scratch_bytes: Some(scratch.map(|variable| variable.size as u32).sum()),
    }
}

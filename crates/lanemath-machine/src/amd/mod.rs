//! AMD's machine code from gfx9 to gfx12, after the manuals of its instruction sets.

mod access;
mod compare;
mod control;
mod convert;
mod decoder;
mod dispatch;
mod division;
mod float;
mod lane;
mod moves;
mod operand;
mod operation;
mod scalar;
mod vector;

use std::collections::HashMap;

use lanemath_link::assembly::{Instruction, Module};

use crate::code::{Code, Flow, Step, simple, unknown};
use crate::memory::{Memory, Symbols};
use crate::program::Launch;
use crate::{Error, Fault};
use decoder::{Decoder, Scope, Unit};
use dispatch::Kernel;
use lane::Lane;

pub struct Kernels {
    pub code: Code<Lane>,
    kernels: HashMap<String, Kernel>,
}

/// What differs between processors.
#[derive(Clone, Copy)]
struct Processor {
    /// 9 for gfx942, and 12 for gfx1201.
    generation: u32,
    /// Whether a thread's three indices share a register.
    packs_indices: bool,
}

impl Processor {
    fn named(target: &str) -> Option<Self> {
        let model = target.strip_prefix("gfx")?.split(':').next()?;
        let generation = match model.split_once('-') {
            Some((generation, _)) => generation,
            None => model.get(..model.len().checked_sub(2)?)?,
        };
        let generation = generation.parse().ok().filter(|it| (9..=12).contains(it))?;
        let is_cdna2_or_later = ["90a", "94", "95", "9-4"].iter().any(|it| model.starts_with(it));
        Some(Self { generation, packs_indices: generation >= 11 || is_cdna2_or_later })
    }
}

impl Kernels {
    pub fn decode(module: &Module, symbols: &Symbols, memory: &mut Memory) -> Result<Self, Fault> {
        let target = module.target.ok_or("the assembly does not name its processor")?;
        let processor = Processor::named(target).ok_or(format!("{target} is not known"))?;
        let table = symbols.iter().map(|(&name, at)| (name, memory.add(at.to_le_bytes().into())));
        let offset_table: Symbols = table.collect();
        let (mut code, mut kernels) = (Code::new(), HashMap::new());
        for function in &module.functions {
            let scope = Scope::new(processor, function, symbols, &offset_table);
            code.append(
                function,
                |instruction, index| match function.instructions.get(index + 1) {
                    Some(next) if next.is_second_half => dual(&scope, [instruction, next], index),
                    _ if instruction.is_second_half => simple(|_| {}),
                    _ => decode(&scope, instruction, index),
                },
                Ok(Box::new(|_, _| Err("the thread runs off its function's end".into()))),
            );
            if function.is_kernel {
                let kernel = Kernel::of(function, symbols[function.name], processor);
                kernels.insert(function.name.to_owned(), kernel);
            }
        }
        Ok(Self { code, kernels })
    }

    pub fn launch(&self, launch: &Launch, memory: &mut Memory) -> Result<(), Error> {
        let kernel = launch.find(&self.kernels, Kernel::argument_sizes)?;
        let first = kernel.dispatch(launch, memory);
        self.code
            .run(kernel.entry, launch.grid, memory, |position, _| kernel.lane(&first, position))
    }
}

fn decode<'t>(
    scope: &Scope<'_, 't>,
    instruction: &Instruction<'t>,
    index: usize,
) -> Result<Step<Lane>, Fault> {
    let mut it = Decoder::new(scope, instruction, index);
    let step = if let Some(step) = control::decode(&mut it)? {
        step
    } else if let Some(step) = access::decode(&mut it)? {
        step
    } else if let Some(step) = moves::decode(&mut it)? {
        step
    } else {
        let operation = match it.unit {
            Unit::Other => return unknown(),
            _ if it.stem.starts_with("cmp") => compare::decode(&mut it),
            _ if it.stem.starts_with("cvt") => convert::decode(&mut it),
            _ if it.stem.starts_with("div_") => division::decode(&mut it),
            _ if it.types.iter().any(|ty| ty.format.is_some()) => float::decode(&mut it),
            Unit::Scalar => scalar::decode(&mut it),
            Unit::Vector => vector::decode(&mut it),
        };
        operation.map_or_else(unknown, |operation| operation.bind(&mut it))?
    };
    it.modifiers.none_left().map(|()| step)
}

/// Both halves read their operands before either writes.
fn dual<'t>(
    scope: &Scope<'_, 't>,
    halves: [&Instruction<'t>; 2],
    index: usize,
) -> Result<Step<Lane>, Fault> {
    let (first, second) = (decode(scope, halves[0], index)?, decode(scope, halves[1], index)?);
    let written = halves[0].operands.first().and_then(|it| operand::registers(it));
    let written = written.ok_or("expected a register")?.start;
    Ok(Box::new(move |lane, memory| {
        let old = lane.registers[written];
        first(lane, memory)?;
        let new = std::mem::replace(&mut lane.registers[written], old);
        second(lane, memory)?;
        lane.registers[written] = new;
        Ok(Flow::Next)
    }))
}

//! NVIDIA's PTX, after its manual, "Parallel Thread Execution ISA".

mod access;
mod bits;
mod compare;
mod control;
mod convert;
mod decoder;
mod float;
mod frame;
mod integer;
mod lane;

use std::collections::HashMap;

use lanemath_link::assembly::Module;

use crate::code::{Code, Flow, Step, unknown};
use crate::memory::{Memory, PRIVATE, Symbols};
use crate::program::Launch;
use crate::{Error, Fault};
use decoder::Decoder;
use frame::{Layout, Names, Place};
use lane::Lane;

pub struct Kernels {
    pub code: Code<Lane>,
    kernels: HashMap<String, (u64, Layout)>,
    functions: std::sync::Arc<HashMap<u64, Layout>>,
}

impl Kernels {
    pub fn decode(module: &Module, symbols: &Symbols) -> Self {
        let (mut code, mut kernels, mut functions) = (Code::new(), HashMap::new(), HashMap::new());
        for function in &module.functions {
            let mut names = Names::of(function, symbols);
            code.append(
                function,
                |instruction, index| decode(Decoder::new(instruction, index, &mut names)),
                Ok(Box::new(|lane: &mut Lane, memory| lane.leave(memory))),
            );
            let (entry, layout) = (symbols[function.name], names.layout());
            if function.is_kernel {
                kernels.insert(function.name.to_owned(), (entry, layout));
            } else {
                functions.insert(entry, layout);
            }
        }
        Self { code, kernels, functions: functions.into() }
    }

    pub fn launch(&self, launch: &Launch, memory: &mut Memory) -> Result<(), Error> {
        let sizes =
            |(_, layout): &(u64, Layout)| layout.parameters.iter().map(Place::size).collect();
        let (entry, layout) = launch.find(&self.kernels, sizes)?;
        self.code.run(*entry, launch.grid, memory, |position, memory| {
            for (place, bytes) in layout.parameters.iter().zip(launch.arguments) {
                if let Place::Frame { offset, .. } = place {
                    memory.store_bytes(PRIVATE + offset, bytes).expect("arguments are small");
                }
            }
            Lane::new(layout, position, launch.approximations, self.functions.clone())
        })
    }
}

fn decode(mut it: Decoder) -> Result<Step<Lane>, Fault> {
    let step = match it.opcode {
        "ld" | "ldu" | "st" | "atom" | "red" | "cvta" | "isspacep" => access::decode(&mut it),
        "bra" | "brx" | "call" | "ret" | "exit" | "trap" | "bar" | "barrier" | "membar"
        | "fence" => control::decode(&mut it),
        "setp" | "set" | "selp" | "testp" => compare::decode(&mut it),
        "cvt" => convert::decode(&mut it),
        "mov" | "and" | "or" | "xor" | "not" | "lop3" | "shl" | "shr" | "shf" | "bfe" | "bfi"
        | "prmt" | "clz" | "popc" | "brev" | "bfind" => bits::decode(&mut it),
        _ => match it.ty() {
            Ok(ty) if ty.format.is_some() => float::decode(&mut it, ty),
            Ok(ty) => integer::decode(&mut it, ty),
            Err(_) => unknown(),
        },
    }?;
    it.modifiers.none_left()?;
    let Some((guard, is_negated)) = it.guard()? else { return Ok(step) };
    Ok(Box::new(move |lane, memory| {
        if (lane.read(guard) & 1 == 1) != is_negated { step(lane, memory) } else { Ok(Flow::Next) }
    }))
}

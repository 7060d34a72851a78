//! The fast tier's graphs.

use lanemath::catalog::{Function, Type};
use lanemath::internal::Float;
use lanemath::internal::fast::{Approximation, Form, Gpu, Vendor};

use super::builder::{record, with};
use super::tracer::Traced;
use super::{Graph, Instructions, Kind, Op};
use crate::{Arch, Options, Tier};

type Lane = Float<Traced<f32>>;

/// A function's fast form, and the vendor that it is for.
pub(crate) struct Fast(Form<Lane>, Vendor);

impl Gpu<Lane> for Fast {
    fn vendor(&self) -> Vendor {
        self.1
    }

    fn approximate(&self, instruction: Approximation, x: Lane) -> Lane {
        let op = Op::Approximate(instruction);
        Float(Traced::new(with(|builder| builder.compute(op, Kind::F32, &[x.0.0]))))
    }
}

/// What takes the place of the portable `function` under these options, if anything does.
pub(crate) fn fast_form(function: &Function, options: &Options) -> Option<Fast> {
    let vendor = match (options.tier, function.ty, options.arch) {
        (Tier::Fast, Type::F32, Arch::Nvptx) => Vendor::Nvidia,
        (Tier::Fast, Type::F32, Arch::Amdgcn) => Vendor::Amd,
        _ => return None,
    };
    Some(Fast(Form::find(function.name, vendor)?, vendor))
}

pub(crate) fn trace_fast(fast: &Fast, arguments: usize, instructions: Instructions) -> Graph {
    record(instructions, || {
        let argument = |_| Float(Traced::new(with(|builder| builder.argument(Kind::F32))));
        vec![fast.0.eval(fast, &(0..arguments).map(argument).collect::<Vec<_>>()).0.0]
    })
}

//! The fast tier's graphs.

use lanemath::catalog::Function;
use lanemath::internal::fast::{Approximation, Gpu, Vendor};
use lanemath::internal::{Body, FastBody, Float};

use super::builder::{record, with};
use super::tracer::Traced;
use super::{Graph, Instructions, Kind, Op};
use crate::Options;

type Lane = Float<Traced<f32>>;

/// A function's fast body, on a GPU whose instructions are recorded.
pub(crate) struct Fast(FastBody);

impl Gpu<Lane> for Fast {
    fn vendor(&self) -> Vendor {
        self.0.vendor
    }

    fn approximate(&self, instruction: Approximation, x: Lane) -> Lane {
        let op = Op::Approximate(instruction);
        Float(Traced::new(with(|builder| builder.compute(op, Kind::F32, &[x.0.0]))))
    }
}

/// What takes the place of the portable `function` under these options, if anything does.
pub(crate) fn fast_form(function: &Function, options: &Options) -> Option<Fast> {
    match function.body(options.tier, options.arch.vendor()) {
        Body::Portable(_) => None,
        Body::Fast(body) => Some(Fast(body)),
    }
}

pub(crate) fn trace_fast(fast: &Fast, arguments: usize, instructions: Instructions) -> Graph {
    record(instructions, || {
        let argument = |_| Float(Traced::new(with(|builder| builder.argument(Kind::F32))));
        vec![fast.0.eval(fast, &(0..arguments).map(argument).collect::<Vec<_>>()).0.0]
    })
}

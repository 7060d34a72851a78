//! The fast tier's graphs.

use lanemath::internal::fast::{Approximation, Gpu, Vendor};
use lanemath::internal::{FastBody, Float};

use super::builder::{record, with};
use super::tracer::Traced;
use super::{Graph, Instructions, Kind, Op};

type Lane = Float<Traced<f32>>;

/// A function's fast body, on a GPU whose instructions are recorded.
struct Fast(FastBody);

impl Gpu<Lane> for Fast {
    fn vendor(&self) -> Vendor {
        self.0.vendor
    }

    fn approximate(&self, instruction: Approximation, x: Lane) -> Lane {
        let op = Op::Approximate(instruction);
        Float(Traced::new(with(|builder| builder.compute(op, Kind::F32, &[x.0.0]))))
    }
}

pub(crate) fn trace_fast(body: FastBody, arguments: usize, instructions: Instructions) -> Graph {
    record(instructions, || {
        let argument = |_| Float(Traced::new(with(|builder| builder.argument(Kind::F32))));
        vec![body.eval(&Fast(body), &(0..arguments).map(argument).collect::<Vec<_>>()).0.0]
    })
}

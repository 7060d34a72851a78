//! Operations on vectors, from those on scalars.

use super::{Operation, Type};
use crate::llvm::{Body, Value};

/// A wider vector gets a loop, since LLVM's time grows much faster than the number of copies.
const MOST_LANES_WRITTEN_OUT: u32 = 32;

impl Operation {
    /// The same on each lane of vectors. For `None`, the same.
    pub fn lanewise(self, lanes: Option<u32>) -> Self {
        let Some(count) = lanes else { return self };
        let widen = |types: &[Type]| types.iter().map(|ty| ty.times(lanes)).collect();
        let (args, results) = (widen(&self.args), widen(&self.results));
        let each = if count > MOST_LANES_WRITTEN_OUT { in_a_loop } else { written_out };
        let is_real = self.args.iter().chain(&self.results).all(|ty| ty.lanes().is_none());
        let whole = self.function.filter(|_| is_real && count <= MOST_LANES_WRITTEN_OUT);
        self.adapt(args, results, move |scalar, body, args| {
            match (whole, body.platform().vendor()) {
                (Some(function), None) => body.call_on_vectors(function, args),
                _ => each(scalar, body, args, count),
            }
        })
    }

    /// Takes one scalar for all lanes of the argument at `index`.
    pub fn with_scalar(self, index: usize) -> Self {
        let Some(lanes) = self.args[index].lanes() else { return self };
        let (mut args, results) = (self.args.clone(), self.results.clone());
        args[index] = args[index].element().clone();
        self.adapt(args, results, move |inner, body, args| {
            let mut args = args.to_vec();
            args[index] = body.splat(&args[index], lanes);
            inner.write(body, &args)
        })
    }

    /// Combines the lanes of a vector in their order, from a scalar argument if it `has_start`.
    pub fn reducing(self, count: u32, has_start: bool) -> Self {
        let ty = self.results[0].clone();
        let args = has_start.then(|| ty.clone()).into_iter().chain([ty.times(Some(count))]);
        self.adapt(args.collect(), vec![ty], move |pair, body, args| {
            let (vector, taken) = (&args[args.len() - 1], u32::from(!has_start));
            let first = body.lane(&args[0], 0);
            let step = |body: &mut Body, so_far: &Value, next| {
                pair.write(body, &[so_far.clone(), next]).remove(0)
            };
            if count <= MOST_LANES_WRITTEN_OUT {
                return vec![(taken..count).fold(first, |so_far, lane| {
                    let next = body.lane(vector, lane);
                    step(body, &so_far, next)
                })];
            }
            let (vector, steps) = (body.spill(vector), count - taken);
            vec![body.fold(&Value::int(&Type::I32, steps.into()), &first, |body, so_far, index| {
                let lane = body.with_int("add", index, taken.into());
                let next = body.read_lane(&vector, &lane);
                step(body, so_far, next)
            })]
        })
    }
}

fn written_out(scalar: &Operation, body: &mut Body, args: &[Value], count: u32) -> Vec<Value> {
    let mut columns = vec![Vec::new(); scalar.results.len()];
    for lane in 0..count {
        let args: Vec<_> = args.iter().map(|arg| body.lane(arg, lane)).collect();
        for (column, result) in columns.iter_mut().zip(scalar.write(body, &args)) {
            column.push(result);
        }
    }
    columns.iter().map(|column| body.vector(column)).collect()
}

fn in_a_loop(scalar: &Operation, body: &mut Body, args: &[Value], count: u32) -> Vec<Value> {
    let inputs: Vec<_> = args.iter().map(|arg| body.spill(arg)).collect();
    let outputs: Vec<_> =
        scalar.results.iter().map(|ty| body.room_for(&ty.times(Some(count)))).collect();
    let count = Value::int(&Type::I32, count.into());
    body.fold(&count, &count, |body, unused, lane| {
        let args: Vec<_> = inputs.iter().map(|input| body.read_lane(input, lane)).collect();
        for (output, result) in outputs.iter().zip(scalar.write(body, &args)) {
            body.write_lane(output, lane, &result);
        }
        unused.clone()
    });
    outputs.iter().map(|output| body.reload(output)).collect()
}

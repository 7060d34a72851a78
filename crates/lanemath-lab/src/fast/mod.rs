//! The fast tier's errors, on a model of the worst hardware that the vendors' documents allow.
//!
//! The exact value is taken from the portable `f64` function, which `sweep` holds to MPFR.

pub mod model;

use lanemath::Isa;
use lanemath::catalog::{self, Column, ColumnMut, Function, Type};
use lanemath::internal::FastBody;
use rayon::prelude::*;

use crate::rows::Row;
use crate::sweep::{inputs, specials};

/// The inputs in one task.
const TASK: u64 = 1 << 14;

/// The largest error found.
#[derive(Clone, Debug, Default)]
pub struct Worst {
    /// In ULPs. Infinite for a wrong special value.
    pub error: f64,
    /// Where it is.
    pub args: Vec<f32>,
}

impl Worst {
    /// The larger of the two, or the first.
    pub fn or(self, other: Self) -> Self {
        if other.error > self.error { other } else { self }
    }
}

impl std::fmt::Display for Worst {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let args: Vec<_> = self.args.iter().map(|arg| format!("{arg:e}")).collect();
        // Rounded up, so that it never claims too little.
        write!(f, "{:.2}", (self.error * 100.0).ceil() / 100.0)?;
        if args.is_empty() { Ok(()) } else { write!(f, " at {}", args.join(", ")) }
    }
}

/// The worst of the special values and `samples` seeded inputs. With a `stride`, a function of one
/// argument also gets the bit patterns that are this far apart.
pub fn measure(function: &Function, body: FastBody, samples: u64, stride: Option<u32>) -> Worst {
    let worst_of = |rows: Vec<Row>| worst(function, body, &rows);
    let in_tasks = |count: u64, rows: &(dyn Fn(u64, u64) -> Vec<Row> + Sync)| {
        let task = |index: u64| worst_of(rows(index * TASK, count.min((index + 1) * TASK)));
        (0..count.div_ceil(TASK)).into_par_iter().map(task).reduce(Worst::default, Worst::or)
    };
    let sampled =
        in_tasks(samples, &|start, end| inputs::sample(function, start, (end - start) as _));
    let strided = stride.filter(|_| function.args.len() == 1).map(u64::from).map(|stride| {
        let rows = |start, end| (start..end).map(|index| [index * stride, 0, 0, 0]).collect();
        in_tasks((1_u64 << 32).div_ceil(stride), &rows)
    });
    worst_of(specials::rows(function)).or(sampled).or(strided.unwrap_or_default())
}

fn worst(function: &Function, body: FastBody, rows: &[Row]) -> Worst {
    let args = |row: &Row| [0, 1].map(|place| f32::from_bits(row[place] as u32));
    let arity = function.args.len();
    let column = |place: usize| rows.iter().map(|row| f64::from(args(row)[place])).collect();
    let columns: Vec<Vec<f64>> = (0..arity).map(column).collect();
    let mut exact = vec![0.0_f64; rows.len()];
    catalog::find(function.name, Type::F64).expect("each fast function has an f64 form").run(
        Isa::best(),
        &columns.iter().map(|column| Column::new(column)).collect::<Vec<_>>(),
        &mut [ColumnMut::new(&mut exact)],
    );

    let mut worst = Worst::default();
    for (args, exact) in rows.iter().map(args).zip(exact) {
        for got in model::outcomes(body, args) {
            let error = model::error(function.operation, &args[..arity], got, exact);
            if error > worst.error {
                worst = Worst { error, args: args[..arity].into() };
            }
        }
    }
    worst
}

//! Measuring a function's error over many inputs.

mod edges;
mod extended;
pub mod inputs;
mod interpolation;
mod native;
mod order;
mod profile;
mod screen;
pub mod specials;
mod summary;

use std::ops::Range;

use lanemath::Isa;
use lanemath::catalog::Function;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub use extended::Extended;
pub(crate) use interpolation::NODES;
pub use profile::Profile;
pub(crate) use screen::BLOCK;
pub use screen::Screen;
pub use summary::{Case, Summary};

use crate::reference::Reference;
use crate::rows::{self, Row};

/// The inputs in a task that MPFR judges in full.
const JUDGED_TASK: u64 = 1 << 10;
/// The inputs in a task that [`Extended`] screens.
const EXTENDED_TASK: u64 = 1 << 13;
/// The inputs in a task that is screened.
const SCREENED_TASK: u64 = 1 << 20;

/// After this many inputs, those of a `cr_` function are [`inputs::scattered`].
const AIMED_INPUTS: u64 = 10_000_000;

/// Which inputs a sweep takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Plan {
    /// The special values, and this many seeded inputs.
    Sampled(u64),
    /// The same, with the seeded inputs screened by [`Extended`].
    Extended(u64),
    /// Every bit pattern of a 16-bit argument.
    Every16,
    /// The bit patterns of a 32-bit argument that are this far apart.
    Screened(u32),
    /// Every bit pattern of a 32-bit argument, with a screen that is interpolated where it is smooth.
    Interpolated,
}

impl Plan {
    /// The plan for a function. `screened` is the one to take if it has a [`Screen`].
    pub fn choose(function: &Function, sampled: Self, screened: Option<Self>) -> Self {
        match (function.args, screened, sampled) {
            ([only], ..) if only.ty.is_half() => Self::Every16,
            (_, Some(plan), _) if Screen::of(function).is_some() => plan,
            (.., Self::Extended(count)) if Extended::of(function).is_none() => Self::Sampled(count),
            _ => sampled,
        }
    }
}

/// Part `index`, counted from 1, of a sweep that is split `count` ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub(crate) index: u64,
    pub(crate) count: u64,
}

impl Shard {
    /// The whole sweep.
    pub const WHOLE: Self = Self { index: 1, count: 1 };
}

impl std::str::FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = |(index, count): (&str, &str)| {
            Some(Self { index: index.parse().ok()?, count: count.parse().ok()? })
        };
        let shard = text.split_once('/').and_then(parse);
        shard
            .filter(|it| (1..=it.count).contains(&it.index))
            .ok_or("expected I/N, with I from 1 to N")
    }
}

/// Runs one shard of a sweep on all threads. `progress` hears of each task done, with their number.
///
/// Neither the threads nor the shards change which inputs are tried.
pub fn sweep(
    reference: &Reference,
    plan: Plan,
    shard: Shard,
    progress: &(dyn Fn(u64) + Sync),
) -> Summary {
    let function = reference.function;
    let run = |inputs: u64, size: u64, task: &(dyn Fn(Range<u64>) -> Summary + Sync)| {
        let tasks: Vec<_> =
            (shard.index - 1..inputs.div_ceil(size)).step_by(shard.count as usize).collect();
        let summaries = tasks.par_iter().map(|index| {
            let summary = task(index * size..inputs.min((index + 1) * size));
            progress(tasks.len() as u64);
            summary
        });
        summaries.reduce(Summary::default, Summary::merge)
    };
    let screen = || Screen::of(function).expect("the plan suits the function");
    match plan {
        Plan::Every16 => run(1 << 16, JUDGED_TASK, &|range| {
            judge_all(reference, &range.map(|bits| [bits, 0, 0, 0]).collect::<Vec<_>>())
        }),
        Plan::Screened(stride) => {
            let inputs = (1_u64 << 32).div_ceil(stride.into());
            run(inputs, SCREENED_TASK, &|range| screen().run(reference, range, stride))
        }
        Plan::Interpolated => {
            run(1 << 32, SCREENED_TASK, &|range| screen().run_interpolating(reference, range))
        }
        Plan::Sampled(samples) | Plan::Extended(samples) => {
            let is_screened = plan == Plan::Extended(samples);
            let size = if is_screened { EXTENDED_TASK } else { JUDGED_TASK };
            let specials = specials::rows(function);
            let listed = specials.len() as u64;
            run(listed.saturating_add(samples), size, &|Range { start, end }| {
                let special = &specials[start.min(listed) as usize..end.min(listed) as usize];
                let is_scattered = function.rounds.is_some() && start >= AIMED_INPUTS;
                let draw = if is_scattered { inputs::scattered } else { inputs::sample };
                let rows = draw(function, start, (end - start) as usize - special.len());
                judge_all(reference, special).merge(match Extended::of(function) {
                    Some(screen) if is_screened => screen.run(reference, &rows),
                    _ => judge_all(reference, &rows),
                })
            })
        }
    }
}

/// Judges the library's results for these arguments against MPFR.
pub fn judge_all(reference: &Reference, args: &[Row]) -> Summary {
    let mut summary = Summary { inputs: args.len() as u64, ..Summary::default() };
    for (args, got) in args.iter().zip(rows::eval(reference.function, Isa::best(), args)) {
        summary.judge(reference, *args, got);
    }
    summary
}

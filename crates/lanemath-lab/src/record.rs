//! Saved sweeps, and putting their shards together.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use fastrand::Rng;
use lanemath::Isa;
use lanemath::catalog::Function;
use serde::{Deserialize, Serialize};

use crate::rows::to_buffers;
use crate::sweep::{Plan, Profile, Shard, Summary, inputs};

/// The findings of one shard of one sweep.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// Such as `exp.f32`.
    pub function: String,
    /// Of some of the function's results, to notice that it has changed since.
    pub fingerprint: u64,
    plan: Plan,
    shard: Shard,
    summary: Summary,
}

impl Record {
    /// A record of the function as it is now.
    pub fn new(function: &Function, plan: Plan, shard: Shard, summary: Summary) -> Self {
        Self {
            function: function.to_string(),
            fingerprint: fingerprint(function),
            plan,
            shard,
            summary,
        }
    }

    /// One record that stands for all of a function's, without the profile.
    pub fn condensed(function: &Function, findings: &Findings) -> Self {
        let summary = Summary { profile: Profile::default(), ..findings.summary.clone() };
        Self::new(function, findings.plan, Shard::WHOLE, summary)
    }

    /// A name that only a repeat of the same work has too.
    pub fn file_name(&self) -> String {
        let plan = match self.plan {
            Plan::Sampled(samples) => format!("samples-{samples}"),
            Plan::Extended(samples) => format!("screened-{samples}"),
            Plan::Every16 => "all".to_owned(),
            Plan::Interpolated => "interpolated".to_owned(),
            Plan::Screened(stride) => format!("stride-{stride}"),
        };
        format!("{}.{plan}.{}-of-{}.json", self.function, self.shard.index, self.shard.count)
    }
}

/// Its inputs are not a sweep's, so that aiming those better leaves the records valid.
fn fingerprint(function: &Function) -> u64 {
    let mut rng = Rng::with_seed(0);
    let mut rows = inputs::ordinary(function, 0, 1 << 13);
    rows.resize_with(1 << 14, || std::array::from_fn(|_| rng.u64(..)));
    let args = to_buffers(function.args, &rows);
    let mut hash = 0_u64;
    for results in function.eval(Isa::best(), &args) {
        for index in 0..results.len() * results.ty().parts() {
            hash = (hash.rotate_left(23) ^ results.canonical_bits(index))
                .wrapping_mul(0x100_0000_01b3);
        }
    }
    hash
}

/// Everything that was found of one function.
#[derive(Debug)]
pub struct Findings {
    /// The plan of the largest sweep.
    pub plan: Plan,
    /// The counts of that sweep, with the failures and the largest error of all.
    pub summary: Summary,
}

/// Merges the records of `function`, if there are any. Fails if one is out of date, or if a sweep
/// lacks a shard.
pub fn merge(function: &Function, records: &[Record]) -> Result<Option<Findings>> {
    let name = function.to_string();
    let records: Vec<_> = records.iter().filter(|record| record.function == name).collect();
    let current = (!records.is_empty()).then(|| fingerprint(function));
    let mut sweeps = BTreeMap::<_, BTreeMap<_, _>>::new();
    for record in records {
        if Some(record.fingerprint) != current {
            bail!("{function} has changed since {} was saved: sweep it again", record.file_name());
        }
        let shards = sweeps.entry((record.plan, record.shard.count)).or_default();
        shards.insert(record.shard.index, &record.summary);
    }

    let mut complete = Vec::new();
    for ((plan, count), shards) in sweeps {
        if let Some(index) = (1..=count).find(|index| !shards.contains_key(index)) {
            bail!("a sweep of {function} lacks shard {index}/{count}");
        }
        let summary = shards.into_values().cloned().fold(Summary::default(), Summary::merge);
        complete.push(Findings { plan, summary });
    }
    // Sweeps overlap, so their counts do not add up.
    complete.sort_by_key(|findings| (findings.summary.inputs, findings.plan != Plan::Interpolated));
    Ok(complete.into_iter().reduce(|smaller, Findings { plan, summary }| {
        let (inputs, judged) = (summary.inputs, summary.judged);
        let failed = summary.failed.max(smaller.summary.failed);
        let backward_steps = summary.backward_steps.max(smaller.summary.backward_steps);
        let merged = summary.merge(smaller.summary);
        Findings { plan, summary: Summary { inputs, judged, failed, backward_steps, ..merged } }
    }))
}

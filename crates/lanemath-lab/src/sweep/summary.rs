//! What a sweep found.

use lanemath::catalog::Function;
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::judge::judge;
use crate::number::decode;
use crate::reference::Reference;
use crate::rows::{Row, part_types};

/// The failures that are kept to be shown.
const KEPT_FAILURES: usize = 6;

/// One call.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// Its arguments.
    pub args: Row,
    /// The library's results.
    pub got: Row,
    /// Their error in ULPs.
    pub error: f64,
}

/// The findings of a sweep, or of any part of one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The inputs that were tried.
    pub inputs: u64,
    /// Those of them that MPFR judged.
    pub judged: u64,
    /// Those that miss the bound.
    pub failed: u64,
    /// The first few of them.
    #[serde(skip)]
    pub failures: Vec<Case>,
    /// The call with the largest finite error.
    pub worst: Option<Case>,
    /// The neighbouring arguments whose results are in the wrong order, if the sweep tried neighbours.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub backward_steps: Option<u64>,
    /// The errors by the first floating-point argument.
    #[serde(default, skip_serializing_if = "Profile::is_empty")]
    pub profile: Profile,
}

impl Summary {
    /// Judges one call against MPFR, and returns its error.
    pub fn judge(&mut self, reference: &Reference, args: Row, got: Row) -> f64 {
        let verdict = judge(reference.function, &args, &got, &reference.eval(&args));
        let case = Case { args, got, error: verdict.error };
        self.judged += 1;
        self.note(reference.function, &args, case.error);
        if !verdict.holds {
            self.failed += 1;
            if self.failures.len() < KEPT_FAILURES {
                self.failures.push(case);
            }
        }
        if case.error.is_finite() {
            self.consider(case);
        }
        case.error
    }

    /// Adds one call's error to the profile.
    pub(super) fn note(&mut self, function: &Function, args: &Row, error: f64) {
        let places = part_types(function.args).zip(args);
        if let Some((ty, &x)) = places.min_by_key(|(ty, _)| ty.format().is_none()) {
            self.profile.note(decode(ty, x), error as f32);
        }
    }

    /// Ties go to the least arguments, so the order of the tasks does not matter.
    fn consider(&mut self, case: Case) {
        if self.worst.is_none_or(|worst| (case.error, worst.args) > (worst.error, case.args)) {
            self.worst = Some(case);
        }
    }

    /// The findings of both.
    pub fn merge(mut self, other: Self) -> Self {
        self.inputs += other.inputs;
        self.judged += other.judged;
        self.failed += other.failed;
        if let Some(steps) = other.backward_steps {
            *self.backward_steps.get_or_insert(0) += steps;
        }
        self.profile.merge(other.profile);
        self.failures.extend(other.failures);
        self.failures.truncate(KEPT_FAILURES);
        if let Some(case) = other.worst {
            self.consider(case);
        }
        self
    }
}

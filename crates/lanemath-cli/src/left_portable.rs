//! The warning for functions that `--tier correct` has no correctly rounded form of.

use lanemath::catalog::{Function, Tier};
use lanemath::internal::Body;

use crate::status;

/// Names them all in one line, unless there are none.
pub fn warn(subject: Option<&str>, names: impl IntoIterator<Item = String>) {
    let names = Vec::from_iter(names).join(" ");
    if !names.is_empty() {
        let subject = subject.map(|it| format!("{it}: ")).unwrap_or_default();
        let text =
            format!("{subject}for lack of a correctly rounded form, these stay portable: {names}");
        status::tell("warning", text);
    }
}

/// Warns of those among `functions`.
pub fn warn_among(functions: &[&Function], tier: Tier) {
    let left = functions.iter().filter(|it| tier == Tier::Correct && is_one(it));
    warn(None, left.map(ToString::to_string));
}

pub fn is_one(function: &Function) -> bool {
    matches!(function.body(Tier::Correct, None), Body::LeftPortable)
}

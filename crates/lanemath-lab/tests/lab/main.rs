//! The library against its references, and the lab's checkers against wrong results.

mod checkers;
mod commands;
mod correct;
mod correct_f32;
mod known_values;
mod properties;
mod samples;
mod zeros;

use lanemath::catalog::{self, Function};

fn function(name: &str) -> &'static Function {
    lanemath_lab::select::find(name).unwrap_or_else(|| panic!("the catalog has no {name}"))
}

/// A function in each of its types.
fn in_every_type(name: &str) -> Vec<&'static Function> {
    let all: Vec<_> = catalog::functions().iter().copied().filter(|it| it.name == name).collect();
    assert!(!all.is_empty(), "the catalog has no {name}");
    all
}

#[track_caller]
fn assert_none(problems: &[String]) {
    assert!(problems.is_empty(), "{} problems:\n{}", problems.len(), problems.join("\n"));
}

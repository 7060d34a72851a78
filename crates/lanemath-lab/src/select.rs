//! Choosing functions by name.

use anyhow::{Context, Result, ensure};
use lanemath::catalog::{self, Function};

/// The functions that `NAME` or `NAME.TYPE` patterns name, or all if there is no pattern.
pub fn select(patterns: &[String]) -> Result<Vec<&'static Function>> {
    let all = catalog::functions();
    for pattern in patterns {
        let known = all.iter().any(|function| function.is_named(pattern));
        ensure!(known, "the catalog has no `{pattern}`{}", restriction());
    }
    let chosen = |function: &&Function| {
        patterns.is_empty() || patterns.iter().any(|pattern| function.is_named(pattern))
    };
    Ok(all.iter().copied().filter(chosen).collect())
}

/// The function called `NAME.TYPE`.
pub fn find(name: &str) -> Option<&'static Function> {
    catalog::functions().iter().copied().find(|it| name.contains('.') && it.is_named(name))
}

/// The `cr_` form of the function called `NAME.TYPE`.
pub fn correct_form(name: &str) -> Option<&'static Function> {
    let is_its_form = |it: &&Function| {
        it.rounds.is_some_and(|plain| name.eq_ignore_ascii_case(&format!("{plain}.{}", it.ty)))
    };
    catalog::functions().iter().copied().find(is_its_form)
}

/// For messages: why functions may be missing from this build. Empty if none is.
pub fn restriction() -> String {
    option_env!("LANEMATH_ONLY")
        .map_or(String::new(), |list| format!(" (built with LANEMATH_ONLY={list})"))
}

/// The function that `function` rounds correctly: `exp` for `cr_exp`.
pub fn portable_twin(function: &Function) -> Result<&'static Function> {
    let name = function.rounds.with_context(|| format!("{function} is no `cr_` function"))?;
    catalog::find(name, function.ty).with_context(|| format!("LANEMATH_ONLY leaves out `{name}`"))
}

//! Choosing functions by name.

use anyhow::{Result, ensure};
use lanemath::catalog::{self, Function};

/// The functions that `NAME` or `NAME.TYPE` patterns name, or all if there is no pattern.
pub fn select(patterns: &[String]) -> Result<Vec<&'static Function>> {
    let matches = |function: &Function, pattern: &String| {
        function.name == pattern || function.to_string() == *pattern
    };
    let all = catalog::functions();
    for pattern in patterns {
        let known = all.iter().any(|function| matches(function, pattern));
        ensure!(known, "the catalog has no `{pattern}`{}", restriction());
    }
    let chosen = |function: &&Function| {
        patterns.is_empty() || patterns.iter().any(|pattern| matches(function, pattern))
    };
    Ok(all.iter().copied().filter(chosen).collect())
}

/// The function called `NAME.TYPE`.
pub fn find(name: &str) -> Option<&'static Function> {
    let (name, ty) = name.split_once('.')?;
    let mut all = catalog::functions().iter().copied();
    all.find(|function| function.name == name && function.ty.name() == ty)
}

/// For messages: why functions may be missing from this build. Empty if none is.
pub fn restriction() -> String {
    option_env!("LANEMATH_ONLY")
        .map_or(String::new(), |list| format!(" (built with LANEMATH_ONLY={list})"))
}

//! `FUNC.TYPE` on the command line.

use lanemath::catalog::{self, Function};

/// The function that `text` names, such as `exp.f32`.
pub fn parse(text: &str) -> Result<&'static Function, String> {
    let found = select(text)?;
    match found[..] {
        [function] if text.contains('.') => Ok(function),
        _ => Err(format!("add a type: {}", list(&found))),
    }
}

/// The functions that `text` names: one for `exp.f32`, and every type for `exp`.
pub fn select(text: &str) -> Result<Vec<&'static Function>, String> {
    let (name, ty) = text.split_once('.').map_or((text, None), |(name, ty)| (name, Some(ty)));
    let all = || catalog::functions().iter().copied();
    let named: Vec<_> = all().filter(|function| function.is_named(name)).collect();
    if named.is_empty() {
        let distance = |function: &&Function| strsim::damerau_levenshtein(function.name, name);
        return Err(match all().min_by_key(distance).filter(|nearest| distance(nearest) <= 2) {
            Some(nearest) => {
                format!("there is no function `{name}`; did you mean `{}`?", nearest.name)
            }
            None => format!("there is no function `{name}`; `lanemath list` shows them all"),
        });
    }
    let Some(ty) = ty else { return Ok(named) };
    match named.iter().find(|function| function.is_named(text)) {
        Some(&function) => Ok(vec![function]),
        None => Err(format!("`{name}` has no type `{ty}`; use {}", list(&named))),
    }
}

/// The functions that any of `names` selects, or all if there are no names.
pub fn select_all(names: &[String]) -> anyhow::Result<Vec<&'static Function>> {
    names.iter().try_for_each(|name| select(name).map(drop)).map_err(crate::status::usage)?;
    let wanted =
        |function: &&Function| names.is_empty() || names.iter().any(|name| function.is_named(name));
    Ok(catalog::functions().iter().copied().filter(wanted).collect())
}

fn list(functions: &[&Function]) -> String {
    functions.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

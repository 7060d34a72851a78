//! What `cc` generates, kept between runs.
//!
//! An entry is a folder named after all that its content depends on. It appears in one step and never
//! changes, so any number of compilers may run at once.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Context;
use xxhash_rust::xxh64::xxh64;

use crate::{files, temporary};

/// The folder for `key`. If there is none, `fill` writes its files.
pub fn folder(
    kind: &str,
    key: &[&[u8]],
    fill: impl FnOnce(&Path) -> anyhow::Result<()>,
) -> anyhow::Result<PathBuf> {
    let root = root()?;
    let hash = key.iter().fold(0, |seed, part| xxh64(part, seed));
    let entry = root.join(format!("{kind}-{hash:016x}"));
    if entry.exists() {
        return Ok(entry);
    }
    let unwritable = || {
        format!(
            "cannot write the cache in {}; set LANEMATH_CACHE to another folder",
            root.display()
        )
    };
    fs::create_dir_all(&root).with_context(unwritable)?;
    let draft = temporary::folder_in(&root).with_context(unwritable)?;
    fill(draft.path())?;
    match fs::rename(draft.path(), &entry) {
        // Another run was faster.
        Err(_) if entry.exists() => Ok(entry),
        renamed => renamed.map(|()| entry).with_context(unwritable),
    }
}

/// A file that holds `content`, as the relative path `name` in a folder of its own.
pub fn file(kind: &str, name: &str, content: &[u8]) -> anyhow::Result<PathBuf> {
    let entry = folder(kind, &[name.as_bytes(), content], |folder| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        files::write(&path, content)
    })?;
    Ok(entry.join(name))
}

/// What stands for a large installed file in a key: it changes whenever the file is replaced.
pub fn stamp(path: &Path) -> anyhow::Result<Vec<u8>> {
    use std::os::unix::fs::MetadataExt;
    let file = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
    Ok(format!("{path:?} {} {} {}", file.len(), file.ctime(), file.ctime_nsec()).into())
}

fn root() -> anyhow::Result<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let usual = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let root = variable("LANEMATH_CACHE").or_else(|| Some(usual()?.join("lanemath/cc")));
    Ok(std::path::absolute(root.context("there is no home folder; set LANEMATH_CACHE")?)?)
}

//! Writing results.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Writes `bytes` to `path`, or to standard output for `-`. A file is replaced in one step, so
/// that any failure leaves the old one as it was.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    if is_standard_stream(path) {
        let mut out = io::stdout().lock();
        return out
            .write_all(bytes)
            .and_then(|()| out.flush())
            .context("cannot write standard output");
    }
    replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening it first refuses what is read-only, which a rename would not.
    let (path, permissions) = match OpenOptions::new().write(true).open(path) {
        // A device or a pipe is to be written to, not replaced.
        Ok(mut existing) if !existing.metadata()?.is_file() => return existing.write_all(bytes),
        Ok(existing) => (fs::canonicalize(path)?, Some(existing.metadata()?.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => (std::path::absolute(path)?, None),
        Err(error) => return Err(error),
    };
    // Created like any file, so that the umask decides its permissions.
    let create = |name: &Path| OpenOptions::new().write(true).create_new(true).open(name);
    let mut new = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.persist(path)?;
    Ok(())
}

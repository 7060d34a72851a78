//! Reading files, and writing results.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::os::fd::BorrowedFd;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::temporary;

/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Removes an output that is not whole. A device or a link is not ours to remove.
pub fn discard(path: &Path) {
    if path.symlink_metadata().is_ok_and(|file| file.is_file()) {
        let _ = fs::remove_file(path);
    }
}

/// Whether writing `output` would replace the file that `input` is read from.
pub fn is_same(input: &Path, output: &Path) -> bool {
    let identity = |path: &Path| {
        let file = path.metadata().ok().filter(|file| file.is_file())?;
        Some((file.dev(), file.ino()))
    };
    let input = identity(if is_standard_stream(input) { Path::new("/dev/stdin") } else { input });
    !is_standard_stream(output) && input.is_some() && input == identity(output)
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
    let written = destination(path).and_then(|destination| match destination {
        Destination::Open(mut file) => file.write_all(bytes),
        Destination::Path(path) => replace(&path, bytes),
    });
    written.with_context(|| format!("cannot write {}", path.display()))
}

enum Destination {
    /// One of our own descriptors, as `/dev/stdout` names it. Its position and its mode must hold.
    Open(File),
    /// Where the links end, whether or not a file is there.
    Path(PathBuf),
}

fn destination(path: &Path) -> io::Result<Destination> {
    let descriptors = fs::canonicalize("/dev/fd").ok();
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let (Ok(target), Some(folder)) = (fs::read_link(&path), path.parent()) else { break };
        let number = path.file_name().and_then(|name| name.to_str()?.parse().ok());
        if let Some(number) = number.filter(|_| folder.canonicalize().ok() == descriptors) {
            // SAFETY: it is listed as open, and we close none that we did not open.
            let descriptor = unsafe { BorrowedFd::borrow_raw(number) };
            return Ok(Destination::Open(descriptor.try_clone_to_owned()?.into()));
        }
        path = folder.join(target);
    }
    Ok(Destination::Path(path))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening it first refuses what is read-only, which a rename would not.
    let permissions = match OpenOptions::new().write(true).open(path) {
        // A device or a pipe is to be written to, not replaced.
        Ok(mut existing) if !existing.metadata()?.is_file() => return existing.write_all(bytes),
        Ok(existing) => Some(existing.metadata()?.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let mut new = temporary::file_in(path.parent().unwrap_or(path))?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.persist(path)?;
    Ok(())
}

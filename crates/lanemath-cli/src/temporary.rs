//! Temporary files, which an interrupt must not leave behind.
//!
//! Each has this process's prefix, as those of `lanemath-link` do. A signal that would end the process
//! first removes all that has it.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs, io, mem, ptr, thread};

use anyhow::Context;
use lanemath_link::temporary_prefix;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use tempfile::{NamedTempFile, TempDir};

/// Where there may be any, apart from the system's folder for them.
static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn remove_on_signals() {
    // A program that `nohup` or a shell's `&` has started ignores some, and must go on doing so.
    let is_ignored = |&signal: &i32| {
        // SAFETY: a zeroed `sigaction` is valid, and without a new action the call only reads.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &mut action);
            action.sa_sigaction == libc::SIG_IGN
        }
    };
    let ending = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|signal| !is_ignored(signal));
    let Ok(mut signals) = Signals::new(ending) else { return };
    thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        // Holding the lock keeps new files from being made.
        let folders = FOLDERS.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let entries =
            folders.iter().cloned().chain([env::temp_dir()]).flat_map(fs::read_dir).flatten();
        for entry in entries.flatten() {
            if entry.file_name().as_encoded_bytes().starts_with(temporary_prefix().as_bytes()) {
                let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
            }
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    });
}

pub fn folder() -> anyhow::Result<TempDir> {
    let parent = env::temp_dir();
    folder_in(&parent).with_context(|| {
        format!("cannot make a temporary folder in {}; set TMPDIR to another", parent.display())
    })
}

pub fn folder_in(parent: &Path) -> io::Result<TempDir> {
    use std::os::unix::fs::PermissionsExt;
    // The umask decides, since a folder may become an entry of a shared cache.
    make_in(parent, |builder| {
        builder.permissions(fs::Permissions::from_mode(0o777)).tempdir_in(parent)
    })
}

/// Created like any file, so that the umask decides its permissions.
pub fn file_in(parent: &Path) -> io::Result<NamedTempFile> {
    make_in(parent, |builder| builder.make_in(parent, |path| fs::File::create_new(path)))
}

fn make_in<T>(parent: &Path, make: impl FnOnce(&mut tempfile::Builder) -> T) -> T {
    let mut folders = FOLDERS.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if !folders.iter().any(|known| known == parent) {
        folders.push(parent.into());
    }
    make(tempfile::Builder::new().prefix(&temporary_prefix()))
}

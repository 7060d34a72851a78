//! No command loses a file, or leaves one behind.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

const KERNEL: &str = include_str!("../../../examples/wrap_phase_nvptx.ll");

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("k.ll"), KERNEL).unwrap();
    folder
}

fn lanemath(folder: &TempDir, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lanemath"));
    command.current_dir(folder).args(line.split(' '));
    command
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn a_descriptors_name_adds_to_the_log_behind_it() {
    let folder = folder();
    fs::write(folder.path().join("log"), "earlier\n").unwrap();
    symlink("/dev/stdout", folder.path().join("indirect")).unwrap();
    for name in ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "indirect"] {
        let log = File::options().append(true).open(folder.path().join("log")).unwrap();
        let line = format!("link k.ll --target sm_80 --format ptx -o {name}");
        assert!(lanemath(&folder, &line).stdout(log).status().unwrap().success());
    }
    let log = read(&folder, "log");
    assert!(log.starts_with("earlier\n") && log.matches(".entry").count() == 4);
}

#[test]
fn dangling_links_are_written_through() {
    let folder = folder();
    fs::create_dir(folder.path().join("inner")).unwrap();
    symlink("inner/second.ptx", folder.path().join("first.ptx")).unwrap();
    symlink("real.ptx", folder.path().join("inner/second.ptx")).unwrap();
    symlink("loop.ptx", folder.path().join("loop.ptx")).unwrap();
    let link =
        |name| lanemath(&folder, &format!("link k.ll --target sm_80 -o {name}")).output().unwrap();
    assert!(link("first.ptx").status.success() && !link("loop.ptx").status.success());
    assert!(read(&folder, "inner/real.ptx").contains(".entry"));
    assert!(["first.ptx", "loop.ptx"].iter().all(|name| folder.path().join(name).is_symlink()));
}

#[test]
fn an_input_is_not_written_over() {
    let folder = folder();
    symlink("k.ll", folder.path().join("k.ptx")).unwrap();
    fs::write(folder.path().join("other.ll"), KERNEL).unwrap();
    for line in [
        "link k.ll --format ptx -o ./k.ll",
        "link k.ll -o k.ptx",
        "link - --format ptx -o k.ll",
        "link other.ll --library k.ll -o k.ll",
    ] {
        let input = File::open(folder.path().join("k.ll")).unwrap();
        let ran =
            lanemath(&folder, &format!("{line} --target sm_80")).stdin(input).output().unwrap();
        assert!(String::from_utf8_lossy(&ran.stderr).contains("is an input"), "{line}");
        assert_eq!(read(&folder, "k.ll"), KERNEL, "{line}");
    }
}

#[test]
fn a_second_sdk_equals_a_fresh_one_but_for_the_users_files() {
    fn listing(folder: &Path) -> Vec<(String, Vec<u8>)> {
        let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let each = |path: std::path::PathBuf| match fs::read(&path) {
            Ok(bytes) => vec![(path.file_name().unwrap().to_str().unwrap().into(), bytes)],
            Err(_) => listing(&path),
        };
        let mut files: Vec<_> = entries.flat_map(each).collect();
        files.sort();
        files
    }
    let folder = folder();
    fs::create_dir(folder.path().join("rocm")).unwrap();
    for name in ["ockl.bc", "asanrtl.bc"] {
        fs::write(folder.path().join("rocm").join(name), "theirs").unwrap();
    }
    let sdk = |line| assert!(lanemath(&folder, line).output().unwrap().status.success());
    sdk("sdk again --rocm rocm");
    let own = folder.path().join("again/rocm/amdgcn/bitcode/own.bc");
    fs::write(&own, "the user's").unwrap();
    sdk("sdk again");
    sdk("sdk fresh");
    fs::remove_file(own).unwrap();
    assert!(listing(&folder.path().join("again")) == listing(&folder.path().join("fresh")));
}

#[test]
fn a_signal_leaves_no_temporary_file() {
    let (folder, temporary) = (folder(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("amd.ll"), include_str!("../../../examples/legacy_ldexp.ll"))
        .unwrap();
    // A linker that interrupts us while its input exists, and lasts as long as we do.
    let lld = folder.path().join("lld");
    fs::write(&lld, "#!/bin/sh\nkill -TERM $PPID\nwhile kill -0 $PPID; do sleep 0.05; done\n")
        .unwrap();
    fs::set_permissions(&lld, fs::Permissions::from_mode(0o755)).unwrap();
    let mut link = lanemath(&folder, "link amd.ll --target gfx942 -o k.hsaco");
    let status = link.env("LANEMATH_LLD", lld).env("TMPDIR", temporary.path()).status().unwrap();
    assert_eq!(status.signal(), Some(libc::SIGTERM));
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

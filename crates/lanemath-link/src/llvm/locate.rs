//! Where libLLVM and lld are installed.

use std::cmp::Reverse;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Candidates in order of preference: the Rust toolchain's, then the system's, newest first.
///
/// With `major`, those whose path names another version are left out.
pub fn libraries(major: Option<u32>) -> impl Iterator<Item = PathBuf> {
    let rust = rust_sysroot().into_iter().flat_map(|root| libraries_in([root.join("lib")]));
    let system = std::iter::once_with(|| libraries_in(system_folders())).flatten();
    rust.chain(system).filter(move |path| match (major, named_version(path)) {
        (Some(wanted), Some(named)) => wanted == named,
        _ => true,
    })
}

/// The library that a user means by `path`.
pub fn library_at(path: &Path) -> Result<PathBuf, String> {
    if !path.is_dir() {
        return Ok(path.into());
    }
    let found = libraries_in([path.into(), path.join("lib")]);
    found.into_iter().next().ok_or_else(|| "the folder holds no libLLVM".into())
}

/// `LANEMATH_LLD`, else the lld installed with `library`, the Rust toolchain's, or the system's.
pub fn lld(library: &Path) -> Option<Command> {
    let beside = || lld_under(library.parent()?.parent()?);
    let in_path = || lld_in(env::split_paths(&env::var_os("PATH")?));
    let program = (env::var_os("LANEMATH_LLD").map(PathBuf::from))
        .or_else(beside)
        .or_else(|| lld_under(&rust_sysroot()?))
        .or_else(in_path)
        .or_else(|| system_folders().iter().find_map(|folder| lld_under(folder.parent()?)))?;
    let mut command = Command::new(program);
    command.args(["-flavor", "gnu"]);
    Some(command)
}

/// The first file called `program` in a folder of `PATH`.
pub fn on_path(program: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join(program)).find(|path| path.is_file())
}

/// What `rustc --print sysroot` says. Asking takes as long as linking a kernel, so it comes last.
fn rust_sysroot() -> Option<PathBuf> {
    let rustc = on_path("rustc")?;
    let evident = if rustc.with_file_name("rustup").exists() {
        evident_rustup_toolchain()
    } else {
        rustc.canonicalize().ok()?.ancestors().nth(2).map(PathBuf::from)
    };
    evident.filter(|root| root.join("lib/rustlib").is_dir()).or_else(|| ask_for_sysroot(&rustc))
}

/// The toolchain that rustup will choose: the one that `cargo run` names, or the default if no
/// folder overrides it.
fn evident_rustup_toolchain() -> Option<PathBuf> {
    let home = env::var_os("RUSTUP_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".rustup")))?;
    let default = || {
        let pins = |folder: &Path| {
            ["rust-toolchain", "rust-toolchain.toml"].iter().any(|name| folder.join(name).exists())
        };
        let settings = std::fs::read_to_string(home.join("settings.toml")).ok()?;
        let (settings, overrides) = settings.split_once("[overrides]")?;
        let name = settings.lines().find_map(|line| line.strip_prefix("default_toolchain = "))?;
        let applies =
            overrides.trim().is_empty() && !env::current_dir().ok()?.ancestors().any(pins);
        applies.then(|| name.trim_matches('"').into())
    };
    Some(home.join("toolchains").join(env::var_os("RUSTUP_TOOLCHAIN").or_else(default)?))
}

fn ask_for_sysroot(rustc: &Path) -> Option<PathBuf> {
    let output = Command::new(rustc)
        .args(["--print", "sysroot"])
        // A `rust-toolchain.toml` in the user's folder must not start a download.
        .env("RUSTUP_AUTO_INSTALL", "0")
        .stdin(Stdio::null())
        .output()
        .ok()
        .filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim_end().into())
}

fn system_folders() -> Vec<PathBuf> {
    let mut folders: Vec<PathBuf> =
        env::var_os("LD_LIBRARY_PATH").iter().flat_map(env::split_paths).collect();
    folders.retain(|folder| folder.is_absolute());
    folders.extend(env::var_os("CONDA_PREFIX").map(|prefix| Path::new(&prefix).join("lib")));
    // Debian and Fedora give each version a prefix of its own, and so does Homebrew.
    for parent in ["/usr/lib", "/usr/lib64", "/opt/homebrew/opt"] {
        let prefixes = entries(Path::new(parent)).filter(|path| name(path).starts_with("llvm"));
        folders.extend(prefixes.flat_map(|prefix| [prefix.join("lib"), prefix.join("lib64")]));
    }
    folders.push(format!("/usr/lib/{}-linux-gnu", env::consts::ARCH).into());
    folders.extend(["/usr/local/lib", "/usr/lib64", "/usr/lib"].map(PathBuf::from));
    folders
}

fn libraries_in(folders: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut found: Vec<PathBuf> = (folders.into_iter())
        .flat_map(|folder| entries(&folder))
        .filter(|path| is_library(path))
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    found.sort_by_cached_key(|path| (Reverse(named_version(path)), path.clone()));
    found.dedup();
    found
}

fn is_library(path: &Path) -> bool {
    let shared = name(path).strip_prefix("libLLVM").is_some_and(|rest| {
        rest.starts_with(['.', '-']) && (rest.contains(".so") || rest.ends_with(".dylib"))
    });
    // Rust's `libLLVM-22-rust-*.so` is a one-line linker script.
    shared && path.metadata().is_ok_and(|file| file.len() > 4096)
}

/// The first number in a name such as `libLLVM-15.so.1`, `libLLVM.so.22.1` or `ld.lld-19`.
fn named_version(path: &Path) -> Option<u32> {
    let first = name(path).split(|c: char| !c.is_ascii_digit()).find(|part| !part.is_empty())?;
    first.parse().ok().filter(|&number| number > 2)
}

fn lld_under(prefix: &Path) -> Option<PathBuf> {
    let rust_hosts = entries(&prefix.join("lib/rustlib")).map(|host| host.join("bin"));
    lld_in(rust_hosts.chain([prefix.join("bin")]))
}

fn lld_in(folders: impl Iterator<Item = PathBuf>) -> Option<PathBuf> {
    let is_lld = |path: &PathBuf| {
        let unversioned = name(path).trim_end_matches(|c: char| c.is_ascii_digit());
        matches!(unversioned, "rust-lld" | "ld.lld" | "ld.lld-")
    };
    (folders.filter(|folder| folder.is_absolute()))
        .find_map(|folder| entries(&folder).filter(is_lld).max_by_key(|path| named_version(path)))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

//! Starting the compiler's programs.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Output, Stdio};

use anyhow::{Context, ensure};

/// A compiler has failed, and has said why itself. This is the status to pass on.
#[derive(Debug)]
pub struct Failed(pub u8);

impl Failed {
    pub fn with(status: ExitStatus) -> Self {
        Self(status.code().filter(|&code| code != 0).unwrap_or(1) as u8)
    }
}

impl fmt::Display for Failed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the compiler ended with status {}", self.0)
    }
}

impl std::error::Error for Failed {}

/// Runs `command` with our standard streams.
pub fn run(command: &mut Command) -> anyhow::Result<()> {
    let status = command.status().with_context(|| cannot_run(command))?;
    match status.code() {
        Some(0) => Ok(()),
        Some(_) => Err(Failed::with(status).into()),
        None => {
            let signal = status.signal().unwrap_or_default();
            anyhow::bail!("{} was ended by signal {signal}", command.get_program().display())
        }
    }
}

/// Becomes `command`, so that signals and the exit status are its own.
pub fn become_(command: &mut Command) -> anyhow::Result<()> {
    Err(command.exec()).with_context(|| cannot_run(command))
}

pub fn output(command: &mut Command) -> anyhow::Result<Output> {
    command.stdin(Stdio::null()).output().with_context(|| cannot_run(command))
}

/// Runs a program on our own behalf, whose messages matter only if it fails.
pub fn run_quietly(command: &mut Command) -> anyhow::Result<()> {
    let ended = output(command)?;
    let messages = String::from_utf8_lossy(&ended.stderr);
    ensure!(ended.status.success(), "{command:?} fails:\n{}", messages.trim_end());
    Ok(())
}

fn cannot_run(command: &Command) -> String {
    format!("cannot run {}", command.get_program().display())
}

/// One program that a driver starts, with its arguments.
#[derive(Clone)]
pub struct Job {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
}

impl Job {
    pub fn new(words: impl IntoIterator<Item = OsString>) -> Option<Self> {
        let mut words = words.into_iter();
        Some(Self { program: words.next()?.into(), arguments: words.collect() })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    pub fn name(&self) -> &str {
        self.program.file_name().and_then(OsStr::to_str).unwrap_or_default()
    }

    pub fn has(&self, flag: &str) -> bool {
        self.arguments.iter().any(|argument| argument == flag)
    }

    /// Whether an argument starts with `start`.
    pub fn has_any(&self, start: &str) -> bool {
        self.arguments.iter().any(|it| it.as_encoded_bytes().starts_with(start.as_bytes()))
    }

    /// The argument after each `flag`.
    pub fn values<'j>(&'j self, flag: &'j str) -> impl Iterator<Item = &'j OsStr> {
        self.arguments.windows(2).filter(move |pair| pair[0] == flag).map(|pair| &*pair[1])
    }

    pub fn value<'j>(&'j self, flag: &'j str) -> Option<&'j str> {
        self.values(flag).last()?.to_str()
    }

    pub fn output(&self) -> Option<&Path> {
        self.values("-o").last().map(Path::new)
    }

    /// Adds arguments at the end, where they win over earlier ones.
    pub fn add(&mut self, arguments: impl IntoIterator<Item: Into<OsString>>) {
        self.arguments.extend(arguments.into_iter().map(Into::into));
    }

    pub fn remove(&mut self, is_it: impl Fn(&str) -> bool) {
        self.arguments.retain(|argument| !is_it(&argument.to_string_lossy()));
    }

    /// Removes each `flag` whose value `is_it`, and returns those values.
    pub fn remove_values(&mut self, flag: &str, is_it: impl Fn(&OsStr) -> bool) -> Vec<OsString> {
        let mut removed = Vec::new();
        while let Some(at) =
            self.arguments.windows(2).position(|pair| pair[0] == flag && is_it(&pair[1]))
        {
            removed.extend(self.arguments.drain(at..at + 2).skip(1));
        }
        removed
    }

    pub fn set_output(&mut self, path: &Path) {
        self.remove_values("-o", |_| true);
        self.add([OsStr::new("-o"), path.as_os_str()]);
    }

    /// A link step's start-up code that turns flushing on for the whole program.
    pub fn remove_flushing_start_up(&mut self) {
        self.remove(|argument| argument.ends_with("/crtfastmath.o"));
    }
}

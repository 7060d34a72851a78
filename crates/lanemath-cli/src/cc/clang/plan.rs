//! What `clang -###` prints.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Write};
use std::os::unix::ffi::OsStringExt;
use std::path::Path;

use crate::cc::Line;
use crate::cc::process::{self, Failed, Job};

pub struct Plan {
    pub jobs: Vec<Job>,
    pub is_offloading: bool,
    /// The other lines: the driver's version, and its warnings.
    messages: Vec<Vec<u8>>,
}

impl Plan {
    /// None if the driver has nothing to run. Temporary files go to `scratch`.
    pub fn of(line: &Line, scratch: &Path) -> anyhow::Result<Option<Self>> {
        if line.is_given("-###") {
            return Ok(None);
        }
        let answer = process::output(line.command().arg("-###").env("TMPDIR", scratch))?;
        let mut plan = Self { jobs: Vec::new(), is_offloading: false, messages: Vec::new() };
        let mut rest = &answer.stderr[..];
        while !rest.is_empty() {
            if rest.starts_with(b" \"") {
                plan.jobs.extend(Job::new(quoted_words(&mut rest)));
            } else {
                plan.messages
                    .push(rest.split_inclusive(|&c| c == b'\n').next().unwrap_or(rest).into());
            }
            rest = memchr::memchr(b'\n', rest).map_or(&[], |end| &rest[end + 1..]);
        }
        // Before version 17 the status is 0 even so.
        let has_error =
            plan.messages.iter().any(|line| memchr::memmem::find(line, b" error: ").is_some());
        if !answer.status.success() || has_error {
            io::stderr().write_all(&plan.messages(false))?;
            return Err(Failed::with(answer.status).into());
        }
        if plan.jobs.is_empty() {
            return Ok(None);
        }
        plan.is_offloading = plan.jobs.iter().any(|job| job.has("-aux-triple"));
        // The driver has made folders for some temporary files, and removed them again.
        for output in plan.jobs.iter().flat_map(Job::outputs) {
            if let Some(folder) = Path::new(&output).parent().filter(|it| it.starts_with(scratch)) {
                fs::create_dir_all(folder)?;
            }
        }
        Ok(Some(plan))
    }

    /// What the driver would have printed.
    pub fn messages(&self, is_verbose: bool) -> Vec<u8> {
        let is_banner = |line: &[u8]| {
            let starts = [
                "Target: ",
                "Thread model: ",
                "InstalledDir: ",
                "Configuration file: ",
                "Build config: ",
                " (in-process)",
            ];
            starts.iter().any(|start| line.starts_with(start.as_bytes()))
                || memchr::memmem::find(line, b"clang version ").is_some()
        };
        self.messages
            .iter()
            .filter(|line| is_verbose || !is_banner(line))
            .flatten()
            .copied()
            .collect()
    }

    /// To link HIP's relocatable code, the driver writes a file of assembly that no step does.
    pub fn has_steps_of_the_drivers_own(&self) -> bool {
        let mut arguments = self.jobs.iter().flat_map(|job| &job.arguments);
        arguments.any(|argument| Path::new(argument).extension().is_some_and(|it| it == "mcin"))
    }

    pub fn sources(&self) -> Vec<OsString> {
        let compilers = self.jobs.iter().filter(|job| job.has("-cc1"));
        compilers.filter_map(|job| job.arguments.last().cloned()).collect()
    }
}

impl Job {
    pub(super) fn outputs(&self) -> Vec<OsString> {
        let joined = self.arguments.iter().filter_map(|it| it.to_str()?.strip_prefix("-output="));
        let separate = self.values("-o").chain(self.values("--output-file"));
        separate.chain(joined.map(OsStr::new)).map(OsString::from).collect()
    }

    pub(super) fn mentions(&self, file: &OsStr) -> bool {
        self.arguments.iter().any(|argument| argument == file)
    }
}

/// Takes ` "a" "b"` from the start of `rest`. A backslash protects the next byte, and a word may
/// hold a line break.
fn quoted_words(rest: &mut &[u8]) -> Vec<OsString> {
    let mut words = Vec::new();
    while let Some(inside) = rest.strip_prefix(b" \"") {
        let (mut bytes, mut word) = (inside.iter(), Vec::new());
        while let Some(&byte) = bytes.next().filter(|&&byte| byte != b'"') {
            word.extend(if byte == b'\\' { bytes.next().copied() } else { Some(byte) });
        }
        words.push(OsString::from_vec(word));
        *rest = bytes.as_slice();
    }
    words
}

//! What can go wrong.

use std::io;
use std::path::PathBuf;

use lanemath_emit::platform::OLDEST_LLVM;

use crate::{Finding, Format, Source, Target};

/// Why a job failed. Each message names the file, the cause and, where there is one, the way out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Error {
    /// No usable libLLVM is installed, or none of the version asked for.
    #[error("{}", not_found(*major, rejected))]
    LlvmNotFound { major: Option<u32>, rejected: Vec<String> },

    /// The version asked for is older than any that works.
    #[error("LLVM {major} is too old: lanemath needs {OLDEST_LLVM} or newer")]
    LlvmTooOld { major: u32 },

    /// The path given is not a libLLVM that can be used.
    #[error("cannot load LLVM from {}: {reason}", path.display())]
    LlvmUnusable { path: PathBuf, reason: String },

    /// An input cannot be read.
    #[error("cannot read {file}")]
    Read { file: String, source: io::Error },

    /// An input is larger than [`Source::MAX_BYTES`].
    #[error("{file}: a module may have at most {} MiB", Source::MAX_BYTES >> 20)]
    TooLarge { file: String },

    /// An input is not valid IR or bitcode.
    #[error("{file}: {reason}")]
    InvalidModule { file: String, reason: String },

    /// Bitcode comes from a newer LLVM than the loaded one.
    #[error(
        "{file}: this bitcode was written by LLVM {written_by}, which LLVM {loaded} cannot read\n  \
         help: pass --llvm {written_by}, or --llvm with the path of such a libLLVM"
    )]
    NewerBitcode { file: String, written_by: u32, loaded: u32 },

    /// The module's triple is not one that we compile for, or not the target's.
    #[error("{file}: {reason}")]
    Triple { file: String, reason: String },

    /// No target was given, and the module does not name exactly one that is known.
    #[error("{file}: {reason}\n  help: choose a processor with --target, such as {example}")]
    NoTarget { file: String, reason: String, example: &'static str },

    /// This is not the name of a processor.
    #[error("unknown processor `{}`; {hint}", name.escape_debug())]
    UnknownTarget { name: String, hint: String },

    /// The loaded LLVM cannot generate code for the target.
    #[error("{file}: LLVM {loaded} does not know {target}\n  help: {remedy}")]
    TargetUnknownToLlvm { file: String, target: Target, loaded: u32, remedy: String },

    /// The job cannot give this form of output for the target.
    #[error("cannot write {format} for {target}\n  help: use one of {}", endings(allowed))]
    Format { target: Target, format: Format, allowed: Vec<Format> },

    /// The job reads a GPU's code, and the target is a CPU.
    #[error(
        "{target} is a CPU, and only a GPU's instructions are counted\n  help: choose a target such as sm_90 or gfx942"
    )]
    OnlyForGpus { target: Target },

    /// The options ask for the same bits everywhere, and for functions that do not give them.
    #[error(
        "--strict promises the same bits on every target, and --tier fast does not; choose one"
    )]
    StrictFastTier,

    /// The kernel calls what nothing defines, or has other faults. All of them are listed.
    #[error("{file}: {}", list(findings))]
    Kernel { file: String, findings: Vec<Finding> },

    /// LLVM rejected the module. After a fatal error, the job's thread and memory are never freed.
    #[error("{file}: LLVM failed: {message}")]
    Llvm { file: String, message: String },

    /// The system has no memory for the job or its thread. A corrupt length in bitcode can ask for
    /// any amount.
    #[error(
        "{file}: out of memory: {reason}\n  help: raise the process's limits or split the module; if it is small, write it again"
    )]
    OutOfMemory { file: String, reason: io::Error },

    /// lld and ptxas work on files, and the folder for temporary ones cannot be used.
    #[error(
        "cannot write a temporary file in {}: {reason}\n  help: set TMPDIR to a folder that can be written to",
        folder.display()
    )]
    TemporaryFile { folder: PathBuf, reason: io::Error },

    /// An HSACO needs lld, and there is none.
    #[error(
        "an HSACO needs lld, and none was found\n  \
         help: install Rust or your system's `lld` package, or set LANEMATH_LLD to its path"
    )]
    LldNotFound,

    /// lld or ptxas could not be run, or failed.
    #[error("{file}: {tool} failed: {message}")]
    Tool { file: String, tool: &'static str, message: String },
}

fn not_found(major: Option<u32>, rejected: &[String]) -> String {
    let (wanted, install) = match major {
        Some(major) => (format!("LLVM {major}"), format!("it (Debian: `libllvm{major}`)")),
        None => {
            (format!("LLVM {OLDEST_LLVM} or newer"), "Rust, or LLVM (Debian: `libllvm19`)".into())
        }
    };
    let notes: String = rejected.iter().map(|why| format!("\n  note: skipped {why}")).collect();
    format!(
        "cannot find {wanted}{notes}\n  help: install {install}, or give --llvm a libLLVM's path"
    )
}

fn endings(formats: &[Format]) -> String {
    formats.iter().map(Format::to_string).collect::<Vec<_>>().join(" ")
}

fn list(findings: &[Finding]) -> String {
    match findings {
        [only] => only.to_string(),
        _ => findings.iter().fold(format!("{} problems", findings.len()), |text, finding| {
            format!("{text}\n{}: {finding}", finding.severity)
        }),
    }
}

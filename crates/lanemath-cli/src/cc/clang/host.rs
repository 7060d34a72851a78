//! A step of clang that compiles host code.

use std::fs;
use std::path::Path;

use anyhow::Context;
use lanemath_link::Tier;
use lanemath_m_names::Architecture;

use super::{ACTIONS, front_end};
use crate::cc::host::{header, ir, object};
use crate::cc::process::{self, Job};
use crate::files;

pub fn compile(
    mut job: Job,
    scratch: &Path,
    architecture: Architecture,
    tier: Tier,
) -> anyhow::Result<()> {
    let header = header::path(tier)?;
    // clang would turn a call of `sincos` into an intrinsic that returns a pair.
    let flags = ["-fno-builtin-sincos", "-fno-builtin-sincosf", "-isystem"].map(Path::new);
    let flags = flags.into_iter().chain([header::include_folder(&header)]);
    job.arguments.splice(1..1, flags.map(Into::into));
    if !ACTIONS.iter().any(|action| job.has(action)) {
        return process::run(&mut job.command());
    }

    let text = scratch.join("host.ll");
    process::run(&mut front_end(&job, "-emit-llvm", &text).command())?;
    let host = ir::Host {
        architecture,
        tier,
        ignores_errno: !job.has("-fmath-errno"),
        prefers_512_bits: job.has("-mprefer-vector-width=512"),
    };
    // Only the comment that names the source may be anything but ASCII.
    let renamed = ir::rename(&String::from_utf8_lossy(&files::read(&text)?), &host);
    fs::write(&text, renamed).with_context(|| format!("cannot write {}", text.display()))?;

    // The driver ends the step with `-x LANGUAGE SOURCE`.
    job.arguments.truncate(job.arguments.len().saturating_sub(3));
    job.add([Path::new("-x"), Path::new("ir"), &text]);
    job.remove(|flag| flag == "-discard-value-names");
    for written_already in ["-dependency-file", "-serialize-diagnostic-file"] {
        job.remove_values(written_already, |_| true);
    }
    process::run(&mut job.command())?;
    job.output().filter(|_| job.has("-emit-obj")).map_or(Ok(()), |path| object::finish(path, tier))
}

//! Standing in for `cicc`, which turns one preprocessed source into PTX for one architecture.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Context;
use lanemath_emit::llvm::left_portable_in_ptx;

use super::{folding, inline_assembly, library};
use crate::cc::edits::{Edits, parts_from};
use crate::cc::process::{self, Job};
use crate::cc::{Settings, ptx, vendor_headers};
use crate::{files, left_portable, status, temporary};

/// The variable that names the real `cicc`.
pub const REAL: &str = "LANEMATH_STEP_CICC";
/// An argument that the real `cicc` rejects, so that an nvcc which goes past us fails.
pub const PASSWORD: &str = "--nvcc-has-bypassed-lanemath";

pub fn compile(mut job: Job, settings: Settings) -> anyhow::Result<()> {
    job.program = env::var_os(REAL).context("nvcc's program `cicc` is not installed")?.into();
    // `-fast-math` turns `expf` into `__expf`, which would take it from us under any settings.
    job.remove(|flag| flag == PASSWORD || flag == "-fast-math");
    if !settings.math_only {
        let varying = ["-ftz=", "-prec_div=", "-prec_sqrt=", "-fmad=", "--gen_div_approx"];
        job.remove(|flag| varying.iter().any(|start| flag.starts_with(start)));
        job.add(["-ftz=0", "-prec_div=1", "-prec_sqrt=1", "-fmad=0"]);
    } else if job.has("-ftz=1") {
        status::tell("warning", "subnormals are flushed to zero, in lanemath's functions too");
    }
    let architecture = job.value("-arch").context("nvcc has given `cicc` no -arch")?;
    let library = library::path(&job.program, architecture, settings)?;
    job.add([Path::new("-nvvmir-library"), &library]);

    let scratch = temporary::folder()?;
    redirect_source(&mut job, scratch.path(), settings)?;
    let output = job.output().context("nvcc has given `cicc` no -o")?.to_owned();
    let draft = scratch.path().join("draft.ptx");
    job.set_output(&draft);
    process::run(&mut job.command())?;
    let source = job.value("--orig_src_file_name").unwrap_or("the source");
    let draft = files::read(&draft)?;
    left_portable::warn(Some(source), left_portable_in_ptx(&String::from_utf8_lossy(&draft)));
    files::write(&output, &ptx::finish(draft, settings).context(source.to_owned())?)
}

/// Gives `job` a copy of its source in which the math that never reaches a library is ours.
fn redirect_source(job: &mut Job, folder: &Path, settings: Settings) -> anyhow::Result<()> {
    let is_source = |path: &Path| {
        path.extension().is_some_and(|ending| ending == "ii" || ending == "cup") && path.is_file()
    };
    let source = job.arguments.iter_mut().rfind(|argument| is_source(argument.as_ref()));
    let source = source.context("nvcc has given `cicc` no preprocessed source")?;
    let mut edits = Edits::default();
    let original = files::read(source.as_ref())?;
    for part in parts_from(&original, &vendor_headers::HEADERS) {
        vendor_headers::find(&original, part, settings, &mut edits);
    }
    folding::find(&original, &mut edits);
    if settings.replaces_approximations() {
        inline_assembly::find(&original, &mut edits);
    }
    // After the first line, which names the file.
    let start = original.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    if let Some(edited) = edits.apply(&original, start, "\n") {
        let copy: PathBuf = folder.join(Path::new(source).file_name().unwrap_or_default());
        fs::write(&copy, edited).with_context(|| format!("cannot write {}", copy.display()))?;
        *source = copy.into();
    }
    Ok(())
}

//! gcc, g++ and gfortran. Their `-wrapper` flag starts each step through us.

use std::io::{self, Write};
use std::path::Path;
use std::process::Stdio;
use std::{env, iter};

use anyhow::{Context, ensure};

use super::host::{header, object};
use super::line::FAST_MATH;
use super::process::{self, Failed, Job};
use super::{Line, Settings, step};

/// A variable that is set when nvcc runs gcc.
pub const UNDER_NVCC: &str = "LANEMATH_STEP_UNDER_NVCC";

pub fn run(line: &Line, settings: Settings) -> anyhow::Result<()> {
    ensure!(!line.has(|flag| flag == "-wrapper"), "gcc takes one -wrapper, and lanemath needs it");
    let mut plain = line.arguments.clone();
    plain.retain(|argument| argument != "-pipe");
    let line = Line::new(iter::once(line.program.clone().into()).chain(plain).collect());
    refuse_pipe(&line)?;
    let mut gcc = line.command();
    step::offer(&mut gcc, &env::var_os("PATH").unwrap_or_default(), settings)?;
    process::become_(gcc.args(["-wrapper", step::GCC_WRAPPER]))
}

/// gcc wraps only the first program of a pipe.
pub fn refuse_pipe(line: &Line) -> anyhow::Result<()> {
    ensure!(
        !line.has(|flag| flag == "-pipe"),
        "with -pipe, gcc starts its assembler past lanemath\n  help: leave that flag out"
    );
    Ok(())
}

pub fn run_step(mut job: Job, settings: Settings) -> anyhow::Result<()> {
    match job.name() {
        "cc1" | "cc1plus" | "cc1obj" | "cc1objplus" => return compile_c(job, settings),
        "f951" => return compile_fortran(job, settings),
        name if name == "as" || name.ends_with("-as") => {
            process::run(&mut job.command())?;
            return job.output().map_or(Ok(()), |path| object::finish(path, settings.tier));
        }
        _ if !settings.math_only => job.remove_flushing_start_up(),
        _ => {}
    }
    process::become_(&mut job.command())
}

fn compile_c(mut job: Job, settings: Settings) -> anyhow::Result<()> {
    let (is_under_nvcc, only_preprocesses) = (env::var_os(UNDER_NVCC).is_some(), job.has("-E"));
    let ignores_errno = ["-fno-math-errno", "-ffast-math", "-Ofast"].iter().any(|it| job.has(it));
    keep_arithmetic(&mut job, settings)?;
    if ignores_errno {
        job.add(["-fno-math-errno"]);
    }
    job.add(header::no_builtin_flags());
    let header = header::path(settings.tier)?;
    match (is_under_nvcc, only_preprocesses) {
        // nvcc's own front end reads the result, for the device too.
        (true, true) => {}
        // By now `<math.h>` has been included and expanded.
        (true, false) => job.add([Path::new("-include"), &header]),
        (false, _) => {
            let folder = header::include_folder(&header);
            job.arguments.splice(0..0, ["-isystem".into(), folder.into()]);
        }
    }

    // A loop over a function that sets `errno` is not vectorised. So ours are declared not to, unless
    // the code then turns out to use `errno`.
    let assembly = job.output().filter(|path| path.extension().is_some_and(|ending| ending == "s"));
    let Some(assembly) = assembly.filter(|_| !ignores_errno && !job.has("-")).map(Path::to_owned)
    else {
        if !ignores_errno && (only_preprocesses || job.has("-")) {
            job.add([header::KEEP_ERRNO]);
        }
        return process::become_(&mut job.command());
    };
    process::run(&mut job.command())?;
    let text = std::fs::read(assembly).unwrap_or_default();
    let mentions = |name: &str| memchr::memmem::find(&text, name.as_bytes()).is_some();
    if mentions("__errno_location") {
        job.add([header::KEEP_ERRNO]);
        process::run_quietly(&mut job.command())?;
    }
    Ok(())
}

fn compile_fortran(mut job: Job, settings: Settings) -> anyhow::Result<()> {
    keep_arithmetic(&mut job, settings)?;
    if job.has("-E") && !job.has_any("-cpp=") {
        return process::become_(&mut job.command());
    }
    // gfortran ignores `-fno-builtin`. The first flag stops it from folding a call on a variable, and
    // the others from turning `x**2.0` into a product.
    let passes = passes_that_rewrite_calls(&job.program)?;
    job.add(["-frounding-math"]);
    job.add(passes.iter().map(|pass| format!("-fdisable-{pass}")));
    let ended = job.command().stdin(Stdio::inherit()).stdout(Stdio::inherit()).output()?;
    let mut errors = io::stderr().lock();
    for line in ended.stderr.split_inclusive(|&byte| byte == b'\n') {
        if !passes.iter().any(|pass| memchr::memmem::find(line, pass.as_bytes()).is_some()) {
            errors.write_all(line)?;
        }
    }
    ensure!(ended.status.success(), Failed::with(ended.status));
    Ok(())
}

/// By gcc's version, which the folder of its steps is named after.
fn passes_that_rewrite_calls(step: &Path) -> anyhow::Result<&'static [&'static str]> {
    let major = || step.parent()?.file_name()?.to_str()?.split('.').next()?.parse::<u32>().ok();
    Ok(match major().with_context(|| format!("cannot tell the version of {}", step.display()))? {
        ..=12 => &["tree-sincos"],
        13 | 14 => &["tree-sincos", "tree-powcabs"],
        15.. => &["tree-sincos", "tree-pow"],
    })
}

/// Turns off what lets the program's own arithmetic vary.
fn keep_arithmetic(job: &mut Job, settings: Settings) -> anyhow::Result<()> {
    ensure!(
        !["-m32", "-mx32", "-mfpmath=387"].iter().any(|flag| job.has(flag)),
        "lanemath supports only 64-bit code, without x87 arithmetic"
    );
    job.add(["-fno-lto"]);
    if !settings.math_only {
        job.remove(|flag| FAST_MATH.contains(&flag));
        for level in job.arguments.iter_mut().filter(|flag| *flag == "-Ofast") {
            *level = "-O3".into();
        }
        job.add(["-ffp-contract=off"]);
    }
    Ok(())
}

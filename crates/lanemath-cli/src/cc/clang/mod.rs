//! clang, and hipcc. `-###` lists the driver's steps, and we run them: those that generate code are
//! cut in two, with our math put in between.

mod device;
mod host;
mod plan;

use std::ffi::OsString;
use std::io::{self, Write};
use std::iter;
use std::path::Path;

use anyhow::bail;
use lanemath_emit::Arch;
use lanemath_m_names::Architecture;

use self::plan::Plan;
use super::host::object;
use super::line::FAST_MATH;
use super::process::{self, Job};
use super::{Line, Settings};
use crate::kernel_args::LlvmArg;
use crate::{files, temporary};

/// What a `-cc1` step writes, by its flag.
const ACTIONS: [&str; 4] = ["-emit-obj", "-S", "-emit-llvm-bc", "-emit-llvm"];

pub fn run(line: &Line, settings: Settings, llvm: &LlvmArg) -> anyhow::Result<()> {
    let scratch = temporary::folder()?;
    let Some(plan) = Plan::of(line, scratch.path())? else {
        drop(scratch);
        return process::become_(&mut line.command());
    };
    if plan.has_steps_of_the_drivers_own() {
        return in_two_runs(line, &plan, scratch.path(), settings, llvm);
    }
    let is_verbose = line.has(|flag| flag == "-v");
    io::stderr().write_all(&plan.messages(is_verbose))?;

    let mut failure = None;
    let mut missing: Vec<OsString> = Vec::new();
    for job in plan.jobs {
        // Like the driver, go on with the other sources after an error, and skip what depends on it.
        let outputs = job.outputs();
        if missing.iter().any(|output| job.mentions(output)) {
            missing.extend(outputs);
            continue;
        }
        if is_verbose {
            writeln!(io::stderr(), " {:?}", job.command())?;
        }
        if let Err(error) = run_step(job, scratch.path(), settings, llvm) {
            outputs.iter().for_each(|output| files::discard(output.as_ref()));
            missing.extend(outputs);
            failure.get_or_insert(error);
            // The other architectures would only repeat the messages.
            if plan.is_offloading {
                break;
            }
        }
    }
    failure.map_or(Ok(()), Err)
}

fn run_step(
    mut job: Job,
    scratch: &Path,
    settings: Settings,
    llvm: &LlvmArg,
) -> anyhow::Result<()> {
    if !job.has("-cc1") {
        if !settings.math_only {
            job.remove_flushing_start_up();
        }
        process::run(&mut job.command())?;
        let assembles = job.has("-cc1as") || job.name() == "as" || job.name().ends_with("-as");
        let is_gpu =
            job.value("-triple").and_then(Arch::of_triple).and_then(Arch::vendor).is_some();
        let object = job.output().filter(|_| assembles && !is_gpu);
        return object.map_or(Ok(()), |path| object::finish(path, settings.tier));
    }
    // These make clang's headers call `__sinf` for `sinf`, which would take it from us.
    job.remove(|flag| flag.ends_with("-approx-transcendentals"));
    if !settings.math_only {
        keep_arithmetic(&mut job);
    }
    if job.has("-fhip-new-launch-api") {
        // HIP then declares `__fadd_rz` and its kin.
        job.arguments.insert(1, "-DOCML_BASIC_ROUNDED_OPERATIONS".into());
    }
    let triple = job.value("-triple").unwrap_or_default();
    match Arch::of_triple(triple) {
        Some(Arch::Nvptx | Arch::Amdgcn) => device::compile(job, scratch, settings, llvm),
        Some(Arch::X86_64) => host::compile(job, scratch, Architecture::X86_64, settings.tier),
        Some(Arch::Aarch64) => host::compile(job, scratch, Architecture::Aarch64, settings.tier),
        _ => bail!("lanemath supports 64-bit x86, Arm, NVIDIA and AMD code, and not {triple}"),
    }
}

fn keep_arithmetic(job: &mut Job) {
    let of_steps =
        ["-menable-no-infs", "-menable-no-nans", "-menable-unsafe-fp-math", "-mreassociate"];
    let valued = ["-ffp-contract=", "-fdenormal-fp-math", "-complex-range=", "-mrecip="];
    job.remove(|flag| {
        let is_valued = valued.iter().any(|start| flag.starts_with(start));
        FAST_MATH.contains(&flag) || of_steps.contains(&flag) || is_valued
    });
    for level in job.arguments.iter_mut().filter(|flag| *flag == "-Ofast") {
        *level = "-O3".into();
    }
    job.arguments.insert(1, "-ffp-contract=off".into());
}

/// The first half of a `-cc1` step: it writes `ir` before any pass has folded a call.
fn front_end(job: &Job, action: &str, ir: &Path) -> Job {
    let mut front = job.clone();
    front.remove(|flag| ACTIONS.contains(&flag) || flag.starts_with("-fembed-offload-object"));
    front.add([action, "-disable-llvm-passes"]);
    front.set_output(ir);
    front
}

/// Compiles each source by itself, and leaves the link to the driver.
fn in_two_runs(
    line: &Line,
    plan: &Plan,
    scratch: &Path,
    settings: Settings,
    llvm: &LlvmArg,
) -> anyhow::Result<()> {
    let sources = plan.sources();
    let is_source = |argument: &OsString| sources.contains(argument);
    if !sources.iter().all(|source| line.arguments.contains(source)) {
        bail!(
            "with -fgpu-rdc, sources in a response file must be compiled (-c) before they are linked"
        );
    }
    let job = |arguments| Job { program: line.program.clone(), arguments };
    let mut link = job(line.arguments.clone());
    for (index, source) in link.arguments.iter_mut().enumerate().filter(|(_, it)| is_source(it)) {
        let others = line.arguments.iter().filter(|it| *it == source || !is_source(it));
        let (mut compile, object) =
            (job(others.cloned().collect()), scratch.join(format!("{index}.o")));
        compile.set_output(&object);
        compile.add(["-c", "-Qunused-arguments"]);
        run(
            &Line::new(iter::once(compile.program.into()).chain(compile.arguments).collect()),
            settings,
            llvm,
        )?;
        *source = object.into();
    }
    if !sources.is_empty() {
        link.remove_values("-x", |_| true);
        link.remove(|flag| flag == "-xhip");
        link.add(["--hip-link", "-Qunused-arguments"]);
    }
    if !settings.math_only {
        link.remove(|flag| FAST_MATH.contains(&flag) || flag == "-Ofast");
    }
    process::run(&mut link.command())
}

//! A step of clang that compiles for a GPU. `link` is its second half.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, bail, ensure};
use lanemath_link::{Format, Llvm, Options, Source, Target, Vendor};

use super::{ACTIONS, front_end};
use crate::cc::edits::Edits;
use crate::cc::process::{self, Job};
use crate::cc::vendor_headers::{self, HEADERS};
use crate::cc::{Settings, cache, ptx};
use crate::kernel_args::LlvmArg;
use crate::{files, status};

const LIBRARY_FLAGS: [&str; 2] = ["-mlink-builtin-bitcode", "-mlink-bitcode-file"];

pub fn compile(
    mut job: Job,
    scratch: &Path,
    settings: Settings,
    llvm: &LlvmArg,
) -> anyhow::Result<()> {
    let source = job.value("-main-file-name").unwrap_or("the source").to_owned();
    let is_opencl = matches!(job.value("-x"), Some("cl" | "clcpp" | "cl-cpp-output"));
    redirect_headers(&mut job, settings)?;
    let Some(action) = ACTIONS.into_iter().rfind(|action| job.has(action)) else {
        return process::run(&mut job.command());
    };
    for flag in ["-fsanitize=", "-fprofile-instrument=", "-fpass-plugin=", "-fopenmp-is-"] {
        ensure!(!job.has_any(flag), "lanemath cannot compile device code with {flag}…");
    }
    let target = target(&job).with_context(|| format!("cannot compile {source}"))?;
    let format = match (action, target.vendor()) {
        ("-emit-llvm-bc", _) => Format::Bitcode,
        ("-emit-llvm", _) => Format::Ir,
        ("-S", _) => Format::Assembly,
        _ => Format::Object,
    };
    let llvm = reader(&job, format, llvm)?;

    let mut options = Options::for_target(target.clone());
    options.tier = settings.tier;
    options.strict = settings.replaces_approximations();
    options.relocatable = true;
    for flag in LIBRARY_FLAGS {
        job.remove_values(flag, is_vendors_math);
        // OpenCL's library has math too, and ours wins over what `link` takes from one.
        for library in job.remove_values(flag, |_| is_opencl) {
            options.libraries.push(Source::open(library)?);
        }
    }
    let bitcode = scratch.join("device.bc");
    process::run(&mut front_end(&job, "-emit-llvm-bc", &bitcode).command())?;

    let linked = llvm.link(&Source::new(&source, files::read(&bitcode)?)?, format, &options)?;
    for warning in &linked.warnings {
        status::tell("warning", format_args!("{source}: {warning}"));
    }
    let bytes = match (format, target.vendor()) {
        (Format::Assembly, Vendor::Nvidia) => {
            ptx::finish(linked.bytes, settings).context(source)?
        }
        _ => linked.bytes,
    };
    files::write(job.output().context("clang has given its step no -o")?, &bytes)
}

fn is_vendors_math(path: &OsStr) -> bool {
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("ocml.") || name.starts_with("libdevice.")
}

/// The processor, with the settings of an AMD target ID.
fn target(job: &Job) -> anyhow::Result<Target> {
    let mut id =
        job.value("-target-cpu").context("no processor is named, as with -mcpu")?.to_owned();
    for feature in job.values("-target-feature").filter_map(OsStr::to_str) {
        if let Some((sign, name @ ("xnack" | "sramecc"))) = feature.split_at_checked(1) {
            id += &format!(":{name}{sign}");
        }
    }
    Ok(id.parse()?)
}

/// An LLVM that reads this clang's bitcode, and whose IR, if that is the output, clang reads.
fn reader(job: &Job, format: Format, choice: &LlvmArg) -> anyhow::Result<Llvm> {
    if choice.is_given() {
        return Ok(choice.load()?);
    }
    let major = version(job)?;
    let beside =
        || Llvm::open(job.program.ancestors().nth(2)?).ok().filter(|it| it.major() == major);
    if let Some(same) = beside().or_else(|| Llvm::find_version(major).ok()) {
        return Ok(same);
    }
    match Llvm::find() {
        Ok(newer) if newer.major() > major && !matches!(format, Format::Ir | Format::Bitcode) => {
            Ok(newer)
        }
        _ => bail!(
            "this clang is version {major}, and no LLVM {major} library is installed\n  \
             help: install one, such as libllvm{major} of Debian or conda-forge, or name it with --llvm"
        ),
    }
}

/// Its resource folder is named after it, as in `lib/clang/22`.
fn version(job: &Job) -> anyhow::Result<u32> {
    let major = |text: &str| text.trim().split('.').next()?.parse().ok();
    if let Some(major) = job.value("-resource-dir").and_then(|it| major(it.rsplit('/').next()?)) {
        return Ok(major);
    }
    let answer = process::output(Command::new(&job.program).arg("-dumpversion"))?;
    major(&String::from_utf8_lossy(&answer.stdout)).context("cannot tell clang's version")
}

/// Has clang read our copy of each header that holds math of the vendor's own.
fn redirect_headers(job: &mut Job, settings: Settings) -> anyhow::Result<()> {
    let flags = [
        "-I",
        "-isystem",
        "-idirafter",
        "-cxx-isystem",
        "-internal-isystem",
        "-internal-externc-isystem",
    ];
    let joined =
        job.arguments.iter().filter_map(|it| it.to_str()?.strip_prefix("-I")).map(OsStr::new);
    let folders = flags.iter().flat_map(|flag| job.values(flag)).chain(joined);
    let candidates = folders.flat_map(|folder| HEADERS.map(|name| Path::new(folder).join(name)));
    let mut headers: Vec<PathBuf> = candidates.filter(|path| path.is_file()).collect();
    headers.sort();
    headers.dedup();
    for header in headers {
        let (original, mut edits) = (files::read(&header)?, Edits::default());
        vendor_headers::find(&original, 0..original.len(), settings, &mut edits);
        // A line of its own, which the line marker takes back.
        let Some(edited) = edits.apply(&original, 0, "\n#line 1\n") else { continue };
        let mut pair = OsString::from(header);
        pair.extend([OsStr::new(";"), cache::file("header", "edited.h", &edited)?.as_os_str()]);
        job.arguments.splice(1..1, ["-remap-file".into(), pair]);
    }
    Ok(())
}

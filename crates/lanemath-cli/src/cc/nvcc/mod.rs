//! nvcc. It runs as it is, but finds us where it looks for `cicc`, and hands its host code to gcc
//! with us as the wrapper.

mod cicc;
mod folding;
mod inline_assembly;
mod library;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

pub use self::cicc::compile as compile_device_code;
use super::line::Driver;
use super::{Line, Settings, gcc, process, step};

/// What `nvcc --dryrun` says that it would do.
struct Plan {
    /// What its `nvcc.profile` sets.
    variables: Vec<(String, String)>,
    commands: Vec<Vec<String>>,
}

pub fn run(line: &Line, settings: Settings) -> anyhow::Result<()> {
    let dry_run = process::output(line.command().arg("--dryrun"))?;
    let plan = Plan::read(&String::from_utf8_lossy(&dry_run.stderr));
    let is_query = line.is_given("--dryrun") || line.is_given("-dryrun");
    if !dry_run.status.success() {
        let lines = dry_run.stderr.split_inclusive(|&byte| byte == b'\n');
        for message in lines.filter(|line| !line.starts_with(b"#$ ")) {
            io::stderr().write_all(message)?;
        }
        return Err(process::Failed::with(dry_run.status).into());
    }
    if plan.commands.is_empty() || is_query {
        return process::become_(&mut line.command());
    }
    plan.refuse_what_bypasses_us()?;

    let mut nvcc = line.command();
    // The profile would put the real `cicc` back, so its settings come from the environment.
    let libdevice =
        plan.variable("NVVMIR_LIBRARY_DIR").context("nvcc has found no nvcc.profile")?;
    nvcc.envs(plan.variables.iter().cloned());
    nvcc.args(["--dont-use-profile", "--libdevice-directory", libdevice]);
    let path = plan.variable("PATH").map(OsString::from).or_else(|| env::var_os("PATH"));
    let steps = step::offer(&mut nvcc, &path.unwrap_or_default(), settings)?;
    nvcc.env("CICC_PATH", steps).env(cicc::REAL, plan.cicc().unwrap_or_default());
    nvcc.args(["-Xcicc", cicc::PASSWORD]);
    nvcc.env(gcc::UNDER_NVCC, "").arg(format!("-Xcompiler=-wrapper,{}", step::GCC_WRAPPER));
    gcc::refuse_pipe(line)?;

    if line.has(|flag| matches!(flag, "--verbose" | "-v")) {
        // CMake finds the toolkit from these lines.
        for (name, value) in &plan.variables {
            writeln!(io::stderr(), "#$ {name}={value}")?;
        }
    }
    process::become_(&mut nvcc)
}

impl Plan {
    fn read(text: &str) -> Self {
        let mut plan = Self { variables: Vec::new(), commands: Vec::new() };
        for line in text.lines().filter_map(|line| line.strip_prefix("#$ ")) {
            let is_name = |name: &str| name.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_');
            match line.split_once('=').filter(|(name, _)| is_name(name)) {
                Some((name, value)) => plan.variables.push((name.into(), value.into())),
                None => plan.commands.extend(shlex::split(line).filter(|words| !words.is_empty())),
            }
        }
        plan
    }

    fn variable(&self, name: &str) -> Option<&str> {
        self.variables.iter().rfind(|(key, _)| key == name).map(|(_, value)| &**value)
    }

    /// Older versions have no `CICC_PATH`.
    fn cicc(&self) -> Option<PathBuf> {
        let folders = [self.variable("CICC_PATH"), self.variable("PATH")];
        let folders = folders.into_iter().flatten().flat_map(env::split_paths);
        folders.map(|folder| folder.join(step::CICC)).find(|path| path.is_file())
    }

    fn refuse_what_bypasses_us(&self) -> anyhow::Result<()> {
        let has = |flag| self.commands.iter().flatten().any(|word| word == flag);
        let runs =
            |program| self.commands.iter().any(|words| Path::new(&words[0]).ends_with(program));
        if has("-olto") || has("-lto") || has("-dlto") {
            bail!(
                "with -dlto, device code is finished by nvlink, where lanemath cannot check it\n  \
                 help: compile without -dlto, and for sm_NN in place of lto_NN"
            );
        }
        ensure!(
            !has("--emit-optix-ir"),
            "OptiX IR gets its math from the driver\n  help: use --ptx"
        );
        ensure!(!runs("tileiras"), "tile code gets its math from NVIDIA's tile compiler");
        ensure!(
            !runs(step::CICC) || self.cicc().is_some(),
            "nvcc's program `cicc` is not installed"
        );

        let host = self.commands.iter().find(|words| words.iter().any(|word| word == "-x"));
        if let Some(host) = host.map(|words| Path::new(&words[0])) {
            ensure!(
                Driver::of(host)? == Some(Driver::Gcc),
                "nvcc's host compiler is {}, and lanemath supports only gcc there\n  \
                 help: pass -ccbin g++",
                host.display()
            );
        }
        Ok(())
    }
}

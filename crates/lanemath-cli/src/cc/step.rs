//! Being started by a driver in place of one of its steps.
//!
//! The driver finds a link to this program under another name, and passes on the environment.

use std::ffi::{OsStr, OsString};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use anyhow::Context;
use lanemath_link::Tier;

use super::process::Job;
use super::{Settings, cache, gcc, nvcc};

/// nvcc's compiler of device code.
pub const CICC: &str = "cicc";
/// What gcc's `-wrapper` names. Its arguments are the whole step.
pub const GCC_WRAPPER: &str = "lanemath-gcc-step";

const MATH_ONLY: &str = "LANEMATH_STEP_MATH_ONLY";
const TIER: &str = "LANEMATH_STEP_TIER";

/// Lets `driver` find our steps at the head of its `PATH`, and returns their folder.
pub fn offer(driver: &mut Command, path: &OsStr, settings: Settings) -> anyhow::Result<PathBuf> {
    let us = env::current_exe().context("cannot find the lanemath command itself")?;
    let folder = cache::folder("steps", &[us.as_os_str().as_encoded_bytes()], |folder| {
        Ok([CICC, GCC_WRAPPER].iter().try_for_each(|name| symlink(&us, folder.join(name)))?)
    })?;
    let path = env::join_paths(iter::once(folder.clone()).chain(env::split_paths(path)))
        .context("the cache's path has a colon; set LANEMATH_CACHE to another folder")?;
    driver.env("PATH", path).env(MATH_ONLY, settings.math_only.to_string());
    driver.env(TIER, settings.tier.name());
    Ok(folder)
}

/// Runs the step, if this process is one.
pub fn run(arguments: &[OsString]) -> Option<anyhow::Result<()>> {
    let (math_only, tier) = (env::var(MATH_ONLY).ok()?, env::var(TIER).ok()?);
    let tier = *Tier::ALL.iter().find(|it| it.name() == tier)?;
    let settings = Settings { math_only: math_only.parse().ok()?, tier };
    let job = |skipped| Job::new(arguments.iter().skip(skipped).cloned());
    match Path::new(arguments.first()?).file_name()?.to_str()? {
        CICC => Some(nvcc::compile_device_code(job(0)?, settings)),
        GCC_WRAPPER => Some(gcc::run_step(job(1)?, settings)),
        _ => None,
    }
}

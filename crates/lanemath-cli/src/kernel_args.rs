//! The arguments that commands which read IR have in common.

use std::io;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lanemath_link::{Error, Format, Llvm, Options, Output, Source, Target, Tier};

use crate::{files, status};

#[derive(clap::Args)]
pub struct LlvmArg {
    /// The LLVM to use: a major version, or the path of a libLLVM [default: the Rust toolchain's]
    #[arg(long, value_name = "N|PATH")]
    llvm: Option<PathBuf>,
}

impl LlvmArg {
    pub fn is_given(&self) -> bool {
        self.llvm.is_some()
    }

    pub fn load(&self) -> Result<Llvm, Error> {
        let Some(choice) = &self.llvm else { return Llvm::find() };
        match choice.to_str().and_then(|text| text.parse().ok()) {
            Some(major) => Llvm::find_version(major),
            None => Llvm::open(choice),
        }
    }
}

#[derive(clap::Args)]
pub struct TargetArg {
    /// The processor, such as sm_90, gfx942, x86-64-v3 or aarch64 [default: the one that the module names]
    #[arg(long, value_name = "PROCESSOR")]
    pub target: Option<Target>,
}

#[derive(clap::Args)]
pub struct TierArg {
    /// What the functions promise
    #[arg(long, default_value = "portable", ignore_case = true)]
    tier: TierName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum TierName {
    /// The stated bounds, and the same bits on every target
    Portable,
    /// Correctly rounded where there is a cr_ form, and so the same bits in every release
    Correct,
    /// f32 on the GPU's approximate instructions, within OpenCL's bounds
    Fast,
}

impl TierArg {
    pub fn get(&self) -> Tier {
        match self.tier {
            TierName::Portable => Tier::Portable,
            TierName::Correct => Tier::Correct,
            TierName::Fast => Tier::Fast,
        }
    }
}

#[derive(clap::Args)]
pub struct LinkArgs {
    #[command(flatten)]
    target: TargetArg,
    /// Make the kernel's own arithmetic reproducible too: no fast-math, contraction, flushing or
    /// approximations
    #[arg(long)]
    strict: bool,
    /// A module that defines other calls of the kernel; may be repeated
    #[arg(long, value_name = "MODULE")]
    pub library: Vec<PathBuf>,
}

impl LinkArgs {
    pub fn options_in(&self, tier: &TierArg) -> anyhow::Result<Options> {
        if self.strict && tier.get() == Tier::Fast {
            return Err(status::usage(Error::StrictFastTier));
        }
        let mut options = self.options()?;
        options.tier = tier.get();
        Ok(options)
    }

    pub fn options(&self) -> Result<Options, Error> {
        let mut options = Options::default();
        options.target = self.target.target.clone();
        options.strict = self.strict;
        options.libraries = self.library.iter().map(|path| read(path)).collect::<Result<_, _>>()?;
        Ok(options)
    }
}

#[derive(clap::Args)]
pub struct OutputArgs {
    /// The file to write, whose ending picks the form, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The form, whatever the ending [default for -: ll]
    #[arg(long, value_name = "ENDING", value_parser = format_parser())]
    format: Option<Format>,
}

impl OutputArgs {
    /// The form asked for, which must be one of `allowed`.
    pub fn format(&self, allowed: &[Format]) -> anyhow::Result<Format> {
        let for_stream = files::is_standard_stream(&self.output).then_some(Format::Ir);
        let format = self.format.or(Format::of_path(&self.output)).or(for_stream);
        format.filter(|format| allowed.contains(format)).ok_or_else(|| {
            let endings: Vec<String> = allowed.iter().map(Format::to_string).collect();
            status::usage(format!(
                "cannot write {}: its ending, or --format, must be one of {}",
                self.output.display(),
                endings.join(" ")
            ))
        })
    }

    /// Refuses to write over any of `inputs`.
    pub fn spare<'p>(&self, inputs: impl IntoIterator<Item = &'p PathBuf>) -> anyhow::Result<()> {
        if inputs.into_iter().any(|input| files::is_same(input, &self.output)) {
            let output = self.output.display();
            return Err(status::usage(format!(
                "{output} is an input, and would be lost; name another output"
            )));
        }
        Ok(())
    }

    /// Prints the warnings about `kernel`, and writes the file.
    pub fn deliver(&self, kernel: &Source, output: &Output) -> anyhow::Result<()> {
        for warning in &output.warnings {
            status::tell("warning", format_args!("{}: {warning}", kernel.name()));
        }
        files::write(&self.output, &output.bytes)
    }
}

/// Reads a module from a file, or from standard input for `-`.
pub fn read(path: &Path) -> Result<Source, Error> {
    if files::is_standard_stream(path) {
        Source::read("standard input", io::stdin().lock())
    } else {
        Source::open(path)
    }
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.extension()))
        .try_map(|ending| Format::of_path(format!("out.{ending}")).ok_or("no such form"))
}

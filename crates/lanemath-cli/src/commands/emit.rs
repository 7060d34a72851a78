//! `lanemath emit`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use lanemath_emit::abi::{self, Definition};
use lanemath_emit::platform::{OLDEST_LLVM, USUAL_LLVM};
use lanemath_emit::{Arch, Options, Tier, c, llvm};
use lanemath_link::{Llvm, Source, Target};

use crate::kernel_args::{LlvmArg, TierArg};
use crate::status::usage;
use crate::{files, function_name, left_portable};

/// Write the library as LLVM IR, or as a header for C, CUDA, HIP and OpenCL C
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lanemath emit --abi libdevice -o libdevice.10.bc
  lanemath emit --abi ocml --for-llvm 19 --only exp,log.f64 -o ocml.ll
  lanemath emit -o lanemath_inline.h")]
pub struct Args {
    /// Whose names and signatures the functions get
    #[arg(long, default_value = "lanemath", ignore_case = true)]
    abi: Abi,
    /// A processor such as sm_90 or gfx942, or nvptx, amdgcn or host [default: amdgcn for ocml, nvptx
    /// for libdevice, otherwise host]
    #[arg(long, value_parser = Place::parse)]
    target: Option<Place>,
    /// The major version of the LLVM that will read the IR; libNVVM's is 7 [default: 22 for text]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(7..100))]
    for_llvm: Option<u32>,
    /// Only these functions or symbols, such as exp, exp.f32 or __nv_expf
    #[arg(long, value_name = "F,…", value_delimiter = ',')]
    only: Vec<String>,
    /// The file to write, whose ending picks the form, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The form, whatever the ending [default for -: ll]
    #[arg(long, value_name = "ENDING")]
    format: Option<Form>,
    #[command(flatten)]
    tier: TierArg,
    #[command(flatten)]
    llvm: LlvmArg,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Abi {
    /// lanemath_exp_f32
    Lanemath,
    /// ROCm's __ocml_exp_f32
    Ocml,
    /// CUDA's __nv_expf
    Libdevice,
    /// OpenCL C's built-ins, mangled
    Opencl,
    /// __spirv_ocl_exp and __spirv_IsInf, mangled
    Spirv,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    Ll,
    Bc,
    H,
}

/// Where the code will run.
#[derive(Clone)]
struct Place {
    arch: Arch,
    processor: Option<String>,
}

impl Place {
    fn parse(text: &str) -> Result<Self, String> {
        let (arch, processor) = match text {
            "host" => (Arch::Host, None),
            "nvptx" | "nvptx64" => (Arch::Nvptx, None),
            "amdgcn" => (Arch::Amdgcn, None),
            _ => {
                let target = text.parse::<Target>().map_err(|error| error.to_string())?;
                (target.arch(), Some(target.processor().into()))
            }
        };
        Ok(Self { arch, processor })
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let bytes = match args.form()? {
        Form::H => args.header()?.into(),
        Form::Ll => args.text(&args.definitions()?, args.for_llvm.unwrap_or(USUAL_LLVM)).into(),
        Form::Bc => {
            let definitions = args.definitions()?;
            let llvm = args.bitcode_writer()?;
            assemble(llvm, args.text(&definitions, llvm.major()))?
        }
    };
    files::write(&args.output, &bytes)
}

pub fn assemble(llvm: Llvm, text: String) -> anyhow::Result<Vec<u8>> {
    Ok(llvm.assemble(&Source::new("lanemath", text)?)?)
}

impl Args {
    fn form(&self) -> anyhow::Result<Form> {
        let ending =
            self.output.extension().and_then(|ending| Form::from_str(ending.to_str()?, true).ok());
        let for_stream = files::is_standard_stream(&self.output).then_some(Form::Ll);
        let form = self.format.or(ending).or(for_stream).ok_or_else(|| {
            let output = self.output.display();
            usage(format!(
                "cannot write {output}: its ending, or --format, must be one of .ll .bc .h"
            ))
        })?;
        if self.llvm.is_given() && form != Form::Bc {
            return Err(usage(
                "--llvm chooses what writes bitcode; for the reader of text use --for-llvm",
            ));
        }
        if self.tier.get() == Tier::Fast && (form == Form::H || self.arch().vendor().is_none()) {
            return Err(usage(
                "--tier fast is for a GPU's IR: write .ll or .bc, with a --target such as sm_90",
            ));
        }
        Ok(form)
    }

    /// The names after `--only`, without the spaces and empty items that a typed list may have.
    fn chosen(&self) -> anyhow::Result<Vec<String>> {
        let names = self.only.iter().map(|name| name.trim().to_owned());
        let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
        if names.is_empty() && !self.only.is_empty() {
            return Err(usage("--only names no function"));
        }
        Ok(names)
    }

    fn header(&self) -> anyhow::Result<String> {
        if self.abi != Abi::Lanemath {
            return Err(usage(
                "a header has only lanemath's own names; leave out --abi, or write .ll or .bc",
            ));
        }
        let by_symbol =
            |name: String| lanemath::catalog::find_symbol(&name).map_or(name, ToString::to_string);
        let names: Vec<_> = self.chosen()?.into_iter().map(by_symbol).collect();
        let functions = function_name::select_all(&names)?;
        left_portable::warn_among(&functions, self.tier.get());
        Ok(c::header_in(self.tier.get(), &functions))
    }

    fn arch(&self) -> Arch {
        match (&self.target, self.abi) {
            (Some(place), _) => place.arch,
            (None, Abi::Ocml) => Arch::Amdgcn,
            (None, Abi::Libdevice) => Arch::Nvptx,
            (None, _) => Arch::Host,
        }
    }

    fn definitions(&self) -> anyhow::Result<Vec<Definition>> {
        let abi = match self.abi {
            Abi::Lanemath => abi::Abi::Lanemath,
            Abi::Ocml => abi::Abi::Ocml,
            Abi::Libdevice => abi::Abi::Libdevice,
            Abi::Opencl => abi::Abi::OpenCl,
            Abi::Spirv => abi::Abi::Spirv,
        };
        let mut definitions = abi.definitions(self.arch());
        let names = self.chosen()?;
        let is_called = |definition: &Definition, name: &str| {
            definition.answers_to(name) || definition.answers_to(&name.to_lowercase())
        };
        if let Some(name) =
            names.iter().find(|name| !definitions.iter().any(|it| is_called(it, name)))
        {
            let reason = function_name::select(name).err();
            return Err(usage(reason.unwrap_or_else(|| format!("this ABI has no `{name}`"))));
        }
        definitions.retain(|it| names.is_empty() || names.iter().any(|name| is_called(it, name)));
        Ok(definitions)
    }

    fn text(&self, definitions: &[Definition], llvm_major: u32) -> String {
        let mut options = Options::new(self.arch(), llvm_major);
        options.processor = self.target.as_ref().and_then(|place| place.processor.clone());
        options.tier = self.tier.get();
        left_portable::warn(None, llvm::left_portable(definitions, &options));
        llvm::library(definitions, &options)
    }

    /// An LLVM whose bitcode the one named by `--for-llvm` reads.
    fn bitcode_writer(&self) -> anyhow::Result<Llvm> {
        let llvm = self.llvm.load()?;
        let Some(reader) = self.for_llvm.filter(|&reader| reader < llvm.major()) else {
            return Ok(llvm);
        };
        let problem = format!("LLVM {reader} cannot read the bitcode of LLVM {}", llvm.major());
        let text = "write text (.ll), and assemble it with that version's llvm-as";
        ensure!(reader >= OLDEST_LLVM, "{problem}, and none that old can be loaded; {text}");
        let older = (OLDEST_LLVM..=reader).rev().filter(|_| !self.llvm.is_given());
        older
            .into_iter()
            .find_map(|major| Llvm::find_version(major).ok())
            .with_context(|| format!("{problem}; name an old enough one with --llvm, or {text}"))
    }
}

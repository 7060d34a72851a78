//! `lanemath sdk`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use lanemath_emit::abi::Abi;
use lanemath_emit::platform::LIBNVVM;
use lanemath_emit::{Arch, Options, bitcode, c, llvm};
use lanemath_link::{Llvm, Target, Vendor};

use super::emit::assemble;
use crate::kernel_args::{LlvmArg, TierArg};
use crate::{files, left_portable};

/// Write a folder that stands in for the math libraries of ROCm and CUDA
///
/// Only the math is replaced. Without --rocm, a kernel that calls ROCm's other libraries fails to link.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lanemath sdk sdk
  clang -x hip --rocm-device-lib-path=sdk/rocm/amdgcn/bitcode -Isdk/include …
  clang -x cuda --cuda-path=sdk/cuda …")]
pub struct Args {
    /// The folder to write
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// A ROCm installation or its bitcode folder, from which to copy ockl.bc and the rest
    #[arg(long, value_name = "DIR")]
    rocm: Option<PathBuf>,
    #[command(flatten)]
    tier: TierArg,
    #[command(flatten)]
    llvm: LlvmArg,
}

/// What to write, by its path within the folder.
type Files = BTreeMap<PathBuf, Vec<u8>>;

const BITCODE: &str = "rocm/amdgcn/bitcode";
const HIP_ROUNDING: &str = include_str!("../../include/lanemath_hip_rounding.h");
const HIP_MATH: &str = include_str!("../../include/__clang_hip_math.h");
/// Marks a folder as one that this command wrote, and may write again.
const NOTE: &str = "lanemath-sdk.txt";
/// The files that the last run wrote, one a line. Any other is the user's.
const LIST: &str = "lanemath-sdk.files";

/// The libraries that clang looks for even when nothing uses them.
const SWITCHES: [&str; 5] =
    ["correctly_rounded_sqrt", "daz_opt", "finite_only", "unsafe_math", "wavefrontsize64"];
const CODE_OBJECT_VERSIONS: [u32; 3] = [400, 500, 600];

pub fn run(args: Args) -> anyhow::Result<()> {
    let (llvm, tier) = (args.llvm.load()?, args.tier.get());
    let library = |abi: Abi, arch, major| {
        let mut options = Options::new(arch, major);
        options.tier = tier;
        llvm::library(&abi.definitions(arch), &options)
    };
    let bitcode = |abi, arch| assemble(llvm, library(abi, arch, llvm.major()));
    refuse_foreign(&args.folder)?;

    let mut files = match &args.rocm {
        Some(rocm) => copies(rocm, &args.folder)?,
        None => placeholders(llvm, bitcode(Abi::OpenCl, Arch::Amdgcn)?)?,
    };
    let note = note(llvm, tier.name(), args.rocm.is_some());
    let libdevice = bitcode::libdevice(&Abi::Libdevice.definitions(Arch::Nvptx), None, tier);
    let functions = lanemath::catalog::functions();
    left_portable::warn_among(functions, tier);
    files.extend([
        (Path::new(BITCODE).join("ocml.bc"), bitcode(Abi::Ocml, Arch::Amdgcn)?),
        ("cuda/nvvm/libdevice/libdevice.10.bc".into(), libdevice),
        (
            "cuda/nvvm/libdevice/libdevice.10.ll".into(),
            library(Abi::Libdevice, Arch::Nvptx, LIBNVVM).into(),
        ),
        ("include/__clang_hip_math.h".into(), HIP_MATH.into()),
        ("include/lanemath_inline.h".into(), c::header_in(tier, functions).into()),
        ("include/lanemath_hip_rounding.h".into(), HIP_ROUNDING.into()),
    ]);

    // clang takes a folder for a CUDA installation only if it has these two.
    let folders = ["cuda/bin", "cuda/include"].map(Path::new);
    create(&args.folder)?;
    files::write(&args.folder.join(NOTE), note.as_bytes())?;
    replace_list(&args.folder, &files)?;
    for folder in files.keys().filter_map(|path| path.parent()).chain(folders) {
        create(&args.folder.join(folder))?;
    }
    for (path, bytes) in &files {
        files::write(&args.folder.join(path), bytes)?;
    }
    Ok(write!(io::stdout(), "{note}")?)
}

/// Removes what an earlier run wrote and this one will not.
fn replace_list(folder: &Path, files: &Files) -> anyhow::Result<()> {
    let earlier = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
    // Only copies of ROCm's files come and go, so the list can name nothing outside their folder.
    let is_stale =
        |path: &&Path| path.parent() == Some(Path::new(BITCODE)) && !files.contains_key(*path);
    for stale in earlier.lines().map(Path::new).filter(is_stale).map(|path| folder.join(path)) {
        if stale.is_file() {
            fs::remove_file(&stale)
                .with_context(|| format!("cannot remove {}", stale.display()))?;
        }
    }
    let list: String = files.keys().map(|path| format!("{}\n", path.display())).collect();
    files::write(&folder.join(LIST), list.as_bytes())
}

fn create(folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

/// `lanemath sdk /opt` must not overwrite a real installation.
fn refuse_foreign(folder: &Path) -> anyhow::Result<()> {
    for vendor in ["rocm", "cuda"].map(|name| folder.join(name)) {
        let Ok(found) = vendor.symlink_metadata() else { continue };
        ensure!(
            folder.join(NOTE).exists() && !found.is_symlink(),
            "{} was not written by `lanemath sdk`, and would be overwritten; choose another folder",
            vendor.display()
        );
    }
    Ok(())
}

/// Empty modules for all that clang looks for, and the built-ins of OpenCL that compute.
fn placeholders(llvm: Llvm, opencl: Vec<u8>) -> anyhow::Result<Files> {
    let empty = assemble(llvm, llvm::library(&[], &Options::new(Arch::Amdgcn, llvm.major())))?;
    let mut names = vec!["ockl".to_owned(), "hip".to_owned()];
    names.extend(
        SWITCHES.iter().flat_map(|name| ["on", "off"].map(|state| format!("oclc_{name}_{state}"))),
    );
    names.extend(CODE_OBJECT_VERSIONS.map(|version| format!("oclc_abi_version_{version}")));
    let amd = Target::all().filter(|target| target.vendor() == Vendor::Amd);
    names.extend(amd.map(|target| target.processor().replace("gfx", "oclc_isa_version_")));

    let modules =
        names.into_iter().map(|name| (name, empty.clone())).chain([("opencl".into(), opencl)]);
    Ok(modules.map(|(name, bytes)| (Path::new(BITCODE).join(name + ".bc"), bytes)).collect())
}

/// The device libraries of the ROCm at `rocm`.
fn copies(rocm: &Path, destination: &Path) -> anyhow::Result<Files> {
    let places = [rocm.join("amdgcn/bitcode"), rocm.into()];
    let source =
        places.iter().find(|place| place.join("ockl.bc").is_file()).with_context(|| {
            format!("neither {} nor {} holds ockl.bc", places[0].display(), places[1].display())
        })?;
    ensure!(
        source.canonicalize().ok() != destination.join(BITCODE).canonicalize().ok(),
        "--rocm names the folder that is to be written; name a ROCm installation"
    );
    let unreadable = |path: &Path| format!("cannot read {}", path.display());
    let mut files = Files::new();
    for entry in fs::read_dir(source).with_context(|| unreadable(source))? {
        let entry = entry.with_context(|| unreadable(source))?;
        if entry.path().extension().is_some_and(|ending| ending == "bc") {
            let bytes = fs::read(entry.path()).with_context(|| unreadable(&entry.path()))?;
            files.insert(Path::new(BITCODE).join(entry.file_name()), bytes);
        }
    }
    Ok(files)
}

fn note(llvm: Llvm, tier: &str, has_rocm: bool) -> String {
    let others = if has_rocm {
        "The other files beside ocml.bc are copies of ROCm's."
    } else {
        "ockl.bc and hip.bc are empty, and opencl.bc only computes: a call to anything else fails to link.\n\
         `lanemath sdk --rocm DIR` takes them from a ROCm installation."
    };
    format!(
        "lanemath {}, in the {tier} tier, as bitcode for LLVM {} and newer.\n\n\
         {BITCODE}/    clang --rocm-device-lib-path\n\
         cuda/                   clang --cuda-path; its libdevice is for any LLVM, and for libNVVM\n\
         include/                one header for C, CUDA, HIP and OpenCL C, and two for HIP: add it with -I\n\n\
         Only the math is replaced.\n{others}\n",
        env!("CARGO_PKG_VERSION"),
        llvm.major()
    )
}

//! Intel's MKL and SVML. Their dispatchers give AMD's processors slower code, so each instruction
//! set's kernel is called by its own name.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lanemath::Isa;
use lanemath::catalog::{Bound, Function, Type};
use libloading::Library;
use libloading::os::unix::{self, RTLD_GLOBAL, RTLD_LAZY};

use super::peers::{Peer, c_name, find, lanes};

/// What the kernels call, without naming it as a dependency.
const SUPPORT: [&str; 4] =
    ["libintlc.so.5", "libmkl_core.so.3", "libmkl_sequential.so.3", "libmkl_intel_lp64.so.3"];

/// The error that Intel states for a form.
#[derive(Clone, Copy)]
pub(super) enum Accuracy {
    CorrectlyRounded,
    OneUlp,
    FourUlp,
}

pub(super) struct Intel {
    svml: Library,
    mkl_avx2: Library,
    mkl_avx512: Library,
    _support: Vec<Library>,
}

impl Intel {
    pub(super) fn from_environment() -> Result<Option<Self>> {
        let folder = std::env::var_os("LANEMATH_INTEL").filter(|folder| !folder.is_empty());
        folder.map(|folder| Self::at(&PathBuf::from(folder))).transpose().context(
            "LANEMATH_INTEL must name the `lib` folder of the wheels `mkl` and `intel-cmplr-lib-rt`, 2026 or later",
        )
    }

    fn at(folder: &Path) -> Result<Self> {
        let load = |name: &str| {
            let path = folder.join(name);
            // SAFETY: these math libraries' initialisers only detect the processor.
            let library = unsafe { unix::Library::open(Some(&path), RTLD_LAZY | RTLD_GLOBAL) };
            library.map(Library::from).with_context(|| format!("cannot load {}", path.display()))
        };
        let support = SUPPORT.into_iter().map(load).collect::<Result<_>>()?;
        Ok(Self {
            svml: load("libsvml.so")?,
            mkl_avx2: load("libmkl_vml_avx2.so.3")?,
            mkl_avx512: load("libmkl_vml_avx512.so.3")?,
            _support: support,
        })
    }

    pub(super) fn svml(
        &self,
        function: &Function,
        isa: Isa,
        accuracy: Accuracy,
    ) -> Option<Peer<'_>> {
        let level = match accuracy {
            _ if function.bound == Bound::Exact => "",
            Accuracy::CorrectlyRounded => "_cr",
            Accuracy::OneUlp => "_ha",
            Accuracy::FourUlp => "",
        };
        let name = c_name(function).replace("rsqrt", "invsqrt");
        let name = format!("__svml_{name}{}{level}_{}", lanes(function, isa)?, processor(isa)?);
        find(&self.svml, name, function, isa)
    }

    pub(super) fn mkl(
        &self,
        function: &Function,
        isa: Isa,
        accuracy: Accuracy,
    ) -> Option<Peer<'_>> {
        let level = match accuracy {
            Accuracy::CorrectlyRounded => return None,
            Accuracy::OneUlp => "HA",
            Accuracy::FourUlp => "LA",
        };
        let name = match function.plain_name() {
            "log" => "Ln".into(),
            "rsqrt" => "InvSqrt".into(),
            name => name[..1].to_uppercase() + &name[1..],
        };
        let letter = if function.ty == Type::F32 { 's' } else { 'd' };
        let code = processor(isa)?.to_uppercase();
        let library = if isa == Isa::Avx512 { &self.mkl_avx512 } else { &self.mkl_avx2 };
        Peer::of_arrays(
            library,
            format!("mkl_vml_kernel_{letter}{name}_{code}{level}ynn"),
            function,
        )
    }
}

/// Intel's code for an instruction set.
fn processor(isa: Isa) -> Option<&'static str> {
    match isa {
        Isa::Avx2 => Some("l9"),
        Isa::Avx512 => Some("z0"),
        _ => None,
    }
}

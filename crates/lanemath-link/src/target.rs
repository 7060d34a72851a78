//! The processors that we compile for.

use std::fmt;
use std::str::FromStr;

use lanemath_emit::Arch;
use lanemath_emit::platform::{Platform, Support, Vendor, cpus, processors};

use crate::Error;
use crate::finding::nearest;

/// A processor such as `sm_90`, `gfx942` or `x86-64-v3`, or an AMD target ID such as
/// `gfx90a:sramecc+:xnack-`.
///
/// ```
/// # use lanemath_link::{Target, Vendor};
/// let target: Target = "gfx942".parse()?;
/// assert_eq!(target.vendor(), Vendor::Amd);
/// # Ok::<(), lanemath_link::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    id: String,
    arch: Arch,
}

impl Target {
    /// Every GPU that some supported LLVM knows.
    pub fn all() -> impl Iterator<Item = Self> {
        processors().map(|(name, _)| name.parse().expect("a listed name is well formed"))
    }

    /// The processor that a module for `arch` names. Any name of a CPU is taken on trust, since it
    /// comes from a front end, and comes with its features.
    pub(crate) fn named_in_module(name: &str, arch: Arch) -> Option<Self> {
        match arch.vendor() {
            Some(_) => name.parse().ok().filter(|target: &Self| target.arch == arch),
            None => (!name.contains(':')).then(|| Self { id: name.into(), arch }),
        }
    }

    /// Its family.
    pub fn arch(&self) -> Arch {
        self.arch
    }

    /// Who makes this GPU.
    ///
    /// # Panics
    ///
    /// If it is a CPU. [`arch`](Self::arch) tells.
    pub fn vendor(&self) -> Vendor {
        self.arch.vendor().expect("the target is a GPU")
    }

    pub(crate) fn gpu_vendor(&self) -> Result<Vendor, Error> {
        self.arch.vendor().ok_or_else(|| Error::OnlyForGpus { target: self.clone() })
    }

    /// Its name without the settings of a target ID.
    pub fn processor(&self) -> &str {
        self.id.split(':').next().unwrap_or_default()
    }

    /// The settings of a target ID as LLVM features, such as `-xnack`.
    pub(crate) fn settings(&self) -> impl Iterator<Item = String> {
        self.id.split(':').skip(1).map(|setting| {
            let (name, sign) = setting.split_at(setting.len() - 1);
            format!("{sign}{name}")
        })
    }

    /// It, as LLVM `major` compiles for it.
    pub(crate) fn platform(&self, major: u32) -> Platform<'_> {
        Platform { architecture: self.arch, processor: Some(self.processor()), llvm: major }
    }

    /// What to do if LLVM `major` cannot compile for it. LLVM itself would only warn, and go on
    /// to generate code for no processor in particular.
    pub(crate) fn remedy_for_llvm(&self, major: u32) -> Option<String> {
        match self.platform(major).support() {
            Support::Known => None,
            Support::NotYet { first } => Some(format!("choose LLVM {first} or newer with --llvm")),
            Support::Dropped { last, successor } => Some(format!(
                "use --target {successor}, or choose LLVM {last} or older with --llvm"
            )),
            Support::Unknown => Some(hint(self.processor(), Some(self.arch))),
        }
    }
}

fn hint(name: &str, arch: Option<Arch>) -> String {
    let example = arch.map_or("sm_90, gfx942, x86-64-v3 or aarch64", Arch::example);
    match nearest(name, processors().map(|(name, _)| name).chain(cpus())) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("expected a name such as {example}"),
    }
}

/// Whether the loaded LLVM knows the processor is checked when it is used.
impl FromStr for Target {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let unknown = |hint| Error::UnknownTarget { name: id.into(), hint };
        let mut parts = id.split(':');
        let processor = parts.next().unwrap_or_default();
        let arch = Arch::of_processor(processor).ok_or_else(|| unknown(hint(processor, None)))?;
        let is_setting = |part| matches!(part, "xnack+" | "xnack-" | "sramecc+" | "sramecc-");
        if !parts.all(|part| arch == Arch::Amdgcn && is_setting(part)) {
            return Err(unknown("only AMD's have settings, as in gfx90a:sramecc+:xnack-".into()));
        }
        Ok(Self { id: id.into(), arch })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.id)
    }
}

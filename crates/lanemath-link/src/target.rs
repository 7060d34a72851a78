//! The processors that we compile for.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::finding::nearest;

/// The newest LLVM whose processors are all listed here.
const NEWEST_LISTED_LLVM: u32 = 22;

/// NVIDIA's processors, after the first LLVM (from 15 on) and the first PTX version that has them.
const NVIDIA: [(u32, u32, &str); 12] = [
    (15, 60, "sm_70 sm_60 sm_61 sm_62 sm_50 sm_52 sm_53 sm_30 sm_32 sm_35 sm_37"),
    (15, 61, "sm_72"),
    (15, 63, "sm_75"),
    (15, 70, "sm_80"),
    (15, 71, "sm_86"),
    (16, 74, "sm_87"),
    (16, 78, "sm_90 sm_89"),
    (17, 80, "sm_90a"),
    (20, 86, "sm_100 sm_100a sm_101 sm_101a"),
    (20, 87, "sm_120 sm_120a"),
    (21, 88, "sm_100f sm_101f sm_120f sm_103 sm_103a sm_103f sm_121 sm_121a sm_121f"),
    (22, 90, "sm_88 sm_110 sm_110a sm_110f"),
];

/// AMD's processors, after the first LLVM (from 15 on) that has them.
const AMD: [(u32, &str); 10] = [
    (17, "gfx942 gfx941 gfx1150 gfx1151"),
    (15, "gfx90a gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90c gfx940"),
    (15, "gfx1100 gfx1101 gfx1102 gfx1103"),
    (15, "gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036"),
    (15, "gfx1010 gfx1011 gfx1012 gfx1013 gfx801 gfx802 gfx803 gfx805 gfx810"),
    (18, "gfx1200 gfx1201"),
    (19, "gfx1152 gfx9-generic gfx10-1-generic gfx10-3-generic gfx11-generic gfx12-generic"),
    (20, "gfx950 gfx1153 gfx9-4-generic"),
    (21, "gfx1250"),
    (22, "gfx1251"),
];

/// A GPU maker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Vendor {
    /// NVIDIA, whose code is PTX.
    Nvidia,
    /// AMD.
    Amd,
}

/// A processor such as `sm_90` or `gfx942`, or an AMD target ID such as `gfx90a:sramecc+:xnack-`.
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
}

impl Target {
    /// Every processor that some supported LLVM knows.
    pub fn all() -> impl Iterator<Item = Self> {
        processors().map(|(name, _)| Self { id: name.into() })
    }

    /// Who makes it.
    pub fn vendor(&self) -> Vendor {
        if self.id.starts_with("sm_") { Vendor::Nvidia } else { Vendor::Amd }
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

    /// What to do if LLVM `major` cannot compile for it. LLVM itself would only warn, and go on
    /// to generate code for no processor in particular.
    pub(crate) fn remedy_for_llvm(&self, major: u32) -> Option<String> {
        match first_llvm(self.processor()) {
            Some(first) if major < first => {
                Some(format!("choose LLVM {first} or newer with --llvm"))
            }
            Some(_) if major > 20 && matches!(self.processor(), "gfx940" | "gfx941") => {
                Some("use --target gfx942, or choose LLVM 20 or older with --llvm".into())
            }
            None if major <= NEWEST_LISTED_LLVM => {
                Some(hint(self.processor(), self.vendor().into()))
            }
            _ => None,
        }
    }

    /// The PTX version that introduced an NVIDIA processor, as 78 for 7.8, where we know it.
    pub(crate) fn first_ptx(&self) -> Option<u32> {
        let knows = |names: &str| names.split(' ').any(|name| name == self.processor());
        NVIDIA.iter().find(|(_, _, names)| knows(names)).map(|&(_, ptx, _)| ptx)
    }

    /// Whether it is an AMD processor that can run waves of 32 lanes.
    pub(crate) fn has_wave32(&self) -> bool {
        self.id.starts_with("gfx1")
    }

    /// Whether it is an AMD processor on which the IEEE mode cannot be turned off.
    pub(crate) fn is_always_ieee(&self) -> bool {
        self.has_wave32() && !self.id.starts_with("gfx10") && !self.id.starts_with("gfx11")
    }
}

/// Every listed processor, with the first LLVM that knows it.
pub(crate) fn processors() -> impl Iterator<Item = (&'static str, u32)> {
    let nvidia = NVIDIA.iter().map(|&(llvm, _, names)| (llvm, names));
    nvidia.chain(AMD).flat_map(|(llvm, names)| names.split(' ').map(move |name| (name, llvm)))
}

fn first_llvm(processor: &str) -> Option<u32> {
    processors().find(|&(name, _)| name == processor).map(|(_, llvm)| llvm)
}

fn hint(name: &str, vendor: Option<Vendor>) -> String {
    let example = vendor.map_or("sm_90 or gfx942", Vendor::example);
    match nearest(name, processors().map(|(name, _)| name)) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("expected a name such as {example}"),
    }
}

impl Vendor {
    pub(crate) fn example(self) -> &'static str {
        match self {
            Self::Nvidia => "sm_90",
            Self::Amd => "gfx942",
        }
    }

    pub(crate) fn stack_address_space(self) -> u32 {
        match self {
            Self::Nvidia => 0,
            Self::Amd => 5,
        }
    }

    pub(crate) fn usual_triple(self) -> &'static str {
        match self {
            Self::Nvidia => "nvptx64-nvidia-cuda",
            Self::Amd => "amdgcn-amd-amdhsa",
        }
    }

    pub(crate) fn of_triple(triple: &str) -> Option<Self> {
        match triple.split('-').next()? {
            "nvptx64" => Some(Self::Nvidia),
            "amdgcn" => Some(Self::Amd),
            _ => None,
        }
    }
}

/// Accepts any name of the right form, since a newer LLVM may know more processors than we do.
/// Whether the loaded one knows it is checked when it is used.
impl FromStr for Target {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let unknown = |hint| Error::UnknownTarget { name: id.into(), hint };
        let mut parts = id.split(':');
        let processor = parts.next().unwrap_or_default();
        let model = processor.strip_prefix("sm_").or(processor.strip_prefix("gfx"));
        let well_formed = model.is_some_and(|model| {
            model.starts_with(|c: char| c.is_ascii_digit())
                && model.bytes().all(|c| matches!(c, b'0'..=b'9' | b'a'..=b'z' | b'-'))
        });
        if !well_formed {
            return Err(unknown(hint(processor, None)));
        }
        let is_setting = |part| matches!(part, "xnack+" | "xnack-" | "sramecc+" | "sramecc-");
        if !parts.all(|part| processor.starts_with("gfx") && is_setting(part)) {
            return Err(unknown("only AMD's have settings, as in gfx90a:sramecc+:xnack-".into()));
        }
        Ok(Self { id: id.into() })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.id)
    }
}

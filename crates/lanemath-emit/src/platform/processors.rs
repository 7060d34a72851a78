//! The processors, and the versions of LLVM and PTX that know them.

use super::{Arch, NEWEST_LLVM, Platform};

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
const AMD: [(u32, &str); 11] = [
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
    (23, "gfx1154 gfx1170 gfx1171 gfx1172 gfx1310 gfx11-7-generic gfx12-5-generic gfx13-generic"),
];

/// The CPUs that can be asked for by name, all of which every LLVM knows. A module may name any other.
const CPUS: [(Arch, &[&str]); 2] = [
    (
        Arch::X86_64,
        &[
            "x86-64",
            "x86-64-v2",
            "x86-64-v3",
            "x86-64-v4",
            "haswell",
            "skylake",
            "skylake-avx512",
            "icelake-server",
            "sapphirerapids",
            "znver1",
            "znver2",
            "znver3",
        ],
    ),
    (Arch::Aarch64, &["aarch64", "neoverse-n1", "neoverse-n2", "neoverse-v1", "apple-m1"]),
];

/// Processors that LLVM has dropped, the last version that has them, and what replaces them.
const DROPPED: [(&str, u32, &str); 2] = [("gfx940", 20, "gfx942"), ("gfx941", 20, "gfx942")];

/// Whether an LLVM can compile for a processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Support {
    /// It can, or it is newer than our lists.
    Known,
    /// Only from the version `first` on.
    NotYet { first: u32 },
    /// Only up to the version `last`.
    Dropped { last: u32, successor: &'static str },
    /// No version up to this one has such a processor.
    Unknown,
}

/// Every listed GPU, with the first LLVM that knows it.
pub fn processors() -> impl Iterator<Item = (&'static str, u32)> {
    let nvidia = NVIDIA.iter().map(|&(llvm, _, names)| (llvm, names));
    nvidia.chain(AMD).flat_map(|(llvm, names)| names.split(' ').map(move |name| (name, llvm)))
}

/// Every CPU that can be asked for by name.
pub fn cpus() -> impl Iterator<Item = &'static str> {
    CPUS.into_iter().flat_map(|(_, names)| names).copied()
}

#[doc(hidden)]
impl Arch {
    /// The family of a processor. A GPU's name need only have the right form, since a newer LLVM
    /// may know more of them than we do.
    pub fn of_processor(name: &str) -> Option<Self> {
        let is_model = |model: &str| {
            model.starts_with(|c: char| c.is_ascii_digit())
                && model.bytes().all(|c| matches!(c, b'0'..=b'9' | b'a'..=b'z' | b'-'))
        };
        let gpus = [("sm_", Self::Nvptx), ("gfx", Self::Amdgcn)];
        let gpu =
            gpus.into_iter().find(|(prefix, _)| name.strip_prefix(prefix).is_some_and(is_model));
        let cpu = CPUS.into_iter().find(|(_, names)| names.contains(&name));
        gpu.map(|(_, arch)| arch).or(cpu.map(|(arch, _)| arch))
    }
}

impl Platform<'_> {
    /// Whether the LLVM knows the processor.
    pub fn support(self) -> Support {
        let is_it = |name| self.processor == Some(name);
        let listed = processors().find(|&(name, _)| is_it(name));
        match (listed, DROPPED.into_iter().find(|&(name, ..)| is_it(name))) {
            (Some((_, first)), _) if self.llvm < first => Support::NotYet { first },
            (_, Some((_, last, successor))) if self.llvm > last => {
                Support::Dropped { last, successor }
            }
            (None, _) if self.llvm <= NEWEST_LLVM && self.vendor().is_some() => Support::Unknown,
            _ => Support::Known,
        }
    }

    /// LLVM's name for the processor.
    pub fn llvm_processor(&self) -> &str {
        self.processor.filter(|&name| name != "aarch64").unwrap_or("generic")
    }

    /// The 90 of `sm_90a`.
    pub(super) fn compute_capability(self) -> Option<u32> {
        self.processor?.strip_prefix("sm_")?.trim_end_matches(['a', 'f']).parse().ok()
    }

    /// The (9, 4) of `gfx942` and of `gfx9-4-generic`.
    pub(super) fn amd_version(self) -> Option<(u32, u32)> {
        let model = self.processor?.strip_prefix("gfx")?;
        let (major, minor) = match model.strip_suffix("-generic") {
            Some(family) => family.split_once('-').unwrap_or((family, "0")),
            // The last two digits are the minor version and the stepping.
            None => {
                let (major, rest) = model.split_at_checked(model.len().checked_sub(2)?)?;
                (major, rest.get(..1)?)
            }
        };
        Some((major.parse().ok()?, u32::from_str_radix(minor, 16).ok()?))
    }

    /// The PTX version that introduced the processor, as 78 for 7.8, where we know it.
    pub fn first_ptx(self) -> Option<u32> {
        let knows = |names: &str| names.split(' ').any(|name| Some(name) == self.processor);
        NVIDIA.iter().find(|(_, _, names)| knows(names)).map(|&(_, ptx, _)| ptx)
    }

    /// The newest PTX version that this LLVM can write.
    pub fn newest_ptx(self) -> u32 {
        match self.llvm {
            ..=15 => 75,
            16 => 78,
            17 => 81,
            18 => 83,
            19 => 85,
            20 => 87,
            21 => 88,
            22 => 90,
            23 => 93,
            _ => u32::MAX,
        }
    }
}

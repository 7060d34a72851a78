//! The families of processors.

use super::Vendor;

/// A family of processors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Arch {
    /// NVIDIA's GPUs.
    Nvptx,
    /// AMD's GPUs.
    Amdgcn,
    /// Intel's and AMD's 64-bit CPUs.
    X86_64,
    /// Arm's 64-bit CPUs.
    Aarch64,
    /// The processor that this program runs on.
    Host,
}

impl From<Vendor> for Arch {
    fn from(vendor: Vendor) -> Self {
        match vendor {
            Vendor::Nvidia => Self::Nvptx,
            Vendor::Amd => Self::Amdgcn,
        }
    }
}

#[doc(hidden)]
impl Arch {
    /// Who makes the GPU. A CPU has none.
    pub fn vendor(self) -> Option<Vendor> {
        match self {
            Self::Nvptx => Some(Vendor::Nvidia),
            Self::Amdgcn => Some(Vendor::Amd),
            Self::X86_64 | Self::Aarch64 | Self::Host => None,
        }
    }

    pub fn of_triple(triple: &str) -> Option<Self> {
        match triple.split('-').next()? {
            "nvptx64" => Some(Self::Nvptx),
            "amdgcn" => Some(Self::Amdgcn),
            // The newer spelling may go on with the processor: `amdgpu9.42`.
            name if name.starts_with("amdgpu") => Some(Self::Amdgcn),
            "x86_64" => Some(Self::X86_64),
            "aarch64" | "arm64" => Some(Self::Aarch64),
            _ => None,
        }
    }

    /// The `gfx942` of `amdgpu9.42-amd-amdhsa`. A shorter number stands for a whole generation.
    pub fn processor_in_triple(triple: &str) -> Option<String> {
        let (major, rest) = triple.split('-').next()?.strip_prefix("amdgpu")?.split_once('.')?;
        (rest.len() == 2).then(|| format!("gfx{major}{rest}"))
    }

    /// The host's is empty, which LLVM takes for its own.
    pub fn usual_triple(self) -> &'static str {
        match self {
            Self::Nvptx => "nvptx64-nvidia-cuda",
            Self::Amdgcn => "amdgcn-amd-amdhsa",
            Self::X86_64 => "x86_64-unknown-linux-gnu",
            Self::Aarch64 => "aarch64-unknown-linux-gnu",
            Self::Host => "",
        }
    }

    /// A processor to name in messages.
    pub fn example(self) -> &'static str {
        match self {
            Self::Nvptx => "sm_90",
            Self::Amdgcn => "gfx942",
            Self::X86_64 => "x86-64-v3",
            Self::Aarch64 => "aarch64",
            Self::Host => "host",
        }
    }

    /// The processor whose code runs on the whole family. No GPU's does.
    pub fn baseline(self) -> Option<&'static str> {
        match self {
            Self::X86_64 => Some("x86-64"),
            Self::Aarch64 => Some("aarch64"),
            Self::Nvptx | Self::Amdgcn | Self::Host => None,
        }
    }

    /// The word after `llvm.` in the names of its own intrinsics.
    pub fn intrinsic_family(self) -> &'static str {
        match self {
            Self::Nvptx => "nvvm",
            Self::Amdgcn => "amdgcn",
            Self::X86_64 => "x86",
            Self::Aarch64 => "aarch64",
            Self::Host => std::env::consts::ARCH.trim_end_matches("_64"),
        }
    }

    /// Where local variables are.
    pub fn stack_address_space(self) -> u32 {
        match self {
            Self::Amdgcn => 5,
            Self::Nvptx | Self::X86_64 | Self::Aarch64 | Self::Host => 0,
        }
    }

    /// Where a table goes that each lane reads at an index of its own.
    pub(crate) fn table_address_space(self) -> u32 {
        match self {
            // The constant bank serves one address at a time, so this is global memory.
            Self::Nvptx => 1,
            Self::Amdgcn => 4,
            Self::X86_64 | Self::Aarch64 | Self::Host => 0,
        }
    }

    /// Inline assembly's letter for a register that holds an `f32`.
    pub fn float_register(self) -> &'static str {
        match self {
            Self::Nvptx => "f",
            Self::Amdgcn => "v",
            Self::X86_64 => "x",
            Self::Aarch64 => "w",
            Self::Host => Self::of_triple(std::env::consts::ARCH).map_or("r", Self::float_register),
        }
    }
}

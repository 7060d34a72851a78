//! What the emitted code is for.

use crate::Tier;

/// A family of processors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Arch {
    /// NVIDIA's GPUs.
    Nvptx,
    /// AMD's GPUs.
    Amdgcn,
    /// The processor that this program runs on.
    Host,
}

/// The target and the reader of emitted LLVM IR.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The family of processors.
    pub arch: Arch,
    /// The major version of the LLVM that will read and compile the text.
    pub llvm_major: u32,
    /// The processor, such as `sm_90`. With one, the code may use instructions that older ones lack.
    pub processor: Option<String>,
    /// What the functions promise.
    pub tier: Tier,
    /// Keeps the bits under a compiler that fuses multiplications with additions. On by default.
    pub guard_contraction: bool,
    /// Writes `float*` for `ptr`. By default only before LLVM 15.
    pub typed_pointers: bool,
    /// The module's target triple, if it is to state one.
    pub triple: Option<String>,
    /// The module's data layout, if it is to state one.
    pub data_layout: Option<String>,
}

impl Options {
    /// The defaults for `arch` and this major version of LLVM.
    pub fn new(arch: Arch, llvm_major: u32) -> Self {
        let triple = match arch {
            Arch::Nvptx => Some("nvptx64-nvidia-cuda"),
            Arch::Amdgcn => Some("amdgcn-amd-amdhsa"),
            Arch::Host => None,
        };
        Self {
            arch,
            llvm_major,
            processor: None,
            tier: Tier::Portable,
            guard_contraction: true,
            typed_pointers: llvm_major < 15,
            triple: triple.map(String::from),
            data_layout: data_layout(arch, llvm_major),
        }
    }

    /// libNVVM reads the IR of LLVM 7, or a part of it.
    pub(crate) fn is_for_libnvvm(&self) -> bool {
        self.arch == Arch::Nvptx && self.llvm_major < 8
    }

    /// The 90 of `sm_90a`.
    pub(crate) fn compute_capability(&self) -> Option<u32> {
        self.processor.as_ref()?.strip_prefix("sm_")?.trim_end_matches(['a', 'f']).parse().ok()
    }
}

/// The layout that this LLVM's back end has. Linking modules whose layouts differ draws a warning.
fn data_layout(arch: Arch, llvm_major: u32) -> Option<String> {
    let since = |version, text| if llvm_major >= version { text } else { "" };
    let parts: &[&str] = match arch {
        Arch::Host => return None,
        Arch::Nvptx if llvm_major < 8 => &[
            "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32",
            "-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64",
        ],
        Arch::Nvptx => &[
            "e",
            since(21, "-p6:32:32"),
            "-i64:64-i128:128",
            since(22, "-i256:256"),
            "-v16:16-v32:32-n16:32:64",
        ],
        Arch::Amdgcn => &[
            "e",
            since(22, "-m:e"),
            "-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32",
            since(17, "-p7:160:256:256:32-p8:128:128"),
            since(21, ":128:48"),
            since(18, "-p9:192:256:256:32"),
            "-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512",
            "-v1024:1024-v2048:2048-n32:64-S32-A5",
            since(12, "-G1"),
            "-ni:7",
            since(17, ":8"),
            since(18, ":9"),
        ],
    };
    Some(parts.concat())
}

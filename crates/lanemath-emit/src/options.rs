//! What the emitted code is for.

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
            guard_contraction: true,
            typed_pointers: llvm_major < 15,
            triple: triple.map(String::from),
            data_layout: None,
        }
    }

    /// The 90 of `sm_90a`.
    pub(crate) fn compute_capability(&self) -> Option<u32> {
        self.processor.as_ref()?.strip_prefix("sm_")?.trim_end_matches(['a', 'f']).parse().ok()
    }
}

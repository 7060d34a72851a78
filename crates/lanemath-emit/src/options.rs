//! What the emitted code is for.

use crate::Tier;
use crate::platform::{Arch, Feature, Platform};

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
    /// Works around the back end's faults. Off for a reader that does so itself, after optimising.
    #[doc(hidden)]
    pub shield: bool,
    /// Writes `float*` for `ptr`. By default only before LLVM 15.
    #[doc(hidden)]
    pub typed_pointers: bool,
    /// The module's target triple, if it is to state one.
    pub triple: Option<String>,
    /// The module's data layout, if it is to state one.
    pub data_layout: Option<String>,
}

impl Options {
    /// The defaults for `arch` and this major version of LLVM.
    pub fn new(arch: Arch, llvm_major: u32) -> Self {
        let (platform, triple) = (Platform::new(arch, llvm_major), arch.usual_triple());
        Self {
            arch,
            llvm_major,
            processor: None,
            tier: Tier::Portable,
            guard_contraction: true,
            shield: true,
            typed_pointers: !platform.has(Feature::OpaquePointers),
            triple: (!triple.is_empty()).then(|| triple.into()),
            data_layout: platform.data_layout(),
        }
    }

    /// What the code is for.
    pub(crate) fn platform(&self) -> Platform<'_> {
        let processor = self.processor.as_deref();
        Platform { architecture: self.arch, processor, llvm: self.llvm_major }
    }
}

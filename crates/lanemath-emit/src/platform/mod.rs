//! What the code is for, and all that depends on it.
//!
//! The rest of the project asks a [`Platform`] named questions. Only the tables of this module
//! compare LLVM's versions or take a processor's name apart.

mod arch;
mod faults;
mod features;
mod intrinsics;
mod layout;
mod processors;
mod syntax;

pub use arch::Arch;
pub use faults::Fault;
pub use features::Feature;
pub use lanemath::internal::fast::Vendor;
pub use processors::{Support, cpus, processors};
pub use syntax::first_llvm_with_word;

/// The oldest LLVM that can be loaded.
pub const OLDEST_LLVM: u32 = 15;
/// The newest LLVM whose processors are all listed.
pub const NEWEST_LLVM: u32 = 23;
/// The LLVM that text is for by default.
pub const USUAL_LLVM: u32 = 22;
/// The LLVM whose IR libNVVM reads.
pub const LIBNVVM: u32 = 7;

/// A processor, and the LLVM that compiles for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform<'a> {
    /// The family of processors.
    pub architecture: Arch,
    /// Such as `sm_90` or `gfx942`. Without one, code must suit the whole family.
    pub processor: Option<&'a str>,
    /// LLVM's major version.
    pub llvm: u32,
}

impl Platform<'_> {
    /// Any processor of `architecture`.
    pub fn new(architecture: Arch, llvm: u32) -> Self {
        Self { architecture, processor: None, llvm }
    }

    /// Who makes the GPU. A CPU has none.
    pub fn vendor(self) -> Option<Vendor> {
        self.architecture.vendor()
    }

    /// Whether it is one of NVIDIA's GPUs.
    pub fn is_nvidia(self) -> bool {
        self.vendor() == Some(Vendor::Nvidia)
    }

    /// Whether it is one of AMD's GPUs.
    pub fn is_amd(self) -> bool {
        self.vendor() == Some(Vendor::Amd)
    }

    /// Whether the reader is libNVVM, which takes a part of an old LLVM's IR.
    pub fn is_libnvvm(self) -> bool {
        self.is_nvidia() && self.llvm <= LIBNVVM
    }
}

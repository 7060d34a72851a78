//! The forms of output.

use std::fmt;
use std::path::Path;

use crate::Vendor;

/// A form of output. It prints as its file ending, such as `.ptx`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// IR text: `.ll`.
    Ir,
    /// Bitcode: `.bc`.
    Bitcode,
    /// PTX, for NVIDIA: `.ptx`.
    Ptx,
    /// The target's assembly, which for NVIDIA is PTX: `.s`.
    Assembly,
    /// A relocatable object, for AMD or a CPU: `.o`.
    Object,
    /// A loadable code object, for AMD: `.hsaco`.
    Hsaco,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Ir, Self::Bitcode, Self::Ptx, Self::Assembly, Self::Object, Self::Hsaco];

    /// The format that a file's ending stands for, in either case.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?;
        Self::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    /// Its file ending, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Ir => "ll",
            Self::Bitcode => "bc",
            Self::Ptx => "ptx",
            Self::Assembly => "s",
            Self::Object => "o",
            Self::Hsaco => "hsaco",
        }
    }

    /// Whether another compiler has yet to turn it into machine code.
    pub fn is_ir(self) -> bool {
        matches!(self, Self::Ir | Self::Bitcode)
    }

    pub(crate) fn all_for(vendor: Option<Vendor>) -> Vec<Self> {
        let machine_code: &[Self] = match vendor {
            Some(Vendor::Nvidia) => &[Self::Ptx, Self::Assembly],
            Some(Vendor::Amd) => &[Self::Assembly, Self::Object, Self::Hsaco],
            None => &[Self::Assembly, Self::Object],
        };
        [&[Self::Ir, Self::Bitcode], machine_code].concat()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, ".{}", self.extension())
    }
}

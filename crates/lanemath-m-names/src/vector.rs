//! Names in the vector function ABIs of x86-64 and AArch64.

use crate::{Precision, Symbol};

/// An architecture that has vector names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Architecture {
    X86_64,
    Aarch64,
}

/// The instruction set that a vector form's caller has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum VectorIsa {
    Sse,
    Avx,
    Avx2,
    Avx512,
    Neon,
    Sve,
}

/// One vector form of a function.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct VectorForm {
    pub isa: VectorIsa,
    /// SVE's forms have as many lanes as the processor, and take a mask.
    pub lanes: Option<usize>,
    /// What comes before the scalar name, such as `_ZGVdN8v_`.
    pub prefix: String,
}

impl Symbol {
    /// Its vector forms on `architecture`.
    pub fn vector_forms(&self, architecture: Architecture) -> Vec<VectorForm> {
        use VectorIsa::*;

        if self.is_alias || !self.function.has_vector_forms {
            return Vec::new();
        }
        let registers: &[_] = match (architecture, self.precision) {
            (Architecture::X86_64, _) => {
                &[(Sse, Some(16)), (Avx, Some(32)), (Avx2, Some(32)), (Avx512, Some(64))]
            }
            // libmvec has no `sincos` there.
            (Architecture::Aarch64, _) if self.function.result == crate::CType::Void => &[],
            (Architecture::Aarch64, Precision::Single) => {
                &[(Neon, Some(8)), (Neon, Some(16)), (Sve, None)]
            }
            (Architecture::Aarch64, Precision::Double) => &[(Neon, Some(16)), (Sve, None)],
        };
        let lane_bytes = match self.precision {
            Precision::Single => 4,
            Precision::Double => 8,
        };
        let form = |&(isa, bytes): &(_, Option<usize>)| {
            let letter = match isa {
                Sse => 'b',
                Avx => 'c',
                Avx2 => 'd',
                Avx512 => 'e',
                Neon => 'n',
                Sve => 's',
            };
            let lanes = bytes.map(|bytes| bytes / lane_bytes);
            let shape = lanes.map_or("Mx".into(), |lanes| format!("N{lanes}"));
            let args = "v".repeat(self.function.args.len());
            VectorForm { isa, lanes, prefix: format!("_ZGV{letter}{shape}{args}_") }
        };
        registers.iter().map(form).collect()
    }
}

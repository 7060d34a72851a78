//! What `lanemath.triton` needs of `lanemath-emit`. It is all text, which Triton's own LLVM reads.

use lanemath_emit::abi::{self, Definition, Signature};
use lanemath_emit::approximations::Hazard;
use lanemath_emit::{Arch, Options, Tier, llvm};
use pyo3::exceptions::PyLookupError;
use pyo3::prelude::*;

/// The values of `enable(tier=…)`.
const TIERS: &[(&str, Tier)] = &[("portable", Tier::Portable), ("fast", Tier::Fast)];

pub fn tiers() -> Vec<&'static str> {
    TIERS.iter().map(|(name, _)| *name).collect()
}

/// LLVM IR that defines what a kernel calls. Each call is the name that the kernel uses, the symbol that
/// it stands for, and its signature.
#[pyfunction]
pub fn library(
    calls: Vec<(String, String, String)>,
    is_amd: bool,
    processor: String,
    llvm_major: u32,
    tier: &str,
) -> PyResult<String> {
    let found = TIERS.iter().find(|(name, _)| *name == tier);
    let arch = if is_amd { Arch::Amdgcn } else { Arch::Nvptx };
    let mut options = Options::new(arch, llvm_major);
    options.tier = found.ok_or_else(|| PyLookupError::new_err(format!("no tier is `{tier}`")))?.1;
    options.processor = Some(processor);
    let define = |(name, symbol, signature): &(String, String, String)| {
        let found = definition(symbol, signature).map(|it| it.standing_in_for(name));
        found.ok_or_else(|| {
            PyLookupError::new_err(format!("lanemath has no `{symbol}` of the type `{signature}`"))
        })
    };
    let definitions = calls.iter().map(define).collect::<PyResult<Vec<_>>>()?;
    Ok(llvm::library(&definitions, &options))
}

fn definition(symbol: &str, signature: &str) -> Option<Definition> {
    let signature: Signature = signature.parse().ok()?;
    abi::resolve(symbol, Some(&signature)).filter(|it| *it.signature() == signature)
}

/// Whether an instruction approximates or flushes, and the catalog's name for what it approximates.
#[pyfunction]
pub fn approximation(mnemonic: &str) -> (bool, Option<&'static str>) {
    match Hazard::of_ptx(mnemonic).or_else(|| Hazard::of_amd(mnemonic)) {
        Some(Hazard::Approximation(operation)) => {
            // AMD's `sin` and `cos` take another argument than the functions do.
            let takes_turns =
                |amd_twin: Option<_>| amd_twin.is_some() && mnemonic.starts_with("v_");
            let forms = operation.map(|it| it.forms());
            (true, forms.filter(|it| !takes_turns(it.amd_twin_of_half_turns)).map(|it| it.twin))
        }
        Some(Hazard::Flushing) => (true, None),
        Some(Hazard::AtomicSum | Hazard::Matrix) | None => (false, None),
    }
}

//! What `lanemath.triton` needs of `lanemath-emit`. It is all text, which Triton's own LLVM reads.

use lanemath_emit::abi::{self, Definition, Signature};
use lanemath_emit::approximations::Hazard;
use lanemath_emit::{Arch, Options, Tier, llvm};
use pyo3::exceptions::PyLookupError;
use pyo3::prelude::*;

/// The name that a kernel calls, the symbol that it stands for, and its signature.
type Call = (String, String, String);

/// The values of `enable(tier=…)`.
pub fn tiers() -> Vec<&'static str> {
    Tier::ALL.iter().map(|tier| tier.name()).collect()
}

/// LLVM IR that defines what a kernel calls, and the functions in it that are not correctly rounded
/// though the tier asks for that.
#[pyfunction]
pub fn library(
    calls: Vec<Call>,
    is_amd: bool,
    processor: String,
    llvm_major: u32,
    tier: &str,
) -> PyResult<(String, Vec<String>)> {
    let found = Tier::ALL.iter().find(|it| it.name() == tier);
    let arch = if is_amd { Arch::Amdgcn } else { Arch::Nvptx };
    let mut options = Options::new(arch, llvm_major);
    options.tier = *found.ok_or_else(|| PyLookupError::new_err(format!("no tier is `{tier}`")))?;
    options.processor = Some(processor);
    let define = |(name, symbol, signature): &Call| {
        let found = definition(symbol, signature).map(|it| it.standing_in_for(name));
        found.ok_or_else(|| {
            PyLookupError::new_err(format!("lanemath has no `{symbol}` of the type `{signature}`"))
        })
    };
    let definitions = calls.iter().map(define).collect::<PyResult<Vec<_>>>()?;
    let left_portable = Vec::from_iter(llvm::left_portable(&definitions, &options));
    Ok((llvm::library(&definitions, &options), left_portable))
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

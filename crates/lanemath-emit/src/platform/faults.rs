//! The known faults of LLVM, and the versions that have them.

use super::Platform;

/// Something that LLVM gets wrong, or takes far too long over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// `llvm.sqrt` is the bare instruction, which is approximate.
    ApproximateSqrt,
    /// An `f32` product and its conversion to `f16` become `v_fma_mixlo_f16` with an addend of +0,
    /// which rounds once and loses the sign of a zero.
    ProductMergedWithNarrowing,
    /// The optimiser folds `llvm.amdgcn.fmed3` to other values than the instruction gives.
    MedianMisfolded,

    /// Slow: each call of a local function searches all the function's uses.
    SlowCallsOfOneFunction,
    /// Slow: each call's result is searched for through the whole caller.
    SlowCallResults,
    /// Slow: each load that is passed to a call visits every use of the argument's register.
    SlowLoadedArguments,
    /// Slow: time is quadratic in a block's loads and stores.
    SlowLongBlocks,
    /// Slow: a vector that is loaded only to be stored is held in registers, and spilled.
    SlowWideCopies,
}

impl Platform<'_> {
    /// Whether `fault` must be worked around. One that no release has fixed counts for newer ones.
    pub fn suffers(self, fault: Fault) -> bool {
        let (llvm, amd, nvidia) = (self.llvm, self.is_amd(), self.is_nvidia());
        match fault {
            Fault::ApproximateSqrt => amd && llvm < 18,
            Fault::ProductMergedWithNarrowing => amd,
            Fault::MedianMisfolded => amd && llvm < 22,

            Fault::SlowCallsOfOneFunction => nvidia,
            Fault::SlowCallResults => nvidia && llvm < 20,
            Fault::SlowLoadedArguments => amd && llvm < 16,
            Fault::SlowLongBlocks | Fault::SlowWideCopies => amd,
        }
    }
}

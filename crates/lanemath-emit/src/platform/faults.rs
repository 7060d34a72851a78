//! The known faults of LLVM, and the versions that have them.

use super::{Arch, Platform};

/// Something that LLVM gets wrong, or takes far too long over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// `llvm.sqrt` is the bare instruction, which is approximate.
    ApproximateSqrt,
    /// `+0 - x` becomes a negation modifier, which gives -0 for +0. So does a sum of +0 and a negated
    /// number.
    ZeroMinusBecomesNegation,
    /// An `f32` product or FMA and its conversion to 16 bits become `v_fma_mixlo_f16`, which rounds
    /// once. A product gets an addend of +0, which also loses the sign of a zero.
    ProductMergedWithNarrowing,
    /// An `f16` quotient is a product with the reciprocal, which may be one ULP off.
    InexactHalfQuotient,
    /// `±1 / x` in 16 bits is the bare instruction, which is approximate.
    InexactHalfReciprocal,
    /// `llvm.exp10.f16` computes eˣ.
    HalfExp10IsExp,
    /// A `bf16` result is cut off and not rounded, if it compiles at all.
    BfloatIsTruncated,
    /// Even loading or choosing a `bf16` fails to compile, crashes, or gives 0.
    BfloatHasNoRegisters,
    /// An integer goes to `bf16` through `f32`, and so is rounded twice.
    IntegerToBfloatRoundsTwice,
    /// A conversion to `i1` tests for equality: with 0 on NVIDIA, which inverts it, and with 1 on AMD.
    FloatToBoolTestsEquality,
    /// `sitofp i1` gives 1 for true, and not -1.
    SignedBoolIsPositive,
    /// The same for `bf16`, where the processor converts to that directly.
    SignedBoolIsPositiveBfloat,
    /// A conversion of `i1` to `bf16` may fail to compile.
    BoolToBfloatFails,
    /// The back end cannot select `llvm.canonicalize` of a pair of `f16`.
    HalfPairCanonicalizeFails,
    /// In a conversion to narrow integers, a lane that is out of range spoils its neighbours.
    OverflowSpreadsToLanes,
    /// The optimiser narrows an operation on widened `bf16` numbers to `f16`, which has less range.
    BfloatNarrowedToHalf,
    /// The optimiser takes `uitofp` of what `fptosi` gave for exact, though it may have been negative.
    RoundTripTakenForExact,
    /// A conversion to an integer and back becomes `trunc`, which may give -0, if a minimum takes it.
    RoundTripKeepsMinusZero,
    /// The back end cannot select the masks of 16 bits that a pair of comparisons is extended to.
    PairOfMasksFails,
    /// The optimiser takes a conversion to `f16` of an integer with few significant bits for exact,
    /// though it may overflow.
    HalfOverflowTakenForExact,
    /// The optimiser makes a zero of `0 / x` where `x` is no NaN, though it may be zero.
    ZeroOverZeroIsZero,
    /// A 128-bit shift gives an undefined half if the back end finds late that its count is zero.
    /// Seen in LLVM 15 and from 20 on. Those between are not trusted either.
    WideShiftByZeroIsUndefined,
    /// A vector that is narrowed and then stored is stored without the conversion.
    NarrowingLostInStore,
    /// A vector of more than four floats that is loaded and then widened is not converted.
    WideningLostInLoad,
    /// A signed byte in 16 bits that is extended with zeros is extended with its sign instead.
    ZeroExtensionKeepsSign,
    /// A float operation reads a part of a register itself, with zeros where it was extended with its sign.
    FloatOperandLosesExtension,
    /// The bytes of two words are extended with zeros for a comparison with signs.
    SignedBytesComparedUnsigned,
    /// With the feature `real-true16`, which is the default, 16-bit values that all lanes share get lost.
    UniformHalvesLost,
    /// With `real-true16`, the sign of a register's upper `f16` is taken from the lower one.
    UpperHalfTakesLowerSign,
    /// A saturating conversion to `i16` has +32768 for its lower bound, and one of `f16` to `i64` has
    /// the bounds of `i32`. The back end also makes the first out of a clamped conversion.
    SaturationMisbounded,
    /// The back end folds `llvm.minimumnum` of a constant infinity as if it were the maximum.
    MinimumFoldedAsMaximum,
    /// `x <> K ? y : K` becomes `x <> K ? y : x`, which is wrong for a NaN.
    SelectTakesComparedValue,
    /// `x < 0 ? x : 0` and its kin become a minimum or maximum, which may give the other zero.
    SelectBecomesExtreme,
    /// The optimiser rewrites `x > 0 ? 0 : y`, where `y` is `x` in another type, as `x < 0 ? y : 0`.
    ConvertedChoiceTurnedRound,
    /// A choice between a `bf16` and any constant becomes a minimum, which is NaN for a signalling one.
    BfloatSelectKeepsNan,
    /// `llvm.copysign` of 16-bit vectors takes the wrong bit of `f64` numbers that are narrowed for it.
    CopysignMisreadsDoubles,
    /// The negation of a vector that was cast from other bits flips only its last sign, as for one `f64`.
    VectorNegatedAsDouble,
    /// `llvm.amdgcn.fmed3` is folded, reordered, negated or made a clamp, without regard to NaN.
    MedianMisfolded,
    /// `atom.add.f32` is selected in every mode, though it flushes subnormals in global memory.
    AtomicSumFlushes,
    /// The lanes' terms of an atomic sum are multiplied or added up first, which no order would give.
    AtomicSumsMerged,
    /// Where `f32` is flushed, `bf16` instructions get an `.ftz` that PTX does not have.
    BfloatGetsFlushModifier,
    /// With AVX-512, the exponents of an `ldexp` of `f16` vectors are taken for floats.
    HalfLdexpWithAvx512,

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
            Fault::ZeroMinusBecomesNegation => amd && llvm >= 17,
            Fault::ProductMergedWithNarrowing => amd,
            Fault::InexactHalfQuotient => amd && llvm < 20,
            Fault::InexactHalfReciprocal => amd && llvm >= 17,
            Fault::HalfExp10IsExp => amd && llvm < 22,
            Fault::BfloatIsTruncated => amd && llvm < 19 || nvidia && llvm < 17,
            Fault::BfloatHasNoRegisters => (amd || nvidia) && llvm < 17,
            Fault::IntegerToBfloatRoundsTwice => self.compute_capability() < Some(90) || llvm < 17,
            Fault::FloatToBoolTestsEquality => amd || nvidia && llvm < 23,
            Fault::SignedBoolIsPositive => nvidia && llvm < 20,
            Fault::SignedBoolIsPositiveBfloat => self.compute_capability() >= Some(90) && llvm < 23,
            Fault::BoolToBfloatFails => amd && llvm < 21,
            Fault::HalfPairCanonicalizeFails => nvidia,
            Fault::OverflowSpreadsToLanes => amd || nvidia,
            Fault::RoundTripTakenForExact | Fault::HalfOverflowTakenForExact => true,
            Fault::RoundTripKeepsMinusZero => llvm >= 23,
            Fault::PairOfMasksFails => nvidia && (18..20).contains(&llvm),
            Fault::BfloatNarrowedToHalf | Fault::ConvertedChoiceTurnedRound => true,
            Fault::ZeroOverZeroIsZero => llvm >= 23,
            Fault::WideShiftByZeroIsUndefined => nvidia,
            Fault::NarrowingLostInStore => nvidia && llvm == 21,
            Fault::WideningLostInLoad => nvidia && llvm < 21,
            Fault::ZeroExtensionKeepsSign => amd && self.amd_version() < Some((10, 0)) && llvm < 23,
            Fault::FloatOperandLosesExtension => amd && self.amd_version() < Some((11, 0)),
            Fault::SignedBytesComparedUnsigned => nvidia && llvm == 21,
            Fault::UpperHalfTakesLowerSign => {
                llvm == 21 && matches!(self.amd_version(), Some((11, _)))
            }
            Fault::UniformHalvesLost => match self.amd_version() {
                Some((11, _)) => llvm >= 22,
                Some((12.., _)) => llvm >= 23,
                Some((..11, _)) | None => false,
            },
            Fault::SaturationMisbounded => amd && llvm >= 23,
            Fault::MinimumFoldedAsMaximum => amd && llvm == 21,
            Fault::SelectTakesComparedValue => amd && llvm >= 22,
            Fault::SelectBecomesExtreme => amd || nvidia,
            Fault::BfloatSelectKeepsNan => amd && llvm == 19,
            Fault::CopysignMisreadsDoubles => amd && (21..23).contains(&llvm),
            Fault::VectorNegatedAsDouble => amd && (17..23).contains(&llvm),
            Fault::MedianMisfolded => amd,
            Fault::AtomicSumFlushes => nvidia && llvm < 23,
            Fault::AtomicSumsMerged => amd && llvm >= 18,
            Fault::BfloatGetsFlushModifier => nvidia && (17..23).contains(&llvm),
            Fault::HalfLdexpWithAvx512 => self.architecture == Arch::X86_64 && llvm >= 22,

            Fault::SlowCallsOfOneFunction => nvidia,
            Fault::SlowCallResults => nvidia && llvm < 20,
            Fault::SlowLoadedArguments => amd && llvm < 16,
            Fault::SlowLongBlocks | Fault::SlowWideCopies => amd,
        }
    }
}

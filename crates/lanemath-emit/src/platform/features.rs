//! What an LLVM or a processor has, and since when.

use super::{Fault, Platform};

/// Something that only some platforms have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// The `fneg` instruction.
    Fneg,
    /// The `freeze` instruction.
    Freeze,
    /// `ptr`, in place of `float*`.
    OpaquePointers,
    /// `memory(none)`, in place of `readnone`.
    MemoryAttribute,
    /// The attribute `denormal_fpenv`, in place of `"denormal-fp-math"`.
    DenormalAttribute,
    /// `llvm.fabs` and `llvm.copysign` of `bfloat`.
    BfloatSigns,

    /// One instruction for x·2ⁿ.
    LdexpInstruction,
    /// One instruction for IEEE 754's `minimumNumber`. `llvm.minnum` may be folded to either zero.
    MinimumNumberInstruction,
    /// One instruction for IEEE 754's `minimum`, in `f32`.
    MinimumInstruction,
    /// `f16` sums, products and FMAs that round once.
    HalfArithmetic,
    /// A `bf16` FMA.
    BfloatFma,

    /// `llvm.ldexp` and `llvm.frexp`, in place of AMD's own intrinsics.
    GenericLdexp,
    /// `llvm.amdgcn.exp2` and `log`. Before them the generic intrinsics were the bare instructions.
    AmdApproximationIntrinsics,
    /// The pass `amdgpu-attributor` can be run by name.
    AmdAttributorPass,
    /// The module's flag decides the code object version, and not an option of the whole process.
    CodeObjectVersionPerModule,
    /// That flag is `amdhsa_code_object_version`, and no longer `amdgpu_code_object_version`.
    HsaCodeObjectFlag,
    /// Waves of 32 lanes.
    Wave32,
    /// Waves of 64 lanes.
    Wave64,
    /// AMD's IEEE mode can be turned off.
    IeeeModeSwitch,
    /// `afn` alone selects PTX's `sin.approx` and `cos.approx`, with no function-wide attribute.
    ApproximateSineByFlag,
}

impl Platform<'_> {
    /// Whether code may rely on `feature`.
    pub fn has(self, feature: Feature) -> bool {
        let (llvm, amd, nvidia) = (self.llvm, self.is_amd(), self.is_nvidia());
        let (sm, gfx) = (self.compute_capability(), self.amd_version());
        match feature {
            Feature::Fneg => llvm >= 8,
            Feature::Freeze => llvm >= 10,
            Feature::OpaquePointers => llvm >= 15,
            Feature::MemoryAttribute => llvm >= 16,
            Feature::DenormalAttribute => llvm >= 23,
            Feature::BfloatSigns => llvm >= 19,

            Feature::LdexpInstruction => amd,
            Feature::MinimumNumberInstruction => {
                nvidia || amd && llvm >= 21 && !self.suffers(Fault::MinimumFoldedAsMaximum)
            }
            Feature::MinimumInstruction => sm >= Some(80) && llvm >= 15,
            Feature::HalfArithmetic => sm >= Some(53) || gfx >= Some((8, 0)),
            Feature::BfloatFma => sm >= Some(80),

            Feature::GenericLdexp => llvm >= 17,
            Feature::AmdApproximationIntrinsics => amd && llvm >= 17,
            Feature::AmdAttributorPass => amd && llvm >= 18,
            Feature::CodeObjectVersionPerModule => llvm >= 18,
            Feature::HsaCodeObjectFlag => llvm >= 19,
            Feature::Wave32 => gfx >= Some((10, 0)),
            Feature::Wave64 => amd && gfx < Some((12, 5)),
            Feature::IeeeModeSwitch => amd && gfx < Some((12, 0)),
            Feature::ApproximateSineByFlag => nvidia && llvm >= 22,
        }
    }
}

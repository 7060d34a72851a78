//! A kernel that shows each fault of a GPU's code.

use std::ops::RangeInclusive;

use lanemath_emit::platform::Fault;

use crate::bits;
use crate::kinds::{
    COMPARED_BYTES, NARROWED_SIGNS, NEGATED_WORDS, ROUNDED_HALVES, SHARED_HALVES, WIDENED_ROW,
    ZERO_OVER_ZERO,
};

pub enum Symptom {
    /// These arguments do not give this result.
    Not([u64; 3], u64),
    Outside([u64; 3], RangeInclusive<u64>),
    /// The assembly has this text. It is for what one lane cannot show.
    Has(&'static str),
}

/// A target, the first LLVM on which the code tells, its two types and its instructions.
type Row = (Fault, &'static str, u32, [&'static str; 2], &'static str, Symptom);

pub fn rows() -> Vec<Row> {
    use Symptom::*;

    let (one, nan) = (bits(1.0), bits(f32::NAN));
    let (middle, small) = (bits(1.0 + 2_f32.powi(-11)), bits(2_f32.powi(-20)));
    vec![
(Fault::SignedBytesComparedUnsigned, "sm_80", 15, ["<4 x i8>", "<4 x i16>"], COMPARED_BYTES, Not([0xf800, 0x1500, 0], 1 << 16)),
(Fault::WideningLostInLoad, "sm_80", 15, ["i32", "<2 x float>"], WIDENED_ROW, Not([0x4000_3c00, 0, 0], bits(2.0) << 32 | one)),
        (
            Fault::ZeroExtensionKeepsSign,
            "gfx90a",
            15,
            ["i16", "float"],
            "%s = mul i16 %a, %b  %n = ashr i16 %s, 8  %r = uitofp i16 %n to float",
            Not([0xf000, 1, 0], bits(65520.0)),
        ),
        (
            Fault::UniformHalvesLost,
            "gfx1100",
            15,
            ["half"; 2],
            SHARED_HALVES,
            Not([0x4200, 0xbc00, 0], 0xc200),
        ),
        (
            Fault::NarrowingLostInStore,
            "sm_80",
            15,
            ["<2 x float>", "<2 x half>"],
            "%r = fptrunc <2 x float> %a to <2 x half>",
            Not([one, 0, 0], 0x3c00),
        ),
        (
            Fault::SignedBoolIsPositive,
            "sm_80",
            15,
            ["i32", "float"],
            "%t = trunc i32 %a to i1  %r = sitofp i1 %t to float",
            Not([1, 0, 0], bits(-1.0)),
        ),
        (
            Fault::ZeroMinusBecomesNegation,
            "gfx90a",
            15,
            ["float"; 2],
            "%n = fsub float 0.0, %a  %r = fmul float %n, %b",
            Not([0, one, 0], 0),
        ),
        (
            Fault::ProductMergedWithNarrowing,
            "gfx90a",
            15,
            ["float", "half"],
            "%w = call float @llvm.fma.f32(float %a, float %b, float %c)  %r = fptrunc float %w to half",
            Not([small, small, middle], 0x3c00),
        ),
        (
            Fault::InexactHalfQuotient,
            "gfx90a",
            15,
            ["half"; 2],
            "%r = fdiv half %a, %b",
            Not([0x005b, 0x4b00, 0], 6),
        ),
        (
            Fault::HalfExp10IsExp,
            "gfx90a",
            18,
            ["half"; 2],
            "%r = call half @llvm.exp10.f16(half %a)",
            Outside([0x4000, 0, 0], 0x5638..=0x5648),
        ),
        (
            Fault::MinimumFoldedAsMaximum,
            "gfx90a",
            21,
            ["float", "float"],
            "%r = call float @llvm.minimumnum.f32(float %a, float 0x7FF0000000000000)",
            Not([one, 0, 0], one),
        ),
        (
            Fault::SignedBoolIsPositiveBfloat,
            "sm_90",
            19,
            ["i32", "bfloat"],
            "%t = trunc i32 %a to i1  %r = sitofp i1 %t to bfloat",
            Not([1, 0, 0], 0xbf80),
        ),
        (
            Fault::IntegerToBfloatRoundsTwice,
            "sm_80",
            18,
            ["i32", "bfloat"],
            "%r = sitofp i32 %a to bfloat",
            Not([0x0101_0001, 0, 0], 0x4b81),
        ),
        (
            Fault::FloatToBoolTestsEquality,
            "sm_80",
            15,
            ["float", "i32"],
            "%t = fptoui float %a to i1  %r = zext i1 %t to i32",
            Not([one, 0, 0], 1),
        ),
        (
            Fault::FloatToBoolTestsEquality,
            "gfx90a",
            15,
            ["float", "i32"],
            "%t = fptoui float %a to i1  %r = zext i1 %t to i32",
            Not([bits(1.5), 0, 0], 1),
        ),
        (
            Fault::SelectTakesComparedValue,
            "gfx90a",
            15,
            ["float"; 2],
            "%t = fcmp one float %a, 3.0  %r = select i1 %t, float %b, float 3.0",
            Not([nan, 0, 0], bits(3.0)),
        ),
        (
            Fault::AtomicSumFlushes,
            "sm_80",
            15,
            ["float"; 2],
            "%old = atomicrmw fadd ptr addrspace(1) %b.at, float %a seq_cst  %r = load volatile float, ptr addrspace(1) %b.at",
            Not([1, 0, 0], 1),
        ),
        (
            Fault::ApproximateSqrt,
            "gfx90a",
            15,
            ["float"; 2],
            "%r = call float @llvm.sqrt.f32(float %a)",
            Not([bits(3.0), 0, 0], bits(3_f32.sqrt())),
        ),
        (
            Fault::InexactHalfReciprocal,
            "gfx90a",
            17,
            ["half"; 2],
            "%r = fdiv half 1.0, %a",
            Has("v_rcp_f16"),
        ),
        (
            Fault::BfloatIsTruncated,
            "gfx90a",
            15,
            ["float", "bfloat"],
            "%r = fptrunc float %a to bfloat",
            Not([0x3f80_ffff, 0, 0], 0x3f81),
        ),
        (
            Fault::BfloatIsTruncated,
            "sm_80",
            15,
            ["float", "bfloat"],
            "%r = fptrunc float %a to bfloat",
            Not([0x3f80_ffff, 0, 0], 0x3f81),
        ),
        (
            Fault::BfloatHasNoRegisters,
            "sm_80",
            15,
            ["bfloat"; 2],
            "%t = icmp eq i32 %row, 0  %r = select i1 %t, bfloat %a, bfloat 1.0",
            Not([0x4000, 0, 0], 0x4000),
        ),
        (
            Fault::BoolToBfloatFails,
            "gfx90a",
            19,
            ["i32", "bfloat"],
            "%t = trunc i32 %a to i1  %r = uitofp i1 %t to bfloat",
            Not([1, 0, 0], 0x3f80),
        ),
        (
            Fault::HalfPairCanonicalizeFails,
            "sm_80",
            15,
            ["<2 x half>"; 2],
            "%r = call <2 x half> @llvm.canonicalize.v2f16(<2 x half> %a)",
            Not([0x3c00, 0, 0], 0x3c00),
        ),
        (
            Fault::OverflowSpreadsToLanes,
            "gfx90a",
            15,
            ["<2 x float>", "i16"],
            "%n = fptoui <2 x float> %a to <2 x i8>  store <2 x i8> %n, ptr addrspace(1) %b.at
            %both = load volatile i16, ptr addrspace(1) %b.at  %r = lshr i16 %both, 8",
            Not([bits(2.0) << 32 | bits(4000.0), 0, 0], 2),
        ),
        (
            Fault::BfloatNarrowedToHalf,
            "sm_90",
            19,
            ["bfloat", "half"],
            "%w = fpext bfloat %a to float  %q = fdiv float 4096.0, %w  %r = fptrunc float %q to half",
            Not([0x4980, 0, 0], 0x1c00),
        ),
        (
            Fault::RoundTripTakenForExact,
            "sm_80",
            15,
            ["half", "double"],
            "%n = fptosi half %a to i32  %f = uitofp i32 %n to float  %r = fpext float %f to double",
            Not([0xc8a4, 0, 0], 0x41f0 << 48),
        ),
        (
            Fault::HalfOverflowTakenForExact,
            "sm_80",
            15,
            ["i8", "float"],
            "%w = zext i8 %a to i32  %n = shl i32 %w, 12  %h = uitofp i32 %n to half  %r = fpext half %h to float",
            Not([100, 0, 0], bits(f32::INFINITY)),
        ),
        (
            Fault::ZeroOverZeroIsZero,
            "sm_80",
            15,
            ["i32"; 2],
            ZERO_OVER_ZERO,
            Not([0, 0x3c00_3c00, 0], 1),
        ),
        (
            Fault::WideShiftByZeroIsUndefined,
            "sm_80",
            20,
            ["i64"; 2],
            "%t = icmp ne i64 %a, 0  %x = sitofp i1 %t to float  %y = call float @llvm.fabs.f32(float %x)
            %i = bitcast float %y to i32  %l = zext i32 %i to i64  %e = lshr i64 %l, 23
            %k = call i64 @llvm.usub.sat.i64(i64 %e, i64 188)  %count = zext i64 %k to i128
            %w = zext i64 %b to i128  %s = shl i128 %w, %count  %n = sub i128 0, %s
            %h = lshr i128 %n, 64  %r = trunc i128 %h to i64",
            Not([5, 1, 0], u64::MAX),
        ),
        (
            Fault::UpperHalfTakesLowerSign,
            "gfx1100",
            15,
            ["i32"; 2],
            ROUNDED_HALVES,
            Not([0x4100_c100, 0, 0], 0x4200_c200),
        ),
        (
            Fault::SaturationMisbounded,
            "gfx90a",
            15,
            ["float", "i16"],
            "%r = call i16 @llvm.fptosi.sat.i16.f32(float %a)",
            Not([bits(-1e9), 0, 0], 0x8000),
        ),
        (
            Fault::SelectBecomesExtreme,
            "sm_80",
            15,
            ["float"; 2],
            "%t = fcmp olt float %a, 0.0  %r = select i1 %t, float %a, float 0.0",
            Not([bits(-0.0), 0, 0], 0),
        ),
        (
            Fault::SelectBecomesExtreme,
            "gfx90a",
            15,
            ["float"; 2],
            "%t = fcmp olt float %a, 0.0  %r = select i1 %t, float %a, float 0.0",
            Not([bits(-0.0), 0, 0], 0),
        ),
        (
            Fault::BfloatSelectKeepsNan,
            "gfx90a",
            19,
            ["bfloat"; 2],
            "%t = fcmp oge bfloat %a, 1.0  %r = select i1 %t, bfloat %a, bfloat 1.0",
            Not([0xff81, 0, 0], 0x3f80),
        ),
        (
            Fault::CopysignMisreadsDoubles,
            "gfx90a",
            15,
            ["<2 x half>"; 2],
            NARROWED_SIGNS,
            Not([0x3c00_3c00, (-1_f64).to_bits(), 0], 0x3c00_bc00),
        ),
        (
            Fault::VectorNegatedAsDouble,
            "gfx90a",
            15,
            ["<2 x i32>", "<4 x half>"],
            NEGATED_WORDS,
            Not([0; 3], 0x8000_8000_8000_8000),
        ),
        (
            Fault::MedianMisfolded,
            "gfx90a",
            15,
            ["float"; 2],
            "%m = call float @llvm.amdgcn.fmed3.f32(float %a, float %b, float %c)  %r = fneg float %m",
            Not([nan, one, bits(2.0)], bits(-1.0)),
        ),
        (
            Fault::AtomicSumsMerged,
            "gfx90a",
            15,
            ["float"; 2],
            "%r = atomicrmw fadd ptr addrspace(1) %rows, float 0.5 monotonic",
            Has("v_mbcnt"),
        ),
        (
            Fault::BfloatGetsFlushModifier,
            "sm_90",
            17,
            ["bfloat"; 2],
            "%t = fcmp olt bfloat %a, %b  %r = select i1 %t, bfloat %c, bfloat %b",
            Has(".ftz.bf16"),
        ),
    ]
}

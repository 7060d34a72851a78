//! Conversions between floats and integers of all widths.

use super::{ALL, CLAMPED_ROUND_TRIP, COMPARISON_MASKS, EXTENDED_OPERAND, WIDENED_ROW, assert_all};
use crate::bits;

#[test]
fn integers_round_once_to_bfloat() {
    assert_all(
        "sm_80 sm_90 gfx90a gfx1100",
        19,
        &[
            ("i32", "bfloat", "%r = uitofp i32 %a to bfloat", [0x8080_0001, 0, 0], 0x4f01),
            (
                "i64",
                "bfloat",
                "%r = sitofp i64 %a to bfloat",
                [(-0x101_0000_0001_i64) as u64, 0, 0],
                0xd381,
            ),
            (
                "<2 x i32>",
                "<2 x bfloat>",
                "%r = sitofp <2 x i32> %a to <2 x bfloat>",
                [0x0101_0001_0000_0001, 0, 0],
                0x4b81_3f80,
            ),
        ],
    );
}

#[test]
fn a_float_truncates_to_a_bit() {
    assert_all(
        ALL,
        15,
        &[
            (
                "float",
                "i32",
                "%t = fptoui float %a to i1  %r = zext i1 %t to i32",
                [bits(1.5), 0, 0],
                1,
            ),
            (
                "float",
                "i32",
                "%t = fptoui float %a to i1  %r = zext i1 %t to i32",
                [bits(-0.5), 0, 0],
                0,
            ),
            (
                "double",
                "i32",
                "%t = fptosi double %a to i1  %r = zext i1 %t to i32",
                [(-1.5_f64).to_bits(), 0, 0],
                1,
            ),
            ("half", "i32", "%t = fptosi half %a to i1  %r = zext i1 %t to i32", [0x3800, 0, 0], 0),
        ],
    );
}

#[test]
fn a_true_bit_with_a_sign_is_minus_one() {
    assert_all(
        ALL,
        15,
        &[
            (
                "i32",
                "double",
                "%t = icmp ne i32 %a, 0  %r = sitofp i1 %t to double",
                [5, 0, 0],
                (-1_f64).to_bits(),
            ),
            (
                "i32",
                "half",
                "%t = trunc i32 %a to i1  %n = sext i1 %t to i32  %r = sitofp i32 %n to half",
                [5, 0, 0],
                0xbc00,
            ),
        ],
    );
}

#[test]
fn a_lane_that_overflows_leaves_its_neighbour_alone() {
    let saturated = "%n = fptoui <2 x float> %a to <2 x i8>
        %fits = fcmp olt <2 x float> %a, <float 256.0, float 256.0>
        %r = select <2 x i1> %fits, <2 x i8> %n, <2 x i8> <i8 255, i8 255>";
    assert_all(
        ALL,
        15,
        &[("<2 x float>", "<2 x i8>", saturated, [bits(2.0) << 32 | bits(4000.0), 0, 0], 0x02ff)],
    );
}

#[test]
fn the_optimiser_keeps_the_range_and_the_rounding_of_bfloat() {
    assert_all(
        ALL,
        19,
        &[
            (
                "bfloat",
                "half",
                "%w = fpext bfloat %a to float  %q = fdiv float 4096.0, %w  %r = fptrunc float %q to half",
                [0x4980, 0, 0],
                0x1c00,
            ),
            (
                "i32",
                "bfloat",
                "%w = sitofp i32 %a to double  %r = fptrunc double %w to bfloat",
                [0xb5bf_ffff, 0, 0],
                0xce95,
            ),
        ],
    );
}

#[test]
fn vectors_are_converted_between_loads_and_stores() {
    let pair = bits(2.0) << 32 | bits(1.0);
    assert_all(
        ALL,
        19,
        &[
            (
                "<2 x float>",
                "<2 x half>",
                "%r = fptrunc <2 x float> %a to <2 x half>",
                [pair, 0, 0],
                0x4000_3c00,
            ),
            (
                "<2 x float>",
                "<2 x bfloat>",
                "%r = fptrunc <2 x float> %a to <2 x bfloat>",
                [pair, 0, 0],
                0x4000_3f80,
            ),
            (
                "<2 x half>",
                "<2 x float>",
                "%r = fpext <2 x half> %a to <2 x float>",
                [0x4000_3c00, 0, 0],
                pair,
            ),
            (
                "<2 x bfloat>",
                "<2 x float>",
                "%r = fpext <2 x bfloat> %a to <2 x float>",
                [0x4000_3f80, 0, 0],
                pair,
            ),
        ],
    );
}

#[test]
fn a_long_vector_is_widened_after_its_load() {
    let to_doubles = "%v = load <8 x float>, ptr addrspace(1) %rows, align 32
        %w = fpext <8 x float> %v to <8 x double>  %room = alloca <8 x double>
        store volatile <8 x double> %w, ptr %room  %r = load volatile double, ptr %room";
    assert_all(
        "sm_80",
        15,
        &[
            ("i32", "<2 x float>", WIDENED_ROW, [0x4000_3c00, 0, 0], bits(2.0) << 32 | bits(1.0)),
            ("float", "double", to_doubles, [bits(3.0), 0, 0], 3_f64.to_bits()),
        ],
    );
}

#[test]
fn a_negative_short_is_extended_with_zeros() {
    assert_all(
        ALL,
        15,
        &[
            (
                "i16",
                "float",
                "%s = mul i16 %a, %b  %n = ashr i16 %s, 8  %r = uitofp i16 %n to float",
                [0xf000, 1, 0],
                bits(65520.0),
            ),
            (
                "i16",
                "i32",
                "%s = mul i16 %a, %b  %n = ashr i16 %s, 8  %w = zext i16 %n to i32  %r = add i32 %w, %row",
                [0xf000, 1, 0],
                0xfff0,
            ),
            (
                "<2 x i8>",
                "<2 x float>",
                "%n = sext <2 x i8> %a to <2 x i16>  %r = uitofp <2 x i16> %n to <2 x float>",
                [0xf000, 0, 0],
                bits(65520.0) << 32,
            ),
        ],
    );
}

#[test]
fn saturation_keeps_its_bounds() {
    let clamped = "%n = fptosi float %a to i32  %high = icmp sgt i32 %n, 32767
        %m = select i1 %high, i32 32767, i32 %n  %low = icmp slt i32 %m, -32768
        %r = select i1 %low, i32 -32768, i32 %m";
    let pair = "%v = call <2 x i16> @llvm.fptosi.sat.v2i16.v2f32(<2 x float> %a)
        %r = bitcast <2 x i16> %v to i32";
    assert_all(
        ALL,
        15,
        &[
            (
                "float",
                "i16",
                "%r = call i16 @llvm.fptosi.sat.i16.f32(float %a)",
                [bits(-1e9), 0, 0],
                0x8000,
            ),
            ("<2 x float>", "i32", pair, [bits(-1e9) << 32 | bits(5.5), 0, 0], 0x8000_0005),
            ("float", "i32", clamped, [bits(5.5), 0, 0], 5),
            (
                "half",
                "i64",
                "%r = call i64 @llvm.fptoui.sat.i64.f16(half %a)",
                [0x7c00, 0, 0],
                u64::MAX,
            ),
        ],
    );
}

#[test]
fn a_bit_converts_to_bfloat() {
    assert_all(
        ALL,
        19,
        &[
            (
                "i32",
                "bfloat",
                "%t = trunc i32 %a to i1  %r = sitofp i1 %t to bfloat",
                [5, 0, 0],
                0xbf80,
            ),
            (
                "i32",
                "bfloat",
                "%t = trunc i32 %a to i1  %r = uitofp i1 %t to bfloat",
                [5, 0, 0],
                0x3f80,
            ),
            (
                "i32",
                "bfloat",
                "%p = icmp ugt i32 %a, 3  %q = icmp ult i32 %b, 3  %t = and i1 %p, %q  %r = uitofp i1 %t to bfloat",
                [5, 0, 0],
                0x3f80,
            ),
        ],
    );
}

#[test]
fn an_overflow_spoils_none_of_three_bytes() {
    let saturated = "%n = fptoui <3 x half> %a to <3 x i8>
        %fits = fcmp olt <3 x half> %a, <half 256.0, half 256.0, half 256.0>
        %r = select <3 x i1> %fits, <3 x i8> %n, <3 x i8> <i8 255, i8 255, i8 255>";
    assert_all(
        ALL,
        15,
        &[("<3 x half>", "<3 x i8>", saturated, [0x4200_4000_6bd0, 0, 0], 0x03_02ff)],
    );
}

#[test]
fn minus_one_fills_a_wide_integer() {
    let cases = [
        "%t = icmp ne i64 %a, 0  %x = sitofp i1 %t to float  %n = fptosi float %x to i128
        store i128 %n, ptr addrspace(1) %rows, align 8  %r = load volatile i64, ptr addrspace(1) %b.at",
        "%x = bitcast i64 %a to double  %t = fcmp ord double %x, %x  %m = sext i1 %t to i64
        %f = sitofp i64 %m to float  %n = fptosi float %f to i128  %h = lshr i128 %n, 64  %r = trunc i128 %h to i64",
        "%t = icmp ne i64 %a, 0  %x = select i1 %t, double -1.0, double 0.0  %n = fptosi double %x to i128
        %h = lshr i128 %n, 64  %r = trunc i128 %h to i64",
    ];
    assert_all("sm_80 gfx90a", 15, &cases.map(|body| ("i64", "i64", body, [5, 0, 0], u64::MAX)));
}

#[test]
fn a_float_that_returns_from_an_integer_is_rounded() {
    assert_all(
        ALL,
        17,
        &[
            (
                "half",
                "double",
                "%n = fptosi half %a to i32  %f = uitofp i32 %n to float  %r = fpext float %f to double",
                [0xc8a4, 0, 0],
                0x41f0_0000_0000_0000,
            ),
            (
                "bfloat",
                "float",
                "%n = fptoui bfloat %a to i64  %h = sitofp i64 %n to half  %r = fpext half %h to float",
                [0x5956, 0, 0],
                0x7f80_0000,
            ),
            (
                "half",
                "double",
                "%n = fptosi half %a to i32  store i32 %n, ptr addrspace(1) %c.at
                %m = load i32, ptr addrspace(1) %c.at  %f = uitofp i32 %m to float  %r = fpext float %f to double",
                [0xc8a4, 0, 0],
                0x41f0_0000_0000_0000,
            ),
            (
                "half",
                "double",
                "%n = fptosi half %a to i32  %w = zext i32 %n to i64  %f = sitofp i64 %w to float
                %r = fpext float %f to double",
                [0xc8a4, 0, 0],
                0x41f0_0000_0000_0000,
            ),
            (
                "bfloat",
                "float",
                "%n = fptoui bfloat %a to i32  %f = uitofp i32 %n to float  %h = fptrunc float %f to half
                %r = fpext half %h to float",
                [0x4980, 0, 0],
                0x7f80_0000,
            ),
        ],
    );
}

#[test]
fn an_integer_of_few_digits_overflows_a_half() {
    let cases = [
        "%w = zext i8 %a to i32  %n = shl i32 %w, 12  %h = uitofp i32 %n to half  %r = fpext half %h to float",
        "%w = sext i8 %a to i64  %n = and i64 %w, 127  %m = mul i64 %n, 4096  %f = sitofp i64 %m to double
        %h = fptrunc double %f to half  %r = fpext half %h to float",
    ];
    assert_all(ALL, 15, &cases.map(|body| ("i8", "float", body, [100, 0, 0], bits(f32::INFINITY))));
}

/// Each kernel also narrows to `f16`, so its integers are hidden from the optimiser.
#[test]
fn a_hidden_integer_may_be_zero() {
    let cases = [
        "%f = uitofp i64 0 to float  %t = fcmp oeq float %f, 0.0  %r = select i1 %t, half %h, half 0.0",
        "%n = fptosi float 0.0 to i64  %f = uitofp i64 %n to float  %t = fcmp ule float %f, -0.0
        %r = select i1 %t, half %h, half 0.0",
        "%n = bitcast float %b to i32  %z = sub i32 %n, %n  %w = zext i32 %z to i64
        %f = sitofp i64 %w to double  %t = fcmp one double %f, 0.0  %r = select i1 %t, half 0.0, half %h",
    ];
    let case = |body: &str| {
        let body = &*format!("%h = fptrunc float %a to half  {body}").leak();
        ("float", "half", body, [bits(1.0), 0, 0], 0x3c00)
    };
    assert_all(ALL, 15, &cases.map(case));
}

#[test]
fn a_zero_that_was_an_integer_is_positive() {
    let signed = CLAMPED_ROUND_TRIP.replace("fptoui", "fptosi").replace("uitofp", "sitofp");
    let cases = [CLAMPED_ROUND_TRIP, signed.leak()];
    assert_all(ALL, 15, &cases.map(|body| ("float", "float", body, [bits(-0.25), 0, 0], 0)));
}

#[test]
fn comparisons_become_masks_of_16_bits() {
    let three = "%t = icmp slt <3 x i16> %a, %b  %r = sext <3 x i1> %t to <3 x i16>";
    let chosen = "%t = icmp slt <2 x i32> %a, %b
        %r = select <2 x i1> %t, <2 x i16> <i16 -1, i16 -1>, <2 x i16> zeroinitializer";
    assert_all(
        "sm_80 sm_90",
        15,
        &[
            ("<2 x float>", "<2 x i16>", COMPARISON_MASKS, [0, bits(1.0), 0], 0xffff),
            ("<3 x i16>", "<3 x i16>", three, [0, 1 << 16, 0], 0xffff << 16),
            ("<2 x i32>", "<2 x i16>", chosen, [0, 1 << 32, 0], 0xffff << 16),
        ],
    );
}

#[test]
fn an_extension_keeps_its_sign_when_it_is_read_as_a_float() {
    let cases = [
        "%n = ashr i32 %a, 16",
        "%n = ashr i32 %a, 24",
        "%l = trunc i32 %a to i16  %n = sext i16 %l to i32",
        "%l = trunc i32 %a to i8  %n = sext i8 %l to i32",
    ];
    let case = |extension| {
        let body = &*EXTENDED_OPERAND.replace(cases[0], extension).leak();
        ("i32", "i32", body, [0xfffa_fffa, bits(1.0), 0], 1)
    };
    assert_all("gfx90a gfx942 gfx1100", 15, &cases.map(case));
}

//! Arithmetic, comparisons and selects.

use super::{
    ALL, COMPARED_BYTES, NARROWED_SIGNS, NEGATED_WORDS, ROUNDED_HALVES, SHARED_HALVES,
    ZERO_OVER_ZERO, assert_all,
};
use crate::{assert_ptxas_accepts, bits, kernel, settings};

#[test]
fn zero_less_zero_is_positive() {
    let (one, double_one) = (bits(1.0), 1_f64.to_bits());
    assert_all(
        ALL,
        15,
        &[
            (
                "double",
                "double",
                "%n = fsub double 0.0, %a  %r = fmul double %n, %b",
                [0, double_one, 0],
                0,
            ),
            ("half", "half", "%n = fsub half 0.0, %a  %r = fmul half %n, %b", [0, 0x3c00, 0], 0),
            (
                "float",
                "double",
                "%n = fsub float 0.0, %a  %r = fpext float %n to double",
                [0; 3],
                0,
            ),
            (
                "float",
                "float",
                "%n = call float @llvm.fma.f32(float %a, float -1.0, float 0.0)  %r = fmul float %n, %b",
                [0, one, 0],
                0,
            ),
            (
                "float",
                "float",
                "%p = fmul float %a, -2.0  %n = fadd float %p, 0.0  %r = fmul float %n, %b",
                [0, one, 0],
                0,
            ),
            (
                "<2 x float>",
                "<2 x float>",
                "%n = fsub <2 x float> <float 0.0, float 1.0>, %a  %r = fmul <2 x float> %n, %b",
                [0, one, 0],
                0,
            ),
            (
                "<2 x float>",
                "<2 x float>",
                "%z = insertelement <2 x float> %c, float 0.0, i32 0
          %n = fsub <2 x float> %z, %a  %r = fmul <2 x float> %n, %b",
                [0, one, 0],
                0,
            ),
        ],
    );
}

#[test]
fn narrowing_rounds_a_second_time() {
    // The sum is just above the middle between two halves, and rounds to that middle in f32.
    let (middle, small) = (bits(1.0 + 2_f32.powi(-11)), bits(2_f32.powi(-20)));
    assert_all(
        ALL,
        15,
        &[
            (
                "float",
                "half",
                "%w = call float @llvm.fma.f32(float %a, float %b, float %c)  %r = fptrunc float %w to half",
                [small, small, middle],
                0x3c00,
            ),
            (
                "<2 x float>",
                "<2 x half>",
                "%w = fmul <2 x float> %a, %b  %r = fptrunc <2 x float> %w to <2 x half>",
                [bits(-1.0), 0, 0],
                0x8000,
            ),
            ("i32", "half", "%r = sitofp i32 %a to half", [2049, 0, 0], 0x6800),
        ],
    );
}

#[test]
fn half_quotients_are_correctly_rounded() {
    assert_all(
        ALL,
        15,
        &[
            ("half", "half", "%r = fdiv half %a, %b", [0x005b, 0x4b00, 0], 0x0006),
            (
                "<2 x half>",
                "<2 x half>",
                "%r = fdiv <2 x half> %a, %b",
                [0x3c00_005b, 0x4000_4b00, 0],
                0x3800_0006,
            ),
            ("half", "half", "%r = fdiv half -1.0, %a", [0x4200, 0, 0], 0xb555),
        ],
    );
}

#[test]
fn a_select_keeps_the_constant_that_a_nan_was_compared_with() {
    let nan = bits(f32::NAN);
    assert_all(
        ALL,
        15,
        &[
            (
                "double",
                "double",
                "%t = fcmp one double %a, 3.0  %r = select i1 %t, double %b, double 3.0",
                [f64::NAN.to_bits(), 0, 0],
                3_f64.to_bits(),
            ),
            (
                "float",
                "float",
                "%t = fcmp ueq float %a, 3.0  %r = select i1 %t, float 3.0, float %b",
                [nan, 0, 0],
                bits(3.0),
            ),
            (
                "<2 x float>",
                "<2 x float>",
                "%t = fcmp one <2 x float> %a, <float 3.0, float 0.0>
          %r = select <2 x i1> %t, <2 x float> %b, <2 x float> <float 3.0, float 0.0>",
                [nan, 0, 0],
                bits(3.0),
            ),
        ],
    );
}

#[test]
fn a_root_keeps_to_its_stated_error() {
    let tiny = f32::from_bits(1 << 9);
    assert_all(
        ALL,
        15,
        &[
            (
                "float",
                "float",
                "%r = call float @llvm.sqrt.f32(float %a), !fpmath !{float 0.5}",
                [bits(tiny), 0, 0],
                bits(tiny.sqrt()),
            ),
            (
                "float",
                "float",
                "%r = call float @llvm.sqrt.f32(float %a), !fpmath !{float 0.5}",
                [bits(3.0), 0, 0],
                bits(3_f32.sqrt()),
            ),
        ],
    );
}

#[test]
fn every_bfloat_operation_assembles_where_f32_is_flushed() {
    let bodies = [
        "%r = fneg T %a",
        "%r = fadd T %a, %b",
        "%r = fsub T %a, %b",
        "%r = fmul T %a, %b",
        "%r = fdiv T %a, %b",
        "%p = fmul contract T %a, %b  %r = fadd contract T %p, %c",
        "%t = fcmp uge T %a, %b  %r = select B %t, T %c, T %b",
        "%t = fcmp olt T %a, %b  %r = select B %t, T %a, T %b",
        "%r = call T @llvm.fabs.S(T %a)",
        "%r = call T @llvm.minnum.S(T %a, T %b)",
        "%r = call T @llvm.fmuladd.S(T %a, T %b, T %c)",
    ];
    let mut ir = String::from(
        "attributes #0 = { \"denormal-fp-math-f32\"=\"preserve-sign,preserve-sign\" }\n",
    );
    for (ty, truth, suffix) in [("bfloat", "i1", "bf16"), ("<2 x bfloat>", "<2 x i1>", "v2bf16")] {
        for (index, body) in bodies.into_iter().enumerate() {
            let body = body.replace('T', ty).replace('B', truth).replace('S', suffix);
            ir += &kernel(&format!("{suffix}_{index}"), ty, ty, &body);
        }
    }
    for setting in settings("sm_80 sm_90", 19) {
        assert_ptxas_accepts(setting.link(&ir).text(), setting.target());
    }
}

#[test]
fn halves_that_all_lanes_share_are_not_lost() {
    assert_all(ALL, 15, &[("half", "half", SHARED_HALVES, [0x4200, 0xbc00, 0], 0xc200)]);
}

#[test]
fn the_minimum_with_infinity_is_the_other_number() {
    let bodies = [
        "%r = call float @llvm.minimumnum.f32(float %a, float 0x7FF0000000000000)",
        "%r = call float @fminf(float 0x7FF0000000000000, float %a)",
    ];
    assert_all(ALL, 15, &bodies.map(|body| ("float", "float", body, [bits(2.0), 0, 0], bits(2.0))));
}

#[test]
fn zero_over_zero_is_nan() {
    let cases = [
        ZERO_OVER_ZERO,
        "%n = sub i32 %b, %b  %z = uitofp i32 %n to double  %x = uitofp i32 %a to double
        %q = fdiv double %z, %x  %y = sitofp i32 %b to double  %p = fmul double %q, %y
        %w = bitcast double %p to i64  %e = lshr i64 %w, 62  %t = trunc i64 %e to i1  %r = zext i1 %t to i32",
        "%n = bitcast i32 %a to <2 x i16>  %x = sitofp <2 x i16> %n to <2 x half>
        %q = fdiv <2 x half> zeroinitializer, %x  %y = bitcast i32 %b to <2 x half>
        %p = fmul <2 x half> %q, %y  %w = bitcast <2 x half> %p to i32  %e = lshr i32 %w, 30  %r = and i32 %e, 1",
    ];
    assert_all(ALL, 15, &cases.map(|body| ("i32", "i32", body, [0, 0x3c00_3c00, 0], 1)));
}

#[test]
fn each_half_of_a_pair_keeps_its_own_sign() {
    // -2.5 and 2.5 round to -3 and 3.
    let cases = [(0x4100_c100, 0x4200_c200), (0xc100_4100, 0xc200_4200)];
    assert_all(
        ALL,
        15,
        &cases.map(|(pair, rounded)| ("i32", "i32", ROUNDED_HALVES, [pair, 0, 0], rounded)),
    );
}

#[test]
fn a_choice_between_a_number_and_zero_keeps_the_chosen_zeros_sign() {
    let minus_zero = bits(-0.0);
    assert_all(
        ALL,
        15,
        &[
            (
                "float",
                "float",
                "%t = fcmp olt float -0.0, %a  %r = select i1 %t, float %a, float -0.0",
                [0; 3],
                minus_zero,
            ),
            (
                "float",
                "float",
                "%t = fcmp olt float %a, 0.0  %r = select i1 %t, float %a, float 0.0",
                [minus_zero, 0, 0],
                0,
            ),
            (
                "double",
                "double",
                "%t = fcmp oge double %a, 0.0  %r = select i1 %t, double %a, double 0.0",
                [1 << 63, 0, 0],
                1 << 63,
            ),
        ],
    );
}

#[test]
fn a_choice_between_bfloats_does_not_take_a_signalling_nan() {
    let cases = [
        ("bfloat", "%t = fcmp oge bfloat %a, 1.0  %r = select i1 %t, bfloat %a, bfloat 1.0"),
        ("bfloat", "%t = fcmp ule bfloat 1.0, %a  %r = select i1 %t, bfloat 1.0, bfloat %a"),
        (
            "<2 x bfloat>",
            "%t = fcmp olt <2 x bfloat> %a, <bfloat 1.0, bfloat 1.0>
            %r = select <2 x i1> %t, <2 x bfloat> %a, <2 x bfloat> <bfloat 1.0, bfloat 1.0>",
        ),
    ];
    assert_all(ALL, 15, &cases.map(|(ty, body)| (ty, ty, body, [0xff81, 0, 0], 0x3f80)));
}

#[test]
fn a_narrowed_double_lends_its_sign() {
    let row = [0x3c00_3c00, (-1_f64).to_bits(), 0x4000_8000_0000_0000];
    let in_bfloat = "%wide = load <2 x double>, ptr addrspace(1) %b.at, align 8
        %signs = fptrunc <2 x double> %wide to <2 x bfloat>
        %r = call <2 x bfloat> @llvm.copysign.v2bf16(<2 x bfloat> %a, <2 x bfloat> %signs)";
    assert_all(ALL, 15, &[("<2 x half>", "<2 x half>", NARROWED_SIGNS, row, 0x3c00_bc00)]);
    assert_all(ALL, 19, &[("<2 x bfloat>", "<2 x bfloat>", in_bfloat, row, 0x3c00_bc00)]);
}

#[test]
fn bytes_are_compared_with_their_signs() {
    let in_words = "%x = trunc i32 %a to i16  %y = trunc i32 %b to i16  %p = ashr i16 %x, 8
        %q = ashr i16 %y, 8  %t = icmp slt i16 %p, %q  %r = zext i1 %t to i32";
    let row = [0x15f8_f815, 0xf815_15f8, 0];
    let cases = [
        ("<4 x i8>", "<4 x i16>", COMPARED_BYTES, row, 0x1_0001_0000),
        ("i32", "i32", in_words, row, 1),
    ];
    assert_all("sm_80", 15, &cases);
}

#[test]
fn every_lane_of_reinterpreted_words_is_negated() {
    let floats = "%t = icmp ugt <2 x i32> %a, %b
        %s = select <2 x i1> %t, <2 x i32> %c, <2 x i32> %a  %x = bitcast <2 x i32> %s to <2 x float>
        %r = fmul <2 x float> %x, <float -1.0, float -1.0>";
    let doubles = "%v = load <4 x i32>, ptr addrspace(1) %a.at, align 8
        %t = icmp eq <4 x i32> %v, <i32 7, i32 7, i32 7, i32 7>
        %s = select <4 x i1> %t, <4 x i32> <i32 9, i32 9, i32 9, i32 9>, <4 x i32> %v
        %x = bitcast <4 x i32> %s to <2 x double>  %n = fneg <2 x double> %x
        store <2 x double> %n, ptr addrspace(1) %a.at, align 8
        %r = load volatile i64, ptr addrspace(1) %a.at";
    let products = "%p = fmul <2 x float> %a, %b  %q = extractelement <2 x float> %p, i32 1
        %v = insertelement <2 x float> %c, float %q, i32 1
        %x = bitcast <2 x float> %v to <4 x half>  %r = fneg <4 x half> %x";
    let (ones, signs) = (bits(1.0) << 32 | bits(1.0), 0x8000_8000_8000_8000);
    assert_all(
        ALL,
        15,
        &[
            ("<2 x i32>", "<4 x half>", NEGATED_WORDS, [0; 3], signs),
            ("<2 x i32>", "<2 x float>", floats, [ones, ones, 0], ones | 1 << 63 | 1 << 31),
            ("i64", "i64", doubles, [0; 3], 1 << 63),
            ("<2 x float>", "<4 x half>", products, [0; 3], signs),
        ],
    );
}

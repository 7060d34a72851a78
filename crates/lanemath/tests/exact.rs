//! The exact functions, where a plain formula for them goes wrong.

use lanemath::{bf16, f16};

#[track_caller]
fn assert_bits(got: impl Into<f64>, expected: f64) {
    let got = got.into();
    assert!(got.to_bits() == expected.to_bits(), "{got:e} is not {expected:e}");
}

#[test]
fn remainders_are_exact_for_any_quotient() {
    assert_bits(lanemath::fmod(-0.0_f32, 3.0), -0.0);
    assert_bits(lanemath::fmod(1e10_f32, 3.0), 1.0);
    assert_bits(lanemath::fmod(f64::MAX, 3.0 * f64::from_bits(1)), 2.0 * f64::from_bits(1));
    assert_bits(lanemath::remainder(-6.0_f32, 3.0), -0.0);
    assert_bits(lanemath::remainder(f32::MAX, f32::INFINITY), f32::MAX.into());
    assert_eq!(lanemath::remquo(5.0_f32, -2.0), (1.0, -2));
    assert_eq!(lanemath::remquo(7.0_f32, 2.0), (-1.0, 4));
    // 2¹⁰⁰ = 3·0x5…55 + 1.
    assert_eq!(lanemath::remquo(2.0_f32.powi(100), 3.0), (1.0, 0x55));
    assert_eq!(lanemath::remquo(1.0_f64, 0.0).1, 0);
}

#[test]
fn remquo_matches_integer_division_next_to_ties() {
    // These quotients round onto a tie that they are not on.
    for divisor in [5_i32, 7, 11, 4097] {
        for dividend in (1 << 24) - 20_000..1 << 24 {
            let quotient = (dividend + divisor / 2) / divisor;
            let expected = ((dividend - quotient * divisor) as f32, quotient % 128);
            assert_eq!(lanemath::remquo(dividend as f32, divisor as f32), expected);
        }
    }
}

#[test]
fn ldexp_rounds_once_and_takes_any_exponent() {
    assert_eq!(lanemath::ldexp(1.0_f32.next_up(), -150), f32::from_bits(1));
    assert_bits(lanemath::ldexp(-1.0_f32, -150), -0.0);
    assert_eq!(lanemath::ldexp(f64::from_bits(1), 2097), 2.0_f64.powi(1023));
    assert_eq!(lanemath::ldexp(f64::from_bits(1), i32::MAX), f64::INFINITY);
    assert_eq!(lanemath::ldexp(f32::MAX, i32::MIN), 0.0);
    assert_eq!(lanemath::ldexp(f16::ONE, 65_536), f16::INFINITY);
    assert_eq!(lanemath::scalb(1.0_f32, 2.5), 4.0);
    assert!(lanemath::scalb(0.0_f32, f32::INFINITY).is_nan());
}

#[test]
fn exponents_of_subnormal_and_special_numbers() {
    assert_eq!(lanemath::frexp(-f32::from_bits(3)), (-0.75, -147));
    assert_eq!(lanemath::frexp(f64::INFINITY), (f64::INFINITY, 0));
    assert_eq!(lanemath::logb(f16::from_bits(1)).to_f32(), -24.0);
    let exponents = [0.0_f64, f64::from_bits(1), f64::INFINITY, f64::NAN].map(lanemath::ilogb);
    assert_eq!(exponents, [i32::MIN, -1074, i32::MAX, i32::MAX]);
}

#[test]
fn fractions_and_halves() {
    assert_bits(lanemath::round(-0.5_f32.next_down()), -0.0);
    assert_bits(lanemath::round(2.5_f64), 3.0);
    assert_bits(lanemath::round(8_388_609.0_f32), 8_388_609.0);
    assert_bits(lanemath::modf(f32::NEG_INFINITY).0, -0.0);
    assert_eq!(lanemath::fract(-1e-30_f32), (1.0_f32.next_down(), -1.0));
    assert_eq!(lanemath::fract(-f16::from_bits(1)).0, f16::from_bits(0x3bff));
}

#[test]
fn choices_order_zeros_and_treat_nans_by_rule() {
    assert_bits(lanemath::minimum(0.0_f32, -0.0), -0.0);
    assert_bits(lanemath::maximum(-0.0_f32, 0.0), 0.0);
    assert!(lanemath::maximum(1.0_f64, f64::NAN).is_nan());
    assert_eq!(lanemath::maximum_number(f64::NAN, 1.0), 1.0);
    assert_eq!(lanemath::maxmag(-2.0_f32, 2.0), 2.0);
    assert_eq!(lanemath::clamp(f32::NAN, 0.0, 1.0), 0.0);
    for [x, y, z] in [[f32::NAN, 2.0, 1.0], [2.0, f32::NAN, 1.0], [1.0, 2.0, f32::NAN]] {
        assert_eq!(lanemath::med3(x, y, z), 1.0);
    }
}

#[test]
fn sixteen_bit_types_keep_their_own_spacing() {
    assert_eq!(lanemath::nextafter(f16::ZERO, f16::NEG_ONE).to_bits(), 0x8001);
    assert_eq!(lanemath::succ(f16::NEG_INFINITY), f16::MIN);
    assert_eq!(lanemath::pred(bf16::ONE).to_bits(), 0x3f7f);
    assert_eq!(lanemath::fpclassify(f16::MAX_SUBNORMAL), 3);
    assert!(!lanemath::isnormal(f16::MAX_SUBNORMAL));
}

#[test]
fn sixteen_bit_fma_rounds_once() {
    // Each product is a tie, and the addend that breaks it is lost in `f32`.
    let (x, y) = (f16::from_f32(3.0), f16::from_f32(683.0));
    assert_eq!(lanemath::fma(x, y, f16::from_bits(1)).to_f32(), 2050.0);
    let (x, y) = (bf16::from_f32(7.0), bf16::from_f32(37.0));
    assert_eq!(lanemath::fma(x, y, -bf16::from_bits(1)).to_f32(), 258.0);
}

//! Directed operations and conversions, as a user writes them.

use lanemath::{bf16, f16, slice};

#[test]
fn inexact_results_are_enclosed() {
    assert_eq!(lanemath::add_rtp(1.0_f32, 1e-9), 1.0_f32.next_up());
    assert_eq!(lanemath::sub_rtz(1.0_f64, 1e-300), 1.0_f64.next_down());
    assert_eq!(lanemath::div_rtn(-1.0_f32, 3.0).to_bits(), 0xbeaa_aaab);
    assert_eq!(lanemath::div_rtz(-1.0_f32, 3.0).to_bits(), 0xbeaa_aaaa);
    assert_eq!(lanemath::sqrt_rtp(2.0_f64), lanemath::sqrt_rtn(2.0_f64).next_up());
    assert_eq!(lanemath::rcp_rtp(f16::from_f32(3.0)).to_bits(), 0x3556);
    assert_eq!(lanemath::add_rtn(bf16::ONE, -bf16::from_bits(1)).to_bits(), 0x3f7f);
}

#[test]
fn only_rounding_down_cancels_to_negative_zero() {
    assert!(lanemath::add_rtn(1.0_f32, -1.0).is_sign_negative());
    assert!(lanemath::fma_rtn(2.0_f64, 3.0, -6.0).is_sign_negative());
    assert!(lanemath::add_rtn(0.0_f32, 0.0).is_sign_positive());
    assert!(lanemath::sub_rtz(1.0_f32, 1.0).is_sign_positive());
}

#[test]
fn overflow_and_underflow_follow_the_direction() {
    assert_eq!(lanemath::add_rtn(f32::MAX, f32::MAX), f32::MAX);
    assert_eq!(lanemath::add_rtn(f32::INFINITY, 1.0), f32::INFINITY);
    assert_eq!(lanemath::fma_rtp(f64::MIN, 2.0, 1.0), f64::MIN);
    assert_eq!(lanemath::mul_rtz(f16::MAX, f16::MAX), f16::MAX);
    assert_eq!(lanemath::mul_rtp(1e-300_f64, 1e-300), f64::from_bits(1));
    assert_eq!(lanemath::fma_rtn(-1e-40_f32, 1e-40, 1.0), 1.0_f32.next_down());
}

#[test]
fn conversions_round_once() {
    assert_eq!(lanemath::to_f32_rtz(0.1), 0.1_f32.next_down());
    assert_eq!(lanemath::to_f16_rte(2049.0_f64.next_up()).to_f32(), 2050.0);
    assert_eq!(lanemath::to_f16_rtn(1e10_f32), f16::MAX);
    let past_tie = (1 << 60) + (1 << 36) + 1;
    assert_eq!(lanemath::from_u64_rte::<f32>(past_tie), 2.0_f32.powi(60).next_up());
    assert_eq!(lanemath::from_i64_rtn::<f64>(i64::MAX), 2.0_f64.powi(63).next_down());

    let mut floats = [0.0_f32; 2];
    slice::from_u32_rtz(&[u32::MAX, 7], &mut floats);
    assert_eq!(floats, [4_294_967_040.0, 7.0]);
}

#[test]
fn conversions_to_integers_saturate() {
    let mut integers = [0; 5];
    slice::to_i64_rtn(&[-0.5_f32, 1e18, 1e19, -1e19, f32::NAN], &mut integers);
    assert_eq!(integers, [-1, 1e18_f32 as i64, i64::MAX, i64::MIN, i64::MIN]);
    assert_eq!(
        [-1.0, 3e9, 5e9, f32::NAN].map(lanemath::to_u32_rtp),
        [0, 3_000_000_000, u32::MAX, 0]
    );
    assert_eq!([2.5, 3e9, f64::NAN].map(lanemath::to_i32_rte), [2, i32::MAX, i32::MIN]);
}

/// Multiplying x by 4 scales every step of the method exactly, so this covers all positive numbers.
#[test]
fn rsqrt_is_correctly_rounded_from_one_to_four() {
    let xs: Vec<_> = (1.0_f32.to_bits()..4.0_f32.to_bits()).map(f32::from_bits).collect();
    let mut ys = vec![0.0; xs.len()];
    slice::rsqrt_rte(&xs, &mut ys);
    for (x, y) in xs.into_iter().zip(ys) {
        // In units of 2⁻²³ and 2⁻²⁵, x and the ties on each side of y are integers.
        let (scaled_x, scaled_y) = ((x * 8_388_608.0) as u128, (y * 33_554_432.0) as u128);
        let is_below = |tie: u128| tie * tie * scaled_x < 1 << 73;
        assert!(is_below(scaled_y - 1) && !is_below(scaled_y + 1), "1/√{x} is not {y}");
    }
}

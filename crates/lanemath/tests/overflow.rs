//! Powers and norms are infinite exactly where the correctly rounded result is.

use lanemath::*;

/// The greatest integer up to `n` that has at most `precision` significant bits.
fn truncate(n: u128, precision: u32) -> u128 {
    let dropped = (u128::BITS - n.leading_zeros()).saturating_sub(precision);
    n >> dropped << dropped
}

/// Integers of `precision` bits, the squares of which add up to nearly `target`, and that sum.
fn nearly<const N: usize>(
    target: u128,
    precision: u32,
    rng: &mut fastrand::Rng,
) -> ([u128; N], u128) {
    let mut coordinates = [0; N];
    let mut sum = 0;
    for (index, coordinate) in coordinates.iter_mut().enumerate() {
        let room = (target - sum).isqrt();
        // Each takes what the earlier ones leave, but the first falls short and the last may go over.
        let reach = match index {
            0 => room - (rng.u128(..=room / 2) >> rng.u32(..precision)),
            _ if index == N - 1 && rng.bool() => room + (room >> (precision - 1)) + 1,
            _ => room,
        };
        *coordinate = truncate(reach, precision);
        sum += *coordinate * *coordinate;
    }
    rng.shuffle(&mut coordinates);
    (coordinates, sum)
}

/// Checks a norm in a type of `precision` bits, whose largest value is just under 2^`top`.
fn check_norm<const N: usize>(precision: u32, top: i32, norm: impl Fn([f64; N]) -> f64) {
    // The integers count units, which must be no finer than f16's least subnormal.
    let bits = (top + 24).min(63);
    let unit = 2.0_f64.powi(top - bits);
    let threshold = (1_u128 << bits) - (1 << (bits.cast_unsigned() - precision - 1));
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..4000 {
        let (coordinates, sum) = nearly(threshold * threshold, precision, &mut rng);
        let overflows = norm(coordinates.map(|x| x as f64 * unit)).is_infinite();
        assert_eq!(overflows, sum >= threshold * threshold, "{coordinates:?} times {unit:e}");
    }
}

/// The same for a reciprocal norm, whose coordinates at the threshold are subnormal.
fn check_reciprocal<const N: usize>(precision: u32, top: i32, norm: impl Fn([f64; N]) -> f64) {
    let least_exponent = 3 - top - precision.cast_signed();
    let unit = 2.0_f64.powi(least_exponent / 2) * 2.0_f64.powi(least_exponent - least_exponent / 2);
    // The reciprocal of the threshold's square, in units, rounded down.
    let limit = (1_u128 << (2 * precision - 6)) + (1 << (precision - 6));
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..4000 {
        let (coordinates, sum) = nearly(limit, precision, &mut rng);
        let overflows = norm(coordinates.map(|x| x as f64 * unit)).is_infinite();
        assert_eq!(overflows, sum <= limit, "{coordinates:?} times {unit:e}");
    }
}

macro_rules! norms {
    ($($test:ident: $precision:literal, $top:literal, $narrow:expr;)*) => {$(
        #[test]
        fn $test() {
            let to = $narrow;
            check_norm($precision, $top, |[x, y]| hypot(to(x), to(y)).into());
            check_norm($precision, $top, |[x, y, z]| len3(to(x), to(y), to(z)).into());
            check_norm($precision, $top, |[x, y, z, w]| len4(to(x), to(y), to(z), to(w)).into());
            check_reciprocal($precision, $top, |[x, y]| rhypot(to(x), to(y)).into());
            check_reciprocal($precision, $top, |[x, y, z]| rlen3(to(x), to(y), to(z)).into());
            check_reciprocal($precision, $top, |[x, y, z, w]| rlen4(to(x), to(y), to(z), to(w)).into());
        }
    )*};
}

norms! {
    norms_in_f16: 11, 16, f16::from_f64;
    norms_in_bf16: 8, 128, bf16::from_f64;
    norms_in_f32: 24, 128, |x: f64| x as f32;
    norms_in_f64: 53, 1024, core::convert::identity::<f64>;
}

/// Each exact power is within 0.002 ULP of the threshold, by 70-digit arithmetic.
#[test]
fn powers_in_f64() {
    for (x, y, expected) in [
        (0x783f_62b8_306e_f6a9, 0x3ff2_2f4f_5428_4a6f, f64::INFINITY),
        (0x4a1b_f200_2f09_6815, 0x4019_28b4_830e_d7da, f64::INFINITY),
        (0x5c7b_96af_771b_ea8b, 0x4001_ef1a_9a73_6ccd, f64::MAX),
        (0x6c2e_8484_a16f_b638, 0x3ff7_24bb_16c8_b5e6, f64::MAX),
    ] {
        let (x, y) = (f64::from_bits(x), f64::from_bits(y));
        assert_eq!([pow(x, y), powr(x, y)], [expected; 2], "{x:e} to the {y}");
    }
}

#[test]
fn powers_in_f32() {
    let threshold = 2.0_f64.powi(128) - 2.0_f64.powi(103);
    let near_one = (-20_000..20_000).map(|step| 1.0_f32.to_bits().wrapping_add_signed(step));
    let mut close_calls = 0;
    for x in (1..f32::MAX.to_bits()).step_by(20_011).chain(near_one).map(f32::from_bits) {
        let order = threshold.log(x.into());
        let (y, n) = (order as f32, order.round() as i32);
        for (got, y) in [(pow(x, y), y.into()), (powr(x, y), y.into()), (pown(x, n), f64::from(n))]
        {
            let exact = f64::from(x).powf(y);
            assert_eq!(got.is_infinite(), exact >= threshold, "{x:e} to the {y}");
            close_calls += u32::from((exact / threshold - 1.0).abs() < 1e-8);
        }
    }
    assert!(close_calls > 100);
}

/// The 16-bit powers round an `f32` one, so this tries the nearest exponents for every base.
macro_rules! half_powers {
    ($($test:ident: $half:ident;)*) => {$(
        #[test]
        fn $test() {
            let largest = $half::MAX.to_f64();
            let threshold = largest.midpoint(largest.log2().ceil().exp2());
            for x in (1..=$half::MAX.to_bits()).map($half::from_bits).filter(|&x| x != $half::ONE) {
                let order = threshold.log(x.into());
                let overflows = |y: f64| x.to_f64().powf(y) >= threshold;
                let nearest = $half::from_f64(order).to_bits();
                for y in (nearest - 1..=nearest + 1).map($half::from_bits) {
                    let got = [pow(x, y), powr(x, y)].map($half::is_infinite);
                    assert_eq!(got, [overflows(y.into()); 2], "{x} to the {y}");
                }
                let n = order.round();
                assert_eq!(pown(x, n as i32).is_infinite(), overflows(n), "{x} to the {n}");
            }
        }
    )*};
}

half_powers! {
    powers_in_f16: f16;
    powers_in_bf16: bf16;
}

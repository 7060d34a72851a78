//! Exact cases, signs and identities of the trigonometric functions and their inverses.

mod support;

macro_rules! tests {
    ($float:ident, $bits:ty) => {
        mod $float {
            use core::$float::consts::{FRAC_PI_2, FRAC_PI_4, PI};

            use lanemath::*;

            const INFINITY: $float = $float::INFINITY;

            crate::support::helpers!($float, $bits);

            #[test]
            fn pairs_have_the_bits_of_their_parts() {
                for x in arguments() {
                    assert_same(sincos(x).0, sin(x), x);
                    assert_same(sincos(x).1, cos(x), x);
                    assert_same(sincospi(x).0, sinpi(x), x);
                    assert_same(sincospi(x).1, cospi(x), x);
                }
            }

            #[test]
            fn odd_functions_are_odd() {
                for f in [tan, sinpi, tanpi, asin, asinpi, atan, atanpi] {
                    for x in arguments() {
                        assert_same(f(-x), -f(x), x);
                    }
                }
            }

            #[test]
            fn quarter_turns_are_exact() {
                let cycle = [
                    (0.0, 1.0, 0.0),
                    (1.0, 0.0, INFINITY),
                    (0.0, -1.0, -0.0),
                    (-1.0, 0.0, -INFINITY),
                ];
                let even = (1..$float::MANTISSA_DIGITS - 1).map(|n| (1_u64 << n) as $float);
                for start in even.chain([0.0]) {
                    for (step, (sine, cosine, tangent)) in (0_u8..).zip(cycle) {
                        let x = start + $float::from(step) / 2.0;
                        assert_same(sinpi(x), sine, x);
                        assert_same(cospi(x), cosine, x);
                        assert_same(tanpi(x), tangent, x);
                    }
                }
                assert_eq!(sincospi($float::MAX), (0.0, 1.0));
                assert_eq!([0.25, 0.75, 1.25].map(tanpi::<$float>), [1.0, -1.0, 1.0]);
            }

            #[test]
            fn outside_the_domain_is_nan() {
                for x in [INFINITY, -INFINITY, $float::NAN] {
                    assert!([tan, sinpi, cospi, tanpi].iter().all(|f| f(x).is_nan()), "at {x}");
                }
                for x in [1.0 + $float::EPSILON, -1.0 - $float::EPSILON, INFINITY, $float::NAN] {
                    assert!([asin, acos, asinpi, acospi].iter().all(|f| f(x).is_nan()), "at {x}");
                }
            }

            #[test]
            fn inverse_functions_reach_their_ends() {
                assert_eq!([-1.0, 0.0, 1.0].map(asinpi::<$float>), [-0.5, 0.0, 0.5]);
                assert_eq!([-1.0, 0.0, 1.0].map(acospi::<$float>), [1.0, 0.5, 0.0]);
                assert_eq!([-1.0, 0.0, 1.0].map(acos), [PI, FRAC_PI_2, 0.0]);
                assert_eq!([0.0, 1.0, INFINITY].map(atanpi), [0.0, 0.25, 0.5]);
                assert_eq!([0.0, 1.0, INFINITY].map(atan), [0.0, FRAC_PI_4, FRAC_PI_2]);
                assert_same(asin(1.0), FRAC_PI_2, 1);
                assert_same(acos(1.0), 0.0, 1);
                assert_same(acospi(1.0), 0.0, 1);
            }

            #[test]
            fn axes_and_diagonals_have_their_angles_at_every_scale() {
                let angles =
                    [0.0, FRAC_PI_4, FRAC_PI_2, (0.75 * core::f64::consts::PI) as $float, PI];
                for r in [$float::from_bits(1), $float::MIN_POSITIVE, 3.0, $float::MAX, INFINITY] {
                    let points = [
                        (0, r, 0.0),
                        (1, r, r),
                        (2, 0.0, r),
                        (2, -0.0, r),
                        (3, -r, r),
                        (4, -r, 0.0),
                    ];
                    for (octants, x, y) in
                        points.into_iter().chain([(0_u8, 0.0, 0.0), (4, -0.0, 0.0)])
                    {
                        for sign in [1.0, -1.0] {
                            let y = y * sign;
                            assert_same(atan2(y, x), angles[usize::from(octants)] * sign, (y, x));
                            assert_same(atan2pi(y, x), $float::from(octants) / 4.0 * sign, (y, x));
                            assert!(
                                atan2($float::NAN, x).is_nan() && atan2(y, $float::NAN).is_nan()
                            );
                        }
                    }
                }
            }
        }
    };
}

tests!(f32, u32);
tests!(f64, u64);

/// These reduce to just under π/4, where the low word of the rest matters most.
#[test]
fn huge_angles_on_a_diagonal_keep_the_bound() {
    for bits in [0x492e_fc37, 0x7765_3414, 0x7f20_bda1, 0xd755_67db, 0xe280_d97d, 0xeb9f_1204] {
        let x = f32::from_bits(bits);
        let (sine, cosine) = lanemath::sincos(x);
        for (got, exact) in [(sine, f64::from(x).sin()), (cosine, f64::from(x).cos())] {
            assert!((f64::from(got) - exact).abs() < f64::from(f32::EPSILON) / 2.0, "at {x}");
        }
    }
}

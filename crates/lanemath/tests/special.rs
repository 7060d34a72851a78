//! Exact cases, signs and identities of the error, gamma and Bessel functions.

mod support;

use lanemath::{bf16, f16};

macro_rules! tests {
    ($float:ident, $bits:ty) => {
        mod $float {
            use lanemath::*;

            const INFINITY: $float = $float::INFINITY;
            const NAN: $float = $float::NAN;

            crate::support::helpers!($float, $bits, 1021, 600, 50.0);

            #[test]
            fn factorials_are_exact() {
                let mut factorial = 1_u128;
                let mut n = 1_u8;
                while factorial as $float as u128 == factorial {
                    assert_same(tgamma($float::from(n)), factorial as $float, n);
                    factorial *= u128::from(n);
                    n += 1;
                }
                assert!(n > 14);
            }

            #[test]
            fn zeros_limits_and_poles() {
                type Case = (fn($float) -> $float, &'static [($float, $float)]);
                let cases: &[Case] = &[
                    (erfc, &[(0.0, 1.0), (INFINITY, 0.0), (-INFINITY, 2.0)]),
                    (erfcx, &[(0.0, 1.0), (INFINITY, 0.0), (-INFINITY, INFINITY)]),
                    (erfinv, &[(0.0, 0.0), (1.0, INFINITY), (1.5, NAN)]),
                    (erfcinv, &[(0.0, INFINITY), (1.0, 0.0), (2.0, -INFINITY), (-0.5, NAN)]),
                    (ncdf, &[(0.0, 0.5), (INFINITY, 1.0), (-INFINITY, 0.0)]),
                    (ncdfinv, &[(0.0, -INFINITY), (0.5, 0.0), (1.0, INFINITY), (1.5, NAN)]),
                    (tgamma, &[(-0.0, -INFINITY), (-3.0, NAN), (-200.5, -0.0), (-INFINITY, NAN)]),
                    (lgamma, &[(1.0, 0.0), (2.0, 0.0), (-3.0, INFINITY), (-INFINITY, INFINITY)]),
                    (j0, &[(0.0, 1.0), (INFINITY, 0.0)]),
                    (y0, &[(-0.0, -INFINITY), (-1.0, NAN), (INFINITY, 0.0)]),
                    (y1, &[(-0.0, -INFINITY), (-1.0, NAN), (INFINITY, 0.0)]),
                    (i0, &[(0.0, 1.0), (-INFINITY, INFINITY)]),
                ];
                for (row, (f, values)) in cases.iter().enumerate() {
                    for &(x, y) in *values {
                        assert_same(f(x), y, (row, x));
                    }
                }
            }

            #[test]
            fn erfc_and_ncdf_never_step_backwards() {
                // In `f64` the polynomial changes at multiples of 1/8. Below 1/4 the steps are least.
                let edges = (1..320_u16).map(|n| $float::from(n) / 8.0);
                let small = (1..400_u16).map(|n| ($float::from(n) / 500.0).powi(3));
                for middle in edges.chain(small).flat_map(|x| [x, -x]) {
                    // Long enough for several changes of the result, wherever it lies.
                    let step = (middle.abs().next_up() - middle.abs()).max($float::EPSILON / 32.0);
                    let at = |n: i16| middle + $float::from(n) * step;
                    for n in -100..100 {
                        let (x, next) = (at(n), at(n + 1));
                        assert!(erfc(next) <= erfc(x), "erfc after {x:e}");
                        assert!(ncdf(next) >= ncdf(x), "ncdf after {x:e}");
                    }
                }
            }

            #[test]
            fn symmetries_hold() {
                for x in arguments() {
                    for odd in [erf, erfinv, j1, i1] {
                        assert_same(odd(-x), -odd(x), x);
                    }
                    for even in [j0, i0] {
                        assert_same(even(-x), even(x), x);
                    }
                    assert_same(jn(3, -x), -jn(3, x), x);
                    assert_same(jn(-3, x), -jn(3, x), x);
                    assert_same(jn(-4, -x), jn(4, x), x);
                    assert_same(yn(-3, x), -yn(3, x), x);
                    assert_same(yn(-4, x), yn(4, x), x);
                }
            }

            #[test]
            fn lgamma_r_adds_the_sign_of_gamma() {
                for x in arguments().chain([-0.0, -INFINITY]) {
                    let (y, sign) = lgamma_r(x);
                    assert_same(y, lgamma(x), x);
                    let is_negative = !tgamma(x).is_nan() && tgamma(x).is_sign_negative();
                    assert_eq!(sign, if is_negative { -1 } else { 1 }, "at {x:?}");
                }
            }

            #[test]
            fn orders_0_and_1_have_the_bits_of_their_own_functions() {
                for x in arguments() {
                    assert_same(jn(0, x), j0(x), x);
                    assert_same(jn(1, x), j1(x), x);
                    assert_same(yn(0, x), y0(x), x);
                    assert_same(yn(1, x), y1(x), x);
                }
            }

            #[test]
            fn high_orders_have_their_values() {
                // From mpmath.
                let rows = [
                    (257, 300.0, -0.032_641_934_497_167_16, 0.055_198_580_809_746_04),
                    (1000, 1000.0, 0.044_730_672_947_964_04, -0.077_476_001_520_720_74),
                    (3000, 2900.0, 3.682_422_753_813_546e-10, -1_125_614.592_005_721),
                    (3000, 5000.5, 0.004_464_423_751_880_161, -0.011_798_262_282_168_41),
                ];
                for (n, x, j, y) in rows {
                    for (got, exact) in [(jn(n, x), j), (yn(n, x), y)] {
                        let error = (f64::from(got) / exact - 1.0).abs();
                        assert!(error < 4.0 * f64::from($float::EPSILON), "at {n}, {x}: {got}");
                    }
                }
            }

            #[test]
            fn past_the_highest_order_only_limits_are_given() {
                for f in [jn, yn] as [fn(i32, $float) -> $float; 2] {
                    assert!(f(131_072, 2e5).is_normal() && f(-131_072, 2e5).is_normal());
                    for (n, x) in [(131_073, 2e5), (-131_073, 65_537.0), (i32::MIN, 2e9)] {
                        assert_same(f(n, x), NAN, n);
                    }
                }
                for (n, x) in [(131_073, 65_536.5), (i32::MAX, 1e9), (i32::MIN, 300.0)] {
                    assert_same(jn(n, x), 0.0, n);
                    assert_same(yn(n, x), -INFINITY, n);
                }
            }

            /// The Wronskian ties J to Y, without a reference.
            #[test]
            fn jn_keeps_its_relative_accuracy_where_it_is_tiny() {
                let mut checked = 0;
                for n in 2_i16..256 {
                    for x in (1_i16..32).map(|i| $float::from(n * i) / 32.0) {
                        let n = i32::from(n);
                        if jn(n + 1, x).is_normal() && yn(n + 1, x).is_finite() {
                            let [j, y] = [jn, yn].map(|f| [n, n + 1].map(|n| f64::from(f(n, x))));
                            let wronskian = j[1].mul_add(y[0], -j[0] * y[1]) * f64::from(x);
                            let error = wronskian * core::f64::consts::FRAC_PI_2 - 1.0;
                            assert!(error.abs() < 12.0 * f64::from($float::EPSILON), "at {n}, {x}");
                            checked += 1;
                        }
                    }
                }
                assert!(checked > 4000);
            }
        }
    };
}

tests!(f32, u32);
tests!(f64, u64);

#[test]
fn the_cubic_term_breaks_ties_in_16_bits() {
    // Half of these lies between two subnormals.
    for bits in [1_u16, 3, 5, 127] {
        assert_eq!(lanemath::j1(f16::from_bits(bits)).to_bits(), bits / 2);
        assert_eq!(lanemath::j1(bf16::from_bits(bits)).to_bits(), bits / 2);
        assert_eq!(lanemath::i1(f16::from_bits(bits)).to_bits(), bits / 2 + 1);
        assert_eq!(lanemath::i1(bf16::from_bits(bits)).to_bits(), bits / 2 + 1);
    }
}

#[test]
fn yn_overflows_where_a_wider_result_does() {
    for n in 1..=400 {
        let (mut infinite, mut finite) = (0_u32, 400_f32.to_bits());
        while finite - infinite > 1 {
            let middle = infinite.midpoint(finite);
            if lanemath::yn(n, f32::from_bits(middle)).is_finite() {
                finite = middle;
            } else {
                infinite = middle;
            }
        }
        let rounded = |bits| lanemath::yn(n, f64::from(f32::from_bits(bits))) as f32;
        assert!(rounded(infinite).is_infinite() && rounded(finite).is_finite(), "order {n}");
    }
}

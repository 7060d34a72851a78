//! Exact cases, symmetries and special values of the exponentials, logarithms, powers, roots, norms
//! and hyperbolic functions.

mod support;

macro_rules! tests {
    ($float:ident, $bits:ty) => {
        mod $float {
            use lanemath::*;

            const INFINITY: $float = $float::INFINITY;
            const NAN: $float = $float::NAN;
            const LEAST_EXPONENT: i32 = $float::MIN_EXP - $float::MANTISSA_DIGITS as i32;

            crate::support::helpers!($float, $bits);

            /// Every n and 2ⁿ, from the least subnormal up.
            fn powers_of_two() -> impl Iterator<Item = (i32, $float)> {
                let powers = core::iter::successors(Some($float::from_bits(1)), |x| Some(x * 2.0));
                (LEAST_EXPONENT..$float::MAX_EXP).zip(powers)
            }

            /// baseⁿ for n from 0, while it is exact.
            fn exact_powers(base: u128) -> impl Iterator<Item = (i32, $float)> {
                let powers = core::iter::successors(Some(1_u128), move |x| x.checked_mul(base));
                let exact = powers.take_while(|&x| x as $float as u128 == x);
                (0..).zip(exact.map(|x| x as $float))
            }

            #[test]
            fn powers_of_two_are_exact() {
                for (n, power) in powers_of_two() {
                    assert_same(exp2(n as $float), power, n);
                    assert_same(log2(power), n as $float, n);
                    assert_same(pown(2.0, n), power, n);
                    assert_same(pow(0.5, -n as $float), power, n);
                    assert_same(rootn(power, n), if n == 0 { NAN } else { 2.0 }, n);
                    if n % 2 == 0 {
                        assert_same(rsqrt(power), power.sqrt().recip(), n);
                    }
                    if n % 3 == 0 {
                        assert_same(cbrt(power), exp2((n / 3) as $float), n);
                        assert_same(rcbrt(-power), -exp2((-n / 3) as $float), n);
                    }
                }
            }

            #[test]
            fn e_is_the_nearest_number() {
                assert_same(exp(1.0), core::$float::consts::E, 1);
            }

            #[test]
            fn powers_of_ten_are_exact() {
                assert!(exact_powers(10).count() > 10);
                for (n, power) in exact_powers(10) {
                    assert_same(exp10(n as $float), power, n);
                    assert_same(log10(power), n as $float, n);
                }
            }

            #[test]
            fn integer_powers_and_their_roots_are_exact() {
                for integer in 2_u8..=255 {
                    let base = $float::from(integer);
                    assert_same(cbrt(-base * base * base), -base, base);
                    for (n, power) in exact_powers(integer.into()).skip(1) {
                        let signed = if n % 2 == 0 { power } else { -power };
                        assert_same(pow(-base, n as $float), signed, (base, n));
                        assert_same(powr(base, n as $float), power, (base, n));
                        assert_same(pown(-base, n), signed, (base, n));
                        assert_same(rootn(signed, n), base.copysign(signed), (base, n));
                    }
                }
            }

            #[test]
            fn integer_norms_are_exact_at_every_scale() {
                for (n, unit) in powers_of_two() {
                    if (4.0 * unit).is_finite() {
                        assert_same(hypot(3.0 * unit, -4.0 * unit), 5.0 * unit, n);
                        assert_same(len3(unit, 2.0 * unit, 2.0 * unit), 3.0 * unit, n);
                        assert_same(len4(unit, 2.0 * unit, 2.0 * unit, 4.0 * unit), 5.0 * unit, n);
                    }
                    assert_same(rhypot(0.0, unit), 1.0 / unit, n);
                    assert_same(rlen3(0.0, -unit, 0.0), 1.0 / unit, n);
                    assert_same(rlen4(unit, unit, unit, unit), 0.5 / unit, n);
                }
            }

            #[test]
            fn symmetries_hold() {
                for x in arguments() {
                    for odd in [sinh, tanh, asinh, atanh, cbrt, rcbrt] {
                        assert_same(odd(-x), -odd(x), x);
                    }
                    assert_same(cosh(-x), cosh(x), x);
                    assert_same(hypot(x, 0.0), x.abs(), x);
                    assert_same(pow(x, 1.0), x, x);
                    assert_same(rootn(x, 1), x, x);
                    for y in [x * 0.3, x * -0.9, 1.0] {
                        assert_same(hypot(y, -x), hypot(x, y), (x, y));
                        assert_same(rhypot(y, -x), rhypot(x, y), (x, y));
                    }
                }
            }

            #[test]
            fn tiny_arguments_come_back_unchanged() {
                for x in [0.0, $float::from_bits(1), $float::from_bits(7), $float::MIN_POSITIVE] {
                    for f in [expm1, log1p, sinh, tanh, asinh, atanh] {
                        assert_same(f(x), x, x);
                        assert_same(f(-x), -x, -x);
                    }
                }
            }

            #[test]
            fn exponentials_never_step_backward() {
                let bases: [(fn($float) -> $float, $float); 3] =
                    [(exp, log(2.0)), (exp2, 1.0), (exp10, log10(2.0))];
                for (function, doubling) in bases {
                    // Where the reduction takes its next step, centred or not, and where the
                    // arguments are densest for their size.
                    let seams = (-40..40).flat_map(|n| {
                        let centred = (n as $float + 0.5) * doubling;
                        [centred, centred + 0.02555]
                    });
                    let dense = (0..5).map(|n| -0.4999 / (1 << n) as $float).map(|x| (x, 100_000));
                    for (start, count) in seams.map(|x| (x, 32)).chain(dense) {
                        let mut x = (0..16).fold(start, |x, _| x.next_down());
                        for _ in 0..count {
                            assert!(function(x) <= function(x.next_up()), "at {x:e}, {doubling}");
                            x = x.next_up();
                        }
                    }
                }
            }

            #[test]
            fn log1p_does_not_jump_below_one_half() {
                // For this argument alone, 1 + x rounds up into the next interval of the reduction.
                let below = (0.5 as $float).next_down();
                assert!(log1p(below.next_down()) <= log1p(below) && log1p(below) <= log1p(0.5));
                assert!(log1p(below) <= 0.405_465_108_108_164_4_f64 as $float);
            }

            #[test]
            fn powers_that_compilers_rewrite_have_the_basic_operations_bits() {
                let mut random = fastrand::Rng::with_seed(1);
                for _ in 0..5000 {
                    let x = (random.f64() * 40.0 - 20.0).exp2() as $float;
                    for (y, right) in [(2.0, x * x), (-1.0, 1.0 / x), (0.5, x.sqrt())] {
                        assert_eq!(
                            [lanemath::pow(x, y), lanemath::powr(x, y)],
                            [right; 2],
                            "{x} {y}"
                        );
                    }
                    assert_eq!([lanemath::pow(-x, 2.0), lanemath::pown(-x, 2)], [x * x; 2], "{x}");
                    assert_eq!(
                        [lanemath::pow(-x, -1.0), lanemath::pown(-x, -1)],
                        [-1.0 / x; 2],
                        "{x}"
                    );
                }
            }

            #[test]
            fn pown_uses_every_bit_of_n() {
                let x = (1.0 as $float).next_down();
                let n = (1 << 30) + 63;
                let expected = (f64::from(n) * f64::from(x).ln()).exp() as $float;
                assert!(pown(x, n).to_bits().abs_diff(expected.to_bits()) <= 1);
                assert_same(pown(-1.0, i32::MAX), -1.0, "odd");
                assert_same(pown(-1.0, i32::MIN), 1.0, "even");
            }

            #[test]
            fn powr_has_no_value_where_its_logarithm_has_none() {
                for (x, y) in [
                    (-1.0, 2.0),
                    (0.0, 0.0),
                    (INFINITY, 0.0),
                    (1.0, INFINITY),
                    (1.0, NAN),
                    (NAN, 0.0),
                ] {
                    assert_same(powr(x, y), NAN, (x, y));
                }
                assert_same(powr(-0.0, 3.0), 0.0, "positive");
                assert_same(powr(-0.0, -3.0), INFINITY, "negative");
            }

            #[test]
            fn an_infinite_coordinate_outweighs_a_nan() {
                for (x, y) in [(NAN, -INFINITY), (INFINITY, NAN)] {
                    assert_eq!([hypot(x, y), len3(x, 1.0, y), len4(1.0, x, 0.0, y)], [INFINITY; 3]);
                    assert_eq!([rhypot(x, y), rlen3(x, 1.0, y), rlen4(1.0, x, 0.0, y)], [0.0; 3]);
                }
            }
        }
    };
}

tests!(f32, u32);
tests!(f64, u64);

/// Each result lies just inside a power of two, where a reduction that switches too early costs
/// twice as many ULP.
#[test]
fn reductions_switch_at_the_right_place() {
    assert_eq!(lanemath::expm1(-0.287_674_960_406_395_9), -0.249_994_665_946_993_24);
    assert_eq!(lanemath::log2(1.414_213_373_240_770_7), 0.499_999_807_058_642_4);
}

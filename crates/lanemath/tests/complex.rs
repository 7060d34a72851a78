//! The special values and branch cuts of C23 Annex G, and results at the ends of the range.

macro_rules! tests {
    ($module:ident, $float:ident) => {
        mod $module {
            use core::f64::consts::{LN_2, PI};

            use lanemath::*;

            type Z = Complex<$float>;
            type Pair = ($float, $float);

            const INF: $float = $float::INFINITY;
            const NAN: $float = $float::NAN;
            const MAX: $float = $float::MAX;
            const LEAST: $float = $float::from_bits(1);
            /// Multiples of π/4.
            const Q1: $float = (PI / 4.0) as $float;
            const Q2: $float = (PI / 2.0) as $float;
            const Q3: $float = (PI * 0.75) as $float;
            const Q4: $float = PI as $float;

            fn z((re, im): Pair) -> Z {
                Z::new(re, im)
            }

            /// Zeros, infinities and NaNs must be the same, and other parts within 4 ε of themselves.
            fn matches(got: Z, expected: Z) -> bool {
                [(got.re, expected.re), (got.im, expected.im)].iter().all(|&(got, expected)| {
                    got.to_bits() == expected.to_bits()
                        || (got.is_nan() && expected.is_nan())
                        || (got / expected - 1.0).abs() <= 4.0 * $float::EPSILON
                })
            }

            /// Checks each row and its conjugate. Beside a NaN or an infinity, Annex G leaves some
            /// signs open; the rows hold our choice.
            #[track_caller]
            fn check(f: fn(Z) -> Z, rows: &[(Pair, Pair)]) {
                for &(argument, expected) in rows {
                    let (argument, expected) = (z(argument), z(expected));
                    assert!(matches(f(argument), expected), "at {argument:?}: {:?}", f(argument));
                    // The sign of a NaN decides nothing.
                    let expected = if argument.im.is_nan() { expected } else { expected.conj() };
                    let got = f(argument.conj());
                    assert!(matches(got, expected), "at the conjugate of {argument:?}: {got:?}");
                }
            }

            #[test]
            fn exponential() {
                #[rustfmt::skip]
                check(cexp, &[
                    ((0.0, 0.0), (1.0, 0.0)), ((-0.0, 0.0), (1.0, 0.0)), ((MAX, 0.0), (INF, 0.0)),
                    ((1.0, INF), (NAN, NAN)), ((-MAX, INF), (NAN, NAN)), ((1.0, NAN), (NAN, NAN)),
                    ((INF, 0.0), (INF, 0.0)), ((INF, 2.0), (-INF, INF)), ((INF, LEAST), (INF, INF)),
                    ((INF, INF), (INF, NAN)), ((INF, NAN), (INF, NAN)),
                    ((-INF, 2.0), (-0.0, 0.0)), ((-INF, INF), (0.0, 0.0)), ((-INF, NAN), (0.0, 0.0)),
                    ((NAN, 0.0), (NAN, 0.0)), ((NAN, 1.0), (NAN, NAN)), ((NAN, NAN), (NAN, NAN)),
                ]);
            }

            #[test]
            fn logarithm() {
                #[rustfmt::skip]
                check(clog, &[
                    ((-0.0, 0.0), (-INF, Q4)), ((0.0, 0.0), (-INF, 0.0)), ((-1.0, 0.0), (0.0, Q4)),
                    ((1.0, INF), (INF, Q2)), ((-INF, 1.0), (INF, Q4)), ((INF, 1.0), (INF, 0.0)),
                    ((-INF, INF), (INF, Q3)), ((INF, INF), (INF, Q1)), ((-INF, NAN), (INF, NAN)),
                    ((NAN, INF), (INF, NAN)), ((1.0, NAN), (NAN, NAN)), ((NAN, 0.0), (NAN, NAN)),
                ]);
            }

            #[test]
            fn square_root() {
                #[rustfmt::skip]
                check(csqrt, &[
                    ((0.0, 0.0), (0.0, 0.0)), ((-0.0, 0.0), (0.0, 0.0)), ((-4.0, 0.0), (0.0, 2.0)),
                    ((1.0, INF), (INF, INF)), ((-INF, INF), (INF, INF)), ((NAN, INF), (INF, INF)),
                    ((-INF, 1.0), (0.0, INF)), ((INF, 1.0), (INF, 0.0)), ((-INF, NAN), (NAN, INF)),
                    ((INF, NAN), (INF, NAN)), ((1.0, NAN), (NAN, NAN)), ((NAN, 0.0), (NAN, NAN)),
                ]);
            }

            #[test]
            fn hyperbolic() {
                #[rustfmt::skip]
                check(csinh, &[
                    ((0.0, 0.0), (0.0, 0.0)), ((-0.0, 0.0), (-0.0, 0.0)), ((0.0, INF), (0.0, NAN)),
                    ((0.0, NAN), (0.0, NAN)), ((1.0, INF), (NAN, NAN)), ((MAX, NAN), (NAN, NAN)),
                    ((INF, 0.0), (INF, 0.0)), ((-INF, 2.0), (INF, INF)), ((INF, INF), (INF, NAN)),
                    ((INF, NAN), (INF, NAN)), ((NAN, 0.0), (NAN, 0.0)), ((NAN, 1.0), (NAN, NAN)),
                ]);
                #[rustfmt::skip]
                check(ccosh, &[
                    ((0.0, 0.0), (1.0, 0.0)), ((-0.0, 0.0), (1.0, -0.0)), ((0.0, INF), (NAN, 0.0)),
                    ((0.0, NAN), (NAN, 0.0)), ((1.0, INF), (NAN, NAN)), ((MAX, NAN), (NAN, NAN)),
                    ((-INF, 0.0), (INF, -0.0)), ((INF, 2.0), (-INF, INF)), ((INF, INF), (INF, NAN)),
                    ((-INF, NAN), (INF, NAN)), ((NAN, 0.0), (NAN, 0.0)), ((NAN, 1.0), (NAN, NAN)),
                ]);
                #[rustfmt::skip]
                check(ctanh, &[
                    ((0.0, 0.0), (0.0, 0.0)), ((-0.0, 0.0), (-0.0, 0.0)), ((0.0, INF), (0.0, NAN)),
                    ((0.0, NAN), (0.0, NAN)), ((1.0, INF), (NAN, NAN)), ((1.0, NAN), (NAN, NAN)),
                    ((INF, 1.0), (1.0, 0.0)), ((-INF, 2.0), (-1.0, -0.0)), ((INF, INF), (1.0, 0.0)),
                    ((INF, NAN), (1.0, 0.0)), ((NAN, 0.0), (NAN, 0.0)), ((NAN, 1.0), (NAN, NAN)),
                ]);
            }

            #[test]
            fn inverse() {
                let acosh_2 = 3.0_f64.sqrt().asinh() as $float;
                let atanh_half = 0.5_f64.atanh() as $float;
                #[rustfmt::skip]
                check(cacos, &[
                    ((-0.0, 0.0), (Q2, -0.0)), ((1.0, 0.0), (0.0, -0.0)), ((0.0, NAN), (Q2, NAN)),
                    ((2.0, 0.0), (0.0, -acosh_2)), ((-2.0, 0.0), (Q4, -acosh_2)),
                    ((1.0, INF), (Q2, -INF)), ((0.0, INF), (Q2, -INF)), ((1.0, NAN), (NAN, NAN)),
                    ((-INF, 1.0), (Q4, -INF)), ((INF, 1.0), (0.0, -INF)), ((-INF, INF), (Q3, -INF)),
                    ((INF, INF), (Q1, -INF)), ((INF, NAN), (NAN, -INF)), ((NAN, INF), (NAN, -INF)),
                    ((NAN, 0.0), (NAN, NAN)),
                ]);
                #[rustfmt::skip]
                check(cacosh, &[
                    ((-0.0, 0.0), (0.0, Q2)), ((1.0, 0.0), (0.0, 0.0)), ((0.0, NAN), (NAN, Q2)),
                    ((-2.0, 0.0), (acosh_2, Q4)), ((1.0, INF), (INF, Q2)), ((1.0, NAN), (NAN, NAN)),
                    ((-INF, 1.0), (INF, Q4)), ((INF, 1.0), (INF, 0.0)), ((-INF, INF), (INF, Q3)),
                    ((-INF, NAN), (INF, NAN)), ((NAN, INF), (INF, NAN)), ((NAN, 0.0), (NAN, NAN)),
                ]);
                #[rustfmt::skip]
                check(casinh, &[
                    ((0.0, 0.0), (0.0, 0.0)), ((0.0, 2.0), (acosh_2, Q2)), ((-0.0, 2.0), (-acosh_2, Q2)),
                    ((1.0, INF), (INF, Q2)), ((INF, 1.0), (INF, 0.0)), ((-INF, 0.0), (-INF, 0.0)),
                    ((INF, INF), (INF, Q1)), ((INF, NAN), (INF, NAN)), ((0.0, NAN), (NAN, NAN)),
                    ((NAN, 0.0), (NAN, 0.0)), ((NAN, 1.0), (NAN, NAN)), ((NAN, INF), (INF, NAN)),
                ]);
                #[rustfmt::skip]
                check(catanh, &[
                    ((0.0, 0.0), (0.0, 0.0)), ((-0.0, NAN), (-0.0, NAN)), ((1.0, 0.0), (INF, 0.0)),
                    ((-1.0, 0.0), (-INF, 0.0)), ((2.0, 0.0), (atanh_half, Q2)), ((1.0, INF), (0.0, Q2)),
                    ((1.0, NAN), (NAN, NAN)), ((-INF, 1.0), (-0.0, Q2)), ((INF, INF), (0.0, Q2)),
                    ((INF, NAN), (0.0, NAN)), ((NAN, 1.0), (NAN, NAN)), ((NAN, INF), (0.0, Q2)),
                ]);
            }

            #[test]
            fn trigonometric_functions_are_hyperbolic_ones_turned() {
                let turned = |z: Z| Z::new(-z.im, z.re);
                let odd: [[fn(Z) -> Z; 2]; 4] =
                    [[csin, csinh], [ctan, ctanh], [casin, casinh], [catan, catanh]];
                let parts = [-INF, -2.0, -0.0, 0.0, 0.5, 1.0, 1e20, INF];
                for w in parts.iter().flat_map(|&re| parts.map(|im| Z::new(re, im))) {
                    assert!(matches(ccos(w), ccosh(turned(w))), "at {w:?}");
                    for [f, hyperbolic] in odd {
                        assert!(matches(turned(f(w)), hyperbolic(turned(w))), "at {w:?}");
                    }
                }
            }

            #[test]
            fn quotients() {
                #[rustfmt::skip]
                let rows = [
                    ((1.0, -2.0), (0.0, 0.0), (INF, -INF)), ((0.0, 0.0), (0.0, 0.0), (NAN, NAN)),
                    ((INF, NAN), (1.0, 1.0), (INF, -INF)), ((INF, 0.0), (INF, 0.0), (NAN, NAN)),
                    ((MAX, MAX), (INF, NAN), (0.0, 0.0)), ((1.0, NAN), (1.0, 1.0), (NAN, NAN)),
                    ((0.0, -0.0), (2.0, 0.0), (0.0, -0.0)), ((MAX, MAX), (1.0, 1.0), (MAX, 0.0)),
                    ((MAX, LEAST), (0.25, 0.0), (INF, 4.0 * LEAST)),
                ];
                for (top, bottom, expected) in rows {
                    let got = cdiv(z(top), z(bottom));
                    assert!(matches(got, z(expected)), "{top:?} over {bottom:?}: {got:?}");
                }
                let parts = [LEAST, 1e-30, 0.1, -0.7, 3e9, MAX];
                for w in parts.iter().flat_map(|&re| parts.map(|im| Z::new(re, im))) {
                    assert_eq!(cdiv(w, w), Z::new(1.0, 0.0), "at {w:?}");
                }
            }

            #[test]
            fn products() {
                let (above, below) = (1.0 + $float::EPSILON, 1.0 - $float::EPSILON);
                let lost = $float::EPSILON * $float::EPSILON;
                #[rustfmt::skip]
                let rows = [
                    // The plain formula gives 0, then a NaN, then +0.
                    ((above, 1.0), (below, 1.0), (-lost, 2.0)), ((MAX, MAX), (2.0, 2.0), (0.0, INF)),
                    ((LEAST, LEAST), (0.125, 0.25), (-0.0, 0.0)), ((INF, MAX), (MAX, MAX), (INF, INF)),
                ];
                for (first, second, expected) in rows {
                    let got = cmul(z(first), z(second));
                    assert!(matches(got, z(expected)), "{first:?} times {second:?}: {got:?}");
                }
                let parts = [LEAST, 1e-30, 0.1, -0.7, 3e9, MAX];
                let numbers = || parts.iter().flat_map(|&re| parts.map(|im| Z::new(re, im)));
                for w in numbers() {
                    assert_eq!(cmul(w, w.conj()).im, 0.0, "at {w:?}");
                    numbers().for_each(|other| assert_eq!(cmul(w, other), cmul(other, w)));
                }
            }

            #[test]
            fn powers_are_exact_on_the_axes_and_diagonals() {
                #[rustfmt::skip]
                let rows = [
                    ((-2.0, 0.0), 3.0, (-8.0, 0.0)), ((3.0, 0.0), 2.0, (9.0, 0.0)),
                    ((-4.0, 0.0), 0.5, (0.0, 2.0)), ((-4.0, -0.0), 0.5, (0.0, -2.0)),
                    ((0.0, 1.0), 2.0, (-1.0, 0.0)), ((0.0, 1.0), 1_000_003.0, (0.0, -1.0)),
                    ((1.0, 1.0), 2.0, (0.0, 2.0)), ((-1.0, 1.0), -4.0, (-0.25, 0.0)),
                    ((-1.0, 0.0), MAX, (1.0, 0.0)), ((-10.0, 0.0), 401.0, (-INF, 0.0)),
                    ((10.0, 0.0), MAX, (INF, 0.0)), ((0.1, 0.0), MAX, (0.0, 0.0)),
                    ((0.0, 0.0), -1.0, (INF, 0.0)), ((-INF, 0.0), 0.5, (0.0, INF)),
                    ((LEAST, 0.0), 1.0, (LEAST, 0.0)), ((0.5, 0.0), INF, (0.0, 0.0)),
                ];
                for (base, exponent, expected) in rows {
                    assert_eq!(cpow(z(base), z((exponent, 0.0))), z(expected), "{base:?}, {exponent}");
                }
                let real = cpow(Z::i(), Z::i());
                assert!(matches(real, z(((-PI / 2.0).exp() as $float, 0.0))), "{real:?}");
            }

            #[test]
            fn nothing_overflows_or_underflows_early() {
                let (max, root) = (f64::from(MAX), f64::from(LEAST).sqrt() as $float);
                let log_max = |doublings: f64| doublings.mul_add(LN_2, max.ln()) as $float;
                assert_eq!(cabs(Z::new(3.0 * LEAST, 4.0 * LEAST)), 5.0 * LEAST);
                check(csqrt, &[((0.0, 2.0 * LEAST), (root, root)), ((-MAX, 0.0), (0.0, MAX.sqrt()))]);
                check(clog, &[((MAX, MAX), (log_max(0.5), Q1)), ((1.0, 1e-15), (5e-31, 1e-15))]);
                check(cacosh, &[((MAX, MAX), (log_max(1.5), Q1)), ((1.0, LEAST), (root, root))]);
                check(casinh, &[((1e-30, 1e-35), (1e-30, 1e-35))]);
                let beside_pole = ((LN_2 - f64::from(LEAST).ln()) / 2.0) as $float;
                check(catanh, &[((1.0, LEAST), (beside_pole, Q1)), ((1e30, 1e30), (5e-31, Q2))]);
                check(ctanh, &[((20.0, Q1), (1.0, (2.0 * (-40.0_f64).exp()) as $float))]);

                // x·(1 + tan² y), where x·tan y is subnormal.
                let secant = (1.0 / 1264.5_f64.cos().powi(2)) as $float;
                let tiny = 1024.0 * LEAST;
                let error = ctanh(Z::new(tiny, 1264.5)).re - tiny * secant;
                assert!(error.abs() <= 8.0 * LEAST, "{error:e}");

                // eˣ is far too large, but not its product with the sine.
                let x = (max.ln() * 1.5).round() as $float;
                let half = (f64::from(x) / 2.0).exp();
                let im = (half * f64::from(LEAST) * half) as $float;
                check(cexp, &[((x, LEAST), (INF, im))]);
                check(ccosh, &[((-x, LEAST), (INF, -im / 2.0))]);
            }
        }
    };
}

tests!(single, f32);
tests!(double, f64);

/// The floats within four steps of `value`.
fn around(value: f64) -> impl Iterator<Item = f32> {
    let bits = (value as f32).to_bits();
    (bits - 4..=bits + 4).map(f32::from_bits)
}

#[test]
fn a_part_overflows_where_the_exact_one_does() {
    use lanemath::{Complex, cdiv, cexp};
    let max: f64 = f32::MAX.into();
    for step in 0..400_u16 {
        let x = 88.8 + f32::from(step) / 16.0;
        let growth = f64::from(x).exp();
        for y in around((max / growth).asin()) {
            let exact = (growth * f64::from(y).sin()) as f32;
            assert_eq!(cexp(Complex::new(x, y)).im.is_finite(), exact.is_finite(), "at {x}, {y}");
        }

        let w = Complex::new(0.3 + f32::from(step) / 1000.0, 0.1);
        let (b, c, d) = (1e38_f32, f64::from(w.re), f64::from(w.im));
        for a in around((max * (c * c + d * d) - f64::from(b) * d) / c) {
            let exact = ((f64::from(a) * c + f64::from(b) * d) / (c * c + d * d)) as f32;
            assert_eq!(
                cdiv(Complex::new(a, b), w).re.is_finite(),
                exact.is_finite(),
                "at {a}, {w}"
            );
        }
    }
}

#[test]
fn a_quotient_overflows_by_less_than_a_double_word() {
    use lanemath::{Complex, cdiv};
    // By exact rational arithmetic, these are the two neighbours of the threshold.
    let z = Complex::new(f64::from_bits(0x7fef_ffff_fff3_7f33), 2.5357963179571184);
    let real_part = |d| cdiv(z, Complex::new(0.9999999992198465, f64::from_bits(d))).re;
    assert_eq!(real_part(0xbefb_8709_ca1e_f898), f64::INFINITY);
    assert_eq!(real_part(0xbefb_8709_ca1e_f899), f64::MAX);
}

#[test]
fn the_logarithm_keeps_its_real_part_next_to_the_unit_circle() {
    // From mpmath.
    let real_part = lanemath::clog(lanemath::Complex::new(-0.162_871_39_f32, -0.986_647_3)).re;
    assert!((f64::from(real_part) / 1.210_143_096_84e-12 - 1.0).abs() < 2e-7, "{real_part:e}");
}

#[test]
fn a_product_overflows_by_less_than_a_double_word() {
    use lanemath::{Complex, cmul};
    // The first product is the threshold itself, 2¹⁰²⁴ - 2⁹⁷⁰.
    let third = ((1_u64 << 54) / 3) as f64 * 2.0_f64.powi(970);
    let real_part = |im: f64| cmul(Complex::new(third, 1e-200), Complex::new(3.0, im)).re;
    assert_eq!([1e-200, 0.0, -1e-200].map(real_part), [f64::MAX, f64::INFINITY, f64::INFINITY]);
}

//! Double and triple words keep their stated errors.

use fastrand::Rng;
use lanemath::Lanes;
use lanemath::internal::{Double, Float, One, Triple};
use lanemath::lanes::Int;

const TRIES: usize = 20_000;

/// Enough bits that every sum and product here is exact.
fn big(value: f64) -> rug::Float {
    rug::Float::with_val(600, value)
}

/// A number from 1/2 to 2 in magnitude, often at an end of its binade.
fn near_one(random: &mut Rng) -> f64 {
    let fraction = random.f64() / f64::from(1 << (8 * random.u32(..3)));
    let significand = if random.bool() { 1.0 + fraction } else { 2.0 - fraction };
    significand * [1.0, -1.0, 0.5, -0.5][random.usize(..4)]
}

macro_rules! words {
    ($module:ident, $float:ident) => {
        mod $module {
            use super::*;

            type Lane = Float<One<$float, false>>;
            const U: f64 = $float::EPSILON as f64 / 2.0;

            fn value(x: Lane) -> f64 {
                $float::from_bits(x.to_bits().0.cast_unsigned()).into()
            }

            fn sum(words: &[Lane]) -> rug::Float {
                words.iter().fold(big(0.0), |sum, &word| sum + value(word))
            }

            /// How far the sum of `words` is from `exact`.
            fn error(words: &[Lane], exact: rug::Float) -> f64 {
                (sum(words) - exact).abs().to_f64()
            }

            fn lane(random: &mut Rng, scale: f64) -> Lane {
                Lane::splat(near_one(random) * scale)
            }

            fn normalised(random: &mut Rng) -> Double<Lane> {
                Double::sum(lane(random, 1.0), lane(random, U))
            }

            #[test]
            fn sums_and_products_are_exact_and_normalised() {
                let random = &mut Rng::with_seed(1);
                for _ in 0..TRIES {
                    let scale = 0.25_f64.powi(random.i32(1..20));
                    let (a, b) = (lane(random, 1.0), lane(random, scale));
                    for (result, exact) in [
                        (Double::sum(b, a), sum(&[a, b])),
                        (Double::ordered_sum(a, b), sum(&[a, b])),
                        (Double::new(a, b).normalized(), sum(&[a, b])),
                        (Double::product(a, b), sum(&[a]) * value(b)),
                    ] {
                        assert_eq!(error(&[result.hi, result.lo], exact), 0.0);
                        assert!(value(result.lo).abs() <= U * value(result.hi).abs());
                    }
                }
            }

            #[test]
            fn double_words_keep_their_errors() {
                let random = &mut Rng::with_seed(2);
                for _ in 0..TRIES {
                    let (x, y, small) =
                        (normalised(random), normalised(random), lane(random, 0.06));
                    let relative = |result: Double<Lane>, exact: rug::Float| {
                        error(&[result.hi, result.lo], exact.clone())
                            / exact.to_f64().abs()
                            / (U * U)
                    };
                    let exact = sum(&[x.hi]) * value(small) + value(y.hi);
                    assert!(relative(Double::ordered_fma(x.hi, small, y.hi), exact) <= 1.0);
                    assert!(relative(x.times(y.hi), sum(&[x.hi, x.lo]) * value(y.hi)) <= 3.0);

                    let exact = sum(&[x.hi, x.lo]) / sum(&[y.hi, y.lo]);
                    let got = x.over(y, y.hi.recip());
                    let ulp = Lane::from_bits(got.abs().to_bits() + Int::splat(1)) - got.abs();
                    let allowed = value(ulp) / 2.0 + 40.0 * U * U * value(got).abs();
                    assert!(error(&[got], exact) <= allowed);
                }
            }

            #[test]
            fn triple_words_keep_their_errors() {
                let random = &mut Rng::with_seed(3);
                let mut worst = 0.0_f64;
                for attempt in 0..TRIES {
                    let mut with_tail = |hi: Lane| {
                        Triple::<Lane>::new(
                            hi,
                            hi * lane(random, 1.9 * U),
                            hi * lane(random, 7.9 * U * U),
                        )
                    };
                    let other = &mut Rng::with_seed(attempt as u64);
                    let (x, factor) = (with_tail(lane(other, 1.0)), lane(other, 1.0));
                    let cancels = attempt % 2 == 0;
                    let y = with_tail(if cancels { -x.hi * factor } else { lane(other, 1.0) });
                    let got = x.multiply_add(factor, y);
                    let exact =
                        sum(&[x.hi, x.mid, x.lo]) * value(factor) + sum(&[y.hi, y.mid, y.lo]);
                    let size = (value(x.hi) * value(factor)).abs() + value(y.hi).abs();
                    worst =
                        worst.max(error(&[got.hi, got.mid, got.lo], exact) / (size * U.powi(3)));
                }
                assert!(1.0 < worst && worst <= 128.0, "{worst}");

                for k in (1..1024).map(f64::from) {
                    let got = Triple::reciprocal(Lane::splat(k));
                    assert!(
                        error(&[got.hi, got.mid, got.lo], big(k).recip()) * k <= 4.0 * U.powi(3)
                    );
                }
            }

            #[test]
            fn normalised_triple_words_keep_their_errors() {
                let random = &mut Rng::with_seed(4);
                let words = |x: Triple<Lane>| [x.hi, x.mid, x.lo];
                for attempt in 0..TRIES {
                    let cancels = attempt % 2 == 0;
                    let (first, second) = (lane(random, 1.0), lane(random, 1.0));
                    let [x, y] = [first, if cancels { -first } else { second }].map(|hi| {
                        Triple::<Lane>::new(hi, lane(random, U), lane(random, U * U)).normalized()
                    });
                    let (a, b) = (sum(&words(x)), sum(&words(y)));
                    let size = value(x.hi).abs() + value(y.hi).abs();
                    assert!(error(&words(x.plus(y)), a.clone() + &b) <= 8.0 * U.powi(3) * size);

                    let small = x.scaled(1.0 / 256.0);
                    let series = small.series(6, |k| Triple::reciprocal(k + 1.0));
                    let terms = (1..=6).rev().map(|k| big(k.into()).recip());
                    let horner = terms.fold(big(0.0), |sum, term| sum * &a / 256 + term);
                    for (got, exact, bound) in [
                        (x.times(y), a.clone() * &b, 32.0),
                        (x.over(y), a.clone() / &b, 128.0),
                        (series, horner, 20.0),
                    ] {
                        let size = value(got.hi).abs();
                        assert!(error(&words(got), exact) <= bound * U.powi(3) * size);
                        assert!(value(got.mid).abs() <= 1.01 * U * size);
                        assert!(value(got.lo).abs() <= 1.01 * U * U * size);
                    }
                }
            }
        }
    };
}

words!(in_f32, f32);
words!(in_f64, f64);

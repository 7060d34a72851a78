//! The software FMA and roundings, against the processor's instructions.

use lanemath::Isa;
use lanemath::catalog::{self, Buffer, Type};

const ROWS: usize = 400_000;

fn in_software(name: &str, ty: Type, args: &[Vec<u64>]) -> Buffer {
    let args: Vec<_> = args.iter().map(|bits| Buffer::from_bits(ty, bits)).collect();
    catalog::find(name, ty).unwrap().eval(Isa::Fallback, &args).remove(0)
}

macro_rules! tests {
    ($float:ident, $bits:ty, $ty:ident, $known:expr) => {
        mod $float {
            use super::*;

            const FRACTION: u32 = <$float>::MANTISSA_DIGITS - 1;
            const BIAS: i32 = <$float>::MAX_EXP - 1;

            /// Its fraction has few ones, few zeros, or a run of ones: what leads to ties and long carries.
            fn number(rng: &mut fastrand::Rng, exponent: i32) -> $float {
                let [a, b, c] = [(); 3].map(|()| (1 as $bits) << rng.u32(..=FRACTION));
                let any = rng.u64(..) as $bits;
                let fraction = [0, a, a | b | c, !(a | b), a.wrapping_sub(b), any, any & !(a - 1)]
                    [rng.usize(..7)];
                let field = (exponent + BIAS).clamp(0, 2 * BIAS + 1) as $bits;
                let magnitude =
                    <$float>::from_bits(field << FRACTION | fraction & ((1 << FRACTION) - 1));
                if rng.bool() { magnitude } else { -magnitude }
            }

            /// A product anywhere, or next to the subnormals or to overflow. The addend is near enough to
            /// overlap it, far from it, or its negation but for a few ULPs.
            fn hard_case(rng: &mut fastrand::Rng) -> [$float; 3] {
                let digits = FRACTION as i32 + 3;
                let product = match rng.u8(..4) {
                    0 => rng.i32(-BIAS - 2 * digits..-BIAS + digits),
                    1 => rng.i32(BIAS - 2..BIAS + 3),
                    2 => rng.i32(-2 * BIAS..2 * BIAS),
                    _ => 0,
                };
                let first = rng.i32(-BIAS - 9..BIAS + 9);
                let (x, y) = (number(rng, first), number(rng, product - first));
                let addend = [product + rng.i32(-2 * digits..digits), rng.i32(-BIAS - 9..BIAS + 9)];
                let z = match rng.usize(..4) {
                    0 => <$float>::from_bits(
                        (-x * y).to_bits().wrapping_add(rng.i64(-2..3) as $bits),
                    ),
                    kind => number(rng, addend[kind / 3]),
                };
                [x, y, z]
            }

            #[track_caller]
            fn assert_same(got: u64, expected: $float, at: impl core::fmt::Debug) {
                let got = <$float>::from_bits(got as $bits);
                let same = got.to_bits() == expected.to_bits() || got.is_nan() && expected.is_nan();
                assert!(same, "at {at:?}: got {got:?}, expected {expected:?}");
            }

            #[test]
            fn fma_is_the_instructions() {
                assert!(
                    Isa::best() > Isa::Scalar,
                    "this test needs a processor with an FMA instruction"
                );
                let mut rng = fastrand::Rng::with_seed(3);
                let mut cases: Vec<_> = (0..ROWS).map(|_| hard_case(&mut rng)).collect();
                cases.extend($known.map(|case| case.map(<$float>::from_bits)));
                let args = [0, 1, 2]
                    .map(|arg| cases.iter().map(|case| u64::from(case[arg].to_bits())).collect());
                let results = in_software("fma", Type::$ty, &args);
                for (row, &[x, y, z]) in cases.iter().enumerate() {
                    assert_same(results.bits(row), lanemath::fma(x, y, z), [x, y, z]);
                }
            }

            #[test]
            fn roundings_are_the_standard_librarys() {
                let mut rng = fastrand::Rng::with_seed(4);
                let exponents = (-3..FRACTION as i32 + 3).chain([-BIAS, BIAS, BIAS + 1]).cycle();
                let xs: Vec<_> = exponents.take(ROWS / 20).map(|it| number(&mut rng, it)).collect();
                let args = [xs.iter().map(|x| u64::from(x.to_bits())).collect()];
                let roundings: [(_, fn($float) -> $float); 4] = [
                    ("rint", <$float>::round_ties_even),
                    ("ceil", <$float>::ceil),
                    ("floor", <$float>::floor),
                    ("trunc", <$float>::trunc),
                ];
                for (name, expected) in roundings {
                    let results = in_software(name, Type::$ty, &args);
                    for (row, &x) in xs.iter().enumerate() {
                        assert_same(results.bits(row), expected(x), (name, x));
                    }
                }
            }
        }
    };
}

// A sum that rounds to a tie in `f64`, and then to a subnormal.
tests!(
    f32,
    u32,
    F32,
    [[0x9700_0800, 0x1cff_f001, 0x0001_0002], [0x1700_0800, 0x1cff_f001, 0x8001_0002]]
);
// A product that underflows to -0, and one that overflows alone.
tests!(
    f64,
    u64,
    F64,
    [[0x8170 << 48, 0x39b0 << 48, 0], [0x7fe8 << 48, 0x4000 << 48, 0xffe8 << 48]]
);

//! What the tests of each precision share.

/// Defines `assert_same` and `arguments` for one float type. The arguments are `$patterns` bit
/// patterns, and `$steps` fractions of `$denominator` to either side of zero.
macro_rules! helpers {
    ($float:ident, $bits:ty) => {
        crate::support::helpers!($float, $bits, 4093, 2000, 200.0);
    };
    ($float:ident, $bits:ty, $patterns:literal, $steps:literal, $denominator:literal) => {
        #[track_caller]
        fn assert_same(got: $float, expected: $float, at: impl core::fmt::Debug) {
            let same = got.to_bits() == expected.to_bits() || got.is_nan() && expected.is_nan();
            assert!(same, "at {at:?}: got {got:?}, expected {expected:?}");
        }

        /// Bit patterns spread over every exponent, then ordinary numbers.
        fn arguments() -> impl Iterator<Item = $float> {
            let spread = (0..$patterns).map(|i| $float::from_bits(<$bits>::MAX / $patterns * i));
            spread.chain((-$steps..$steps).map(|i: i16| $float::from(i) / $denominator))
        }
    };
}

pub(crate) use helpers;

//! What the tests of each precision share.

/// Defines `assert_same` and `arguments` for one float type.
macro_rules! helpers {
    ($float:ident, $bits:ty) => {
        #[track_caller]
        fn assert_same(got: $float, expected: $float, at: impl core::fmt::Debug) {
            let same = got.to_bits() == expected.to_bits() || got.is_nan() && expected.is_nan();
            assert!(same, "at {at:?}: got {got:?}, expected {expected:?}");
        }

        /// Bit patterns spread over every exponent, then ordinary numbers.
        fn arguments() -> impl Iterator<Item = $float> {
            let spread = (0..4093).map(|i| $float::from_bits(<$bits>::MAX / 4093 * i));
            spread.chain((-2000_i16..2000).map(|i| $float::from(i) / 200.0))
        }
    };
}

pub(crate) use helpers;

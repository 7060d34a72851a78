//! Correctly rounded forms of the approximate functions.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::correct::*;
use crate::lanes::Rounding::Nearest;
use crate::lanes::{Constant, power_of_two};

/// A boundary of an `f64` method. Those with many digits give a result next to a tie, and so take the cold path.
const fn wide(x: f64) -> Constant {
    Constant(x as f32, x)
}

/// The same for an `f32` method.
const fn single(x: f32) -> Constant {
    Constant(x, x as f64)
}

/// Below this, an odd function's `f32` method is a product with its slope.
const TINY: Constant = single(power_of_two(-100) as f32);

catalog! {
    /// Returns [`exp`](crate::exp()), correctly rounded.
    cr_exp<Wide>(x: Float) -> (y: Float) {
        operation: Exp,
        rounds: exp,
        body: exp,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [
            wide(707.7),
            wide(745.8),
            wide(2.700_010_531_003_354),
            wide(0.001_100_016_301_663_855),
            Constant(-14.567_09, 708.602_777_873_420_6),
        ],
        method: "f64: a table of 128 powers and a polynomial in two words, and next to a tie in three. f32: a table of 16 powers and a polynomial in two words, and next to a tie `f64`.",
    }

    /// Returns [`exp2`](crate::exp2()), correctly rounded.
    cr_exp2<Wide>(x: Float) -> (y: Float) {
        operation: Exp2,
        rounds: exp2,
        body: exp2,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [wide(1021.0), wide(1075.0), Constant(-0.155_433_15, 2.700_033_845_853_388_6)],
        method: "f64: a table of 128 powers and a polynomial in two words, and next to a tie in three. f32: a table of 16 powers and a polynomial in two words, and next to a tie `f64`.",
    }

    /// Returns [`exp10`](crate::exp10()), correctly rounded.
    cr_exp10<Wide>(x: Float) -> (y: Float) {
        operation: Exp10,
        rounds: exp10,
        body: exp10,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [
            wide(307.35),
            wide(323.9),
            wide(23.0),
            Constant(-0.636_848_8, 2.700_038_228_523_641),
        ],
        method: "f64: a table of 128 powers and a polynomial in two words, and next to a tie in three. f32: a table of 16 powers and a polynomial in two words, and next to a tie `f64`.",
    }

    /// Returns [`expm1`](crate::expm1()), correctly rounded.
    cr_expm1<Wide>(x: Float) -> (y: Float) {
        operation: Expm1,
        rounds: expm1,
        body: expm1,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [
            wide(0.002_708),
            wide(60.0),
            wide(709.0),
            wide(2.700_010_531_003_354),
            Constant(0.094_884_61, 0.001_100_003_975_411_576_4),
        ],
        method: "f64: as `cr_exp`, with an exact square. f32: as `cr_exp`.",
    }

    /// Returns [`log`](crate::log()), correctly rounded.
    cr_log<Wide>(x: Float) -> (y: Float) {
        operation: Log,
        rounds: log,
        body: log,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-3, 1e3)],
        boundaries: [
            wide(0.705_078_125),
            wide(1.011_720_443_793_777_2),
            Constant(9.472_636, 0.496_111_102_269_095_2),
        ],
        method: "f64: a table of 128 inverses and a polynomial in two words, and next to a tie in three. f32: a table of 16 inverses and a polynomial in two words, and next to a tie `f64`.",
    }

    /// Returns [`log2`](crate::log2()), correctly rounded.
    cr_log2<Wide>(x: Float) -> (y: Float) {
        operation: Log2,
        rounds: log2,
        body: log2,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-3, 1e3)],
        boundaries: [wide(0.705_078_125), Constant(0.313_436_3, 1.011_700_612_617_238_5)],
        method: "f64: `cr_log` before its rounding, times a constant. f32: likewise.",
    }

    /// Returns [`log10`](crate::log10()), correctly rounded.
    cr_log10<Wide>(x: Float) -> (y: Float) {
        operation: Log10,
        rounds: log10,
        body: log10,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-3, 1e3)],
        boundaries: [wide(0.705_078_125), Constant(62.539_95, 1.011_714_464_175_228)],
        method: "f64: `cr_log` before its rounding, times a constant. f32: likewise.",
    }

    /// Returns [`log1p`](crate::log1p()), correctly rounded.
    cr_log1p<Wide>(x: Float) -> (y: Float) {
        operation: Log1p,
        rounds: log1p,
        body: log1p,
        bound: Rounded(Nearest),
        ordinary: [Linear(-0.9, 10.0)],
        boundaries: [
            wide(0.003_906_25),
            wide(0.011_700_035_388_726_65),
            Constant(0.495_129_97, 0.003_500_021_545_478_236),
        ],
        method: "f64: as `cr_log`, of the exact 1 + x. f32: likewise.",
    }

    /// Returns [`pow`](crate::pow()), correctly rounded.
    cr_pow<Wide>(x: Float, y: Float) -> (z: Float) {
        operation: Pow,
        rounds: pow,
        body: pow,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(0.01, 100.0), Linear(-10.0, 10.0)],
        boundaries: [
            wide(0.705_078_125),
            Constant(2.050_255, 2.700_020_383_151_576_6),
            single(257.0),
            single(3.0),
        ],
        method: "f64: the steps of `cr_log` and `cr_exp`. f32: likewise.",
    }

    /// Returns [`rsqrt`](crate::rsqrt()), correctly rounded.
    cr_rsqrt<Wide>(x: Float) -> (y: Float) {
        operation: Rsqrt,
        rounds: rsqrt,
        body: rsqrt,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-3, 1e3)],
        boundaries: [Constant(2.907_769, 5.302_139_600_734_026), wide(1.0 - f64::EPSILON)],
        method: "f64: a step of Newton's method on `rsqrt`, and next to a tie an exact comparison. f32: likewise.",
    }

    /// Returns [`cbrt`](crate::cbrt()), correctly rounded.
    cr_cbrt<Wide>(x: Float) -> (y: Float) {
        operation: Cbrt,
        rounds: cbrt,
        body: cbrt,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1000.0, 1000.0)],
        boundaries: [Constant(2.051_984, 5.302_083_937_899_624)],
        method: "f64: a step of Newton's method on `rcbrt`, and next to a tie an exact comparison. f32: likewise.",
    }

    /// Returns [`hypot`](crate::hypot()), correctly rounded.
    cr_hypot<Wide>(x: Float, y: Float) -> (length: Float) {
        operation: Hypot,
        rounds: hypot,
        body: hypot,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        boundaries: [
            Constant(1.906_684_4, 1.016_759_944_673_390_1),
            wide(power_of_two(-400)),
            wide(power_of_two(400)),
            single(16_769_025.0),
            single(4095.0),
        ],
        method: "f64: a square root with its residual, and next to a tie an exact comparison. f32: likewise.",
    }

    /// Returns [`sin`](crate::sin()), correctly rounded.
    cr_sin<Wide>(x: Float) -> (y: Float) {
        operation: Sin,
        rounds: sin,
        body: sin,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [
            Constant(0.475_609_27, 2.710_010_479_398_639_5),
            wide(1.000_001_036_764_420_5e300),
        ],
        method: "f64: a table of 256 sines and two polynomials in two words, and next to a tie in three. f32: a polynomial in two words, and next to a tie `f64`.",
    }

    /// Returns [`cos`](crate::cos()), correctly rounded.
    cr_cos<Wide>(x: Float) -> (y: Float) {
        operation: Cos,
        rounds: cos,
        body: cos,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [
            Constant(49.891_41, 2.710_030_430_616_092_7),
            wide(1.000_001_714_507_578_4e300),
        ],
        method: "f64: a table of 256 sines and two polynomials in two words, and next to a tie in three. f32: a polynomial in two words, and next to a tie `f64`.",
    }

    /// Returns [`tan`](crate::tan()), correctly rounded.
    cr_tan<Wide>(x: Float) -> (y: Float) {
        operation: Tan,
        rounds: tan,
        body: tan,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [
            Constant(4.045_515_5, 2.710_004_795_374_736),
            wide(1.000_002_111_642_227_6e300),
        ],
        method: "f64: the quotient of `cr_sin` and `cr_cos` before their rounding. f32: a polynomial in two words and a division, and next to a tie `f64`.",
    }

    /// Returns [`sinpi`](crate::sinpi()), correctly rounded.
    cr_sinpi<Single>(x: Float) -> (y: Float) {
        operation: Sinpi,
        rounds: sinpi,
        body: single::sinpi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [single(0.5), TINY, single(0.876_221_95)],
        method: "An exact reduction, and the polynomial of `cr_sin`.",
    }

    /// Returns [`cospi`](crate::cospi()), correctly rounded.
    cr_cospi<Single>(x: Float) -> (y: Float) {
        operation: Cospi,
        rounds: cospi,
        body: single::cospi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [single(0.5), single(0.623_778_05)],
        method: "An exact reduction, and the polynomial of `cr_sin`.",
    }

    /// Returns [`tanpi`](crate::tanpi()), correctly rounded.
    cr_tanpi<Single>(x: Float) -> (y: Float) {
        operation: Tanpi,
        rounds: tanpi,
        body: single::tanpi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [single(0.25), TINY, single(0.029_919_384)],
        method: "An exact reduction, and the quotient of `cr_tan`.",
    }

    /// Returns [`asin`](crate::asin()), correctly rounded.
    cr_asin<Single>(x: Float) -> (angle: Float) {
        operation: Asin,
        rounds: asin,
        body: single::asin,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1.0, 1.0)],
        boundaries: [single(0.5), single(0.532_136_56)],
        method: "A polynomial in two words, from ½ on after a square root, and next to a tie `f64`.",
    }

    /// Returns [`acos`](crate::acos()), correctly rounded.
    cr_acos<Single>(x: Float) -> (angle: Float) {
        operation: Acos,
        rounds: acos,
        body: single::acos,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1.0, 1.0)],
        boundaries: [single(0.5), single(0.016_868_403)],
        method: "As `cr_asin`.",
    }

    /// Returns [`atan`](crate::atan()), correctly rounded.
    cr_atan<Wide>(x: Float) -> (angle: Float) {
        operation: Atan,
        rounds: atan,
        body: atan,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [
            wide(0.007_812_5),
            wide(0.300_003_699_385_198_5),
            Constant(2.835_883_4, 1.300_027_046_243_923_2),
        ],
        method: "f64: a table of 64 angles, one division and a polynomial in two words, and next to a tie in three. f32: 16 angles, and next to a tie `f64`.",
    }

    /// Returns [`atan2`](crate::atan2()), correctly rounded.
    cr_atan2<Single>(y: Float, x: Float) -> (angle: Float) {
        operation: Atan2,
        rounds: atan2,
        body: single::atan2,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        boundaries: [
            single(3.0 * f32::from_bits(1)),
            single(2.0),
            single(power_of_two(-90) as f32),
            single(power_of_two(120) as f32),
        ],
        method: "As `cr_atan`, and next to a tie a series in three words of `f64`.",
    }

    /// Returns [`asinpi`](crate::asinpi()), correctly rounded.
    cr_asinpi<Single>(x: Float) -> (angle: Float) {
        operation: Asinpi,
        rounds: asinpi,
        body: single::asinpi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1.0, 1.0)],
        boundaries: [single(0.5), TINY, single(0.063_964_605)],
        method: "`cr_asin` before its rounding, times 1/π.",
    }

    /// Returns [`acospi`](crate::acospi()), correctly rounded.
    cr_acospi<Single>(x: Float) -> (angle: Float) {
        operation: Acospi,
        rounds: acospi,
        body: single::acospi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1.0, 1.0)],
        boundaries: [single(0.5), single(-0.001_625_640_7)],
        method: "`cr_acos` before its rounding, times 1/π.",
    }

    /// Returns [`atanpi`](crate::atanpi()), correctly rounded.
    cr_atanpi<Single>(x: Float) -> (angle: Float) {
        operation: Atanpi,
        rounds: atanpi,
        body: single::atanpi,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [TINY, single(0.910_967_9)],
        method: "`cr_atan` before its rounding, times 1/π.",
    }

    /// Returns [`sinh`](crate::sinh()), correctly rounded.
    cr_sinh<Single>(x: Float) -> (y: Float) {
        operation: Sinh,
        rounds: sinh,
        body: single::sinh,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [single(87.0), single(5.589_425e-4)],
        method: "The steps of `cr_exp`, for x and -x.",
    }

    /// Returns [`cosh`](crate::cosh()), correctly rounded.
    cr_cosh<Single>(x: Float) -> (y: Float) {
        operation: Cosh,
        rounds: cosh,
        body: single::cosh,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [single(87.0), single(0.054_829_746)],
        method: "The steps of `cr_exp`, for x and -x.",
    }

    /// Returns [`tanh`](crate::tanh()), correctly rounded.
    cr_tanh<Wide>(x: Float) -> (y: Float) {
        operation: Tanh,
        rounds: tanh,
        body: tanh,
        bound: Rounded(Nearest),
        ordinary: [Linear(-5.0, 5.0)],
        boundaries: [wide(0.001_354), wide(19.06), Constant(0.068_863_45, 0.700_008_179_336_110_7)],
        method: "f64: a quotient of `cr_expm1` before its rounding. f32: likewise.",
    }

    /// Returns [`asinh`](crate::asinh()), correctly rounded.
    cr_asinh<Single>(x: Float) -> (y: Float) {
        operation: Asinh,
        rounds: asinh,
        body: single::asinh,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0)],
        boundaries: [single(power_of_two(30) as f32), single(1.762_973_7)],
        method: "The steps of `cr_log`, after a square root in two words.",
    }

    /// Returns [`acosh`](crate::acosh()), correctly rounded.
    cr_acosh<Single>(x: Float) -> (y: Float) {
        operation: Acosh,
        rounds: acosh,
        body: single::acosh,
        bound: Rounded(Nearest),
        ordinary: [Linear(1.0, 10.0)],
        boundaries: [single(power_of_two(30) as f32), single(22.714_025)],
        method: "The steps of `cr_log`, after a square root in two words.",
    }

    /// Returns [`atanh`](crate::atanh()), correctly rounded.
    cr_atanh<Single>(x: Float) -> (y: Float) {
        operation: Atanh,
        rounds: atanh,
        body: single::atanh,
        bound: Rounded(Nearest),
        ordinary: [Linear(-1.0, 1.0)],
        boundaries: [single(power_of_two(-12) as f32), single(0.001_634_356_9)],
        method: "The steps of `cr_log`, after a division in two words.",
    }

    /// Returns [`erf`](crate::erf()), correctly rounded.
    cr_erf<Single>(x: Float) -> (y: Float) {
        operation: Erf,
        rounds: erf,
        body: single::erf,
        bound: Rounded(Nearest),
        ordinary: [Linear(-4.0, 4.0)],
        boundaries: [single(3.93), TINY, single(3.662_518_3e-4)],
        method: "16 pieces of polynomial in two words, and next to a tie `f64`.",
    }

    /// Returns [`erfc`](crate::erfc()), correctly rounded.
    cr_erfc<Single>(x: Float) -> (y: Float) {
        operation: Erfc,
        rounds: erfc,
        body: single::erfc,
        bound: Rounded(Nearest),
        ordinary: [Linear(-4.0, 8.0)],
        boundaries: [single(9.1), single(-0.003_610_325_7)],
        method: "16 pieces of polynomial in two words, times the steps of `cr_exp`.",
    }

    /// Returns [`tgamma`](crate::tgamma()), correctly rounded.
    cr_tgamma<Single>(x: Float) -> (y: Float) {
        operation: Tgamma,
        rounds: tgamma,
        body: single::tgamma,
        bound: Rounded(Nearest),
        ordinary: [Linear(0.1, 20.0)],
        boundaries: [single(34.0), single(42.0), single(0.234_180_93)],
        method: "Stirling's series at |x| + 4 in two words, Euler's reflection, and next to a tie `f64`.",
    }
}

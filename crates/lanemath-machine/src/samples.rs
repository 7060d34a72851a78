//! Random values, of which many are where mistakes show.

use fastrand::Rng;

use crate::float::Format;
use crate::low;

/// ±0, ±1, ±∞ or NaN, and now and then another number that a back end has a rule for.
pub fn constant(random: &mut Rng, format: Format) -> u64 {
    const USUAL: [f64; 6] = [0.0, 0.0, 1.0, 1.0, f64::INFINITY, f64::NAN];
    const OTHERS: [f64; 6] = [0.5, 2.0, 3.0, 4.0, 0.1, 65536.0];
    let magnitude = if random.u8(..4) == 0 { OTHERS } else { USUAL }[random.usize(..6)];
    format.nearest(magnitude) | (format.sign() * random.u64(..2))
}

/// A float of any kind.
pub fn float(random: &mut Rng, format: Format) -> u64 {
    let fraction_bits = format.fraction_bits();
    let fraction = low(random.u64(..), fraction_bits);
    let magnitude = match random.u8(..16) {
        0..3 => constant(random, format),
        3..6 => random.u64(..),
        6..9 => format.nearest(f64::from(random.i32(-12..12)).exp2()) | fraction,
        9 | 10 => format.nearest(f64::from(random.u32(..600)) / 2.0),
        11 => fraction >> random.u32(..fraction_bits),
        // Beside a power of two at which an integer type ends.
        12 => {
            let power =
                f64::from([7, 8, 15, 16, 24, 31, 32, 53, 63, 64, 100, 127][random.usize(..12)]);
            format.nearest(power.exp2()) + random.u64(..4) - 2
        }
        // At or beside a tie of a narrower format.
        13 | 14 => {
            let kept = [7, 10, 23][random.usize(..3)].min(fraction_bits - 2);
            let tie = (fraction | 1 << (fraction_bits - kept - 1)) >> (fraction_bits - kept - 1);
            let scale = format.nearest(f64::from(random.i32(-14..15)).exp2());
            (scale | tie << (fraction_bits - kept - 1)) + random.u64(..3) - 1
        }
        _ => {
            [1, 1 << fraction_bits, format.infinity() - 1, format.infinity() + 1][random.usize(..4)]
        }
    };
    low(magnitude, format.bits() - 1) | (format.sign() * random.u64(..2))
}

/// An integer of `bits` bits.
pub fn integer(random: &mut Rng, bits: u32) -> u128 {
    let length = random.u32(1..=bits);
    let any = random.u128(..) >> (128 - length) | 1 << (length - 1);
    let magnitude = match random.u8(..6) {
        0 => random.u128(..3),
        1 => (1_u128 << (length - 1)) + random.u128(..3) - 1,
        // At or beside a tie of a float.
        2 | 3 => {
            let dropped = length.saturating_sub([9, 12, 25, 54][random.usize(..4)]);
            ((any >> dropped | 1) << dropped).wrapping_add(random.u128(..3)).wrapping_sub(1)
        }
        _ => any,
    };
    (if random.u8(..3) == 0 { magnitude.wrapping_neg() } else { magnitude })
        & u128::MAX >> (128 - bits)
}

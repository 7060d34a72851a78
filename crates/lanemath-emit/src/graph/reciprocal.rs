//! The correctly rounded reciprocal of a moderate `f32`, for a target whose division is long.

use lanemath::Lanes;
use lanemath::lanes::Int;

/// Bits are nearly a logarithm: these less those of x are a float from 1.39/x to 1.45/x.
const GUESS: i64 = 0x7f32_8100;
/// About 2·√2. With [`GUESS`] it makes the first step exact for a significand of all ones, the one
/// case that the later steps would misround. The test tries every significand.
const VERTEX: f64 = 2.828_704_12;

/// 1/x for `f32` lanes whose magnitude is from 2⁻¹²⁵ to 2¹²⁵, by three of Newton's steps.
#[inline(always)]
pub(super) fn newton_recip<V: Lanes>(x: V) -> V {
    let guess = V::from_bits(Int::splat(GUESS) - x.to_bits());
    let half_guess = V::from_bits(Int::splat(GUESS - (1 << 23)) - x.to_bits());
    let rough = half_guess * (-x).fma(guess, VERTEX);
    let close = (-x).fma(rough, 1.0).fma(rough, rough);
    (-x).fma(close, 1.0).fma(close, close)
}

#[cfg(test)]
mod tests {
    use lanemath::{Formula, Lanes};

    struct Newton;

    impl Formula<1> for Newton {
        #[inline(always)]
        fn eval<V: Lanes>(&self, [x]: [V; 1]) -> V {
            super::newton_recip(x)
        }
    }

    #[test]
    fn rounds_correctly() {
        let binade = |exponent: i32| {
            let least = 2.0_f32.powi(exponent).to_bits();
            (least..=least + (1 << 23)).map(f32::from_bits)
        };
        let ends = binade(-125).step_by(1024).chain(binade(124).step_by(1024));
        for x in binade(0).chain(ends.flat_map(|x| [x, -x])) {
            assert!(Newton.call([x]) == 1.0 / x, "{x:e}");
        }
        assert!(Newton.call([f32::NAN]).is_nan());
    }
}

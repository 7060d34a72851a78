//! The correctly rounded square root, for a target whose own is approximate.

use lanemath::Lanes;

/// √x, given a reciprocal square root that is good to 22 bits on normal numbers.
#[inline(always)]
pub(super) fn refined_sqrt<V: Lanes>(x: V, rsqrt_estimate: impl Fn(V) -> V) -> V {
    // Scaling by ε⁻⁴ keeps the residuals below from underflowing.
    let epsilon_squared = V::FORMAT.epsilon() * V::FORMAT.epsilon();
    let is_tiny = x.lt(V::FORMAT.min_normal() / (epsilon_squared * V::FORMAT.epsilon()));
    let scaled = x * is_tiny.select(1.0 / (epsilon_squared * epsilon_squared), 1.0);

    // Each of Newton's steps gains 21 bits, and the last leaves less than an ULP.
    let estimate = rsqrt_estimate(scaled);
    let mut root = scaled * estimate;
    for _ in 0..if V::IS_F32 { 1 } else { 2 } {
        root = (-root).fma(root, scaled).fma(estimate * 0.5, root);
    }

    // Tuckerman's test: `root` is right if below·root < x ≤ root·above.
    let (below, above) = (V::from_bits(root.to_bits() - 1), V::from_bits(root.to_bits() + 1));
    let rounded = (-below).fma(root, scaled).le(0.0).select(below, root);
    let rounded = (-above).fma(root, scaled).gt(0.0).select(above, rounded);
    (x.eq(0.0) | x.eq(f64::INFINITY)).select(x, rounded * is_tiny.select(epsilon_squared, 1.0))
}

#[cfg(test)]
mod tests {
    use lanemath::{Formula, Lanes};

    /// The square root from an estimate that is wrong by this factor.
    struct Refined(f64);

    impl Formula<1> for Refined {
        #[inline(always)]
        fn eval<V: Lanes>(&self, [x]: [V; 1]) -> V {
            super::refined_sqrt(x, |x| x.sqrt().recip() * self.0)
        }
    }

    macro_rules! rounds_correctly {
        ($test:ident, $float:ty, $bits:ident) => {
            #[test]
            fn $test() {
                let mut random = fastrand::Rng::with_seed(1);
                let mut xs =
                    vec![0.0, -0.0, -1.0, <$float>::MAX, <$float>::INFINITY, <$float>::NAN];
                for _ in 0..5000 {
                    let x = <$float>::from_bits(random.$bits(..) >> 1);
                    let subnormal = <$float>::from_bits(x.to_bits() >> random.u32(8..31));
                    // Roots next to a tie, and next to a power of two.
                    let near_tie = x.sqrt() * x.sqrt().next_up();
                    let power = <$float>::powi(2.0, random.i32(-126..127));
                    xs.extend([x, subnormal, near_tie, power, power.next_down(), power.next_up()]);
                }
                for error in [-2.5e-7, 0.0, 2.5e-7] {
                    for &x in &xs {
                        let (ours, right) = (Refined(1.0 + error).call([x]), x.sqrt());
                        assert!(
                            ours.to_bits() == right.to_bits() || ours.is_nan() && right.is_nan(),
                            "{x:e}"
                        );
                    }
                }
            }
        };
    }

    rounds_correctly!(in_f32, f32, u32);
    rounds_correctly!(in_f64, f64, u64);
}

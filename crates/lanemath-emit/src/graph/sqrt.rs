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

//! Sums of products whose factors may have any size, for `cmul` and `cdiv`.

use super::parts::{Complex, size};
use crate::functions::support::*;

/// From this magnitude on, no product of two parts loses its low word.
pub(crate) const FACTOR_SMALL: Constant = Constant(power_of_two(-40) as f32, power_of_two(-400));
/// Up to this size, neither a product nor the quotient overflows.
pub(crate) const FACTOR_LARGE: Constant = Constant(power_of_two(40) as f32, power_of_two(400));

/// Where z is in range, and its smaller part is too unless it is zero.
#[inline(always)]
pub(super) fn is_moderate<V: Lanes>(z: Complex<V>) -> Mask<V> {
    let smaller = z.re.abs().at_most(z.im.abs());
    smaller.eq(0.0).select(size(z), smaller).ge(FACTOR_SMALL) & size(z).le(FACTOR_LARGE)
}

/// A number whose exponent is kept apart, and so has no limits.
#[derive(Clone, Copy)]
pub(super) struct Split<V> {
    significand: V,
    exponent: V,
}

impl<V: Lanes> Split<V> {
    #[inline(always)]
    pub(super) fn of(x: V) -> Self {
        let (normal, offset) = x.abs().normalize();
        let (m, e) = normal.split_exponent(1.0);
        // A product with a zero has a smaller exponent than any other.
        let (significand, exponent) =
            x.eq(0.0).choose((x, V::splat(-1e4)), (m.copysign(x), e + offset));
        Self { significand, exponent }
    }

    #[inline(always)]
    pub(super) fn negated(self) -> Self {
        Self { significand: -self.significand, ..self }
    }

    /// The factors of a·b + c·d, in units that leave one exponent for both terms, and that exponent.
    #[inline(always)]
    pub(super) fn aligned([a, b]: [Self; 2], [c, d]: [Self; 2]) -> ([V; 2], [V; 2], V) {
        let (first, second) = (a.exponent + b.exponent, c.exponent + d.exponent);
        let exponent = first.at_least(second);
        let a = a.significand * weight(first - exponent);
        let c = c.significand * weight(second - exponent);
        ([a, b.significand], [c, d.significand], exponent)
    }
}

/// 2ⁿ for the term of a sum that is that much smaller than the largest. One that is smaller still
/// is as negligible, and would underflow.
#[inline(always)]
fn weight<V: Lanes>(n: V) -> V {
    V::two_to(n.at_least(Constant(-75.0, -200.0)))
}

/// A number with the sign of |a·c + b·d| - T·(e² + f²), where T is the threshold of overflow and
/// `sign` that of the first sum. It is good to three words of the largest term.
#[inline(always)]
pub(super) fn excess_over_threshold<V: Lanes>(
    [a, b]: [Split<V>; 2],
    [c, d]: [Split<V>; 2],
    [e, f]: [Split<V>; 2],
    sign: V,
) -> V {
    // T = (1 - shortfall)·2^top.
    let shortfall = power_of_two(-1 - i64::from(V::FORMAT.precision));
    let top = (V::BIAS + 1) as f64;
    let terms = [
        (Triple::of(a.significand.flip_sign(sign.to_bits())), a.exponent, c),
        (Triple::of(b.significand.flip_sign(sign.to_bits())), b.exponent, d),
        (Triple::new(-e.significand, e.significand * shortfall, 0.0), e.exponent + top, e),
        (Triple::new(-f.significand, f.significand * shortfall, 0.0), f.exponent + top, f),
    ];
    let mut largest = V::splat(-INFINITY);
    for (_, exponent, factor) in terms {
        largest = largest.at_least(exponent + factor.exponent);
    }
    let mut sum = Triple::of(0.0);
    for (words, exponent, factor) in terms {
        let factor = factor.significand * weight(exponent + factor.exponent - largest);
        sum = words.multiply_add(factor, sum);
    }
    sum.value()
}

//! The exponential in double words. It is slow, and only decides whether a part overflows.

use super::parts::Complex;
use crate::functions::coefficients::exp::{LN2_HI, LN2_LO, LOG2_E};
use crate::functions::support::double_word::{add, divide, multiply};
use crate::functions::support::*;
use crate::functions::trigonometric::reduction::reduce;

/// The terms of Taylor's series. The next is below 2⁻⁸⁸.
const TERMS: u32 = 24;
/// Imaginary parts are carried times two to this, so that those of a tiny angle keep their low words.
const LIFT: Constant = Constant(60.0, 200.0);

/// The magnitudes of the parts of eᶻ·2ᵏ.
#[inline(always)]
pub(super) fn precise_exp<V: Lanes>(z: Complex<V>, k: V) -> Complex<V> {
    let n = Nearest::to_product(z.re, LOG2_E).value;
    let r = add(Double::new(n.fma(-LN2_HI, z.re), V::splat(0.0)), Double::product(n, -LN2_LO));
    let (quadrant, angle) = reduce(z.im.abs());
    let angle = Double::sum(angle.hi, angle.lo);
    let lift = V::splat(LIFT);
    let (lifted, lowered) = (angle.times(V::two_to(lift)), angle.times(-V::two_to(-lift)));

    // Horner's rule: w becomes 1 + w·(r + i·angle)/index.
    let zero = V::splat(0.0);
    let one = Double::new(V::splat(1.0), zero);
    let (re, im, _) = V::repeat(
        TERMS,
        (one, Double::new(zero, zero), V::splat(f64::from(TERMS))),
        #[inline(always)]
        |(_, _, index)| index.gt(0.0),
        #[inline(always)]
        |(re, im, index)| {
            let next_re = add(one, divide(add(multiply(re, r), multiply(im, lowered)), index));
            (next_re, divide(add(multiply(im, r), multiply(re, lifted)), index), index - 1.0)
        },
    );
    let cosine = re.value().scaled_product(one.hi, n + k);
    let sine = im.value().abs().scaled_product(one.hi, n + k - lift);
    (quadrant & 1).eq(0).choose(Complex::new(cosine, sine), Complex::new(sine, cosine))
}

use crate::functions::coefficients::hyperbolic::{
    HALF_LN2_HI, HALF_LN2_LO, TANH_LEAST, TANH_POLY, TANH_ROWS, TANH_SHIFT, TWO_LOG2_E,
};
use crate::functions::support::*;

/// From here on tanh rounds to 1.
pub(crate) const TANH_SATURATION: Constant = Constant(9.5, 19.5);
/// A sum with this rounds off the last 8 bits that a number just below 1 has.
const COARSE: f64 = 192.0;

/// The hyperbolic tangent.
/// Bound: `catalog/hyperbolic.rs`.
#[inline(always)]
pub(crate) fn tanh<V: Lanes>(x: V) -> V {
    let magnitude = x.abs().at_most(TANH_SATURATION);
    if const { V::IS_F32 } { from_table(magnitude) } else { by_addition(magnitude) }.copysign(x)
}

/// In `f32` eight rows are enough, and so few fit in a register.
#[inline(always)]
fn from_table<V: Lanes>(magnitude: V) -> V {
    let key = (magnitude + TANH_SHIFT).fma(magnitude, TANH_LEAST).to_bits();
    let row = TANH_ROWS.at(key.shr_unsigned(V::FRACTION_BITS));
    // The excess is under a third of the result, and its rounding errors count as little.
    magnitude.at_most(1.0) + row.polynomial::<1>(magnitude - row.get(0))
}

#[inline(always)]
fn by_addition<V: Lanes>(magnitude: V) -> V {
    // |x| = n·ln(2)/2 + r, and t = tanh r. The FMA's result is exact, and what it leaves of r is
    // below an ULP of x, so only the linear term needs that.
    let n = Nearest::to_product(magnitude, TWO_LOG2_E);
    let r = n.value.fma(-HALF_LN2_HI, magnitude);
    let z = r * r;
    let t = Double::new(r, (r * z).fma(z.polynomial(TANH_POLY), n.value * -HALF_LN2_LO));

    // By the addition formula, 1 - tanh|x| = (1 - t)/(above + below·t), with these (2ⁿ ± 1)/2.
    let half_power = V::splat(0.5).add_to_exponent(n.low_bits);
    let (above, below) = (half_power + 0.5, half_power - 0.5);
    let inverse = below.fma(t.value(), above).recip();

    // A coarse quotient makes both inner FMAs of the remainder exact. It is 0 long before `above`
    // and `below` are rounded.
    let quotient = (V::splat(1.0) - t.value()).fma(inverse, COARSE) - COARSE;
    let slope = below.fma(quotient, 1.0);
    let excess = t.lo.fma(slope, t.hi.fma(slope, above.fma(quotient, -1.0)));
    excess.fma(inverse, V::splat(1.0) - quotient)
}

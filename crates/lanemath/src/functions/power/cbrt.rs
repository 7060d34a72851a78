//! The cube root and its reciprocal, both from a guess at 1/∛x.

use crate::functions::coefficients::roots::{CBRT_POLY, RCBRT_POLY};
use crate::functions::support::*;

/// Below this magnitude, the residual of the cube root may underflow.
pub(crate) const CBRT_SMALL: Constant = Constant(power_of_two(-100) as f32, power_of_two(-960));
/// The cube root of a factor that makes every subnormal normal.
const ROOT_SCALE: f64 = power_of_two(18);

/// ∛x.
/// Bound: `catalog/power.rs`.
#[inline(always)]
pub(crate) fn cbrt<V: Lanes>(x: V) -> V {
    (!x.abs().is_between(CBRT_SMALL, INFINITY)).rare(
        cbrt_in_range(x),
        #[inline(always)]
        || {
            let scale = V::splat(Constant(power_of_two(18) as f32, power_of_two(40)));
            let scaled = cbrt_in_range(x * (scale * scale * scale));
            (x.ne(0.0) & x.abs().lt(1.0)).select(scaled * scale.recip(), x)
        },
    )
}

/// 1/∛x.
/// Bound: `catalog/power.rs`.
#[inline(always)]
pub(crate) fn rcbrt<V: Lanes>(x: V) -> V {
    let magnitude = x.abs();
    let root = magnitude.is_not_positive_normal().rare(
        rcbrt_of_normal(magnitude),
        #[inline(always)]
        || {
            let scaled = rcbrt_of_normal(magnitude * (ROOT_SCALE * ROOT_SCALE * ROOT_SCALE));
            (x.ne(0.0) & magnitude.lt(1.0)).select(scaled * ROOT_SCALE, magnitude.recip())
        },
    );
    root.copysign(x)
}

/// One of Newton's steps from a root with 16 (`f32`) or 29 (`f64`) bits.
#[inline(always)]
fn cbrt_in_range<V: Lanes>(x: V) -> V {
    let guess = first_guess(x.abs());
    let inverse_square = guess * guess;
    let rough = x * inverse_square;
    // This corrects both `rough` and `inverse_square`.
    let factor = (rough.abs() * guess).polynomial(CBRT_POLY);
    let root = rough * factor;
    let square = Double::product(root, root);
    let residual = (-square.lo).fma(root, (-square.hi).fma(root, x));
    residual.fma(inverse_square * (1.0 / 3.0) * factor, root)
}

/// 1/∛x = y·(1 - error)^(-1/3), with error = 1 - x·y³.
#[inline(always)]
fn rcbrt_of_normal<V: Lanes>(x: V) -> V {
    // y has 10 (`f32`) or 22 (`f64`) bits, and x·y² is exact.
    let guess = first_guess(x);
    let y = (guess * ((x * guess) * (guess * guess)).polynomial(RCBRT_POLY)).leading_half();
    let root = Double::product(x, y * y);
    let error = (-root.lo).fma(y, (-root.hi).fma(y, 1.0));
    (y * error).fma(error.fma(2.0 / 9.0, 1.0 / 3.0), y)
}

/// The float whose bits are (4·bits(1) - bits(x))/3, since bits are nearly a logarithm.
#[inline(always)]
fn first_guess<V: Lanes>(x: V) -> V {
    // An FMA divides the leading bits, held as the fraction of a float whose ULP is 1.
    let dropped = if V::IS_F32 { 9 } else { 32 };
    let unit = power_of_two(V::FRACTION_BITS.into());
    let one = (V::BIAS << (V::FRACTION_BITS - dropped)) as f64;
    let leading = V::from_bits(x.to_bits().shr_unsigned(dropped) | V::splat(unit).to_bits());
    V::from_bits(leading.fma(-1.0 / 3.0, (unit + one) * (4.0 / 3.0)).to_bits() << dropped)
}

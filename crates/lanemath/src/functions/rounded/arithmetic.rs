//! The basic operations of IEEE 754, in any direction.

use super::direction::{Direction, is_negative, redirect};
use crate::functions::support::*;
use crate::lanes::internal::Directed;

#[inline(always)]
pub(crate) fn add<D: Direction, V: Lanes>(x: V, y: V) -> V {
    if let Some(native) = Backend::directed((Directed::Add, D::ROUNDING), x.raw(), y.raw()) {
        return V::from_raw(native);
    }
    // Rounding down, terms that cancel give -0.
    let sum = if matches!(D::ROUNDING, Rounding::Down) { -(-x - y) } else { x + y };
    redirect::<D, V>(
        sum,
        #[inline(always)]
        |mirror| {
            // Taking away the larger term is exact. The other difference may round, but never past its term.
            let (x, y, sum) = (mirror.of(x), mirror.of(y), mirror.of(sum));
            (sum - x).gt(y) | (sum - y).gt(x)
        },
    )
}

#[inline(always)]
pub(crate) fn sub<D: Direction, V: Lanes>(x: V, y: V) -> V {
    add::<D, V>(x, -y)
}

#[inline(always)]
pub(crate) fn mul<D: Direction, V: Lanes>(x: V, y: V) -> V {
    if let Some(native) = Backend::directed((Directed::Mul, D::ROUNDING), x.raw(), y.raw()) {
        return V::from_raw(native);
    }
    let product = x * y;
    redirect::<D, V>(
        product,
        #[inline(always)]
        |mirror| is_negative(mirror.of(x).fma(y, -mirror.of(product))),
    )
}

#[inline(always)]
pub(crate) fn div<D: Direction, V: Lanes>(x: V, y: V) -> V {
    if let Some(native) = Backend::directed((Directed::Div, D::ROUNDING), x.raw(), y.raw()) {
        return V::from_raw(native);
    }
    let quotient = x / y;
    redirect::<D, V>(
        quotient,
        #[inline(always)]
        |mirror| {
            let dividend = mirror.of(x.flip_sign(y.to_bits()));
            is_negative((-mirror.of(quotient)).fma(y.abs(), dividend))
        },
    )
}

#[inline(always)]
pub(crate) fn rcp<D: Direction, V: Lanes>(x: V) -> V {
    div::<D, V>(V::splat(1.0), x)
}

#[inline(always)]
pub(crate) fn sqrt<D: Direction, V: Lanes>(x: V) -> V {
    let root = x.sqrt();
    redirect::<D, V>(
        root,
        #[inline(always)]
        |mirror| is_negative((-mirror.of(root)).fma(root, mirror.of(x.abs()))),
    )
}

#[inline(always)]
pub(crate) fn fma<D: Direction, V: Lanes>(x: V, y: V, z: V) -> V {
    let mut sum = x.fma(y, z);
    if matches!(D::ROUNDING, Rounding::Down) {
        // Terms that cancel give -0, and only then is the negated sum positive too. Negating that
        // back would be shorter, but LLVM's AArch64 back end loses the sign of a zero there.
        let negated_sign = (-x).fma(y, -z).to_bits() & V::SIGN_MASK;
        sum = V::from_bits(sum.to_bits() | (negated_sign ^ V::SIGN_MASK));
    }
    redirect::<D, V>(
        sum,
        #[inline(always)]
        |mirror| exceeds_fma(mirror.of(sum), mirror.of(x), y, mirror.of(z)),
    )
}

/// Where `sum`, which is x·y + z rounded to nearest, is above the exact value.
#[inline(always)]
fn exceeds_fma<V: Lanes>(sum: V, x: V, y: V, z: V) -> Mask<V> {
    let precision = i64::from(V::FORMAT.precision);
    let target = Double::sum(sum, -z);
    // Below this, x·y may have bits beyond the last subnormal one.
    let is_tiny = target.hi.abs().lt(power_of_two(V::FORMAT.min_exponent() + precision + 1));
    (target.lo.is_nan() | (is_tiny & target.lo.ne(0.0))).rare(
        product_is_below(x, y, sum, z),
        #[inline(always)]
        || {
            // If not tiny, the difference has overflowed. Scaling is exact in both cases.
            let scale = is_tiny.select(power_of_two(2 * precision), 0.25);
            let overflowed = sum.eq(INFINITY) & (-x).fma(y, sum).gt(z);
            product_is_below(x * scale, y, sum * scale, z * scale) | overflowed
        },
    )
}

/// Where the exact x·y is below the exact `sum` - z.
#[inline(always)]
fn product_is_below<V: Lanes>(x: V, y: V, sum: V, z: V) -> Mask<V> {
    let target = Double::sum(sum, -z);
    // The FMA never rounds past `lo`. If it comes close, it is the error of a product, and so exact.
    // Negating `hi` could give -0, and so could `0 - hi`, which AMD's back end takes for a negation.
    is_negative(x.fma(y, z - sum) - target.lo)
}

/// 1/√x in `f32`, rounded to nearest.
#[inline(always)]
pub(crate) fn rsqrt_nearest<V: Lanes>(x: V) -> V {
    let estimate = x.sqrt().recip();
    let root = Double::product(x, estimate);
    let residual = (-root.lo).fma(estimate, (-root.hi).fma(estimate, 1.0));
    // (1 - r)^-½ ≈ 1 + r/2 + 3r²/8. Nothing here underflows, so the test of every x from 1 to 4 is a proof.
    let refined = (estimate * residual).fma(residual.fma(0.375, 0.5), estimate);
    residual.is_nan().select(estimate, refined)
}

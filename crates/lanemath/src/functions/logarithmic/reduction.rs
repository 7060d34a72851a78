//! The split x = m·2ᵉ that every logarithm starts with.

use crate::functions::support::*;

/// About √½. The `f64` has an empty low word, which GPUs then need not compute with.
pub(crate) const SQRT_HALF: Constant =
    Constant(core::f32::consts::FRAC_1_SQRT_2, f64::from_bits(0x3fe6_a09e << 32));
/// The least m. The polynomial in m - 1 wants that small, and the one in (m - 1)/(m + 1) wants log m small.
pub(crate) const LEAST_SIGNIFICAND: Constant = Constant(2.0 / 3.0, SQRT_HALF.1);
/// An `f32`'s exponent is converted where it lies among the bits, which saves a shift. A *field* is
/// an exponent times this.
pub(crate) const FIELD_UNIT: Constant = Constant(power_of_two(23) as f32, 1.0);

/// The factor that does to a field what `factor` does to an exponent.
#[inline(always)]
pub(crate) const fn per_field(factor: Constant) -> Constant {
    Constant(factor.0 / FIELD_UNIT.0, factor.1 / FIELD_UNIT.1)
}

/// Where a field came from a number that is not positive and normal, or from one at an end of that range.
#[inline(always)]
pub(crate) fn is_extreme<V: Lanes>(field: V) -> Mask<V> {
    field.abs().ge(Constant(126.0 * FIELD_UNIT.0, 1022.0 * FIELD_UNIT.1))
}

/// For a positive normal x: m from `least` to twice that, the field of e, and bits whose fraction
/// says how many floats lie between `least` and m.
#[inline(always)]
pub(crate) fn split_normal<V: Lanes>(x: V, least: Constant) -> (V, V, Int<V>) {
    let least = V::splat(least).to_bits();
    if V::IS_F32 {
        let place = x.to_bits() - least;
        let field = place & !V::FRACTION_MASK;
        (V::from_bits(x.to_bits() - field), field.to_float(), place)
    } else {
        // Biased, since few targets shift signed 64-bit integers cheaply.
        let place = x.to_bits() + (V::splat(1.0).to_bits() - least);
        let e = place.shr_unsigned(V::FRACTION_BITS) - V::BIAS;
        (V::from_bits((place & V::FRACTION_MASK) + least), e.to_float(), place)
    }
}

/// [`split_normal`] for any positive finite x.
#[inline(always)]
pub(crate) fn split_finite<V: Lanes>(x: V, least: Constant) -> (V, V, Int<V>) {
    let (normal, offset) = x.normalize();
    let (m, field, place) = split_normal(normal, least);
    (m, offset.fma(FIELD_UNIT, field), place)
}

/// m and the field of e, for any x. Where log x is infinite or a NaN, so is the field.
#[inline(always)]
pub(super) fn split<V: Lanes>(x: V, least: Constant) -> (V, V) {
    let (m, field, _) = split_normal(x, least);
    is_extreme(field).rare(
        (m, field),
        #[inline(always)]
        || {
            let (m, field, _) = split_finite(x, least);
            let special = x.eq(0.0).select(-INFINITY, x.gt(0.0).select(INFINITY, NAN));
            (m, (x.gt(0.0) & x.lt(INFINITY)).select(field, special))
        },
    )
}

/// [`split`] as f = m - 1 and e.
#[inline(always)]
pub(crate) fn reduce<V: Lanes>(x: V, least: Constant) -> (V, V) {
    let (m, field) = split(x, least);
    (m - 1.0, field * per_field(Constant(1.0, 1.0)))
}

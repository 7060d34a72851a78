//! z/w, as z·w̄ over |w|².

use super::parts::*;
use crate::functions::support::*;

/// From this magnitude on, no product of two parts loses its low word.
pub(crate) const CDIV_SMALL: Constant = Constant(power_of_two(-40) as f32, power_of_two(-400));
/// Up to this size, neither a product nor the quotient overflows.
pub(crate) const CDIV_LARGE: Constant = Constant(power_of_two(40) as f32, power_of_two(400));

/// The quotient.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn cdiv<V: Lanes>(z: Complex<V>, w: Complex<V>) -> Complex<V> {
    let norm = dot([w.re, w.re], [w.im, w.im]);
    let inverse = norm.hi.recip();
    let re = quotient(dot([z.re, w.re], [z.im, w.im]), norm, inverse);
    let im = quotient(dot([z.im, w.re], [-z.re, w.im]), norm, inverse);
    (!((is_moderate(z) | size(z).eq(0.0)) & is_moderate(w))).rare(
        Complex::new(re, im),
        #[inline(always)]
        || {
            V::Backend::out_of_line(
                #[inline(always)]
                move || divide_anywhere(z, w),
            )
        },
    )
}

/// Where z is in range, and its smaller part is too unless it is zero.
#[inline(always)]
fn is_moderate<V: Lanes>(z: Complex<V>) -> Mask<V> {
    let smaller = z.re.abs().at_most(z.im.abs());
    smaller.eq(0.0).select(size(z), smaller).ge(CDIV_SMALL) & size(z).le(CDIV_LARGE)
}

/// a·b + c·d to an ULP of the sum, however much cancels. A zero has the sign that IEEE 754 gives it.
#[inline(always)]
fn dot<V: Lanes>([a, b]: [V; 2], [c, d]: [V; 2]) -> Double<V> {
    let second = c * d;
    let (sum, excess) = (a.fma(b, second), (-c).fma(d, second));
    let hi = sum - excess;
    Double::new(hi, (sum - hi) - excess)
}

/// A number whose exponent is kept apart, and so has no limits.
#[derive(Clone, Copy)]
struct Split<V> {
    significand: V,
    exponent: V,
}

impl<V: Lanes> Split<V> {
    #[inline(always)]
    fn of(x: V) -> Self {
        let (normal, offset) = x.abs().normalize();
        let (m, e) = normal.split_exponent(1.0);
        // A product with a zero has a smaller exponent than any other.
        let (significand, exponent) =
            x.eq(0.0).choose((x, V::splat(-1e4)), (m.copysign(x), e + offset));
        Self { significand, exponent }
    }

    /// a·b + c·d as a double word, and its exponent.
    #[inline(always)]
    fn dot([a, b]: [Self; 2], [c, d]: [Self; 2]) -> (Double<V>, V) {
        let (first, second) = (a.exponent + b.exponent, c.exponent + d.exponent);
        let exponent = first.at_least(second);
        let a = a.significand * weight(first - exponent);
        let c = c.significand * weight(second - exponent);
        let (b, d) = (b.significand, d.significand);

        // With the full low word, a quotient that overflows comes out as the largest number at least.
        let hi = dot([a, b], [c, d]).hi;
        let (first, second) = (Double::product(a, b), Double::product(c, d));
        let sum = Double::sum(first.hi, second.hi);
        (Double::new(hi, ((sum.hi - hi) + sum.lo) + (first.lo + second.lo)), exponent)
    }
}

/// 2ⁿ for the term of a sum that is that much smaller than the largest. One that is smaller still
/// is as negligible, and would underflow.
#[inline(always)]
fn weight<V: Lanes>(n: V) -> V {
    V::two_to(n.at_least(Constant(-75.0, -200.0)))
}

/// A number with the sign of |a·c + b·d| - T·(c² + d²), where T is the threshold of overflow and
/// `sign` that of the first sum. It is good to three words of the largest term.
#[inline(always)]
fn excess_over_threshold<V: Lanes>([a, b]: [Split<V>; 2], [c, d]: [Split<V>; 2], sign: V) -> V {
    // T = (1 - shortfall)·2^top.
    let shortfall = power_of_two(-1 - i64::from(V::FORMAT.precision));
    let top = (V::BIAS + 1) as f64;
    let terms = [
        (Triple::of(a.significand.flip_sign(sign.to_bits())), a.exponent, c),
        (Triple::of(b.significand.flip_sign(sign.to_bits())), b.exponent, d),
        (Triple::new(-c.significand, c.significand * shortfall, 0.0), c.exponent + top, c),
        (Triple::new(-d.significand, d.significand * shortfall, 0.0), d.exponent + top, d),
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

/// z/w for any operands.
#[inline(always)]
fn divide_anywhere<V: Lanes>(z: Complex<V>, w: Complex<V>) -> Complex<V> {
    let (top, bottom) = (direction_if_infinite(z), direction_if_infinite(w));
    let (a, b) = (Split::of(top.re), Split::of(top.im));
    let (c, d) = (Split::of(bottom.re), Split::of(bottom.im));
    let minus_a = Split { significand: -a.significand, ..a };
    let (norm, norm_exponent) = Split::dot([c, c], [d, d]);
    let inverse = norm.hi.recip();

    let has_nan = size(top).is_nan() | size(bottom).is_nan();
    let (infinite_top, infinite_bottom) = (is_infinite(z), is_infinite(w));
    let limit = infinite_top.select(INFINITY, 1.0) * infinite_bottom.select(0.0, 1.0);
    let is_limit = has_nan | infinite_top | infinite_bottom;
    let limit = has_nan.select(NAN, limit);

    let mut parts = [z.re, z.im];
    for (part, [a, b]) in parts.iter_mut().zip([[a, b], [b, minus_a]]) {
        let (sum, exponent) = Split::dot([a, c], [b, d]);
        let significand = quotient(sum, norm, inverse);
        let finite = significand.scaled_product(V::splat(1.0), exponent - norm_exponent);
        let finite = finite.abs().ge(V::FORMAT.max()).rare(
            finite,
            #[inline(always)]
            || {
                let excess = excess_over_threshold([a, b], [c, d], significand);
                excess.lt(0.0).select(V::FORMAT.max(), INFINITY).copysign(significand)
            },
        );
        let over_zero = *part * V::splat(INFINITY).copysign(w.re);
        *part = size(w).eq(0.0).select(over_zero, is_limit.select(significand * limit, finite));
    }
    Complex::new(parts[0], parts[1])
}

/// For an infinite z, its infinite parts become ±1 and the others ±0.
#[inline(always)]
fn direction_if_infinite<V: Lanes>(z: Complex<V>) -> Complex<V> {
    let re = signed_like(z.re.abs().eq(INFINITY).select(1.0, 0.0), z.re);
    let im = signed_like(z.im.abs().eq(INFINITY).select(1.0, 0.0), z.im);
    is_infinite(z).choose(Complex::new(re, im), z)
}

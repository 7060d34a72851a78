use super::parts::*;
use crate::functions::exponential::exp;
use crate::functions::hyperbolic::tanh;
use crate::functions::support::*;
use crate::functions::trigonometric::tan;

/// tan z = -i·tanh iz.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn ctan<V: Lanes>(z: Complex<V>) -> Complex<V> {
    mirrored(ctanh(mirrored(z)))
}

/// With h = tanh x and t = tan y, tanh z = (h·(1 + t²) + i·t·(1 - h²))/(1 + h²t²).
///
/// No sum cancels, so each part is accurate on its own.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn ctanh<V: Lanes>(z: Complex<V>) -> Complex<V> {
    V::Backend::out_of_line(
        #[inline(always)]
        move || {
            let (h, t) = (tanh(z.re), tan(z.im));
            // Where 1 - h² cancels, 1 - |h| = exp(-2|x|)·(1 + |h|) does not.
            let (a, sum) = (z.re.abs(), h.abs() + 1.0);
            let sech_squared = a.lt(1.0).select((-h).fma(h, 1.0), exp(a * -2.0) * (sum * sum));

            let p = Double::product(h, t);
            let divisor = Double::ordered_fma(p.hi, p.hi, 1.0);
            let divisor = Double::new(divisor.hi, (p.hi + p.hi).fma(p.lo, divisor.lo));
            let inverse = divisor.hi.recip();
            let re = quotient(Double::product(h, t.fma(t, 1.0)), divisor, inverse);
            // The quotient may miss ±1 by a rounding, and Annex G wants it exactly at infinity.
            let re = h.abs().eq(1.0).select(h, re);
            let im = quotient(Double::product(t, sech_squared), divisor, inverse);

            p.hi.is_nan().rare(
                Complex::new(re, im),
                #[inline(always)]
                || {
                    let is_far = a.eq(INFINITY);
                    let zero = signed_like(V::splat(0.0), z.im);
                    Complex::new(
                        (is_far | a.eq(0.0)).select(h, NAN),
                        (is_far | z.im.eq(0.0)).select(zero, NAN),
                    )
                },
            )
        },
    )
}

//! The functions whose parts are a growing function of x times the cosine and the sine of y.

use super::parts::*;
use super::precise_exp::precise_exp;
use crate::functions::exponential::reduction::{EXP_ALWAYS_NORMAL, exp_reduced, reduce};
use crate::functions::hyperbolic::{cosh, sinh};
use crate::functions::support::*;
use crate::functions::trigonometric::sincos;

/// Beyond this, eˣ times any sine but zero is out of range.
pub(super) const SATURATION: Constant = Constant(200.0, 1500.0);

/// eᶻ.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn cexp<V: Lanes>(z: Complex<V>) -> Complex<V> {
    let unit = on_circle(z.im);
    let (n, r) = reduce(z.re);
    let modulus = exp_reduced(r).add_to_exponent(n.low_bits);
    is_unusual(z).rare(
        Complex::new(modulus * unit.re, modulus * unit.im),
        #[inline(always)]
        || {
            let w = scaled_exp(z, or_any_direction(unit, z.im), V::splat(0.0));
            with_special_cases(z, w, z.re.abs().eq(INFINITY), z.re.eq(-INFINITY))
        },
    )
}

/// sinh z = sinh x·cos y + i·cosh x·sin y.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn csinh<V: Lanes>(z: Complex<V>) -> Complex<V> {
    hyperbolic::<V, true>(z)
}

/// cosh z = cosh x·cos y + i·sinh x·sin y.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn ccosh<V: Lanes>(z: Complex<V>) -> Complex<V> {
    hyperbolic::<V, false>(z)
}

/// sin z = -i·sinh iz.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn csin<V: Lanes>(z: Complex<V>) -> Complex<V> {
    mirrored(csinh(mirrored(z)))
}

/// cos z = cosh iz.
/// Bound: `catalog/complex.rs`.
#[inline(always)]
pub(crate) fn ccos<V: Lanes>(z: Complex<V>) -> Complex<V> {
    ccosh(Complex::new(-z.im, z.re))
}

#[inline(always)]
fn hyperbolic<V: Lanes, const IS_SINH: bool>(z: Complex<V>) -> Complex<V> {
    V::Backend::out_of_line(
        #[inline(always)]
        move || {
            let unit = on_circle(z.im);
            let factors = if IS_SINH { mirrored(on_hyperbola(z.re)) } else { on_hyperbola(z.re) };
            is_unusual(z).rare(
                Complex::new(factors.re * unit.re, factors.im * unit.im),
                #[inline(always)]
                || {
                    let unit = or_any_direction(unit, z.im);
                    let near = Complex::new(factors.re * unit.re, factors.im * unit.im);
                    // Far out, both factors are ±exp(|x|)/2.
                    let far = scaled_exp(Complex::new(z.re.abs(), z.im), unit, V::splat(-1.0));
                    let far = if IS_SINH {
                        Complex::new(far.re.flip_sign(z.re.to_bits()), far.im)
                    } else {
                        Complex::new(far.re, far.im.flip_sign(z.re.to_bits()))
                    };
                    let w = z.re.abs().gt(EXP_ALWAYS_NORMAL).choose(far, near);
                    let keeps_re = factors.re.eq(0.0) | z.re.abs().eq(INFINITY);
                    with_special_cases(z, w, keeps_re, factors.im.eq(0.0))
                },
            )
        },
    )
}

/// cos y + i·sin y.
#[inline(always)]
fn on_circle<V: Lanes>(y: V) -> Complex<V> {
    let (sine, cosine) = V::Backend::out_of_line(
        #[inline(always)]
        move || sincos(y),
    );
    Complex::new(cosine, sine)
}

/// cosh x + i·sinh x.
#[inline(always)]
fn on_hyperbola<V: Lanes>(x: V) -> Complex<V> {
    V::Backend::out_of_line(
        #[inline(always)]
        move || Complex::new(cosh(x), sinh(x)),
    )
}

#[inline(always)]
fn is_unusual<V: Lanes>(z: Complex<V>) -> Mask<V> {
    !(z.re.abs().le(EXP_ALWAYS_NORMAL) & z.im.abs().lt(INFINITY))
}

/// `unit`, or where y has no sine a stand-in, which gives zeros and infinities a sign.
#[inline(always)]
fn or_any_direction<V: Lanes>(unit: Complex<V>, y: V) -> Complex<V> {
    let one = V::splat(1.0);
    y.abs().lt(INFINITY).choose(unit, Complex::new(one, signed_like(one, y)))
}

/// eᶻ·2ᵏ, given its direction. A part may be finite although eˣ is not.
#[inline(always)]
fn scaled_exp<V: Lanes>(z: Complex<V>, unit: Complex<V>, k: V) -> Complex<V> {
    V::Backend::out_of_line(
        #[inline(always)]
        move || {
            let (n, r) = reduce(z.re.at_most(SATURATION).at_least(-SATURATION));
            let (exp_r, n) = (exp_reduced(r), n.value + k);
            let w =
                Complex::new(unit.re.scaled_product(exp_r, n), unit.im.scaled_product(exp_r, n));
            (is_at_threshold(unit.re, exp_r, n) | is_at_threshold(unit.im, exp_r, n)).rare(
                w,
                #[inline(always)]
                || {
                    let magnitudes = precise_exp(z, k);
                    Complex::new(magnitudes.re.copysign(w.re), magnitudes.im.copysign(w.im))
                },
            )
        },
    )
}

/// Where a·b·2ⁿ is so close to overflow that the errors of a and b could decide it.
#[inline(always)]
fn is_at_threshold<V: Lanes>(a: V, b: V, n: V) -> Mask<V> {
    let share =
        a.abs().scaled_product(b, n.at_least(V::BIAS as f64 - 2.0) - (V::BIAS as f64 + 1.0));
    (share - 1.0).abs().lt(8.0 * V::FORMAT.epsilon())
}

/// `w`, with a NaN in each part that is not kept where y has no sine. A real NaN stays real.
#[inline(always)]
fn with_special_cases<V: Lanes>(
    z: Complex<V>,
    w: Complex<V>,
    keeps_re: Mask<V>,
    keeps_im: Mask<V>,
) -> Complex<V> {
    let has_sine = z.im.abs().lt(INFINITY);
    let im = (z.re.is_nan() & z.im.eq(0.0)).select(z.im, w.im);
    Complex::new((has_sine | keeps_re).select(w.re, NAN), (has_sine | keeps_im).select(im, NAN))
}

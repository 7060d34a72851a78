//! Each function of libm, by its name for `double`.

use core::ffi::{c_int, c_long};
use core::mem::MaybeUninit;
use core::sync::atomic::{AtomicI32, Ordering};

use lanemath::Complex;
use lanemath::internal::Modes;
use lanemath::lanes::Rounding;

use crate::errors::{Exception, Poles, Rules};
use crate::flags::Flags;
use crate::float::Float;
use crate::guard::{complex, guarded, real, with_second};

/// Where a further result goes.
pub type Out<'a, T> = &'a mut MaybeUninit<T>;

/// Defines functions of real numbers as the catalog's of the same name, or of the name after `=`.
macro_rules! real_functions {
    ($($rules:expr => $($name:ident $args:tt $(= $own:ident)?),+;)*) => {
        $($(real_functions!(@one $name $args $($own)? $name);)+)*

        /// Each function's rules, which its correctly rounded form has too.
        #[allow(non_upper_case_globals)]
        pub mod rules {
            use super::*;

            $($(pub const $name: Rules = $rules;)+)*
        }
    };
    (@one $name:ident($($arg:ident),+) $own:ident $($unused:ident)?) => {
        #[inline(always)]
        pub fn $name<T: Float>($($arg: T),+) -> T {
            real(&rules::$name, [$($arg),+], move || lanemath::$own($($arg),+))
        }
    };
}

real_functions! {
    Rules::ROUNDED => expm1(x), exp2m1(x), exp10m1(x), cbrt(x), hypot(x, y), erf(x), j0(x);
    Rules::ROUNDED => sin(x), cos(x), tan(x), sinpi(x), cospi(x), sinh(x), cosh(x), tanh(x);
    Rules::ROUNDED => asin(x), acos(x), atan(x), acospi(x), asinh(x), acosh(x);
    Rules::VANISHING => exp(x), exp2(x), exp10(x), pow10(x) = exp10, erfc(x), j1(x);
    Rules::VANISHING => asinpi(x), atanpi(x), atan2(y, x), atan2pi(y, x);
    Rules::VANISHING.with_poles(Poles::AtZero) => pow(x, y), powr(x, y), tgamma(x);
    Rules::ROUNDED.with_poles(Poles::AtZero) => y0(x), y1(x);
    Rules::SINGULAR => log(x), log2(x), log10(x), log1p(x), log2p1(x), rsqrt(x), tanpi(x), atanh(x);
    Rules::VANISHING.with_poles(Poles::AllInfinities) => log10p1(x);
    Rules::ARITHMETIC => sqrt(x), fma(x, y, z), fdim(x, y);
    SCALING => scalb(x, y);
    Rules::EXACT => ceil(x), floor(x), trunc(x), round(x), roundeven(x) = rint;
    Rules::EXACT => fmod(x, y), remainder(x, y), drem(x, y) = remainder;
    Rules::EXACT => fmin(x, y), fminimum(x, y) = minimum, fminimum_num(x, y) = minimum_number;
    Rules::EXACT => fmax(x, y), fmaximum(x, y) = maximum, fmaximum_num(x, y) = maximum_number;
    Rules::EXACT => fminimum_mag_num(x, y) = minmag, fmaximum_mag_num(x, y) = maxmag;
    Rules::EXACT.with_poles(Poles::AllInfinities) => logb(x);
}

const SCALING: Rules = Rules { zero_is_underflow: true, ..Rules::ARITHMETIC };

macro_rules! complex_functions {
    ($($rules:expr => $($name:ident),+;)*) => {$($(
        #[inline(always)]
        pub fn $name<T: Float>(z: Complex<T>) -> Complex<T> {
            complex(&$rules, [z.re, z.im], move || lanemath::$name(z))
        }
    )+)*};
}

complex_functions! {
    Rules::ROUNDED => cexp, csqrt, csin, ccos, ctan, csinh, ccosh, ctanh, casin, cacos, casinh, cacosh;
    Rules::SINGULAR => clog, catan, catanh;
    Rules::EXACT => cproj;
}

#[inline(always)]
pub fn cabs<T: Float>(z: Complex<T>) -> T {
    real(&Rules::ROUNDED, [z.re, z.im], move || lanemath::cabs(z))
}

#[inline(always)]
pub fn carg<T: Float>(z: Complex<T>) -> T {
    real(&rules::atan2, [z.im, z.re], move || lanemath::carg(z))
}

#[inline(always)]
pub fn cpow<T: Float>(z: Complex<T>, w: Complex<T>) -> Complex<T> {
    let rules = const { &Rules::ROUNDED.with_poles(Poles::AtZero) };
    complex(rules, [z.re, z.im, w.re, w.im], move || lanemath::cpow(z, w))
}

// These two only move bits.
pub use lanemath::{copysign, fabs};

#[inline(always)]
pub fn sincos<T: Float>(x: T, sine: Out<T>, cosine: Out<T>) {
    sine_and_cosine(x, sine, cosine, move || lanemath::sincos(x));
}

#[inline(always)]
pub fn sine_and_cosine<T: Float>(
    x: T,
    sine: Out<T>,
    cosine: Out<T>,
    compute: impl Fn() -> (T, T) + Copy,
) {
    let results = with_second(&Rules::ROUNDED, [x], compute);
    sine.write(results.0);
    cosine.write(results.1);
}

#[inline(always)]
fn first_of<T, S>((first, second): (T, S), out: Out<S>) -> T {
    out.write(second);
    first
}

#[inline(always)]
pub fn modf<T: Float>(x: T, integer: Out<T>) -> T {
    first_of(with_second(&Rules::EXACT, [x], move || lanemath::modf(x)), integer)
}

#[inline(always)]
pub fn frexp<T: Float>(x: T, exponent: Out<c_int>) -> T {
    first_of(with_second(&Rules::EXACT, [x], move || lanemath::frexp(x)), exponent)
}

#[inline(always)]
pub fn remquo<T: Float>(x: T, y: T, quotient: Out<c_int>) -> T {
    first_of(with_second(&Rules::EXACT, [x, y], move || lanemath::remquo(x, y)), quotient)
}

#[inline(always)]
pub fn lgamma_r<T: Float>(x: T, sign: Out<c_int>) -> T {
    let rules = const { &Rules::ROUNDED.with_poles(Poles::NotAboveZero) };
    first_of(with_second(rules, [x], move || lanemath::lgamma_r(x)), sign)
}

/// The sign of Γ(x) in the last call of `lgamma`.
#[unsafe(export_name = "signgam")]
static SIGN_OF_GAMMA: AtomicI32 = AtomicI32::new(0);

#[inline(always)]
pub fn lgamma<T: Float>(x: T) -> T {
    let mut sign = MaybeUninit::uninit();
    let result = lgamma_r(x, &mut sign);
    // SAFETY: `lgamma_r` has written it.
    SIGN_OF_GAMMA.store(unsafe { sign.assume_init() }, Ordering::Relaxed);
    result
}

pub use {ldexp as scalbn, lgamma as gamma, lrint as llrint, lround as llround};

#[inline(always)]
pub fn jn<T: Float>(n: c_int, x: T) -> T {
    real(&Rules::VANISHING, [x], move || lanemath::jn(n, x))
}

#[inline(always)]
pub fn yn<T: Float>(n: c_int, x: T) -> T {
    real(const { &Rules::ROUNDED.with_poles(Poles::AtZero) }, [x], move || lanemath::yn(n, x))
}

#[inline(always)]
pub fn ldexp<T: Float>(x: T, n: c_int) -> T {
    real(&SCALING, [x], move || lanemath::ldexp(x, n))
}

#[inline(always)]
pub fn scalbln<T: Float>(x: T, n: c_long) -> T {
    ldexp(x, n.clamp(c_int::MIN.into(), c_int::MAX.into()) as c_int)
}

/// `FP_ILOGB0` and `FP_ILOGBNAN` of the platform's `math.h`.
const ILOGB_OF_ZERO_AND_NAN: (c_int, c_int) =
    if cfg!(target_env = "musl") || cfg!(target_arch = "x86_64") {
        (c_int::MIN, c_int::MIN)
    } else {
        (-c_int::MAX, c_int::MAX)
    };

#[inline(always)]
pub fn ilogb<T: Float>(x: T) -> c_int {
    let has_exponent = x.is_finite() && !x.is_zero();
    let compute = move || match ILOGB_OF_ZERO_AND_NAN {
        (of_zero, _) if x.is_zero() => of_zero,
        (_, of_nan) if x.is_nan() => of_nan,
        _ => lanemath::ilogb(x),
    };
    let error = move |_| (!has_exponent).then_some(Exception::Invalid.with_errno());
    guarded(Flags::NONE, compute, |_| has_exponent, error)
}

#[inline(always)]
pub fn nextafter<T: Float>(x: T, y: T) -> T {
    let error = move |next: T| {
        if next.is_nan() {
            Rules::EXACT.real_error(&[x, y], next)
        } else if x == y || next.is_normal() {
            None
        } else {
            Some(
                if next.is_tiny() { Exception::Underflow } else { Exception::Overflow }
                    .with_errno(),
            )
        }
    };
    guarded(Flags::NONE, move || lanemath::nextafter(x, y), T::is_normal, error)
}

#[inline(always)]
pub fn nextup<T: Float>(x: T) -> T {
    never_overflowing(x, move || lanemath::succ(x))
}

#[inline(always)]
pub fn nextdown<T: Float>(x: T) -> T {
    never_overflowing(x, move || lanemath::pred(x))
}

#[inline(always)]
fn never_overflowing<T: Float>(x: T, compute: impl Fn() -> T + Copy) -> T {
    let error = move |_| x.is_signalling().then_some(Exception::Invalid.alone());
    guarded(Flags::NONE, compute, |result| !result.is_nan(), error)
}

#[inline(always)]
fn to_integer<T: Float>(x: T, direction: Rounding) -> T {
    match direction {
        Rounding::Nearest => lanemath::rint(x),
        Rounding::Up => lanemath::ceil(x),
        Rounding::Down => lanemath::floor(x),
        Rounding::TowardZero => lanemath::trunc(x),
    }
}

#[inline(always)]
pub fn nearbyint<T: Float>(x: T) -> T {
    let direction = Modes::current().rounding();
    real(&Rules::EXACT, [x], move || to_integer(x, direction))
}

#[inline(always)]
pub fn rint<T: Float>(x: T) -> T {
    let integer = nearbyint(x);
    if x.is_finite() && integer.magnitude() != x.magnitude() {
        Flags::INEXACT.add();
    }
    integer
}

#[inline(always)]
pub fn lrint<T: Float>(x: T) -> i64 {
    to_long(rint(x))
}

#[inline(always)]
pub fn lround<T: Float>(x: T) -> i64 {
    to_long(round(x))
}

/// Out of range it is invalid, and gives what `to_i64_rtz` does.
#[inline(always)]
fn to_long<T: Float>(integer: T) -> i64 {
    const LIMIT: f64 = -(i64::MIN as f64);
    let error =
        move |_| (!(-LIMIT..LIMIT).contains(&integer.into())).then_some(Exception::Invalid.alone());
    let is_inside = |n| n != i64::MIN && n != i64::MAX;
    guarded(Flags::NONE, move || lanemath::to_i64_rtz(integer), is_inside, error)
}

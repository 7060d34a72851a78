//! The exact operations on a processor that has no instructions for them.
//!
//! Rust's own would call `fma` or `floor` by name, and `liblanemath_m` defines those names by way of
//! this crate. They all need the default modes.

/// The operations of [`Exact`](super::exact::Exact) but the square root.
pub(super) trait Software: Sized {
    fn fused(a: Self, b: Self, c: Self) -> Self;
    fn nearest(a: Self) -> Self;
    fn up(a: Self) -> Self;
    fn down(a: Self) -> Self;
    fn toward_zero(a: Self) -> Self;
}

macro_rules! software {
    ($($float:ty: $fused:ident),*) => {$(
        impl Software for $float {
            #[inline(never)]
            fn fused(a: Self, b: Self, c: Self) -> Self {
                $fused(a, b, c)
            }

            #[inline(never)]
            fn nearest(a: Self) -> Self {
                const ULP_IS_ONE: $float = 1.0 / <$float>::EPSILON;
                let shift = if a.abs() < ULP_IS_ONE { ULP_IS_ONE } else { 0.0 };
                (a.abs() + shift - shift).copysign(a)
            }

            #[inline(never)]
            fn up(a: Self) -> Self {
                -Self::down(-a)
            }

            #[inline(never)]
            fn down(a: Self) -> Self {
                let nearest = Self::nearest(a);
                if nearest > a { nearest - 1.0 } else { nearest }
            }

            #[inline(never)]
            fn toward_zero(a: Self) -> Self {
                Self::down(a.abs()).copysign(a)
            }
        }
    )*};
}

software!(f32: fused_f32, f64: fused_f64);

/// The product is exact in `f64`. The sum is rounded to odd, which keeps it off the ties of every
/// narrower format, so that the second rounding is right for subnormal results too.
#[inline(always)]
fn fused_f32(a: f32, b: f32, c: f32) -> f32 {
    let (product, addend) = (f64::from(a) * f64::from(b), f64::from(c));
    let sum = product + addend;
    let addend_taken = sum - product;
    let error = (product - (sum - addend_taken)) + (addend - addend_taken);
    // The error of an infinite sum is a NaN.
    let is_inexact = error.abs() > 0.0;
    let overshoots = is_inexact && (error < 0.0) != (sum < 0.0);
    f64::from_bits((sum.to_bits() - u64::from(overshoots)) | u64::from(is_inexact)) as f32
}

const FRACTION_BITS: i32 = 52;
/// The exponent of the smallest subnormal.
const LEAST_EXPONENT: i32 = -1074;

#[inline(always)]
fn fused_f64(a: f64, b: f64, c: f64) -> f64 {
    if !a.is_finite() || !b.is_finite() || a == 0.0 || b == 0.0 {
        return a * b + c;
    } else if !c.is_finite() {
        return c + c;
    } else if c == 0.0 {
        return a * b;
    }
    let (x, y, z) = (Unrounded::from(a), Unrounded::from(b), Unrounded::from(c));
    // Both terms now lie between 2¹²⁴ and 2¹²⁶, and end in 20 zeros or more. So aligning loses bits
    // only of a term that is too small to cancel the other.
    let product = Unrounded {
        is_negative: x.is_negative != y.is_negative,
        digits: (x.digits * y.digits) << 20,
        exponent: x.exponent + y.exponent - 20,
    };
    let addend = Unrounded { digits: z.digits << 73, exponent: z.exponent - 73, ..z };
    let exponent = product.exponent.max(addend.exponent);
    let sum = product.in_units_of(exponent) + addend.in_units_of(exponent);
    Unrounded { is_negative: sum < 0, digits: sum.unsigned_abs(), exponent }.rounded()
}

/// ±digits·2^exponent, with fewer than 128 digits.
#[derive(Clone, Copy)]
struct Unrounded {
    is_negative: bool,
    digits: u128,
    exponent: i32,
}

impl Unrounded {
    /// A finite number other than zero, with exactly 53 digits.
    #[inline(always)]
    fn from(x: f64) -> Self {
        let magnitude = x.abs().to_bits();
        let above_least = (magnitude >> FRACTION_BITS).max(1) - 1;
        let digits = magnitude - (above_least << FRACTION_BITS);
        let shift = digits.leading_zeros() as i32 - (63 - FRACTION_BITS);
        Self {
            is_negative: x < 0.0,
            digits: (digits << shift).into(),
            exponent: LEAST_EXPONENT + above_least as i32 - shift,
        }
    }

    /// The multiple of 2^exponent, for an exponent not below its own, rounded to odd.
    #[inline(always)]
    fn in_units_of(self, exponent: i32) -> i128 {
        let shift = (exponent - self.exponent).min(127);
        let kept = self.digits >> shift;
        let magnitude = (kept | u128::from(kept << shift != self.digits)).cast_signed();
        if self.is_negative { -magnitude } else { magnitude }
    }

    #[inline(always)]
    fn rounded(self) -> f64 {
        if self.digits == 0 {
            return 0.0;
        }
        let spare = self.digits.leading_zeros() as i32 - 1;
        let full = Self { digits: self.digits << spare, exponent: self.exponent - spare, ..self };
        let ulp = (full.exponent + 126 - FRACTION_BITS).max(LEAST_EXPONENT);
        let quarters = full.in_units_of(ulp - 2).unsigned_abs() as u64;
        let digits = (quarters + 1 + (quarters >> 2 & 1)) >> 2;
        // A leading digit, or a carry out of it, adds to the exponent's field.
        let bits = (((ulp - LEAST_EXPONENT) as u64) << FRACTION_BITS) + digits;
        let magnitude = f64::from_bits(bits.min(f64::INFINITY.to_bits()));
        if self.is_negative { -magnitude } else { magnitude }
    }
}

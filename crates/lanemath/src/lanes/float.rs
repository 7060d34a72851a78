//! Floating-point lanes.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::backend::{Backend, Comparison, Rounding};
use super::step::step;
use super::{Constant, Element, Format, Int, Mask, State, Table};
use crate::Real;

/// One or more `f32` or `f64` values, worked on together.
///
/// An `f64` literal or a [`Constant`] may stand for any operand but the first, as in
/// `x.fma(0.5, 1.0) * 2.0`. Every function of this crate takes lanes too. Mark functions and
/// closures that work on lanes `#[inline(always)]`: otherwise they are compiled without the vector
/// instructions, and run many times slower. Only this crate implements the trait.
pub trait Lanes:
    Real<Int = Int<Self>, Bool = Mask<Self>, Word = Self>
    + From<f64>
    + From<Constant>
    + Neg<Output = Self>
    + Arithmetic<Self>
    + Arithmetic<f64>
    + Arithmetic<Constant>
{
    #[doc(hidden)]
    type Backend: Backend;
    #[doc(hidden)]
    fn raw(self) -> Self::Backend;
    #[doc(hidden)]
    fn from_raw(raw: Self::Backend) -> Self;

    #[doc(hidden)]
    #[inline(always)]
    fn of_element(value: <Self::Backend as Backend>::Element) -> Self {
        step!(Self::Backend, (value) => |value| Self::from_raw(Backend::splat(value)))
    }

    /// The format of each lane.
    const FORMAT: Format = <Self::Backend as Backend>::Element::FORMAT;
    /// Whether the lanes are `f32`, for a method that differs between the two precisions.
    const IS_F32: bool = Self::FORMAT.bits == 32;

    /// `value` in every lane.
    #[inline(always)]
    fn splat(value: impl Into<Self>) -> Self {
        value.into()
    }

    /// `self * factor + addend`, rounded once.
    #[inline(always)]
    fn fma(self, factor: impl Into<Self>, addend: impl Into<Self>) -> Self {
        step!(Self::Backend, (self, factor, addend) => |x, factor, addend| Self::from_raw(Backend::fma(x.raw(), factor.into().raw(), addend.into().raw())))
    }

    /// The correctly rounded square root.
    #[inline(always)]
    fn sqrt(self) -> Self {
        step!(Self::Backend, (self) => |x| Self::from_raw(Backend::sqrt(x.raw())))
    }

    /// The correctly rounded `1 / self`.
    #[inline(always)]
    fn recip(self) -> Self {
        Self::splat(1.0) / self
    }

    /// [`recip`](Self::recip), in fewer of a GPU's instructions.
    ///
    /// Unspecified unless `self` is a NaN, or its magnitude is from 2⁻¹²⁵ to 2¹²⁵ (`f32`) or from
    /// 2⁻¹⁰²¹ to 2¹⁰²¹ (`f64`).
    #[doc(hidden)]
    #[inline(always)]
    fn moderate_recip(self) -> Self {
        step!(Self::Backend, (self) => |x| Self::from_raw(Backend::moderate_recip(x.raw())))
    }

    /// The magnitude.
    #[inline(always)]
    fn abs(self) -> Self {
        step!(Self::Backend, (self) => |x| Self::from_raw(Backend::abs(x.raw())))
    }

    /// The magnitude of `self` with the sign of `sign`.
    #[inline(always)]
    fn copysign(self, sign: Self) -> Self {
        step!(Self::Backend, (self, sign) => |x, sign| Self::from_raw(Backend::copysign(x.raw(), sign.raw())))
    }

    /// The integer next to `self` in `direction`.
    #[inline(always)]
    fn round(self, direction: Rounding) -> Self {
        step!(Self::Backend, (self, direction) => |x, direction| Self::from_raw(Backend::round(x.raw(), direction)))
    }

    /// `limit` where `self` is greater, and `self` elsewhere, so a NaN in `self` stays.
    #[inline(always)]
    fn at_most(self, limit: impl Into<Self>) -> Self {
        step!(Self::Backend, (self, limit) => |x, limit| Self::from_raw(Backend::at_most(x.raw(), limit.into().raw())))
    }

    /// `limit` where `self` is less, and `self` elsewhere, so a NaN in `self` stays.
    #[inline(always)]
    fn at_least(self, limit: impl Into<Self>) -> Self {
        step!(Self::Backend, (self, limit) => |x, limit| Self::from_raw(Backend::at_least(x.raw(), limit.into().raw())))
    }

    /// `self == other`.
    #[inline(always)]
    fn eq(self, other: impl Into<Self>) -> Mask<Self> {
        step!(Self::Backend, (self, other) => |x, other| Mask(Backend::compare(Comparison::Eq, x.raw(), other.into().raw())))
    }

    /// `self != other`, which holds for a NaN.
    #[inline(always)]
    fn ne(self, other: impl Into<Self>) -> Mask<Self> {
        step!(Self::Backend, (self, other) => |x, other| Mask(Backend::compare(Comparison::Ne, x.raw(), other.into().raw())))
    }

    /// `self < other`.
    #[inline(always)]
    fn lt(self, other: impl Into<Self>) -> Mask<Self> {
        step!(Self::Backend, (self, other) => |x, other| Mask(Backend::compare(Comparison::Lt, x.raw(), other.into().raw())))
    }

    /// `self <= other`.
    #[inline(always)]
    fn le(self, other: impl Into<Self>) -> Mask<Self> {
        step!(Self::Backend, (self, other) => |x, other| Mask(Backend::compare(Comparison::Le, x.raw(), other.into().raw())))
    }

    /// `self > other`.
    #[inline(always)]
    fn gt(self, other: impl Into<Self>) -> Mask<Self> {
        step!(Self::Backend, (self, other) => |x, other| other.into().lt(x))
    }

    /// `self >= other`.
    #[inline(always)]
    fn ge(self, other: impl Into<Self>) -> Mask<Self> {
        step!(Self::Backend, (self, other) => |x, other| other.into().le(x))
    }

    /// Where `self` is a NaN.
    #[inline(always)]
    fn is_nan(self) -> Mask<Self> {
        self.ne(self)
    }

    /// The bit pattern. That of a computed NaN differs between targets.
    #[inline(always)]
    fn to_bits(self) -> Int<Self> {
        step!(Self::Backend, (self) => |x| Int(Backend::to_bits(x.raw())))
    }

    /// The floats with this bit pattern.
    #[inline(always)]
    fn from_bits(bits: Int<Self>) -> Self {
        step!(Self::Backend, (bits) => |bits| Self::from_raw(Backend::from_bits(bits.0)))
    }

    /// The same value as an integer. Unspecified unless it is an integer in the range of `i32`.
    #[inline(always)]
    fn to_int(self) -> Int<Self> {
        step!(Self::Backend, (self) => |x| Int(Backend::to_int(x.raw())))
    }

    /// `self * 2ⁿ`, rounded once.
    ///
    /// Unspecified unless |n| is at most 252 (`f32`) or 2044 (`f64`), and `self * 2^⌊n/2⌋` is
    /// exactly representable.
    #[inline(always)]
    fn scale(self, n: Int<Self>) -> Self {
        step!(Self::Backend, (self, n) => |x, n| Self::from_raw(Backend::scale(x.raw(), n.0)))
    }

    /// The polynomial with these coefficients, the constant one first, by Horner's rule.
    ///
    /// # Panics
    ///
    /// If there is no coefficient for this precision.
    #[inline(always)]
    fn polynomial(self, coefficients: Table) -> Self {
        let coefficients = Element::of_table(coefficients);
        let mut degree = coefficients.len() - 1;
        let mut sum = Self::of_element(coefficients[degree]);
        while degree > 0 {
            degree -= 1;
            sum = sum.fma(self, Self::of_element(coefficients[degree]));
        }
        sum
    }

    /// The entry of `table` at `index` modulo its length.
    ///
    /// # Panics
    ///
    /// If the length is not a power of two.
    #[inline(always)]
    fn lookup(table: Table, index: Int<Self>) -> Self {
        let table = Element::of_table(table);
        assert!(table.len().is_power_of_two(), "a lookup table's length must be a power of two");
        Self::from_raw(Backend::lookup(table, index.0))
    }

    /// Applies `step` to each lane of `state` while `unfinished` holds for it, at most `limit` times.
    #[inline(always)]
    fn repeat<S: State<Self>>(
        limit: u32,
        state: S,
        unfinished: impl Fn(S) -> Mask<Self>,
        step: impl Fn(S) -> S,
    ) -> S {
        Self::Backend::repeat::<Self, S>(
            limit,
            state,
            #[inline(always)]
            |state| unfinished(state).0,
            step,
        )
    }
}

/// `+`, `-`, `*` and `/` with one kind of right operand.
pub trait Arithmetic<R>:
    Add<R, Output = Self>
    + Sub<R, Output = Self>
    + Mul<R, Output = Self>
    + Div<R, Output = Self>
    + Sized
{
}

impl<B: Backend, R: Into<Self>> Arithmetic<R> for Float<B> {}

/// The lanes of a back end.
#[derive(Clone, Copy)]
pub struct Float<B>(pub B);

impl<B: Backend> Lanes for Float<B> {
    type Backend = B;

    #[inline(always)]
    fn raw(self) -> B {
        self.0
    }

    #[inline(always)]
    fn from_raw(raw: B) -> Self {
        Self(raw)
    }
}

impl<B: Backend> From<f64> for Float<B> {
    #[inline(always)]
    fn from(value: f64) -> Self {
        step!(B, (value) => |value| Self(B::splat(Element::from_f64(value))))
    }
}

impl<B: Backend> From<Constant> for Float<B> {
    #[inline(always)]
    fn from(value: Constant) -> Self {
        step!(B, (value) => |value| Self(B::splat(Element::of_constant(value))))
    }
}

impl<B: Backend> Neg for Float<B> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        step!(B, (self) => |x| Self(B::neg(x.0)))
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident),*) => {$(
        impl<B: Backend, R: Into<Self>> $trait<R> for Float<B> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: R) -> Self {
                step!(B, (self, other) => |x, other| Self(B::$method(x.0, other.into().0)))
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);

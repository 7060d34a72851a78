//! Integer lanes.

use core::ops::{Add, BitAnd, BitOr, BitXor, Neg, Not, Shl, Shr, Sub};

use super::backend::Backend;
use super::step::step;
use super::{Lanes, Mask};

/// Signed integers as wide as the lanes of `V`, and as many.
///
/// Arithmetic wraps, and `>>` keeps the sign. A shift count must be less than the width. An integer
/// literal may stand for any operand but the first.
#[derive(Clone, Copy)]
pub struct Int<V: Lanes>(#[doc(hidden)] pub <V::Backend as Backend>::Int);

impl<V: Lanes> Int<V> {
    /// The low bits of `value` in every lane.
    #[inline(always)]
    pub fn splat(value: i64) -> Self {
        step!(V::Backend, (value) => |value| Self(V::Backend::int_splat(value)))
    }

    /// The nearest float. Unspecified outside the range of `i32`.
    #[inline(always)]
    pub fn to_float(self) -> V {
        step!(V::Backend, (self) => |x| V::from_raw(Backend::from_int(x.0)))
    }

    /// Shifts right, filling with zeros.
    #[inline(always)]
    pub fn shr_unsigned(self, count: u32) -> Self {
        step!(V::Backend, (self, count) => |x, count| Self(V::Backend::int_shr_unsigned(x.0, count)))
    }

    /// `self == other`.
    #[inline(always)]
    pub fn eq(self, other: impl Into<Self>) -> Mask<V> {
        step!(V::Backend, (self, other) => |x, other| Mask(V::Backend::int_eq(x.0, other.into().0)))
    }

    /// `self < other`.
    #[inline(always)]
    pub fn lt(self, other: impl Into<Self>) -> Mask<V> {
        step!(V::Backend, (self, other) => |x, other| Mask(V::Backend::int_lt(x.0, other.into().0)))
    }

    /// `self > other`.
    #[inline(always)]
    pub fn gt(self, other: impl Into<Self>) -> Mask<V> {
        other.into().lt(self)
    }

    /// `self < other`, with both read as unsigned.
    #[inline(always)]
    pub fn lt_unsigned(self, other: impl Into<Self>) -> Mask<V> {
        step!(V::Backend, (self, other) => |x, other| Mask(V::Backend::int_lt_unsigned(x.0, other.into().0)))
    }

    /// The lesser of `self` and `limit`.
    #[inline(always)]
    pub fn at_most(self, limit: impl Into<Self>) -> Self {
        let limit = limit.into();
        self.gt(limit).choose(limit, self)
    }

    /// The greater of `self` and `limit`.
    #[inline(always)]
    pub fn at_least(self, limit: impl Into<Self>) -> Self {
        let limit = limit.into();
        self.lt(limit).choose(limit, self)
    }
}

impl<V: Lanes> From<i64> for Int<V> {
    #[inline(always)]
    fn from(value: i64) -> Self {
        Self::splat(value)
    }
}

impl<V: Lanes> Neg for Int<V> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self::splat(0) - self
    }
}

impl<V: Lanes> Not for Int<V> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ -1
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $primitive:ident),*) => {$(
        impl<V: Lanes, R: Into<Self>> $trait<R> for Int<V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: R) -> Self {
                step!(V::Backend, (self, other) => |x, other| Self(V::Backend::$primitive(x.0, other.into().0)))
            }
        }
    )*};
}

operators!(Add add int_add, Sub sub int_sub, BitAnd bitand int_and, BitOr bitor int_or, BitXor bitxor int_xor);

macro_rules! shifts {
    ($($trait:ident $method:ident $primitive:ident),*) => {$(
        impl<V: Lanes> $trait<u32> for Int<V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, count: u32) -> Self {
                assert!(count < V::FORMAT.bits, "a shift count must be less than the lane width");
                step!(V::Backend, (self, count) => |x, count| Self(V::Backend::$primitive(x.0, count)))
            }
        }
    )*};
}

shifts!(Shl shl int_shl, Shr shr int_shr);

//! The SIMD back end, for AVX2 and NEON, on `fearless_simd`.

#![cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]

use fearless_simd::prelude::*;

use super::control::{Registers, control_flow, primitives};
use super::pair::Pair;
use crate::lanes::Rounding;
use crate::lanes::internal::{Backend, Comparison, Steps, TableColumn};

/// An instruction set, and the primitives that it has a better way to do.
pub trait Token: Simd + Steps {
    /// The proof that the processor has this instruction set.
    ///
    /// No one outside this module can name the lanes that call this, and `loops` runs a kernel on
    /// them only after it has checked.
    fn assume() -> Self;

    /// [`Backend::SUMS_ALONG_ROWS`] in `f64`.
    const SUMS_ALONG_ROWS: bool = false;

    /// [`Backend::sums_along_rows`] in `f64`.
    fn sums_along_rows(_: TableColumn<f64>, _: Self::i64s, _: Self::f64s) -> [Self::f64s; 4] {
        unreachable!("this instruction set reads rows by columns")
    }

    fn column_f32(column: TableColumn<f32>, index: Self::i32s) -> Self::f32s;
    fn column_f64(column: TableColumn<f64>, index: Self::i64s) -> Self::f64s;

    primitives! {
        fn lesser_f32(a: Self::f32s, b: Self::f32s) -> Self::f32s = a.simd_lt(b).select(a, b);
        fn lesser_f64(a: Self::f64s, b: Self::f64s) -> Self::f64s = a.simd_lt(b).select(a, b);
        fn greater_f32(a: Self::f32s, b: Self::f32s) -> Self::f32s = b.simd_lt(a).select(a, b);
        fn greater_f64(a: Self::f64s, b: Self::f64s) -> Self::f64s = b.simd_lt(a).select(a, b);
        fn select_i32(mask: Self::mask32s, a: Self::i32s, b: Self::i32s) -> Self::i32s = mask.select(a, b);
        fn select_i64(mask: Self::mask64s, a: Self::i64s, b: Self::i64s) -> Self::i64s = mask.select(a, b);
        fn to_int_f64(a: Self::f64s) -> Self::i64s = a.to_int();
        fn from_int_f64(n: Self::i64s) -> Self::f64s = n.to_float();
        fn lookup_f32(table: &'static [f32], index: Self::i32s) -> Self::f32s = F32s::<Self>::load_each(table, index);
        fn lookup_f64(table: &'static [f64], index: Self::i64s) -> Self::f64s = F64s::<Self>::load_each(table, index);
    }
}

/// The same mask, kept from being merged with another where that goes wrong.
macro_rules! opaque {
    ($mask:ident) => {{
        #[cfg(target_arch = "aarch64")]
        let $mask = super::neon::opaque($mask);
        $mask
    }};
}

macro_rules! vector {
    ($name:ident, $float:ty, $int:ty, $floats:ident, $ints:ident, $unsigned:ident, $mask:ident,
     $lookup:ident, $column:ident, $lesser:ident, $greater:ident,
     $int_select:ident, $to_int:expr, $from_int:expr, $wide:ty; $($own:tt)*) => {
        /// One vector register.
        #[derive(Clone, Copy)]
        pub struct $name<S: Simd>(pub(super) S::$floats);

        impl<S: Token> $name<S> {
            /// A table lookup, one lane at a time.
            #[inline(always)]
            pub(super) fn load_each(table: &'static [$float], index: S::$ints) -> S::$floats {
                let index = index & (table.len() - 1) as $int;
                S::$floats::from_fn(
                    S::assume(),
                    // SAFETY: the index was masked to the length, which `Lanes::lookup` has checked.
                    #[inline(always)]
                    |lane| unsafe { *table.get_unchecked(index[lane] as usize) },
                )
            }

            /// A column's entries, one lane at a time.
            #[inline(always)]
            pub(super) fn load_column(column: TableColumn<$float>, index: S::$ints) -> S::$floats {
                S::$floats::from_fn(
                    S::assume(),
                    #[inline(always)]
                    |lane| column.get(index[lane] as usize),
                )
            }
        }

        impl<S: Token> Backend for $name<S> {
            type Element = $float;
            type Int = S::$ints;
            type Mask = S::$mask;
            type Steps = S;
            type Wide = $wide;

            primitives! {
                fn splat(value: $float) -> Self = Self(S::$floats::splat(S::assume(), value));
                fn add(a: Self, b: Self) -> Self = Self(a.0 + b.0);
                fn sub(a: Self, b: Self) -> Self = Self(a.0 - b.0);
                fn mul(a: Self, b: Self) -> Self = Self(a.0 * b.0);
                fn div(a: Self, b: Self) -> Self = Self(a.0 / b.0);
                fn fma(a: Self, b: Self, c: Self) -> Self = Self(a.0.mul_add_precise(b.0, c.0));
                fn sqrt(a: Self) -> Self = Self(a.0.sqrt());
                fn neg(a: Self) -> Self = Self(-a.0);
                fn abs(a: Self) -> Self = Self(a.0.abs());
                fn copysign(a: Self, sign: Self) -> Self = Self(a.0.copysign(sign.0));
                fn round(a: Self, direction: Rounding) -> Self = Self(match direction {
                    Rounding::Nearest => a.0.round_ties_even(),
                    Rounding::Up => a.0.ceil(),
                    Rounding::Down => a.0.floor(),
                    Rounding::TowardZero => a.0.trunc(),
                });
                fn compare(how: Comparison, a: Self, b: Self) -> S::$mask = match how {
                    Comparison::Eq => a.0.simd_eq(b.0),
                    Comparison::Ne => a.0.simd_ne(b.0),
                    Comparison::Lt => a.0.simd_lt(b.0),
                    Comparison::Le => a.0.simd_le(b.0),
                };
                fn select(mask: S::$mask, a: Self, b: Self) -> Self = Self(mask.select(a.0, b.0));
                fn at_most(a: Self, limit: Self) -> Self = Self(S::$lesser(limit.0, a.0));
                fn at_least(a: Self, limit: Self) -> Self = Self(S::$greater(limit.0, a.0));
                fn to_bits(a: Self) -> S::$ints = a.0.bitcast();
                fn from_bits(bits: S::$ints) -> Self = Self(bits.bitcast());
                fn to_int(a: Self) -> S::$ints = $to_int(a.0);
                fn from_int(n: S::$ints) -> Self = Self($from_int(n));
                fn widen(a: Self) -> $wide = a.widened();
                fn narrow(a: $wide) -> Self = Self::narrowed(a);
                fn lookup(table: &'static [$float], index: S::$ints) -> Self = Self(S::$lookup(table, index));
                fn lookup_in_column(column: TableColumn<$float>, index: S::$ints) -> Self = Self(S::$column(column, index));

                fn int_splat(value: i64) -> S::$ints = S::$ints::splat(S::assume(), value as $int);
                fn int_add(a: S::$ints, b: S::$ints) -> S::$ints = a + b;
                fn int_sub(a: S::$ints, b: S::$ints) -> S::$ints = a - b;
                fn int_and(a: S::$ints, b: S::$ints) -> S::$ints = a & b;
                fn int_or(a: S::$ints, b: S::$ints) -> S::$ints = a | b;
                fn int_xor(a: S::$ints, b: S::$ints) -> S::$ints = a ^ b;
                fn int_shl(a: S::$ints, count: u32) -> S::$ints = a << count;
                fn int_shr(a: S::$ints, count: u32) -> S::$ints = a >> count;
                fn int_shr_unsigned(a: S::$ints, count: u32) -> S::$ints =
                    (a.bitcast::<S::$unsigned>() >> count).bitcast();
                fn int_eq(a: S::$ints, b: S::$ints) -> S::$mask = a.simd_eq(b);
                fn int_lt(a: S::$ints, b: S::$ints) -> S::$mask = a.simd_lt(b);
                fn int_select(mask: S::$mask, a: S::$ints, b: S::$ints) -> S::$ints = S::$int_select(mask, a, b);

                fn mask_and(a: S::$mask, b: S::$mask) -> S::$mask = opaque!(a) & b;
                fn mask_or(a: S::$mask, b: S::$mask) -> S::$mask = opaque!(a) | b;
                fn mask_xor(a: S::$mask, b: S::$mask) -> S::$mask = a ^ b;
                fn mask_not(a: S::$mask) -> S::$mask = !a;
            }

            $($own)*

            control_flow!();

            #[inline(never)]
            fn out_of_line<R>(body: impl FnOnce() -> R) -> R {
                S::assume().vectorize(body)
            }
        }

        impl<S: Token> Registers for $name<S> {
            type WideRegisters = $wide;

            const WIDTH: usize = S::$floats::LEN;

            #[inline(always)]
            fn any(mask: S::$mask) -> bool {
                mask.any_true()
            }

            #[inline(always)]
            unsafe fn load(from: *const $float) -> Self {
                // SAFETY: the caller vouches for the pointer.
                let elements = unsafe { core::slice::from_raw_parts(from, Self::WIDTH) };
                Self(S::$floats::from_slice(S::assume(), elements))
            }

            #[inline(always)]
            unsafe fn store(self, to: *mut $float) {
                // SAFETY: the caller vouches for the pointer.
                self.0.store_slice(unsafe { core::slice::from_raw_parts_mut(to, Self::WIDTH) });
            }
        }
    };
}

vector!(
    F32s,
    f32,
    i32,
    f32s,
    i32s,
    u32s,
    mask32s,
    lookup_f32,
    column_f32,
    lesser_f32,
    greater_f32,
    select_i32,
    S::f32s::to_int,
    S::i32s::to_float,
    Pair<F64s<S>>;
);
vector!(
    F64s,
    f64,
    i64,
    f64s,
    i64s,
    u64s,
    mask64s,
    lookup_f64,
    column_f64,
    lesser_f64,
    greater_f64,
    select_i64,
    S::to_int_f64,
    S::from_int_f64,
    F64s<S>;
    const SUMS_ALONG_ROWS: bool = S::SUMS_ALONG_ROWS;

    #[inline(always)]
    fn sums_along_rows(first: TableColumn<f64>, index: S::i64s, x: Self) -> [Self; 4] {
        let [a, b, c, d] = S::sums_along_rows(first, index, x.0);
        [Self(a), Self(b), Self(c), Self(d)]
    }
);

impl<S: Token> F32s<S> {
    #[inline(always)]
    fn widened(self) -> Pair<F64s<S>> {
        let (low, high) = self.0.widen();
        Pair(F64s(low), F64s(high))
    }

    #[inline(always)]
    fn narrowed(Pair(low, high): Pair<F64s<S>>) -> Self {
        Self(low.0.narrow(high.0))
    }
}

impl<S: Token> F64s<S> {
    primitives! {
        fn narrowed(wide: Self) -> Self = wide;
    }

    #[inline(always)]
    fn widened(self) -> Self {
        self
    }
}

//! Two registers as one back end. A polynomial is one long chain of dependent operations, and two
//! interleaved chains keep the arithmetic units busier than the processor's own reordering does.

#![cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]

use super::control::{Registers, control_flow, primitives};
use crate::lanes::Rounding;
use crate::lanes::internal::{Backend, Comparison, Directed, TableColumn};

#[derive(Clone, Copy)]
pub struct Pair<T>(pub(super) T, pub(super) T);

/// Defines primitives that apply `B`'s to each half. Arguments in brackets are common to both.
macro_rules! each_half {
    ($($name:ident($([$first:ident: $first_type:ty])? $($arg:ident: $type:ty),* $(; $last:ident: $last_type:ty)?)
        -> $result:ty;)*) => {$(
        #[inline(always)]
        fn $name($($first: $first_type,)? $($arg: $type),* $(, $last: $last_type)?) -> $result {
            Pair(B::$name($($first,)? $($arg.0),* $(, $last)?), B::$name($($first,)? $($arg.1),* $(, $last)?))
        }
    )*};
}

impl<B: Registers> Backend for Pair<B> {
    type Element = B::Element;
    type Int = Pair<B::Int>;
    type Mask = Pair<B::Mask>;
    type Steps = B::Steps;
    type Wide = Pair<B::Wide>;

    const SUMS_ALONG_ROWS: bool = B::SUMS_ALONG_ROWS;

    primitives! {
        fn splat(value: B::Element) -> Self = { let half = B::splat(value); Pair(half, half) };
        fn int_splat(value: i64) -> Self::Int = { let half = B::int_splat(value); Pair(half, half) };
    }

    each_half! {
        add(a: Self, b: Self) -> Self;
        sub(a: Self, b: Self) -> Self;
        mul(a: Self, b: Self) -> Self;
        div(a: Self, b: Self) -> Self;
        fma(a: Self, b: Self, c: Self) -> Self;
        sqrt(a: Self) -> Self;
        neg(a: Self) -> Self;
        abs(a: Self) -> Self;
        copysign(a: Self, sign: Self) -> Self;
        round(a: Self; direction: Rounding) -> Self;
        compare([how: Comparison] a: Self, b: Self) -> Self::Mask;
        select(mask: Self::Mask, a: Self, b: Self) -> Self;
        at_most(a: Self, limit: Self) -> Self;
        at_least(a: Self, limit: Self) -> Self;
        to_bits(a: Self) -> Self::Int;
        from_bits(bits: Self::Int) -> Self;
        to_int(a: Self) -> Self::Int;
        from_int(n: Self::Int) -> Self;
        widen(a: Self) -> Self::Wide;
        narrow(a: Self::Wide) -> Self;
        scale(a: Self, n: Self::Int) -> Self;
        lookup([table: &'static [B::Element]] index: Self::Int) -> Self;
        lookup_in_column([column: TableColumn<B::Element>] index: Self::Int) -> Self;

        int_add(a: Self::Int, b: Self::Int) -> Self::Int;
        int_sub(a: Self::Int, b: Self::Int) -> Self::Int;
        int_and(a: Self::Int, b: Self::Int) -> Self::Int;
        int_or(a: Self::Int, b: Self::Int) -> Self::Int;
        int_xor(a: Self::Int, b: Self::Int) -> Self::Int;
        int_shl(a: Self::Int; count: u32) -> Self::Int;
        int_shr(a: Self::Int; count: u32) -> Self::Int;
        int_shr_unsigned(a: Self::Int; count: u32) -> Self::Int;
        int_eq(a: Self::Int, b: Self::Int) -> Self::Mask;
        int_lt(a: Self::Int, b: Self::Int) -> Self::Mask;
        int_select(mask: Self::Mask, a: Self::Int, b: Self::Int) -> Self::Int;

        mask_and(a: Self::Mask, b: Self::Mask) -> Self::Mask;
        mask_or(a: Self::Mask, b: Self::Mask) -> Self::Mask;
        mask_xor(a: Self::Mask, b: Self::Mask) -> Self::Mask;
        mask_not(a: Self::Mask) -> Self::Mask;
    }

    #[inline(always)]
    fn directed(how: (Directed, Rounding), a: Self, b: Self) -> Option<Self> {
        Some(Pair(B::directed(how, a.0, b.0)?, B::directed(how, a.1, b.1)?))
    }

    #[inline(always)]
    fn sums_along_rows(first: TableColumn<B::Element>, index: Self::Int, x: Self) -> [Self; 4] {
        let (a, b) =
            (B::sums_along_rows(first, index.0, x.0), B::sums_along_rows(first, index.1, x.1));
        [Pair(a[0], b[0]), Pair(a[1], b[1]), Pair(a[2], b[2]), Pair(a[3], b[3])]
    }

    control_flow!();

    #[inline(always)]
    fn out_of_line<R>(body: impl FnOnce() -> R) -> R {
        B::out_of_line(body)
    }
}

impl<B: Registers> Registers for Pair<B> {
    type WideRegisters = Pair<B::Wide>;

    const WIDTH: usize = 2 * B::WIDTH;

    #[inline(always)]
    fn any(mask: Self::Mask) -> bool {
        B::any(B::mask_or(mask.0, mask.1))
    }

    #[inline(always)]
    unsafe fn load(from: *const B::Element) -> Self {
        // SAFETY: the caller vouches for twice `B`'s width.
        unsafe { Pair(B::load(from), B::load(from.add(B::WIDTH))) }
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut B::Element) {
        // SAFETY: the caller vouches for twice `B`'s width.
        unsafe {
            self.0.store(to);
            self.1.store(to.add(B::WIDTH));
        }
    }
}

//! NEON, for which most of the portable primitives are already the best.

use core::arch::aarch64::*;
use core::arch::asm;
use core::mem::transmute_copy;

use fearless_simd::{Neon, Simd, SimdInto, SimdMask};

use super::vector::{F32s, F64s, Token};
use crate::lanes::internal::{Steps, TableColumn};

impl Steps for Neon {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn run<A, B, C, R>(a: A, b: B, c: C, operation: impl FnOnce(A, B, C) -> R) -> R {
        operation(a, b, c)
    }
}

impl Token for Neon {
    #[inline(always)]
    fn assume() -> Self {
        // SAFETY: see `Token::assume`.
        unsafe { Self::assume_supported() }
    }

    #[inline(always)]
    fn column_f32(column: TableColumn<f32>, index: Self::i32s) -> Self::f32s {
        let Some(start) = column.group_start() else {
            return F32s::<Self>::load_column(column, index);
        };
        // SAFETY: the token proves NEON, and a row has a whole group from `start` on.
        unsafe {
            let group =
                |lane: usize| vld1q_f32(column.row(index[lane] as usize).as_ptr().add(start));
            // The four rows are a square, to be transposed.
            let (a, b, c, d) = (group(0), group(1), group(2), group(3));
            let place = column.position() - start;
            let (ac, bd) = if place < 2 {
                (vzip1q_f32(a, c), vzip1q_f32(b, d))
            } else {
                (vzip2q_f32(a, c), vzip2q_f32(b, d))
            };
            if place & 1 == 0 { vzip1q_f32(ac, bd) } else { vzip2q_f32(ac, bd) }
        }
        .simd_into(Self::assume())
    }

    #[inline(always)]
    fn column_f64(column: TableColumn<f64>, index: Self::i64s) -> Self::f64s {
        let Some(start) = column.group_start() else {
            return F64s::<Self>::load_column(column, index);
        };
        // SAFETY: as above.
        unsafe {
            let group =
                |lane: usize| vld1q_f64(column.row(index[lane] as usize).as_ptr().add(start));
            let (a, b) = (group(0), group(1));
            if column.position() == start { vzip1q_f64(a, b) } else { vzip2q_f64(a, b) }
        }
        .simd_into(Self::assume())
    }
}

/// `mask`, of which the optimiser knows nothing.
///
/// LLVM turns `a > c | b > c` into `fmaxnm(a, b) > c`, which is false if one of them is a signalling
/// NaN, whatever the other is.
#[inline(always)]
pub(super) fn opaque<S: Simd, M: SimdMask<S>>(mask: M) -> M {
    const { assert!(size_of::<M>() == size_of::<uint32x4_t>()) };
    // SAFETY: a mask is one register, and the assembly leaves it as it is.
    unsafe {
        let mut register: uint32x4_t = transmute_copy(&mask);
        asm!("/* {:v} */", inout(vreg) register, options(pure, nomem, nostack, preserves_flags));
        transmute_copy(&register)
    }
}

//! NEON, for which the portable primitives are already the best.

use core::arch::aarch64::uint32x4_t;
use core::arch::asm;
use core::mem::transmute_copy;

use fearless_simd::{Neon, Simd, SimdMask};

use super::vector::Token;
use crate::lanes::internal::Steps;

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

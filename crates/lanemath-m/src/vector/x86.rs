//! The four classes of x86-64's vector function ABI, on two kernels: one of 256 bits and one of 512.
//!
//! A class promises less than its kernel needs, so each asks the processor. A register has the type of a
//! vector of `float` whatever its lanes are, since the ABI passes all alike.
//!
//! Every function here is unsafe for the same reasons: the processor has the instructions that the
//! function enables, and `second` is valid if `F` has a second result.

#![allow(improper_ctypes_definitions, reason = "C passes vectors in registers")]
#![allow(clippy::undocumented_unsafe_blocks, reason = "the module's comment covers them all")]

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ptr;
use core::sync::atomic::{AtomicU32, Ordering};

use lanemath::Isa;
use lanemath::internal::single::Ymm;
use lanemath::internal::{Modes, Word, in_default_modes};

use super::{Function, lanes_of, on_each_lane, on_register};

/// The default modes once a kernel is known to be able to run, and until then a negative number. So one
/// comparison checks both.
#[repr(transparent)]
pub struct Gate(AtomicU32);

pub static AVX2: Gate = Gate(AtomicU32::new(!0));
pub static AVX512: Gate = Gate(AtomicU32::new(!0));

impl Gate {
    #[inline(always)]
    fn opens_for(&self, isa: Isa) -> bool {
        if self.0.load(Ordering::Relaxed) == Modes::DEFAULT.0 {
            return true;
        }
        let may_run = Isa::best() >= isa;
        if may_run {
            self.0.store(Modes::DEFAULT.0, Ordering::Relaxed);
        }
        may_run
    }
}

/// Both halves of the wider register get the same lanes, which keeps the kernel off other paths.
#[target_feature(enable = "avx")]
#[inline(never)]
pub unsafe extern "C" fn kernel_128<F: Function>(
    x: __m128,
    y: __m128,
    second: *mut __m128,
) -> __m128 {
    let (x, y, mut both) = (_mm256_set_m128(x, x), _mm256_set_m128(y, y), _mm256_setzero_ps());
    let to = if F::HAS_SECOND_RESULT { &raw mut both } else { ptr::null_mut() };
    let first = unsafe { kernel_256::<F>(x, y, to) };
    if F::HAS_SECOND_RESULT {
        unsafe { *second = _mm256_castps256_ps128(both) };
    }
    _mm256_castps256_ps128(first)
}

#[target_feature(enable = "avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,fxsr,lzcnt,movbe,popcnt,xsave")]
#[inline(never)]
pub unsafe extern "C" fn kernel_256<F: Function>(
    x: __m256,
    y: __m256,
    second: *mut __m256,
) -> __m256 {
    unsafe { on_register::<F, Ymm<F::Element>, _>(x, y, second) }
}

#[target_feature(enable = "avx512f,avx512dq")]
#[inline(never)]
pub unsafe extern "C" fn kernel_512<F: Function>(
    x: __m512,
    y: __m512,
    second: *mut __m512,
) -> __m512 {
    unsafe { on_register::<F, <F::Element as Word>::Zmm, _>(x, y, second) }
}

/// Defines the way to a kernel in any modes, and what stands in for it where it may not run.
macro_rules! entries {
    ($($name:ident($R:ty, $features:literal) = $kernel:ident($gate:ident, $isa:ident) or $otherwise:expr;)*) => {$(
        #[target_feature(enable = $features)]
        #[inline(never)]
        pub unsafe extern "C" fn $name<F: Function>(x: $R, y: $R, second: *mut $R) -> $R {
            in_default_modes(move || unsafe {
                if $gate.opens_for(Isa::$isa) { $kernel::<F>(x, y, second) } else { $otherwise(x, y, second) }
            })
        }
    )*};
}

entries! {
    entry_128(__m128, "sse2") = kernel_128(AVX2, Avx2) or by_lanes::<F, _>;
    entry_256(__m256, "avx") = kernel_256(AVX2, Avx2) or by_lanes::<F, _>;
    entry_512(__m512, "avx512f") = kernel_512(AVX512, Avx512) or by_halves::<F>;
}

/// Defines a name with one result. Once `$gate` is open, it does the work of `$entry` without a frame in
/// the default modes, and without moving a vector to memory in others, such as those of `-Ofast`.
macro_rules! x86_name {
    ($name:ident, $F:ty, $entry:ident, $kernel:ident, $gate:ident) => {
        #[unsafe(no_mangle)]
        #[unsafe(naked)]
        unsafe extern "C" fn $name() {
            core::arch::naked_asm!(
                ".cfi_startproc",
                ".hidden {gate}",
                "stmxcsr [rsp - 8]",
                "mov eax, [rsp - 8]",
                "and eax, {modes}",
                "xor eax, [rip + {gate}]",
                "jz {kernel}",
                "js {entry}",
                // eax has the bits in which the modes differ from the defaults.
                "sub rsp, 8",
                ".cfi_adjust_cfa_offset 8",
                "xor eax, [rsp]",
                "mov [rsp + 4], eax",
                "ldmxcsr [rsp + 4]",
                "call {kernel}",
                "ldmxcsr [rsp]",
                "add rsp, 8",
                ".cfi_adjust_cfa_offset -8",
                "ret",
                ".cfi_endproc",
                // This aligns the function's section. Skylake is slow on a jump across 32 bytes.
                ".balign 32",
                gate = sym $crate::vector::x86::$gate,
                modes = const lanemath::internal::Modes::MASK,
                entry = sym $crate::vector::x86::$entry::<$F>,
                kernel = sym $crate::vector::x86::$kernel::<$F>,
            )
        }
    };
}
pub(crate) use x86_name;

#[target_feature(enable = "avx512f")]
unsafe fn by_halves<F: Function>(x: __m512, y: __m512, second: *mut __m512) -> __m512 {
    unsafe {
        let [mut x, y] = transmute::<[__m512; 2], [[__m256; 2]; 2]>([x, y]);
        for half in 0..2 {
            x[half] = entry_256::<F>(x[half], y[half], second.cast::<__m256>().wrapping_add(half));
        }
        transmute::<[__m256; 2], __m512>(x)
    }
}

#[inline(always)]
unsafe fn by_lanes<F: Function, R>(mut x: R, mut y: R, second: *mut R) -> R {
    unsafe {
        on_each_lane::<F>(lanes_of(&mut x), lanes_of(&mut y));
        if F::HAS_SECOND_RESULT {
            second.write(y);
        }
    }
    x
}

/// Writes each lane of `results` through its pointer in the registers `pointers`, as `sincos` does.
#[inline(always)]
pub unsafe fn scatter<F: Function, R, P>(mut results: R, mut pointers: P) {
    unsafe {
        let results = lanes_of::<F::Element, _>(&mut results);
        for (&result, &to) in results.iter().zip(&*lanes_of::<*mut F::Element, _>(&mut pointers)) {
            to.write(result);
        }
    }
}

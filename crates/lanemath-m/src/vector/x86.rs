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
use core::sync::atomic::{AtomicU8, Ordering};

use lanemath::Isa;
use lanemath::internal::single::{Registers, Ymm, Zmm};
use lanemath::internal::{Modes, in_default_modes};

use super::{Function, lanes_of, on_each_lane, on_register};

/// The back ends of an element.
pub trait Element: lanemath::internal::Word {
    type Ymm: Registers<Element = Self>;
    type Zmm: Registers<Element = Self>;
}

impl Element for f32 {
    type Ymm = Ymm<f32>;
    type Zmm = Zmm<__m512>;
}

impl Element for f64 {
    type Ymm = Ymm<f64>;
    type Zmm = Zmm<__m512d>;
}

/// The bytes in the widest kernel that may run, or 0 before the first call.
static WIDEST: AtomicU8 = AtomicU8::new(0);

#[inline(always)]
fn is_ready_for<R>() -> bool {
    usize::from(WIDEST.load(Ordering::Relaxed)) >= size_of::<R>() && Modes::current().are_default()
}

#[cold]
fn may_run<R>() -> bool {
    if WIDEST.load(Ordering::Relaxed) == 0 {
        let has_zmm = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512dq");
        let widest = match Isa::cap() {
            _ if Isa::best() < Isa::Avx2 => 1,
            cap if cap < Isa::Avx512 || !has_zmm => 32,
            _ => 64,
        };
        WIDEST.store(widest, Ordering::Relaxed);
    }
    usize::from(WIDEST.load(Ordering::Relaxed)) >= size_of::<R>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,fxsr,lzcnt,movbe,popcnt,xsave")]
#[inline(never)]
unsafe extern "C" fn kernel_256<F: Function>(x: __m256, y: __m256, second: *mut __m256) -> __m256 {
    unsafe { on_register::<F, <F::Element as Element>::Ymm, _>(x, y, second) }
}

#[target_feature(enable = "avx512f,avx512dq")]
#[inline(never)]
unsafe extern "C" fn kernel_512<F: Function>(x: __m512, y: __m512, second: *mut __m512) -> __m512 {
    unsafe { on_register::<F, <F::Element as Element>::Zmm, _>(x, y, second) }
}

/// Class `b`. Both halves of the kernel's register get the same lanes, which keeps it off other paths.
#[inline]
pub unsafe extern "C" fn xmm<F: Function>(x: __m128, y: __m128, second: *mut __m128) -> __m128 {
    #[target_feature(enable = "avx")]
    unsafe extern "C" fn doubled<F: Function>(x: __m128, y: __m128, second: *mut __m128) -> __m128 {
        let mut both = _mm256_setzero_ps();
        let first =
            unsafe { kernel_256::<F>(_mm256_set_m128(x, x), _mm256_set_m128(y, y), &mut both) };
        if F::HAS_SECOND_RESULT {
            unsafe { *second = _mm256_castps256_ps128(both) };
        }
        _mm256_castps256_ps128(first)
    }

    #[cold]
    #[inline(never)]
    unsafe extern "C" fn carefully<F: Function>(
        x: __m128,
        y: __m128,
        second: *mut __m128,
    ) -> __m128 {
        in_default_modes(move || unsafe {
            if may_run::<__m256>() {
                doubled::<F>(x, y, second)
            } else {
                by_lanes::<F, _>(x, y, second)
            }
        })
    }

    unsafe {
        if is_ready_for::<__m256>() {
            doubled::<F>(x, y, second)
        } else {
            carefully::<F>(x, y, second)
        }
    }
}

/// Defines the entry to a kernel. `$otherwise` is for a processor without its instructions.
macro_rules! entry {
    ($(#[$doc:meta])* $name:ident, $R:ty, $features:literal, $kernel:ident, $otherwise:expr) => {
        $(#[$doc])*
        #[target_feature(enable = $features)]
        #[inline]
        pub unsafe extern "C" fn $name<F: Function>(x: $R, y: $R, second: *mut $R) -> $R {
            #[target_feature(enable = $features)]
            #[cold]
            #[inline(never)]
            unsafe extern "C" fn carefully<F: Function>(x: $R, y: $R, second: *mut $R) -> $R {
                in_default_modes(move || unsafe {
                    if may_run::<$R>() { $kernel::<F>(x, y, second) } else { $otherwise(x, y, second) }
                })
            }

            unsafe { if is_ready_for::<$R>() { $kernel::<F>(x, y, second) } else { carefully::<F>(x, y, second) } }
        }
    };
}

entry!(
    /// Classes `c` and `d`.
    ymm, __m256, "avx", kernel_256, by_lanes::<F, _>
);
entry!(
    /// Class `e`.
    zmm, __m512, "avx512f", kernel_512, by_halves::<F>
);

#[target_feature(enable = "avx512f")]
unsafe fn by_halves<F: Function>(x: __m512, y: __m512, second: *mut __m512) -> __m512 {
    unsafe {
        let [mut x, y] = transmute::<[__m512; 2], [[__m256; 2]; 2]>([x, y]);
        for half in 0..2 {
            x[half] = ymm::<F>(x[half], y[half], second.cast::<__m256>().wrapping_add(half));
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

//! Slices of `f16` and `bf16`, to and from the `f32` that they are computed in.
//!
//! Each function takes an available `isa`, and two slices of one length.

use half::slice::HalfFloatSliceExt;
use half::{bf16, f16};

use super::Isa;

/// Defines conversions as the function of that name in [`avx2`], or else as the portable expression.
macro_rules! conversions {
    ($($name:ident($from:ident: $From:ty, $to:ident: $To:ty) = $portable:expr;)*) => {$(
        #[allow(unused_variables, reason = "other architectures have one way")]
        pub(super) fn $name(isa: Isa, $from: &[$From], $to: &mut [$To]) {
            #[cfg(target_arch = "x86_64")]
            if isa >= Isa::Avx2 {
                // SAFETY: `isa` is available, and both of x86's include F16C.
                return unsafe { avx2::$name($from, $to) };
            }
            $portable
        }
    )*};
}

conversions! {
    widen_f16(values: f16, words: f32) = values.convert_to_f32_slice(words);
    narrow_f16(words: f32, values: f16) = values.convert_from_f32_slice(words);
    widen_bf16(values: bf16, words: f32) = convert_each(values, words, bf16::to_f32);
    narrow_bf16(words: f32, values: bf16) = convert_each(words, values, bf16::from_f32);
}

#[inline(always)]
fn convert_each<A: Copy, B>(from: &[A], to: &mut [B], convert: impl Fn(A) -> B) {
    for index in 0..from.len().min(to.len()) {
        to[index] = convert(from[index]);
    }
}

/// `half` has these instructions too, but makes a call for every eight values.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use core::arch::x86_64::*;

    use super::{bf16, convert_each, f16};

    #[target_feature(enable = "avx2,f16c")]
    pub(super) fn widen_f16(values: &[f16], words: &mut [f32]) {
        let ((eights, rest), (to, to_rest)) = (values.as_chunks::<8>(), words.as_chunks_mut::<8>());
        for index in 0..eights.len().min(to.len()) {
            let (from, to) = (eights[index].as_ptr().cast(), to[index].as_mut_ptr());
            // SAFETY: each array is as long as its vector.
            unsafe { _mm256_storeu_ps(to, _mm256_cvtph_ps(_mm_loadu_si128(from))) };
        }
        convert_each(rest, to_rest, f16::to_f32);
    }

    #[target_feature(enable = "avx2,f16c")]
    pub(super) fn narrow_f16(words: &[f32], values: &mut [f16]) {
        const NEAREST: i32 = _MM_FROUND_TO_NEAREST_INT;
        let ((eights, rest), (to, to_rest)) = (words.as_chunks::<8>(), values.as_chunks_mut::<8>());
        for index in 0..eights.len().min(to.len()) {
            let (from, to) = (eights[index].as_ptr(), to[index].as_mut_ptr().cast());
            // SAFETY: each array is as long as its vector.
            unsafe { _mm_storeu_si128(to, _mm256_cvtps_ph::<NEAREST>(_mm256_loadu_ps(from))) };
        }
        convert_each(rest, to_rest, f16::from_f32);
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn widen_bf16(values: &[bf16], words: &mut [f32]) {
        convert_each(values, words, bf16::to_f32);
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn narrow_bf16(words: &[f32], values: &mut [bf16]) {
        convert_each(words, values, bf16::from_f32);
    }
}

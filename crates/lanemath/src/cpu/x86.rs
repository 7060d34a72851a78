//! What AVX2 and AVX-512 do better than the portable primitives.
//!
//! Every `unsafe` block here uses instructions that the token in scope proves to exist, and reads
//! only as much of a table as its length was checked to hold.

#![allow(clippy::undocumented_unsafe_blocks, reason = "the module's comment covers them all")]

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, Avx512};

use super::control::primitives;
use super::vector::{F32s, F64s, Token};
use crate::lanes::Rounding;
use crate::lanes::internal::Directed;

/// Adding this to a small integer leaves that integer in the low bits.
const SHIFTER: f64 = (3_u64 << 51) as f64;

/// x86's minimum and maximum give the second operand unless the first is strictly beyond it.
macro_rules! extremes {
    ($($name:ident: $floats:ident = $instruction:ident),*) => {
        primitives! {$(
            fn $name(a: Self::$floats, b: Self::$floats) -> Self::$floats =
                unsafe { $instruction(a.into(), b.into()) }.simd_into(Self::assume());
        )*}
    };
}

impl Token for Avx2 {
    extremes!(lesser_f32: f32s = _mm256_min_ps, greater_f32: f32s = _mm256_max_ps);
    extremes!(lesser_f64: f64s = _mm256_min_pd, greater_f64: f64s = _mm256_max_pd);

    primitives! {
        fn assume() -> Self = unsafe { Self::assume_supported() };

        // One side is mostly 0 or all ones, which folds away here and not in a blend.
        fn select_i32(mask: Self::mask32s, a: Self::i32s, b: Self::i32s) -> Self::i32s =
            b ^ ((a ^ b) & Self::i32s::simd_from(Self::assume(), __m256i::from(mask)));
        fn select_i64(mask: Self::mask64s, a: Self::i64s, b: Self::i64s) -> Self::i64s =
            b ^ ((a ^ b) & Self::i64s::simd_from(Self::assume(), __m256i::from(mask)));

        // AVX2 cannot convert 64-bit integers.
        fn to_int_f64(a: Self::f64s) -> Self::i64s =
            (a + SHIFTER).bitcast::<Self::i64s>() - SHIFTER.to_bits().cast_signed();
        fn from_int_f64(n: Self::i64s) -> Self::f64s =
            (n + SHIFTER.to_bits().cast_signed()).bitcast::<Self::f64s>() - SHIFTER;
    }

    #[inline(always)]
    fn lookup_f32(table: &'static [f32], index: Self::i32s) -> Self::f32s {
        let (start, lanes) = (table.as_ptr(), index.into());
        unsafe {
            match table.len() {
                8 => _mm256_permutevar8x32_ps(_mm256_loadu_ps(start), lanes),
                16 => _mm256_blendv_ps(
                    _mm256_permutevar8x32_ps(_mm256_loadu_ps(start), lanes),
                    _mm256_permutevar8x32_ps(_mm256_loadu_ps(start.add(8)), lanes),
                    _mm256_castsi256_ps(_mm256_slli_epi32::<28>(lanes)),
                ),
                _ => return F32s::<Self>::load_each(table, index),
            }
        }
        .simd_into(Self::assume())
    }

    #[inline(always)]
    fn lookup_f64(table: &'static [f64], index: Self::i64s) -> Self::f64s {
        let start = table.as_ptr().cast::<f32>();
        unsafe {
            // Entry i is the 32-bit halves 2i and 2i + 1.
            let doubled = _mm256_shuffle_epi32::<0b1010_0000>((index << 1).into());
            let halves = _mm256_or_si256(doubled, _mm256_set1_epi64x(1 << 32));
            _mm256_castps_pd(match table.len() {
                4 => _mm256_permutevar8x32_ps(_mm256_loadu_ps(start), halves),
                8 => _mm256_blendv_ps(
                    _mm256_permutevar8x32_ps(_mm256_loadu_ps(start), halves),
                    _mm256_permutevar8x32_ps(_mm256_loadu_ps(start.add(8)), halves),
                    _mm256_castsi256_ps(_mm256_slli_epi32::<28>(doubled)),
                ),
                _ => return F64s::<Self>::load_each(table, index),
            })
        }
        .simd_into(Self::assume())
    }
}

/// Calls the one of three instructions that `$how` names, with its direction built in.
macro_rules! embedded_rounding {
    ($how:ident, $a:ident, $b:ident, $add:ident $mul:ident $div:ident) => {
        Some(
            unsafe {
                match $how.0 {
                    Directed::Add => embedded_rounding!($how.1, $add($a, $b)),
                    Directed::Mul => embedded_rounding!($how.1, $mul($a, $b)),
                    Directed::Div => embedded_rounding!($how.1, $div($a, $b)),
                }
            }
            .simd_into(Self::assume()),
        )
    };
    ($direction:expr, $op:ident($a:ident, $b:ident)) => {
        match $direction {
            Rounding::Nearest => $op::<_MM_FROUND_CUR_DIRECTION>($a.into(), $b.into()),
            Rounding::Up => {
                $op::<{ _MM_FROUND_TO_POS_INF | _MM_FROUND_NO_EXC }>($a.into(), $b.into())
            }
            Rounding::Down => {
                $op::<{ _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC }>($a.into(), $b.into())
            }
            Rounding::TowardZero => {
                $op::<{ _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC }>($a.into(), $b.into())
            }
        }
    };
}

impl Token for Avx512 {
    extremes!(lesser_f32: f32s = _mm512_min_ps, greater_f32: f32s = _mm512_max_ps);
    extremes!(lesser_f64: f64s = _mm512_min_pd, greater_f64: f64s = _mm512_max_pd);

    primitives! {
        fn assume() -> Self = unsafe { Self::assume_supported() };

        fn directed_f32(how: (Directed, Rounding), a: Self::f32s, b: Self::f32s) -> Option<Self::f32s> =
            embedded_rounding!(how, a, b, _mm512_add_round_ps _mm512_mul_round_ps _mm512_div_round_ps);
        fn directed_f64(how: (Directed, Rounding), a: Self::f64s, b: Self::f64s) -> Option<Self::f64s> =
            embedded_rounding!(how, a, b, _mm512_add_round_pd _mm512_mul_round_pd _mm512_div_round_pd);

        fn inverse_root_f32(a: Self::f32s) -> Option<Self::f32s> =
            Some(unsafe { _mm512_rsqrt14_ps(a.into()) }.simd_into(Self::assume()));
        fn inverse_root_f64(a: Self::f64s) -> Option<Self::f64s> =
            Some(unsafe { _mm512_rsqrt14_pd(a.into()) }.simd_into(Self::assume()));

        fn scale_f32(a: Self::f32s, n: Self::i32s) -> Self::f32s =
            unsafe { _mm512_scalef_ps(a.into(), _mm512_cvtepi32_ps(n.into())) }.simd_into(Self::assume());
        fn scale_f64(a: Self::f64s, n: Self::i64s) -> Self::f64s =
            unsafe { _mm512_scalef_pd(a.into(), _mm512_cvtepi64_pd(n.into())) }.simd_into(Self::assume());
    }

    #[inline(always)]
    fn lookup_f32(table: &'static [f32], index: Self::i32s) -> Self::f32s {
        let (start, lanes) = (table.as_ptr(), index.into());
        unsafe {
            match table.len() {
                8 => _mm512_permutexvar_ps(lanes, _mm512_broadcast_f32x8(_mm256_loadu_ps(start))),
                16 => _mm512_permutexvar_ps(lanes, _mm512_loadu_ps(start)),
                32 => _mm512_permutex2var_ps(
                    _mm512_loadu_ps(start),
                    lanes,
                    _mm512_loadu_ps(start.add(16)),
                ),
                _ => return F32s::<Self>::load_each(table, index),
            }
        }
        .simd_into(Self::assume())
    }

    #[inline(always)]
    fn lookup_f64(table: &'static [f64], index: Self::i64s) -> Self::f64s {
        let (start, lanes) = (table.as_ptr(), index.into());
        unsafe {
            match table.len() {
                4 => _mm512_permutexvar_pd(lanes, _mm512_broadcast_f64x4(_mm256_loadu_pd(start))),
                8 => _mm512_permutexvar_pd(lanes, _mm512_loadu_pd(start)),
                16 => _mm512_permutex2var_pd(
                    _mm512_loadu_pd(start),
                    lanes,
                    _mm512_loadu_pd(start.add(8)),
                ),
                32 => _mm512_mask_blend_pd(
                    _mm512_test_epi64_mask(lanes, _mm512_set1_epi64(16)),
                    _mm512_permutex2var_pd(
                        _mm512_loadu_pd(start),
                        lanes,
                        _mm512_loadu_pd(start.add(8)),
                    ),
                    _mm512_permutex2var_pd(
                        _mm512_loadu_pd(start.add(16)),
                        lanes,
                        _mm512_loadu_pd(start.add(24)),
                    ),
                ),
                _ => return F64s::<Self>::load_each(table, index),
            }
        }
        .simd_into(Self::assume())
    }
}

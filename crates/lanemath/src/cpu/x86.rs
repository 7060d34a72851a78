//! What AVX2 does better than the portable primitives.
//!
//! Every `unsafe` block here uses instructions that the token in scope proves to exist, and reads
//! only as much of a table as its length was checked to hold.

#![allow(clippy::undocumented_unsafe_blocks, reason = "the module's comment covers them all")]

use core::arch::asm;
#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, i64x4};

use super::control::primitives;
use super::vector::{F32s, F64s, Token};
use crate::lanes::internal::{Steps, TableColumn};

/// Adding this to a small integer leaves that integer in the low bits.
const SHIFTER: f64 = (3_u64 << 51) as f64;

impl Steps for Avx2 {
    // The features are those of the token's `vectorize`. With others, LLVM could not inline across the two.
    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,fxsr,lzcnt,movbe,popcnt,xsave")]
    unsafe fn run<A, B, C, R>(a: A, b: B, c: C, operation: impl FnOnce(A, B, C) -> R) -> R {
        operation(a, b, c)
    }
}

/// x86's minimum and maximum give the second operand unless the first is strictly beyond it.
macro_rules! extremes {
    ($($name:ident: $floats:ident = $instruction:ident),*) => {
        primitives! {$(
            fn $name(a: Self::$floats, b: Self::$floats) -> Self::$floats =
                unsafe { $instruction(a.into(), b.into()) }.simd_into(Self::assume());
        )*}
    };
}

/// One lane's index, of which the optimiser then knows nothing.
///
/// It would move the steps on either side into vectors of two lanes, and then take each lane out of
/// those again for every table that has this index.
#[inline(always)]
pub(super) fn opaque(mut index: usize) -> usize {
    unsafe { asm!("/* {} */", inout(reg) index, options(pure, nomem, nostack, preserves_flags)) };
    index
}

#[inline(always)]
fn lane(index: i64x4<Avx2>, lane: usize) -> usize {
    opaque(index[lane] as usize)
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
                len => {
                    let (a, b, c, d) =
                        (lane(index, 0), lane(index, 1), lane(index, 2), lane(index, 3));
                    let (start, last) = (table.as_ptr(), len - 1);
                    _mm256_castpd_ps(_mm256_setr_pd(
                        *start.add(a & last),
                        *start.add(b & last),
                        *start.add(c & last),
                        *start.add(d & last),
                    ))
                }
            })
        }
        .simd_into(Self::assume())
    }

    const SUMS_ALONG_ROWS: bool = true;

    // Moving data between the halves of a register is slow, and this does it for four sums only.
    #[inline(always)]
    fn sums_along_rows(
        first: TableColumn<f64>,
        index: Self::i64s,
        x: Self::f64s,
    ) -> [Self::f64s; 4] {
        let (token, steps) = (Self::assume(), (first.row_len() - first.position()) / 4);
        unsafe {
            macro_rules! sums {
                ($lane:literal) => {{
                    let row = first.row(lane(index, $lane)).as_ptr().add(first.position());
                    let x = _mm256_set1_pd(x[$lane]);
                    let mut step = steps - 1;
                    let mut sums = _mm256_loadu_pd(row.add(4 * step));
                    while step > 0 {
                        step -= 1;
                        sums = _mm256_fmadd_pd(sums, x, _mm256_loadu_pd(row.add(4 * step)));
                    }
                    sums
                }};
            }
            let (a, b, c, d) = (sums!(0), sums!(1), sums!(2), sums!(3));
            let low = (_mm256_permute2f128_pd::<0x20>(a, c), _mm256_permute2f128_pd::<0x20>(b, d));
            let high = (_mm256_permute2f128_pd::<0x31>(a, c), _mm256_permute2f128_pd::<0x31>(b, d));
            [
                _mm256_unpacklo_pd(low.0, low.1).simd_into(token),
                _mm256_unpackhi_pd(low.0, low.1).simd_into(token),
                _mm256_unpacklo_pd(high.0, high.1).simd_into(token),
                _mm256_unpackhi_pd(high.0, high.1).simd_into(token),
            ]
        }
    }

    #[inline(always)]
    fn column_f32(column: TableColumn<f32>, index: Self::i32s) -> Self::f32s {
        unsafe {
            if column.rows() <= 8 {
                let entries = _mm256_loadu_ps(column.part::<8>(0).as_ptr());
                _mm256_permutevar8x32_ps(entries, index.into())
            } else if let Some(start) = column.group_start() {
                macro_rules! groups {
                    ($lane:literal) => {
                        _mm256_loadu2_m128(
                            column.row(index[$lane + 4] as usize).as_ptr().add(start),
                            column.row(index[$lane] as usize).as_ptr().add(start),
                        )
                    };
                }
                // Each half of the register is a square of four rows, to be transposed.
                let (a, b, c, d) = (groups!(0), groups!(1), groups!(2), groups!(3));
                let place = column.position() - start;
                let (ab, cd) = if place < 2 {
                    (_mm256_unpacklo_ps(a, b), _mm256_unpacklo_ps(c, d))
                } else {
                    (_mm256_unpackhi_ps(a, b), _mm256_unpackhi_ps(c, d))
                };
                if place & 1 == 0 {
                    _mm256_shuffle_ps::<0b0100_0100>(ab, cd)
                } else {
                    _mm256_shuffle_ps::<0b1110_1110>(ab, cd)
                }
            } else {
                return F32s::<Self>::load_column(column, index);
            }
        }
        .simd_into(Self::assume())
    }

    #[inline(always)]
    fn column_f64(column: TableColumn<f64>, index: Self::i64s) -> Self::f64s {
        unsafe {
            if column.rows() <= 2 {
                // The instruction chooses by the second bit.
                let entries = _mm256_loadu_pd(column.part::<4>(0).as_ptr());
                _mm256_permutevar_pd(entries, (index + index).into())
            } else if let Some(start) = column.group_start() {
                macro_rules! groups {
                    ($lane:literal) => {
                        _mm256_loadu2_m128d(
                            column.row(lane(index, $lane + 2)).as_ptr().add(start),
                            column.row(lane(index, $lane)).as_ptr().add(start),
                        )
                    };
                }
                let (a, b) = (groups!(0), groups!(1));
                if column.position() == start {
                    _mm256_unpacklo_pd(a, b)
                } else {
                    _mm256_unpackhi_pd(a, b)
                }
            } else {
                return F64s::<Self>::load_column(column, index);
            }
        }
        .simd_into(Self::assume())
    }
}

//! The AVX-512 back end, which needs only its parts F and DQ. `fearless_simd` would need an Ice Lake.
//!
//! The lanes may be used only where the processor has both, which is what each `unsafe` here rests on.

#![cfg(target_arch = "x86_64")]
#![allow(clippy::undocumented_unsafe_blocks, reason = "the module's comment covers them all")]

use core::arch::x86_64::*;
use core::convert::identity;

use super::control::{Registers, control_flow};
use super::pair::Pair;
use super::x86::opaque;
use crate::lanes::Rounding;
use crate::lanes::internal::{Backend, Comparison, Directed, Steps, TableColumn};

/// One register of type `R`.
#[derive(Clone, Copy)]
pub struct Zmm<R>(R);

macro_rules! instructions {
    ($(fn $name:ident($($arg:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($arg: $type),*) -> $result {
            #[allow(unused_unsafe, reason = "masks are plain integers")]
            unsafe { $body }
        }
    )*};
}

/// Calls the instruction `$op` with `$direction` built in.
macro_rules! embedded_rounding {
    ($direction:expr, $op:ident($a:ident, $b:ident)) => {
        match $direction {
            Rounding::Nearest => $op::<_MM_FROUND_CUR_DIRECTION>($a.0, $b.0),
            Rounding::Up => $op::<{ _MM_FROUND_TO_POS_INF | _MM_FROUND_NO_EXC }>($a.0, $b.0),
            Rounding::Down => $op::<{ _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC }>($a.0, $b.0),
            Rounding::TowardZero => $op::<{ _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC }>($a.0, $b.0),
        }
    };
}

macro_rules! zmm {
    ($float:ty, $int:ty, $register:ty, $mask:ty, $wide:ty;
     $widen:ident $narrow:ident $add_round:ident $mul_round:ident $div_round:ident $inverse_root:ident;
     $splat:ident $add:ident $sub:ident $mul:ident $div:ident $fma:ident $sqrt:ident;
     $and:ident $and_not:ident $or:ident $xor:ident $min:ident $max:ident $round:ident $scale:ident;
     $compare:ident $blend:ident $to_bits:ident $from_bits:ident $to_int:ident $from_int:ident;
     $load:ident $masked_load:ident $store:ident $permute:ident $permute_two:ident;
     $int_splat:ident $int_add:ident $int_sub:ident $shl:ident $shr:ident $shr_unsigned:ident;
     $int_eq:ident $int_lt:ident $int_lt_unsigned:ident $int_test:ident $int_blend:ident) => {
        impl Zmm<$register> {
            /// `entry` of each lane's index. On a Zen 5 this is quicker than the instruction that gathers.
            #[inline(always)]
            fn load_each(index: __m512i, entry: impl Fn(usize) -> $float) -> Self {
                const WIDTH: usize = <Zmm<$register>>::WIDTH;
                let lanes: [$int; WIDTH] = unsafe { core::mem::transmute(index) };
                let mut entries = [0.0; WIDTH];
                let mut lane = 0;
                while lane < WIDTH {
                    entries[lane] = entry(opaque(lanes[lane] as usize));
                    lane += 1;
                }
                Self(unsafe { $load(entries.as_ptr()) })
            }
        }

        impl Backend for Zmm<$register> {
            type Element = $float;
            type Int = __m512i;
            type Mask = $mask;
            type Steps = Avx512;
            type Wide = $wide;

            instructions! {
                fn splat(value: $float) -> Self = Self($splat(value));
                fn add(a: Self, b: Self) -> Self = Self($add(a.0, b.0));
                fn sub(a: Self, b: Self) -> Self = Self($sub(a.0, b.0));
                fn mul(a: Self, b: Self) -> Self = Self($mul(a.0, b.0));
                fn div(a: Self, b: Self) -> Self = Self($div(a.0, b.0));
                fn fma(a: Self, b: Self, c: Self) -> Self = Self($fma(a.0, b.0, c.0));
                fn sqrt(a: Self) -> Self = Self($sqrt(a.0));
                fn neg(a: Self) -> Self = Self($xor($splat(-0.0), a.0));
                fn abs(a: Self) -> Self = Self($and_not($splat(-0.0), a.0));
                fn copysign(a: Self, sign: Self) -> Self = Self($or(Self::abs(a).0, $and($splat(-0.0), sign.0)));
                fn round(a: Self, direction: Rounding) -> Self = Self(match direction {
                    Rounding::Nearest => $round::<{ _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC }>(a.0),
                    Rounding::Up => $round::<{ _MM_FROUND_TO_POS_INF | _MM_FROUND_NO_EXC }>(a.0),
                    Rounding::Down => $round::<{ _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC }>(a.0),
                    Rounding::TowardZero => $round::<{ _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC }>(a.0),
                });
                fn compare(how: Comparison, a: Self, b: Self) -> $mask = match how {
                    Comparison::Eq => $compare::<_CMP_EQ_OQ>(a.0, b.0),
                    Comparison::Ne => $compare::<_CMP_NEQ_UQ>(a.0, b.0),
                    Comparison::Lt => $compare::<_CMP_LT_OQ>(a.0, b.0),
                    Comparison::Le => $compare::<_CMP_LE_OQ>(a.0, b.0),
                };
                fn select(mask: $mask, a: Self, b: Self) -> Self = Self($blend(mask, b.0, a.0));
                // These give the second operand unless the first is strictly beyond it.
                fn at_most(a: Self, limit: Self) -> Self = Self($min(limit.0, a.0));
                fn at_least(a: Self, limit: Self) -> Self = Self($max(limit.0, a.0));
                fn to_bits(a: Self) -> __m512i = $to_bits(a.0);
                fn from_bits(bits: __m512i) -> Self = Self($from_bits(bits));
                fn to_int(a: Self) -> __m512i = $to_int(a.0);
                fn from_int(n: __m512i) -> Self = Self($from_int(n));
                fn scale(a: Self, n: __m512i) -> Self = Self($scale(a.0, $from_int(n)));
                fn widen(a: Self) -> $wide = $widen(a);
                fn narrow(a: $wide) -> Self = $narrow(a);
                fn directed(how: (Directed, Rounding), a: Self, b: Self) -> Option<Self> = Some(Self(match how.0 {
                    Directed::Add => embedded_rounding!(how.1, $add_round(a, b)),
                    Directed::Mul => embedded_rounding!(how.1, $mul_round(a, b)),
                    Directed::Div => embedded_rounding!(how.1, $div_round(a, b)),
                }));
                fn lookup(table: &'static [$float], index: __m512i) -> Self = {
                    let (start, len, width) = (table.as_ptr(), table.len(), Self::WIDTH);
                    let part = |part: usize| start.add(part * width);
                    Self(if len < width {
                        let inside = _mm512_and_si512(index, $int_splat(len as $int - 1));
                        $permute(inside, $masked_load((1 << len) - 1, start))
                    } else if len == width {
                        $permute(index, $load(start))
                    } else if len == 2 * width {
                        $permute_two($load(part(0)), index, $load(part(1)))
                    } else if len == 4 * width {
                        $blend(
                            $int_test(index, $int_splat(2 * width as $int)),
                            $permute_two($load(part(0)), index, $load(part(1))),
                            $permute_two($load(part(2)), index, $load(part(3))),
                        )
                    } else {
                        Self::load_each(index, |row| *start.add(row & (len - 1))).0
                    })
                };
                fn lookup_in_column(column: TableColumn<$float>, index: __m512i) -> Self = {
                    const WIDTH: usize = <Zmm<$register>>::WIDTH;
                    let rows = column.rows();
                    Self(if rows <= WIDTH {
                        $permute(index, $load(column.part::<WIDTH>(0).as_ptr()))
                    } else if rows <= 4 * WIDTH {
                        let low = $permute_two(
                            $load(column.part::<WIDTH>(0).as_ptr()), index, $load(column.part::<WIDTH>(1).as_ptr()));
                        if rows == 2 * WIDTH {
                            low
                        } else {
                            let high = $permute_two(
                                $load(column.part::<WIDTH>(2).as_ptr()), index, $load(column.part::<WIDTH>(3).as_ptr()));
                            $blend($int_test(index, $int_splat(2 * WIDTH as $int)), low, high)
                        }
                    } else {
                        Self::load_each(index, |row| column.get(row)).0
                    })
                };

                fn int_splat(value: i64) -> __m512i = $int_splat(value as $int);
                fn int_add(a: __m512i, b: __m512i) -> __m512i = $int_add(a, b);
                fn int_sub(a: __m512i, b: __m512i) -> __m512i = $int_sub(a, b);
                fn int_and(a: __m512i, b: __m512i) -> __m512i = _mm512_and_si512(a, b);
                fn int_or(a: __m512i, b: __m512i) -> __m512i = _mm512_or_si512(a, b);
                fn int_xor(a: __m512i, b: __m512i) -> __m512i = _mm512_xor_si512(a, b);
                fn int_shl(a: __m512i, count: u32) -> __m512i = $shl(a, $int_splat(count as $int));
                fn int_shr(a: __m512i, count: u32) -> __m512i = $shr(a, $int_splat(count as $int));
                fn int_shr_unsigned(a: __m512i, count: u32) -> __m512i = $shr_unsigned(a, $int_splat(count as $int));
                fn int_eq(a: __m512i, b: __m512i) -> $mask = $int_eq(a, b);
                fn int_lt(a: __m512i, b: __m512i) -> $mask = $int_lt(a, b);
                fn int_lt_unsigned(a: __m512i, b: __m512i) -> $mask = $int_lt_unsigned(a, b);
                fn int_select(mask: $mask, a: __m512i, b: __m512i) -> __m512i = $int_blend(mask, b, a);

                fn mask_and(a: $mask, b: $mask) -> $mask = a & b;
                fn mask_or(a: $mask, b: $mask) -> $mask = a | b;
                fn mask_xor(a: $mask, b: $mask) -> $mask = a ^ b;
                fn mask_not(a: $mask) -> $mask = !a;
            }

            control_flow!();

            #[inline(never)]
            fn out_of_line<R>(body: impl FnOnce() -> R) -> R {
                unsafe { Avx512::run(body, (), (), #[inline(always)] |body, (), ()| body()) }
            }
        }

        impl Registers for Zmm<$register> {
            type WideRegisters = $wide;

            const WIDTH: usize = 64 / size_of::<$float>();

            #[inline(always)]
            fn any(mask: $mask) -> bool {
                mask != 0
            }

            instructions! {
                fn inverse_root_estimate(a: Self) -> Option<Self> = Some(Self($inverse_root(a.0)));
            }

            #[inline(always)]
            unsafe fn load(from: *const $float) -> Self {
                Self(unsafe { $load(from) })
            }

            #[inline(always)]
            unsafe fn store(self, to: *mut $float) {
                unsafe { $store(to, self.0) }
            }
        }
    };
}

/// The steps of [`Zmm`].
pub struct Avx512;

impl Steps for Avx512 {
    #[inline]
    #[target_feature(enable = "avx512f,avx512dq")]
    unsafe fn run<A, B, C, R>(a: A, b: B, c: C, operation: impl FnOnce(A, B, C) -> R) -> R {
        operation(a, b, c)
    }
}

instructions! {
    fn widen_f32(a: Zmm<__m512>) -> Pair<Zmm<__m512d>> = Pair(
        Zmm(_mm512_cvtps_pd(_mm512_castps512_ps256(a.0))),
        Zmm(_mm512_cvtps_pd(_mm512_extractf32x8_ps::<1>(a.0)))
    );
    fn narrow_f64(a: Pair<Zmm<__m512d>>) -> Zmm<__m512> =
        Zmm(_mm512_insertf32x8::<1>(_mm512_castps256_ps512(_mm512_cvtpd_ps(a.0.0)), _mm512_cvtpd_ps(a.1.0)));
}

zmm!(f32, i32, __m512, __mmask16, Pair<Zmm<__m512d>>;
    widen_f32 narrow_f64 _mm512_add_round_ps _mm512_mul_round_ps _mm512_div_round_ps _mm512_rsqrt14_ps;
    _mm512_set1_ps _mm512_add_ps _mm512_sub_ps _mm512_mul_ps _mm512_div_ps _mm512_fmadd_ps _mm512_sqrt_ps;
    _mm512_and_ps _mm512_andnot_ps _mm512_or_ps _mm512_xor_ps _mm512_min_ps _mm512_max_ps _mm512_roundscale_ps _mm512_scalef_ps;
    _mm512_cmp_ps_mask _mm512_mask_blend_ps _mm512_castps_si512 _mm512_castsi512_ps _mm512_cvttps_epi32 _mm512_cvtepi32_ps;
    _mm512_loadu_ps _mm512_maskz_loadu_ps _mm512_storeu_ps _mm512_permutexvar_ps _mm512_permutex2var_ps;
    _mm512_set1_epi32 _mm512_add_epi32 _mm512_sub_epi32 _mm512_sllv_epi32 _mm512_srav_epi32 _mm512_srlv_epi32;
    _mm512_cmpeq_epi32_mask _mm512_cmplt_epi32_mask _mm512_cmplt_epu32_mask _mm512_test_epi32_mask _mm512_mask_blend_epi32);
zmm!(f64, i64, __m512d, __mmask8, Zmm<__m512d>;
    identity identity _mm512_add_round_pd _mm512_mul_round_pd _mm512_div_round_pd _mm512_rsqrt14_pd;
    _mm512_set1_pd _mm512_add_pd _mm512_sub_pd _mm512_mul_pd _mm512_div_pd _mm512_fmadd_pd _mm512_sqrt_pd;
    _mm512_and_pd _mm512_andnot_pd _mm512_or_pd _mm512_xor_pd _mm512_min_pd _mm512_max_pd _mm512_roundscale_pd _mm512_scalef_pd;
    _mm512_cmp_pd_mask _mm512_mask_blend_pd _mm512_castpd_si512 _mm512_castsi512_pd _mm512_cvttpd_epi64 _mm512_cvtepi64_pd;
    _mm512_loadu_pd _mm512_maskz_loadu_pd _mm512_storeu_pd _mm512_permutexvar_pd _mm512_permutex2var_pd;
    _mm512_set1_epi64 _mm512_add_epi64 _mm512_sub_epi64 _mm512_sllv_epi64 _mm512_srav_epi64 _mm512_srlv_epi64;
    _mm512_cmpeq_epi64_mask _mm512_cmplt_epi64_mask _mm512_cmplt_epu64_mask _mm512_test_epi64_mask _mm512_mask_blend_epi64);

/* CUDA's rounded intrinsics for HIP, with exact results. See docs/rounding.md.
 *
 * Include this after the HIP runtime's header, and finish the device code with `lanemath link`, which
 * defines the functions. It needs no OCML_BASIC_ROUNDED_OPERATIONS, and does not mind it. Outside HIP
 * it does nothing, so a file that is also CUDA may include it.
 */

#ifndef LANEMATH_HIP_ROUNDING_H
#define LANEMATH_HIP_ROUNDING_H
#ifdef __HIP__

#ifndef __CLANG_HIP_MATH_H__
#error "include lanemath_hip_rounding.h after <hip/hip_runtime.h> or clang's <__clang_hip_math.h>"
#endif

#define LANEMATH_HIP_FUNCTION __attribute__((device, const))

/* clang declares most of these too, with the same types. */
#define LANEMATH_HIP_DECLARE(type, suffix) \
  extern "C" { \
  LANEMATH_HIP_FUNCTION type __ocml_add_##suffix(type, type); \
  LANEMATH_HIP_FUNCTION type __ocml_sub_##suffix(type, type); \
  LANEMATH_HIP_FUNCTION type __ocml_mul_##suffix(type, type); \
  LANEMATH_HIP_FUNCTION type __ocml_div_##suffix(type, type); \
  LANEMATH_HIP_FUNCTION type __ocml_sqrt_##suffix(type); \
  LANEMATH_HIP_FUNCTION type __ocml_fma_##suffix(type, type, type); \
  LANEMATH_HIP_FUNCTION type __ocml_rcp_##suffix(type); \
  }

LANEMATH_HIP_DECLARE(float, rte_f32)
LANEMATH_HIP_DECLARE(float, rtz_f32)
LANEMATH_HIP_DECLARE(float, rtp_f32)
LANEMATH_HIP_DECLARE(float, rtn_f32)
LANEMATH_HIP_DECLARE(double, rte_f64)
LANEMATH_HIP_DECLARE(double, rtz_f64)
LANEMATH_HIP_DECLARE(double, rtp_f64)
LANEMATH_HIP_DECLARE(double, rtn_f64)
extern "C" LANEMATH_HIP_FUNCTION float __ocml_rsqrt_rte_f32(float);

#undef LANEMATH_HIP_DECLARE
#undef LANEMATH_HIP_FUNCTION

/* Macros, because clang has already defined some of the names, as approximate or fusable operations. */
#define __fadd_rn __ocml_add_rte_f32
#define __fadd_rz __ocml_add_rtz_f32
#define __fadd_ru __ocml_add_rtp_f32
#define __fadd_rd __ocml_add_rtn_f32
#define __fsub_rn __ocml_sub_rte_f32
#define __fsub_rz __ocml_sub_rtz_f32
#define __fsub_ru __ocml_sub_rtp_f32
#define __fsub_rd __ocml_sub_rtn_f32
#define __fmul_rn __ocml_mul_rte_f32
#define __fmul_rz __ocml_mul_rtz_f32
#define __fmul_ru __ocml_mul_rtp_f32
#define __fmul_rd __ocml_mul_rtn_f32
#define __fdiv_rn __ocml_div_rte_f32
#define __fdiv_rz __ocml_div_rtz_f32
#define __fdiv_ru __ocml_div_rtp_f32
#define __fdiv_rd __ocml_div_rtn_f32
#define __frcp_rn __ocml_rcp_rte_f32
#define __frcp_rz __ocml_rcp_rtz_f32
#define __frcp_ru __ocml_rcp_rtp_f32
#define __frcp_rd __ocml_rcp_rtn_f32
#define __fsqrt_rn __ocml_sqrt_rte_f32
#define __fsqrt_rz __ocml_sqrt_rtz_f32
#define __fsqrt_ru __ocml_sqrt_rtp_f32
#define __fsqrt_rd __ocml_sqrt_rtn_f32
#define __fmaf_rn __ocml_fma_rte_f32
#define __fmaf_rz __ocml_fma_rtz_f32
#define __fmaf_ru __ocml_fma_rtp_f32
#define __fmaf_rd __ocml_fma_rtn_f32
#define __frsqrt_rn __ocml_rsqrt_rte_f32

#define __dadd_rn __ocml_add_rte_f64
#define __dadd_rz __ocml_add_rtz_f64
#define __dadd_ru __ocml_add_rtp_f64
#define __dadd_rd __ocml_add_rtn_f64
#define __dsub_rn __ocml_sub_rte_f64
#define __dsub_rz __ocml_sub_rtz_f64
#define __dsub_ru __ocml_sub_rtp_f64
#define __dsub_rd __ocml_sub_rtn_f64
#define __dmul_rn __ocml_mul_rte_f64
#define __dmul_rz __ocml_mul_rtz_f64
#define __dmul_ru __ocml_mul_rtp_f64
#define __dmul_rd __ocml_mul_rtn_f64
#define __ddiv_rn __ocml_div_rte_f64
#define __ddiv_rz __ocml_div_rtz_f64
#define __ddiv_ru __ocml_div_rtp_f64
#define __ddiv_rd __ocml_div_rtn_f64
#define __drcp_rn __ocml_rcp_rte_f64
#define __drcp_rz __ocml_rcp_rtz_f64
#define __drcp_ru __ocml_rcp_rtp_f64
#define __drcp_rd __ocml_rcp_rtn_f64
#define __dsqrt_rn __ocml_sqrt_rte_f64
#define __dsqrt_rz __ocml_sqrt_rtz_f64
#define __dsqrt_ru __ocml_sqrt_rtp_f64
#define __dsqrt_rd __ocml_sqrt_rtn_f64
#define __fma_rn __ocml_fma_rte_f64
#define __fma_rz __ocml_fma_rtz_f64
#define __fma_ru __ocml_fma_rtp_f64
#define __fma_rd __ocml_fma_rtn_f64

#endif
#endif

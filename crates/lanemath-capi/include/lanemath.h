/* lanemath: math functions with the same bits on every CPU and GPU. Link with -llanemath_c.
 * Generated from the catalog. Licence: MIT OR Apache-2.0.
 *
 * lanemath_NAME_TYPE returns its first result, and writes a second one through a pointer.
 * lanemath_NAME_TYPE_array computes `count` results. A result array may be the same as an argument
 * array of its type, but must not otherwise overlap any. With a count of 0, pointers may be null.
 *
 * Every function is thread-safe, never unwinds, and reports nothing through errno; exception flags
 * are unspecified. On x86 and AArch64 the caller's rounding mode, flushing and traps change no result.
 */
#ifndef LANEMATH_C_H
#define LANEMATH_C_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Bit patterns, since compilers disagree on the 16-bit floating-point types. */
typedef uint16_t lanemath_f16;
typedef uint16_t lanemath_bf16;

/* Laid out as C's and C++'s complex types. */
typedef struct { float re, im; } lanemath_c32;
typedef struct { double re, im; } lanemath_c64;

/* Returns eˣ. */
float lanemath_exp_f32(float x);
void lanemath_exp_f32_array(const float *x, float *out_y, size_t count);
double lanemath_exp_f64(double x);
void lanemath_exp_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_exp_f16(lanemath_f16 x);
void lanemath_exp_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_exp_bf16(lanemath_bf16 x);
void lanemath_exp_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns 2ˣ. */
float lanemath_exp2_f32(float x);
void lanemath_exp2_f32_array(const float *x, float *out_y, size_t count);
double lanemath_exp2_f64(double x);
void lanemath_exp2_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_exp2_f16(lanemath_f16 x);
void lanemath_exp2_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_exp2_bf16(lanemath_bf16 x);
void lanemath_exp2_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns 10ˣ. */
float lanemath_exp10_f32(float x);
void lanemath_exp10_f32_array(const float *x, float *out_y, size_t count);
double lanemath_exp10_f64(double x);
void lanemath_exp10_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_exp10_f16(lanemath_f16 x);
void lanemath_exp10_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_exp10_bf16(lanemath_bf16 x);
void lanemath_exp10_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns eˣ - 1, accurately also for a small x. */
float lanemath_expm1_f32(float x);
void lanemath_expm1_f32_array(const float *x, float *out_y, size_t count);
double lanemath_expm1_f64(double x);
void lanemath_expm1_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_expm1_f16(lanemath_f16 x);
void lanemath_expm1_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_expm1_bf16(lanemath_bf16 x);
void lanemath_expm1_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns 2ˣ - 1, accurately also for a small x. */
float lanemath_exp2m1_f32(float x);
void lanemath_exp2m1_f32_array(const float *x, float *out_y, size_t count);
double lanemath_exp2m1_f64(double x);
void lanemath_exp2m1_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_exp2m1_f16(lanemath_f16 x);
void lanemath_exp2m1_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_exp2m1_bf16(lanemath_bf16 x);
void lanemath_exp2m1_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns 10ˣ - 1, accurately also for a small x. */
float lanemath_exp10m1_f32(float x);
void lanemath_exp10m1_f32_array(const float *x, float *out_y, size_t count);
double lanemath_exp10m1_f64(double x);
void lanemath_exp10m1_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_exp10m1_f16(lanemath_f16 x);
void lanemath_exp10m1_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_exp10m1_bf16(lanemath_bf16 x);
void lanemath_exp10m1_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the natural logarithm of x. */
float lanemath_log_f32(float x);
void lanemath_log_f32_array(const float *x, float *out_y, size_t count);
double lanemath_log_f64(double x);
void lanemath_log_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_log_f16(lanemath_f16 x);
void lanemath_log_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_log_bf16(lanemath_bf16 x);
void lanemath_log_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the logarithm of x to base 2. */
float lanemath_log2_f32(float x);
void lanemath_log2_f32_array(const float *x, float *out_y, size_t count);
double lanemath_log2_f64(double x);
void lanemath_log2_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_log2_f16(lanemath_f16 x);
void lanemath_log2_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_log2_bf16(lanemath_bf16 x);
void lanemath_log2_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the logarithm of x to base 10. */
float lanemath_log10_f32(float x);
void lanemath_log10_f32_array(const float *x, float *out_y, size_t count);
double lanemath_log10_f64(double x);
void lanemath_log10_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_log10_f16(lanemath_f16 x);
void lanemath_log10_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_log10_bf16(lanemath_bf16 x);
void lanemath_log10_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns log(1 + x), accurately also for a small x. */
float lanemath_log1p_f32(float x);
void lanemath_log1p_f32_array(const float *x, float *out_y, size_t count);
double lanemath_log1p_f64(double x);
void lanemath_log1p_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_log1p_f16(lanemath_f16 x);
void lanemath_log1p_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_log1p_bf16(lanemath_bf16 x);
void lanemath_log1p_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the logarithm of 1 + x to base 2, accurately also for a small x. */
float lanemath_log2p1_f32(float x);
void lanemath_log2p1_f32_array(const float *x, float *out_y, size_t count);
double lanemath_log2p1_f64(double x);
void lanemath_log2p1_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_log2p1_f16(lanemath_f16 x);
void lanemath_log2p1_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_log2p1_bf16(lanemath_bf16 x);
void lanemath_log2p1_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the logarithm of 1 + x to base 10, accurately also for a small x. */
float lanemath_log10p1_f32(float x);
void lanemath_log10p1_f32_array(const float *x, float *out_y, size_t count);
double lanemath_log10p1_f64(double x);
void lanemath_log10p1_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_log10p1_f16(lanemath_f16 x);
void lanemath_log10p1_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_log10p1_bf16(lanemath_bf16 x);
void lanemath_log10p1_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns x to the power y. */
float lanemath_pow_f32(float x, float y);
void lanemath_pow_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_pow_f64(double x, double y);
void lanemath_pow_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_pow_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_pow_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_pow_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_pow_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns exp(y·log x): x to the power y, but a NaN for any x < 0, and for 0⁰, ∞⁰ and 1^∞. */
float lanemath_powr_f32(float x, float y);
void lanemath_powr_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_powr_f64(double x, double y);
void lanemath_powr_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_powr_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_powr_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_powr_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_powr_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x to the integer power n. */
float lanemath_pown_f32(float x, int32_t n);
void lanemath_pown_f32_array(const float *x, const int32_t *n, float *out_y, size_t count);
double lanemath_pown_f64(double x, int32_t n);
void lanemath_pown_f64_array(const double *x, const int32_t *n, double *out_y, size_t count);
lanemath_f16 lanemath_pown_f16(lanemath_f16 x, int32_t n);
void lanemath_pown_f16_array(const lanemath_f16 *x, const int32_t *n, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_pown_bf16(lanemath_bf16 x, int32_t n);
void lanemath_pown_bf16_array(const lanemath_bf16 *x, const int32_t *n, lanemath_bf16 *out_y, size_t count);

/* Returns the n-th root of x: a NaN if n is 0, or if n is even and x is negative. */
float lanemath_rootn_f32(float x, int32_t n);
void lanemath_rootn_f32_array(const float *x, const int32_t *n, float *out_y, size_t count);
double lanemath_rootn_f64(double x, int32_t n);
void lanemath_rootn_f64_array(const double *x, const int32_t *n, double *out_y, size_t count);
lanemath_f16 lanemath_rootn_f16(lanemath_f16 x, int32_t n);
void lanemath_rootn_f16_array(const lanemath_f16 *x, const int32_t *n, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_rootn_bf16(lanemath_bf16 x, int32_t n);
void lanemath_rootn_bf16_array(const lanemath_bf16 *x, const int32_t *n, lanemath_bf16 *out_y, size_t count);

/* Returns the square root of x. */
float lanemath_sqrt_f32(float x);
void lanemath_sqrt_f32_array(const float *x, float *out_y, size_t count);
double lanemath_sqrt_f64(double x);
void lanemath_sqrt_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_sqrt_f16(lanemath_f16 x);
void lanemath_sqrt_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_sqrt_bf16(lanemath_bf16 x);
void lanemath_sqrt_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns 1/√x. */
float lanemath_rsqrt_f32(float x);
void lanemath_rsqrt_f32_array(const float *x, float *out_y, size_t count);
double lanemath_rsqrt_f64(double x);
void lanemath_rsqrt_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_rsqrt_f16(lanemath_f16 x);
void lanemath_rsqrt_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_rsqrt_bf16(lanemath_bf16 x);
void lanemath_rsqrt_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the cube root of x. */
float lanemath_cbrt_f32(float x);
void lanemath_cbrt_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cbrt_f64(double x);
void lanemath_cbrt_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_cbrt_f16(lanemath_f16 x);
void lanemath_cbrt_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_cbrt_bf16(lanemath_bf16 x);
void lanemath_cbrt_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns 1/∛x. */
float lanemath_rcbrt_f32(float x);
void lanemath_rcbrt_f32_array(const float *x, float *out_y, size_t count);
double lanemath_rcbrt_f64(double x);
void lanemath_rcbrt_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_rcbrt_f16(lanemath_f16 x);
void lanemath_rcbrt_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_rcbrt_bf16(lanemath_bf16 x);
void lanemath_rcbrt_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns √(x² + y²), with no overflow or underflow on the way. */
float lanemath_hypot_f32(float x, float y);
void lanemath_hypot_f32_array(const float *x, const float *y, float *out_length, size_t count);
double lanemath_hypot_f64(double x, double y);
void lanemath_hypot_f64_array(const double *x, const double *y, double *out_length, size_t count);
lanemath_f16 lanemath_hypot_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_hypot_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_length, size_t count);
lanemath_bf16 lanemath_hypot_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_hypot_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_length, size_t count);

/* Returns 1/√(x² + y²), with no overflow or underflow on the way. */
float lanemath_rhypot_f32(float x, float y);
void lanemath_rhypot_f32_array(const float *x, const float *y, float *out_reciprocal, size_t count);
double lanemath_rhypot_f64(double x, double y);
void lanemath_rhypot_f64_array(const double *x, const double *y, double *out_reciprocal, size_t count);
lanemath_f16 lanemath_rhypot_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_rhypot_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_reciprocal, size_t count);
lanemath_bf16 lanemath_rhypot_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_rhypot_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_reciprocal, size_t count);

/* Returns √(x² + y² + z²), with no overflow or underflow on the way. */
float lanemath_len3_f32(float x, float y, float z);
void lanemath_len3_f32_array(const float *x, const float *y, const float *z, float *out_length, size_t count);
double lanemath_len3_f64(double x, double y, double z);
void lanemath_len3_f64_array(const double *x, const double *y, const double *z, double *out_length, size_t count);
lanemath_f16 lanemath_len3_f16(lanemath_f16 x, lanemath_f16 y, lanemath_f16 z);
void lanemath_len3_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, const lanemath_f16 *z, lanemath_f16 *out_length, size_t count);
lanemath_bf16 lanemath_len3_bf16(lanemath_bf16 x, lanemath_bf16 y, lanemath_bf16 z);
void lanemath_len3_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, const lanemath_bf16 *z, lanemath_bf16 *out_length, size_t count);

/* Returns 1/√(x² + y² + z²), with no overflow or underflow on the way. */
float lanemath_rlen3_f32(float x, float y, float z);
void lanemath_rlen3_f32_array(const float *x, const float *y, const float *z, float *out_reciprocal, size_t count);
double lanemath_rlen3_f64(double x, double y, double z);
void lanemath_rlen3_f64_array(const double *x, const double *y, const double *z, double *out_reciprocal, size_t count);
lanemath_f16 lanemath_rlen3_f16(lanemath_f16 x, lanemath_f16 y, lanemath_f16 z);
void lanemath_rlen3_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, const lanemath_f16 *z, lanemath_f16 *out_reciprocal, size_t count);
lanemath_bf16 lanemath_rlen3_bf16(lanemath_bf16 x, lanemath_bf16 y, lanemath_bf16 z);
void lanemath_rlen3_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, const lanemath_bf16 *z, lanemath_bf16 *out_reciprocal, size_t count);

/* Returns √(x² + y² + z² + w²), with no overflow or underflow on the way. */
float lanemath_len4_f32(float x, float y, float z, float w);
void lanemath_len4_f32_array(const float *x, const float *y, const float *z, const float *w, float *out_length, size_t count);
double lanemath_len4_f64(double x, double y, double z, double w);
void lanemath_len4_f64_array(const double *x, const double *y, const double *z, const double *w, double *out_length, size_t count);
lanemath_f16 lanemath_len4_f16(lanemath_f16 x, lanemath_f16 y, lanemath_f16 z, lanemath_f16 w);
void lanemath_len4_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, const lanemath_f16 *z, const lanemath_f16 *w, lanemath_f16 *out_length, size_t count);
lanemath_bf16 lanemath_len4_bf16(lanemath_bf16 x, lanemath_bf16 y, lanemath_bf16 z, lanemath_bf16 w);
void lanemath_len4_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, const lanemath_bf16 *z, const lanemath_bf16 *w, lanemath_bf16 *out_length, size_t count);

/* Returns 1/√(x² + y² + z² + w²), with no overflow or underflow on the way. */
float lanemath_rlen4_f32(float x, float y, float z, float w);
void lanemath_rlen4_f32_array(const float *x, const float *y, const float *z, const float *w, float *out_reciprocal, size_t count);
double lanemath_rlen4_f64(double x, double y, double z, double w);
void lanemath_rlen4_f64_array(const double *x, const double *y, const double *z, const double *w, double *out_reciprocal, size_t count);
lanemath_f16 lanemath_rlen4_f16(lanemath_f16 x, lanemath_f16 y, lanemath_f16 z, lanemath_f16 w);
void lanemath_rlen4_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, const lanemath_f16 *z, const lanemath_f16 *w, lanemath_f16 *out_reciprocal, size_t count);
lanemath_bf16 lanemath_rlen4_bf16(lanemath_bf16 x, lanemath_bf16 y, lanemath_bf16 z, lanemath_bf16 w);
void lanemath_rlen4_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, const lanemath_bf16 *z, const lanemath_bf16 *w, lanemath_bf16 *out_reciprocal, size_t count);

/* Returns the sine of x radians. */
float lanemath_sin_f32(float x);
void lanemath_sin_f32_array(const float *x, float *out_y, size_t count);
double lanemath_sin_f64(double x);
void lanemath_sin_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_sin_f16(lanemath_f16 x);
void lanemath_sin_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_sin_bf16(lanemath_bf16 x);
void lanemath_sin_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the cosine of x radians. */
float lanemath_cos_f32(float x);
void lanemath_cos_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cos_f64(double x);
void lanemath_cos_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_cos_f16(lanemath_f16 x);
void lanemath_cos_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_cos_bf16(lanemath_bf16 x);
void lanemath_cos_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the sine and the cosine of x radians, with the bits of `sin` and `cos`. */
float lanemath_sincos_f32(float x, float *out_cosine);
void lanemath_sincos_f32_array(const float *x, float *out_sine, float *out_cosine, size_t count);
double lanemath_sincos_f64(double x, double *out_cosine);
void lanemath_sincos_f64_array(const double *x, double *out_sine, double *out_cosine, size_t count);
lanemath_f16 lanemath_sincos_f16(lanemath_f16 x, lanemath_f16 *out_cosine);
void lanemath_sincos_f16_array(const lanemath_f16 *x, lanemath_f16 *out_sine, lanemath_f16 *out_cosine, size_t count);
lanemath_bf16 lanemath_sincos_bf16(lanemath_bf16 x, lanemath_bf16 *out_cosine);
void lanemath_sincos_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_sine, lanemath_bf16 *out_cosine, size_t count);

/* Returns the tangent of x radians. */
float lanemath_tan_f32(float x);
void lanemath_tan_f32_array(const float *x, float *out_y, size_t count);
double lanemath_tan_f64(double x);
void lanemath_tan_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_tan_f16(lanemath_f16 x);
void lanemath_tan_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_tan_bf16(lanemath_bf16 x);
void lanemath_tan_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the sine of πx. */
float lanemath_sinpi_f32(float x);
void lanemath_sinpi_f32_array(const float *x, float *out_y, size_t count);
double lanemath_sinpi_f64(double x);
void lanemath_sinpi_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_sinpi_f16(lanemath_f16 x);
void lanemath_sinpi_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_sinpi_bf16(lanemath_bf16 x);
void lanemath_sinpi_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the cosine of πx. */
float lanemath_cospi_f32(float x);
void lanemath_cospi_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cospi_f64(double x);
void lanemath_cospi_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_cospi_f16(lanemath_f16 x);
void lanemath_cospi_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_cospi_bf16(lanemath_bf16 x);
void lanemath_cospi_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the sine and the cosine of πx, with the bits of `sinpi` and `cospi`. */
float lanemath_sincospi_f32(float x, float *out_cosine);
void lanemath_sincospi_f32_array(const float *x, float *out_sine, float *out_cosine, size_t count);
double lanemath_sincospi_f64(double x, double *out_cosine);
void lanemath_sincospi_f64_array(const double *x, double *out_sine, double *out_cosine, size_t count);
lanemath_f16 lanemath_sincospi_f16(lanemath_f16 x, lanemath_f16 *out_cosine);
void lanemath_sincospi_f16_array(const lanemath_f16 *x, lanemath_f16 *out_sine, lanemath_f16 *out_cosine, size_t count);
lanemath_bf16 lanemath_sincospi_bf16(lanemath_bf16 x, lanemath_bf16 *out_cosine);
void lanemath_sincospi_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_sine, lanemath_bf16 *out_cosine, size_t count);

/* Returns the tangent of πx. */
float lanemath_tanpi_f32(float x);
void lanemath_tanpi_f32_array(const float *x, float *out_y, size_t count);
double lanemath_tanpi_f64(double x);
void lanemath_tanpi_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_tanpi_f16(lanemath_f16 x);
void lanemath_tanpi_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_tanpi_bf16(lanemath_bf16 x);
void lanemath_tanpi_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the angle from -π/2 to π/2 whose sine is x. */
float lanemath_asin_f32(float x);
void lanemath_asin_f32_array(const float *x, float *out_angle, size_t count);
double lanemath_asin_f64(double x);
void lanemath_asin_f64_array(const double *x, double *out_angle, size_t count);
lanemath_f16 lanemath_asin_f16(lanemath_f16 x);
void lanemath_asin_f16_array(const lanemath_f16 *x, lanemath_f16 *out_angle, size_t count);
lanemath_bf16 lanemath_asin_bf16(lanemath_bf16 x);
void lanemath_asin_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_angle, size_t count);

/* Returns the angle from 0 to π whose cosine is x. */
float lanemath_acos_f32(float x);
void lanemath_acos_f32_array(const float *x, float *out_angle, size_t count);
double lanemath_acos_f64(double x);
void lanemath_acos_f64_array(const double *x, double *out_angle, size_t count);
lanemath_f16 lanemath_acos_f16(lanemath_f16 x);
void lanemath_acos_f16_array(const lanemath_f16 *x, lanemath_f16 *out_angle, size_t count);
lanemath_bf16 lanemath_acos_bf16(lanemath_bf16 x);
void lanemath_acos_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_angle, size_t count);

/* Returns the angle from -π/2 to π/2 whose tangent is x. */
float lanemath_atan_f32(float x);
void lanemath_atan_f32_array(const float *x, float *out_angle, size_t count);
double lanemath_atan_f64(double x);
void lanemath_atan_f64_array(const double *x, double *out_angle, size_t count);
lanemath_f16 lanemath_atan_f16(lanemath_f16 x);
void lanemath_atan_f16_array(const lanemath_f16 *x, lanemath_f16 *out_angle, size_t count);
lanemath_bf16 lanemath_atan_bf16(lanemath_bf16 x);
void lanemath_atan_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_angle, size_t count);

/* Returns the angle from -π to π between the positive x axis and the point (x, y). */
float lanemath_atan2_f32(float y, float x);
void lanemath_atan2_f32_array(const float *y, const float *x, float *out_angle, size_t count);
double lanemath_atan2_f64(double y, double x);
void lanemath_atan2_f64_array(const double *y, const double *x, double *out_angle, size_t count);
lanemath_f16 lanemath_atan2_f16(lanemath_f16 y, lanemath_f16 x);
void lanemath_atan2_f16_array(const lanemath_f16 *y, const lanemath_f16 *x, lanemath_f16 *out_angle, size_t count);
lanemath_bf16 lanemath_atan2_bf16(lanemath_bf16 y, lanemath_bf16 x);
void lanemath_atan2_bf16_array(const lanemath_bf16 *y, const lanemath_bf16 *x, lanemath_bf16 *out_angle, size_t count);

/* Returns asin(x)/π. */
float lanemath_asinpi_f32(float x);
void lanemath_asinpi_f32_array(const float *x, float *out_angle, size_t count);
double lanemath_asinpi_f64(double x);
void lanemath_asinpi_f64_array(const double *x, double *out_angle, size_t count);
lanemath_f16 lanemath_asinpi_f16(lanemath_f16 x);
void lanemath_asinpi_f16_array(const lanemath_f16 *x, lanemath_f16 *out_angle, size_t count);
lanemath_bf16 lanemath_asinpi_bf16(lanemath_bf16 x);
void lanemath_asinpi_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_angle, size_t count);

/* Returns acos(x)/π. */
float lanemath_acospi_f32(float x);
void lanemath_acospi_f32_array(const float *x, float *out_angle, size_t count);
double lanemath_acospi_f64(double x);
void lanemath_acospi_f64_array(const double *x, double *out_angle, size_t count);
lanemath_f16 lanemath_acospi_f16(lanemath_f16 x);
void lanemath_acospi_f16_array(const lanemath_f16 *x, lanemath_f16 *out_angle, size_t count);
lanemath_bf16 lanemath_acospi_bf16(lanemath_bf16 x);
void lanemath_acospi_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_angle, size_t count);

/* Returns atan(x)/π. */
float lanemath_atanpi_f32(float x);
void lanemath_atanpi_f32_array(const float *x, float *out_angle, size_t count);
double lanemath_atanpi_f64(double x);
void lanemath_atanpi_f64_array(const double *x, double *out_angle, size_t count);
lanemath_f16 lanemath_atanpi_f16(lanemath_f16 x);
void lanemath_atanpi_f16_array(const lanemath_f16 *x, lanemath_f16 *out_angle, size_t count);
lanemath_bf16 lanemath_atanpi_bf16(lanemath_bf16 x);
void lanemath_atanpi_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_angle, size_t count);

/* Returns atan2(y, x)/π. */
float lanemath_atan2pi_f32(float y, float x);
void lanemath_atan2pi_f32_array(const float *y, const float *x, float *out_angle, size_t count);
double lanemath_atan2pi_f64(double y, double x);
void lanemath_atan2pi_f64_array(const double *y, const double *x, double *out_angle, size_t count);
lanemath_f16 lanemath_atan2pi_f16(lanemath_f16 y, lanemath_f16 x);
void lanemath_atan2pi_f16_array(const lanemath_f16 *y, const lanemath_f16 *x, lanemath_f16 *out_angle, size_t count);
lanemath_bf16 lanemath_atan2pi_bf16(lanemath_bf16 y, lanemath_bf16 x);
void lanemath_atan2pi_bf16_array(const lanemath_bf16 *y, const lanemath_bf16 *x, lanemath_bf16 *out_angle, size_t count);

/* Returns the hyperbolic sine of x. */
float lanemath_sinh_f32(float x);
void lanemath_sinh_f32_array(const float *x, float *out_y, size_t count);
double lanemath_sinh_f64(double x);
void lanemath_sinh_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_sinh_f16(lanemath_f16 x);
void lanemath_sinh_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_sinh_bf16(lanemath_bf16 x);
void lanemath_sinh_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the hyperbolic cosine of x. */
float lanemath_cosh_f32(float x);
void lanemath_cosh_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cosh_f64(double x);
void lanemath_cosh_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_cosh_f16(lanemath_f16 x);
void lanemath_cosh_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_cosh_bf16(lanemath_bf16 x);
void lanemath_cosh_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the hyperbolic tangent of x. */
float lanemath_tanh_f32(float x);
void lanemath_tanh_f32_array(const float *x, float *out_y, size_t count);
double lanemath_tanh_f64(double x);
void lanemath_tanh_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_tanh_f16(lanemath_f16 x);
void lanemath_tanh_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_tanh_bf16(lanemath_bf16 x);
void lanemath_tanh_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the inverse hyperbolic sine of x. */
float lanemath_asinh_f32(float x);
void lanemath_asinh_f32_array(const float *x, float *out_y, size_t count);
double lanemath_asinh_f64(double x);
void lanemath_asinh_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_asinh_f16(lanemath_f16 x);
void lanemath_asinh_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_asinh_bf16(lanemath_bf16 x);
void lanemath_asinh_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the inverse hyperbolic cosine of x. */
float lanemath_acosh_f32(float x);
void lanemath_acosh_f32_array(const float *x, float *out_y, size_t count);
double lanemath_acosh_f64(double x);
void lanemath_acosh_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_acosh_f16(lanemath_f16 x);
void lanemath_acosh_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_acosh_bf16(lanemath_bf16 x);
void lanemath_acosh_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the inverse hyperbolic tangent of x. */
float lanemath_atanh_f32(float x);
void lanemath_atanh_f32_array(const float *x, float *out_y, size_t count);
double lanemath_atanh_f64(double x);
void lanemath_atanh_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_atanh_f16(lanemath_f16 x);
void lanemath_atanh_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_atanh_bf16(lanemath_bf16 x);
void lanemath_atanh_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the error function of x. */
float lanemath_erf_f32(float x);
void lanemath_erf_f32_array(const float *x, float *out_y, size_t count);
double lanemath_erf_f64(double x);
void lanemath_erf_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_erf_f16(lanemath_f16 x);
void lanemath_erf_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_erf_bf16(lanemath_bf16 x);
void lanemath_erf_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns 1 - erf(x), without losing accuracy where that is small. */
float lanemath_erfc_f32(float x);
void lanemath_erfc_f32_array(const float *x, float *out_y, size_t count);
double lanemath_erfc_f64(double x);
void lanemath_erfc_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_erfc_f16(lanemath_f16 x);
void lanemath_erfc_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_erfc_bf16(lanemath_bf16 x);
void lanemath_erfc_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns exp(x²)·erfc(x), without overflow or underflow on the way. */
float lanemath_erfcx_f32(float x);
void lanemath_erfcx_f32_array(const float *x, float *out_y, size_t count);
double lanemath_erfcx_f64(double x);
void lanemath_erfcx_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_erfcx_f16(lanemath_f16 x);
void lanemath_erfcx_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_erfcx_bf16(lanemath_bf16 x);
void lanemath_erfcx_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the y with erf(y) = x. */
float lanemath_erfinv_f32(float x);
void lanemath_erfinv_f32_array(const float *x, float *out_y, size_t count);
double lanemath_erfinv_f64(double x);
void lanemath_erfinv_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_erfinv_f16(lanemath_f16 x);
void lanemath_erfinv_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_erfinv_bf16(lanemath_bf16 x);
void lanemath_erfinv_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the y with erfc(y) = x. */
float lanemath_erfcinv_f32(float x);
void lanemath_erfcinv_f32_array(const float *x, float *out_y, size_t count);
double lanemath_erfcinv_f64(double x);
void lanemath_erfcinv_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_erfcinv_f16(lanemath_f16 x);
void lanemath_erfcinv_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_erfcinv_bf16(lanemath_bf16 x);
void lanemath_erfcinv_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the probability that a standard normal variable is at most x. */
float lanemath_ncdf_f32(float x);
void lanemath_ncdf_f32_array(const float *x, float *out_y, size_t count);
double lanemath_ncdf_f64(double x);
void lanemath_ncdf_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_ncdf_f16(lanemath_f16 x);
void lanemath_ncdf_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_ncdf_bf16(lanemath_bf16 x);
void lanemath_ncdf_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the y with ncdf(y) = x: the quantile of the standard normal distribution. */
float lanemath_ncdfinv_f32(float x);
void lanemath_ncdfinv_f32_array(const float *x, float *out_y, size_t count);
double lanemath_ncdfinv_f64(double x);
void lanemath_ncdfinv_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_ncdfinv_f16(lanemath_f16 x);
void lanemath_ncdfinv_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_ncdfinv_bf16(lanemath_bf16 x);
void lanemath_ncdfinv_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the magnitude of x. */
float lanemath_fabs_f32(float x);
void lanemath_fabs_f32_array(const float *x, float *out_y, size_t count);
double lanemath_fabs_f64(double x);
void lanemath_fabs_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_fabs_f16(lanemath_f16 x);
void lanemath_fabs_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_fabs_bf16(lanemath_bf16 x);
void lanemath_fabs_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the magnitude of x with the sign of y. */
float lanemath_copysign_f32(float x, float y);
void lanemath_copysign_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_copysign_f64(double x, double y);
void lanemath_copysign_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_copysign_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_copysign_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_copysign_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_copysign_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x - y, or +0 if x ≤ y. */
float lanemath_fdim_f32(float x, float y);
void lanemath_fdim_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_fdim_f64(double x, double y);
void lanemath_fdim_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_fdim_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_fdim_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_fdim_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_fdim_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x·y + z, rounded once. */
float lanemath_fma_f32(float x, float y, float z);
void lanemath_fma_f32_array(const float *x, const float *y, const float *z, float *out_w, size_t count);
double lanemath_fma_f64(double x, double y, double z);
void lanemath_fma_f64_array(const double *x, const double *y, const double *z, double *out_w, size_t count);
lanemath_f16 lanemath_fma_f16(lanemath_f16 x, lanemath_f16 y, lanemath_f16 z);
void lanemath_fma_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, const lanemath_f16 *z, lanemath_f16 *out_w, size_t count);
lanemath_bf16 lanemath_fma_bf16(lanemath_bf16 x, lanemath_bf16 y, lanemath_bf16 z);
void lanemath_fma_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, const lanemath_bf16 *z, lanemath_bf16 *out_w, size_t count);

/* Returns the neighbour of x on the side of y, or y if they are equal. */
float lanemath_nextafter_f32(float x, float y);
void lanemath_nextafter_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_nextafter_f64(double x, double y);
void lanemath_nextafter_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_nextafter_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_nextafter_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_nextafter_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_nextafter_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns the greatest number below x. */
float lanemath_pred_f32(float x);
void lanemath_pred_f32_array(const float *x, float *out_y, size_t count);
double lanemath_pred_f64(double x);
void lanemath_pred_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_pred_f16(lanemath_f16 x);
void lanemath_pred_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_pred_bf16(lanemath_bf16 x);
void lanemath_pred_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the least number above x. */
float lanemath_succ_f32(float x);
void lanemath_succ_f32_array(const float *x, float *out_y, size_t count);
double lanemath_succ_f64(double x);
void lanemath_succ_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_succ_f16(lanemath_f16 x);
void lanemath_succ_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_succ_bf16(lanemath_bf16 x);
void lanemath_succ_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the lesser of x and y. */
float lanemath_fmin_f32(float x, float y);
void lanemath_fmin_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_fmin_f64(double x, double y);
void lanemath_fmin_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_fmin_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_fmin_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_fmin_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_fmin_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns the greater of x and y. */
float lanemath_fmax_f32(float x, float y);
void lanemath_fmax_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_fmax_f64(double x, double y);
void lanemath_fmax_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_fmax_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_fmax_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_fmax_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_fmax_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns the lesser of x and y, or a NaN if either is one. */
float lanemath_minimum_f32(float x, float y);
void lanemath_minimum_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_minimum_f64(double x, double y);
void lanemath_minimum_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_minimum_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_minimum_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_minimum_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_minimum_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns the greater of x and y, or a NaN if either is one. */
float lanemath_maximum_f32(float x, float y);
void lanemath_maximum_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_maximum_f64(double x, double y);
void lanemath_maximum_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_maximum_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_maximum_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_maximum_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_maximum_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns `fmin(x, y)`, which is IEEE 754's `minimumNumber`. */
float lanemath_minimum_number_f32(float x, float y);
void lanemath_minimum_number_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_minimum_number_f64(double x, double y);
void lanemath_minimum_number_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_minimum_number_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_minimum_number_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_minimum_number_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_minimum_number_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns `fmax(x, y)`, which is IEEE 754's `maximumNumber`. */
float lanemath_maximum_number_f32(float x, float y);
void lanemath_maximum_number_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_maximum_number_f64(double x, double y);
void lanemath_maximum_number_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_maximum_number_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_maximum_number_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_maximum_number_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_maximum_number_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns whichever of x and y has the lesser magnitude, or else `fmin(x, y)`. */
float lanemath_minmag_f32(float x, float y);
void lanemath_minmag_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_minmag_f64(double x, double y);
void lanemath_minmag_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_minmag_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_minmag_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_minmag_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_minmag_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns whichever of x and y has the greater magnitude, or else `fmax(x, y)`. */
float lanemath_maxmag_f32(float x, float y);
void lanemath_maxmag_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_maxmag_f64(double x, double y);
void lanemath_maxmag_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_maxmag_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_maxmag_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_maxmag_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_maxmag_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns the median of x, y and z. */
float lanemath_med3_f32(float x, float y, float z);
void lanemath_med3_f32_array(const float *x, const float *y, const float *z, float *out_w, size_t count);
double lanemath_med3_f64(double x, double y, double z);
void lanemath_med3_f64_array(const double *x, const double *y, const double *z, double *out_w, size_t count);
lanemath_f16 lanemath_med3_f16(lanemath_f16 x, lanemath_f16 y, lanemath_f16 z);
void lanemath_med3_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, const lanemath_f16 *z, lanemath_f16 *out_w, size_t count);
lanemath_bf16 lanemath_med3_bf16(lanemath_bf16 x, lanemath_bf16 y, lanemath_bf16 z);
void lanemath_med3_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, const lanemath_bf16 *z, lanemath_bf16 *out_w, size_t count);

/* Returns `fmin(fmax(x, lo), hi)`, so a NaN in x becomes lo. */
float lanemath_clamp_f32(float x, float lo, float hi);
void lanemath_clamp_f32_array(const float *x, const float *lo, const float *hi, float *out_y, size_t count);
double lanemath_clamp_f64(double x, double lo, double hi);
void lanemath_clamp_f64_array(const double *x, const double *lo, const double *hi, double *out_y, size_t count);
lanemath_f16 lanemath_clamp_f16(lanemath_f16 x, lanemath_f16 lo, lanemath_f16 hi);
void lanemath_clamp_f16_array(const lanemath_f16 *x, const lanemath_f16 *lo, const lanemath_f16 *hi, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_clamp_bf16(lanemath_bf16 x, lanemath_bf16 lo, lanemath_bf16 hi);
void lanemath_clamp_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *lo, const lanemath_bf16 *hi, lanemath_bf16 *out_y, size_t count);

/* Returns the least integer that is not below x. */
float lanemath_ceil_f32(float x);
void lanemath_ceil_f32_array(const float *x, float *out_y, size_t count);
double lanemath_ceil_f64(double x);
void lanemath_ceil_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_ceil_f16(lanemath_f16 x);
void lanemath_ceil_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_ceil_bf16(lanemath_bf16 x);
void lanemath_ceil_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the greatest integer that is not above x. */
float lanemath_floor_f32(float x);
void lanemath_floor_f32_array(const float *x, float *out_y, size_t count);
double lanemath_floor_f64(double x);
void lanemath_floor_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_floor_f16(lanemath_f16 x);
void lanemath_floor_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_floor_bf16(lanemath_bf16 x);
void lanemath_floor_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns x without its fraction. */
float lanemath_trunc_f32(float x);
void lanemath_trunc_f32_array(const float *x, float *out_y, size_t count);
double lanemath_trunc_f64(double x);
void lanemath_trunc_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_trunc_f16(lanemath_f16 x);
void lanemath_trunc_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_trunc_bf16(lanemath_bf16 x);
void lanemath_trunc_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the integer nearest to x, and the even one on a tie. */
float lanemath_rint_f32(float x);
void lanemath_rint_f32_array(const float *x, float *out_y, size_t count);
double lanemath_rint_f64(double x);
void lanemath_rint_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_rint_f16(lanemath_f16 x);
void lanemath_rint_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_rint_bf16(lanemath_bf16 x);
void lanemath_rint_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns `rint(x)`. */
float lanemath_nearbyint_f32(float x);
void lanemath_nearbyint_f32_array(const float *x, float *out_y, size_t count);
double lanemath_nearbyint_f64(double x);
void lanemath_nearbyint_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_nearbyint_f16(lanemath_f16 x);
void lanemath_nearbyint_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_nearbyint_bf16(lanemath_bf16 x);
void lanemath_nearbyint_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the integer nearest to x, and the one further from zero on a tie. */
float lanemath_round_f32(float x);
void lanemath_round_f32_array(const float *x, float *out_y, size_t count);
double lanemath_round_f64(double x);
void lanemath_round_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_round_f16(lanemath_f16 x);
void lanemath_round_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_round_bf16(lanemath_bf16 x);
void lanemath_round_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the fraction and the integer part of x, both with its sign. */
float lanemath_modf_f32(float x, float *out_integer);
void lanemath_modf_f32_array(const float *x, float *out_fraction, float *out_integer, size_t count);
double lanemath_modf_f64(double x, double *out_integer);
void lanemath_modf_f64_array(const double *x, double *out_fraction, double *out_integer, size_t count);
lanemath_f16 lanemath_modf_f16(lanemath_f16 x, lanemath_f16 *out_integer);
void lanemath_modf_f16_array(const lanemath_f16 *x, lanemath_f16 *out_fraction, lanemath_f16 *out_integer, size_t count);
lanemath_bf16 lanemath_modf_bf16(lanemath_bf16 x, lanemath_bf16 *out_integer);
void lanemath_modf_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_fraction, lanemath_bf16 *out_integer, size_t count);

/* Returns x - ⌊x⌋, rounded but kept below 1, and ⌊x⌋. */
float lanemath_fract_f32(float x, float *out_integer);
void lanemath_fract_f32_array(const float *x, float *out_fraction, float *out_integer, size_t count);
double lanemath_fract_f64(double x, double *out_integer);
void lanemath_fract_f64_array(const double *x, double *out_fraction, double *out_integer, size_t count);
lanemath_f16 lanemath_fract_f16(lanemath_f16 x, lanemath_f16 *out_integer);
void lanemath_fract_f16_array(const lanemath_f16 *x, lanemath_f16 *out_fraction, lanemath_f16 *out_integer, size_t count);
lanemath_bf16 lanemath_fract_bf16(lanemath_bf16 x, lanemath_bf16 *out_integer);
void lanemath_fract_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_fraction, lanemath_bf16 *out_integer, size_t count);

/* Returns the remainder of x/y with the sign of x. */
float lanemath_fmod_f32(float x, float y);
void lanemath_fmod_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_fmod_f64(double x, double y);
void lanemath_fmod_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_fmod_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_fmod_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_fmod_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_fmod_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x - n·y, where n is the integer nearest to x/y, and even on a tie. */
float lanemath_remainder_f32(float x, float y);
void lanemath_remainder_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_remainder_f64(double x, double y);
void lanemath_remainder_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_remainder_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_remainder_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_remainder_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_remainder_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns `remainder(x, y)`, and the low 7 bits of its |n| with the sign of x/y. */
float lanemath_remquo_f32(float x, float y, int32_t *out_quotient);
void lanemath_remquo_f32_array(const float *x, const float *y, float *out_z, int32_t *out_quotient, size_t count);
double lanemath_remquo_f64(double x, double y, int32_t *out_quotient);
void lanemath_remquo_f64_array(const double *x, const double *y, double *out_z, int32_t *out_quotient, size_t count);
lanemath_f16 lanemath_remquo_f16(lanemath_f16 x, lanemath_f16 y, int32_t *out_quotient);
void lanemath_remquo_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, int32_t *out_quotient, size_t count);
lanemath_bf16 lanemath_remquo_bf16(lanemath_bf16 x, lanemath_bf16 y, int32_t *out_quotient);
void lanemath_remquo_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, int32_t *out_quotient, size_t count);

/* Returns x·2ⁿ. */
float lanemath_ldexp_f32(float x, int32_t n);
void lanemath_ldexp_f32_array(const float *x, const int32_t *n, float *out_y, size_t count);
double lanemath_ldexp_f64(double x, int32_t n);
void lanemath_ldexp_f64_array(const double *x, const int32_t *n, double *out_y, size_t count);
lanemath_f16 lanemath_ldexp_f16(lanemath_f16 x, int32_t n);
void lanemath_ldexp_f16_array(const lanemath_f16 *x, const int32_t *n, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_ldexp_bf16(lanemath_bf16 x, int32_t n);
void lanemath_ldexp_bf16_array(const lanemath_bf16 *x, const int32_t *n, lanemath_bf16 *out_y, size_t count);

/* Returns `ldexp(x, n)`. */
float lanemath_scalbn_f32(float x, int32_t n);
void lanemath_scalbn_f32_array(const float *x, const int32_t *n, float *out_y, size_t count);
double lanemath_scalbn_f64(double x, int32_t n);
void lanemath_scalbn_f64_array(const double *x, const int32_t *n, double *out_y, size_t count);
lanemath_f16 lanemath_scalbn_f16(lanemath_f16 x, int32_t n);
void lanemath_scalbn_f16_array(const lanemath_f16 *x, const int32_t *n, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_scalbn_bf16(lanemath_bf16 x, int32_t n);
void lanemath_scalbn_bf16_array(const lanemath_bf16 *x, const int32_t *n, lanemath_bf16 *out_y, size_t count);

/* Returns x·2ⁿ, where n is `rint(y)`. */
float lanemath_scalb_f32(float x, float y);
void lanemath_scalb_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_scalb_f64(double x, double y);
void lanemath_scalb_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_scalb_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_scalb_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_scalb_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_scalb_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns m and e such that x = m·2ᵉ and 0.5 ≤ |m| < 1. */
float lanemath_frexp_f32(float x, int32_t *out_exponent);
void lanemath_frexp_f32_array(const float *x, float *out_fraction, int32_t *out_exponent, size_t count);
double lanemath_frexp_f64(double x, int32_t *out_exponent);
void lanemath_frexp_f64_array(const double *x, double *out_fraction, int32_t *out_exponent, size_t count);
lanemath_f16 lanemath_frexp_f16(lanemath_f16 x, int32_t *out_exponent);
void lanemath_frexp_f16_array(const lanemath_f16 *x, lanemath_f16 *out_fraction, int32_t *out_exponent, size_t count);
lanemath_bf16 lanemath_frexp_bf16(lanemath_bf16 x, int32_t *out_exponent);
void lanemath_frexp_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_fraction, int32_t *out_exponent, size_t count);

/* Returns ⌊log₂|x|⌋. */
int32_t lanemath_ilogb_f32(float x);
void lanemath_ilogb_f32_array(const float *x, int32_t *out_exponent, size_t count);
int32_t lanemath_ilogb_f64(double x);
void lanemath_ilogb_f64_array(const double *x, int32_t *out_exponent, size_t count);
int32_t lanemath_ilogb_f16(lanemath_f16 x);
void lanemath_ilogb_f16_array(const lanemath_f16 *x, int32_t *out_exponent, size_t count);
int32_t lanemath_ilogb_bf16(lanemath_bf16 x);
void lanemath_ilogb_bf16_array(const lanemath_bf16 *x, int32_t *out_exponent, size_t count);

/* Returns ⌊log₂|x|⌋ as a float. */
float lanemath_logb_f32(float x);
void lanemath_logb_f32_array(const float *x, float *out_y, size_t count);
double lanemath_logb_f64(double x);
void lanemath_logb_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_logb_f16(lanemath_f16 x);
void lanemath_logb_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_logb_bf16(lanemath_bf16 x);
void lanemath_logb_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns whether x is a NaN. */
bool lanemath_isnan_f32(float x);
void lanemath_isnan_f32_array(const float *x, bool *out_answer, size_t count);
bool lanemath_isnan_f64(double x);
void lanemath_isnan_f64_array(const double *x, bool *out_answer, size_t count);
bool lanemath_isnan_f16(lanemath_f16 x);
void lanemath_isnan_f16_array(const lanemath_f16 *x, bool *out_answer, size_t count);
bool lanemath_isnan_bf16(lanemath_bf16 x);
void lanemath_isnan_bf16_array(const lanemath_bf16 *x, bool *out_answer, size_t count);

/* Returns whether x is infinite. */
bool lanemath_isinf_f32(float x);
void lanemath_isinf_f32_array(const float *x, bool *out_answer, size_t count);
bool lanemath_isinf_f64(double x);
void lanemath_isinf_f64_array(const double *x, bool *out_answer, size_t count);
bool lanemath_isinf_f16(lanemath_f16 x);
void lanemath_isinf_f16_array(const lanemath_f16 *x, bool *out_answer, size_t count);
bool lanemath_isinf_bf16(lanemath_bf16 x);
void lanemath_isinf_bf16_array(const lanemath_bf16 *x, bool *out_answer, size_t count);

/* Returns whether x is neither infinite nor a NaN. */
bool lanemath_isfinite_f32(float x);
void lanemath_isfinite_f32_array(const float *x, bool *out_answer, size_t count);
bool lanemath_isfinite_f64(double x);
void lanemath_isfinite_f64_array(const double *x, bool *out_answer, size_t count);
bool lanemath_isfinite_f16(lanemath_f16 x);
void lanemath_isfinite_f16_array(const lanemath_f16 *x, bool *out_answer, size_t count);
bool lanemath_isfinite_bf16(lanemath_bf16 x);
void lanemath_isfinite_bf16_array(const lanemath_bf16 *x, bool *out_answer, size_t count);

/* Returns whether x is finite, and neither zero nor subnormal. */
bool lanemath_isnormal_f32(float x);
void lanemath_isnormal_f32_array(const float *x, bool *out_answer, size_t count);
bool lanemath_isnormal_f64(double x);
void lanemath_isnormal_f64_array(const double *x, bool *out_answer, size_t count);
bool lanemath_isnormal_f16(lanemath_f16 x);
void lanemath_isnormal_f16_array(const lanemath_f16 *x, bool *out_answer, size_t count);
bool lanemath_isnormal_bf16(lanemath_bf16 x);
void lanemath_isnormal_bf16_array(const lanemath_bf16 *x, bool *out_answer, size_t count);

/* Returns whether the sign bit of x is set. */
bool lanemath_signbit_f32(float x);
void lanemath_signbit_f32_array(const float *x, bool *out_answer, size_t count);
bool lanemath_signbit_f64(double x);
void lanemath_signbit_f64_array(const double *x, bool *out_answer, size_t count);
bool lanemath_signbit_f16(lanemath_f16 x);
void lanemath_signbit_f16_array(const lanemath_f16 *x, bool *out_answer, size_t count);
bool lanemath_signbit_bf16(lanemath_bf16 x);
void lanemath_signbit_bf16_array(const lanemath_bf16 *x, bool *out_answer, size_t count);

/* Returns 0 for a NaN, 1 for an infinity, 2 for a zero, 3 for a subnormal and 4 for a normal number. */
int32_t lanemath_fpclassify_f32(float x);
void lanemath_fpclassify_f32_array(const float *x, int32_t *out_class, size_t count);
int32_t lanemath_fpclassify_f64(double x);
void lanemath_fpclassify_f64_array(const double *x, int32_t *out_class, size_t count);
int32_t lanemath_fpclassify_f16(lanemath_f16 x);
void lanemath_fpclassify_f16_array(const lanemath_f16 *x, int32_t *out_class, size_t count);
int32_t lanemath_fpclassify_bf16(lanemath_bf16 x);
void lanemath_fpclassify_bf16_array(const lanemath_bf16 *x, int32_t *out_class, size_t count);

/* Returns x + y, rounded to nearest. */
float lanemath_add_rte_f32(float x, float y);
void lanemath_add_rte_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_add_rte_f64(double x, double y);
void lanemath_add_rte_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_add_rte_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_add_rte_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_add_rte_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_add_rte_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x + y, rounded up. */
float lanemath_add_rtp_f32(float x, float y);
void lanemath_add_rtp_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_add_rtp_f64(double x, double y);
void lanemath_add_rtp_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_add_rtp_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_add_rtp_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_add_rtp_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_add_rtp_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x + y, rounded down. */
float lanemath_add_rtn_f32(float x, float y);
void lanemath_add_rtn_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_add_rtn_f64(double x, double y);
void lanemath_add_rtn_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_add_rtn_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_add_rtn_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_add_rtn_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_add_rtn_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x + y, rounded toward zero. */
float lanemath_add_rtz_f32(float x, float y);
void lanemath_add_rtz_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_add_rtz_f64(double x, double y);
void lanemath_add_rtz_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_add_rtz_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_add_rtz_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_add_rtz_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_add_rtz_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x - y, rounded to nearest. */
float lanemath_sub_rte_f32(float x, float y);
void lanemath_sub_rte_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_sub_rte_f64(double x, double y);
void lanemath_sub_rte_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_sub_rte_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_sub_rte_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_sub_rte_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_sub_rte_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x - y, rounded up. */
float lanemath_sub_rtp_f32(float x, float y);
void lanemath_sub_rtp_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_sub_rtp_f64(double x, double y);
void lanemath_sub_rtp_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_sub_rtp_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_sub_rtp_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_sub_rtp_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_sub_rtp_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x - y, rounded down. */
float lanemath_sub_rtn_f32(float x, float y);
void lanemath_sub_rtn_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_sub_rtn_f64(double x, double y);
void lanemath_sub_rtn_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_sub_rtn_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_sub_rtn_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_sub_rtn_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_sub_rtn_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x - y, rounded toward zero. */
float lanemath_sub_rtz_f32(float x, float y);
void lanemath_sub_rtz_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_sub_rtz_f64(double x, double y);
void lanemath_sub_rtz_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_sub_rtz_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_sub_rtz_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_sub_rtz_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_sub_rtz_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x·y, rounded to nearest. */
float lanemath_mul_rte_f32(float x, float y);
void lanemath_mul_rte_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_mul_rte_f64(double x, double y);
void lanemath_mul_rte_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_mul_rte_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_mul_rte_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_mul_rte_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_mul_rte_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x·y, rounded up. */
float lanemath_mul_rtp_f32(float x, float y);
void lanemath_mul_rtp_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_mul_rtp_f64(double x, double y);
void lanemath_mul_rtp_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_mul_rtp_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_mul_rtp_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_mul_rtp_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_mul_rtp_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x·y, rounded down. */
float lanemath_mul_rtn_f32(float x, float y);
void lanemath_mul_rtn_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_mul_rtn_f64(double x, double y);
void lanemath_mul_rtn_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_mul_rtn_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_mul_rtn_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_mul_rtn_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_mul_rtn_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x·y, rounded toward zero. */
float lanemath_mul_rtz_f32(float x, float y);
void lanemath_mul_rtz_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_mul_rtz_f64(double x, double y);
void lanemath_mul_rtz_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_mul_rtz_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_mul_rtz_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_mul_rtz_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_mul_rtz_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x/y, rounded to nearest. */
float lanemath_div_rte_f32(float x, float y);
void lanemath_div_rte_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_div_rte_f64(double x, double y);
void lanemath_div_rte_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_div_rte_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_div_rte_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_div_rte_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_div_rte_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x/y, rounded up. */
float lanemath_div_rtp_f32(float x, float y);
void lanemath_div_rtp_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_div_rtp_f64(double x, double y);
void lanemath_div_rtp_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_div_rtp_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_div_rtp_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_div_rtp_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_div_rtp_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x/y, rounded down. */
float lanemath_div_rtn_f32(float x, float y);
void lanemath_div_rtn_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_div_rtn_f64(double x, double y);
void lanemath_div_rtn_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_div_rtn_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_div_rtn_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_div_rtn_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_div_rtn_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns x/y, rounded toward zero. */
float lanemath_div_rtz_f32(float x, float y);
void lanemath_div_rtz_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_div_rtz_f64(double x, double y);
void lanemath_div_rtz_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_div_rtz_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_div_rtz_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_div_rtz_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_div_rtz_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns 1/x, rounded to nearest. */
float lanemath_rcp_rte_f32(float x);
void lanemath_rcp_rte_f32_array(const float *x, float *out_y, size_t count);
double lanemath_rcp_rte_f64(double x);
void lanemath_rcp_rte_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_rcp_rte_f16(lanemath_f16 x);
void lanemath_rcp_rte_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_rcp_rte_bf16(lanemath_bf16 x);
void lanemath_rcp_rte_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns 1/x, rounded up. */
float lanemath_rcp_rtp_f32(float x);
void lanemath_rcp_rtp_f32_array(const float *x, float *out_y, size_t count);
double lanemath_rcp_rtp_f64(double x);
void lanemath_rcp_rtp_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_rcp_rtp_f16(lanemath_f16 x);
void lanemath_rcp_rtp_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_rcp_rtp_bf16(lanemath_bf16 x);
void lanemath_rcp_rtp_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns 1/x, rounded down. */
float lanemath_rcp_rtn_f32(float x);
void lanemath_rcp_rtn_f32_array(const float *x, float *out_y, size_t count);
double lanemath_rcp_rtn_f64(double x);
void lanemath_rcp_rtn_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_rcp_rtn_f16(lanemath_f16 x);
void lanemath_rcp_rtn_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_rcp_rtn_bf16(lanemath_bf16 x);
void lanemath_rcp_rtn_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns 1/x, rounded toward zero. */
float lanemath_rcp_rtz_f32(float x);
void lanemath_rcp_rtz_f32_array(const float *x, float *out_y, size_t count);
double lanemath_rcp_rtz_f64(double x);
void lanemath_rcp_rtz_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_rcp_rtz_f16(lanemath_f16 x);
void lanemath_rcp_rtz_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_rcp_rtz_bf16(lanemath_bf16 x);
void lanemath_rcp_rtz_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns √x, rounded to nearest. */
float lanemath_sqrt_rte_f32(float x);
void lanemath_sqrt_rte_f32_array(const float *x, float *out_y, size_t count);
double lanemath_sqrt_rte_f64(double x);
void lanemath_sqrt_rte_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_sqrt_rte_f16(lanemath_f16 x);
void lanemath_sqrt_rte_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_sqrt_rte_bf16(lanemath_bf16 x);
void lanemath_sqrt_rte_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns √x, rounded up. */
float lanemath_sqrt_rtp_f32(float x);
void lanemath_sqrt_rtp_f32_array(const float *x, float *out_y, size_t count);
double lanemath_sqrt_rtp_f64(double x);
void lanemath_sqrt_rtp_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_sqrt_rtp_f16(lanemath_f16 x);
void lanemath_sqrt_rtp_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_sqrt_rtp_bf16(lanemath_bf16 x);
void lanemath_sqrt_rtp_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns √x, rounded down. */
float lanemath_sqrt_rtn_f32(float x);
void lanemath_sqrt_rtn_f32_array(const float *x, float *out_y, size_t count);
double lanemath_sqrt_rtn_f64(double x);
void lanemath_sqrt_rtn_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_sqrt_rtn_f16(lanemath_f16 x);
void lanemath_sqrt_rtn_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_sqrt_rtn_bf16(lanemath_bf16 x);
void lanemath_sqrt_rtn_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns √x, rounded toward zero. */
float lanemath_sqrt_rtz_f32(float x);
void lanemath_sqrt_rtz_f32_array(const float *x, float *out_y, size_t count);
double lanemath_sqrt_rtz_f64(double x);
void lanemath_sqrt_rtz_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_sqrt_rtz_f16(lanemath_f16 x);
void lanemath_sqrt_rtz_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_sqrt_rtz_bf16(lanemath_bf16 x);
void lanemath_sqrt_rtz_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns x·y + z, rounded to nearest. */
float lanemath_fma_rte_f32(float x, float y, float z);
void lanemath_fma_rte_f32_array(const float *x, const float *y, const float *z, float *out_w, size_t count);
double lanemath_fma_rte_f64(double x, double y, double z);
void lanemath_fma_rte_f64_array(const double *x, const double *y, const double *z, double *out_w, size_t count);
lanemath_f16 lanemath_fma_rte_f16(lanemath_f16 x, lanemath_f16 y, lanemath_f16 z);
void lanemath_fma_rte_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, const lanemath_f16 *z, lanemath_f16 *out_w, size_t count);
lanemath_bf16 lanemath_fma_rte_bf16(lanemath_bf16 x, lanemath_bf16 y, lanemath_bf16 z);
void lanemath_fma_rte_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, const lanemath_bf16 *z, lanemath_bf16 *out_w, size_t count);

/* Returns x·y + z, rounded up. */
float lanemath_fma_rtp_f32(float x, float y, float z);
void lanemath_fma_rtp_f32_array(const float *x, const float *y, const float *z, float *out_w, size_t count);
double lanemath_fma_rtp_f64(double x, double y, double z);
void lanemath_fma_rtp_f64_array(const double *x, const double *y, const double *z, double *out_w, size_t count);
lanemath_f16 lanemath_fma_rtp_f16(lanemath_f16 x, lanemath_f16 y, lanemath_f16 z);
void lanemath_fma_rtp_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, const lanemath_f16 *z, lanemath_f16 *out_w, size_t count);
lanemath_bf16 lanemath_fma_rtp_bf16(lanemath_bf16 x, lanemath_bf16 y, lanemath_bf16 z);
void lanemath_fma_rtp_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, const lanemath_bf16 *z, lanemath_bf16 *out_w, size_t count);

/* Returns x·y + z, rounded down. */
float lanemath_fma_rtn_f32(float x, float y, float z);
void lanemath_fma_rtn_f32_array(const float *x, const float *y, const float *z, float *out_w, size_t count);
double lanemath_fma_rtn_f64(double x, double y, double z);
void lanemath_fma_rtn_f64_array(const double *x, const double *y, const double *z, double *out_w, size_t count);
lanemath_f16 lanemath_fma_rtn_f16(lanemath_f16 x, lanemath_f16 y, lanemath_f16 z);
void lanemath_fma_rtn_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, const lanemath_f16 *z, lanemath_f16 *out_w, size_t count);
lanemath_bf16 lanemath_fma_rtn_bf16(lanemath_bf16 x, lanemath_bf16 y, lanemath_bf16 z);
void lanemath_fma_rtn_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, const lanemath_bf16 *z, lanemath_bf16 *out_w, size_t count);

/* Returns x·y + z, rounded toward zero. */
float lanemath_fma_rtz_f32(float x, float y, float z);
void lanemath_fma_rtz_f32_array(const float *x, const float *y, const float *z, float *out_w, size_t count);
double lanemath_fma_rtz_f64(double x, double y, double z);
void lanemath_fma_rtz_f64_array(const double *x, const double *y, const double *z, double *out_w, size_t count);
lanemath_f16 lanemath_fma_rtz_f16(lanemath_f16 x, lanemath_f16 y, lanemath_f16 z);
void lanemath_fma_rtz_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, const lanemath_f16 *z, lanemath_f16 *out_w, size_t count);
lanemath_bf16 lanemath_fma_rtz_bf16(lanemath_bf16 x, lanemath_bf16 y, lanemath_bf16 z);
void lanemath_fma_rtz_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, const lanemath_bf16 *z, lanemath_bf16 *out_w, size_t count);

/* Returns 1/√x, rounded to nearest. */
float lanemath_rsqrt_rte_f32(float x);
void lanemath_rsqrt_rte_f32_array(const float *x, float *out_y, size_t count);

/* Returns x as an `f32`, rounded to nearest. */
float lanemath_to_f32_rte_f64(double x);
void lanemath_to_f32_rte_f64_array(const double *x, float *out_y, size_t count);

/* Returns x as an `f32`, rounded up. */
float lanemath_to_f32_rtp_f64(double x);
void lanemath_to_f32_rtp_f64_array(const double *x, float *out_y, size_t count);

/* Returns x as an `f32`, rounded down. */
float lanemath_to_f32_rtn_f64(double x);
void lanemath_to_f32_rtn_f64_array(const double *x, float *out_y, size_t count);

/* Returns x as an `f32`, rounded toward zero. */
float lanemath_to_f32_rtz_f64(double x);
void lanemath_to_f32_rtz_f64_array(const double *x, float *out_y, size_t count);

/* Returns x as an `f16`, rounded to nearest. */
lanemath_f16 lanemath_to_f16_rte_f32(float x);
void lanemath_to_f16_rte_f32_array(const float *x, lanemath_f16 *out_y, size_t count);
lanemath_f16 lanemath_to_f16_rte_f64(double x);
void lanemath_to_f16_rte_f64_array(const double *x, lanemath_f16 *out_y, size_t count);

/* Returns x as an `f16`, rounded up. */
lanemath_f16 lanemath_to_f16_rtp_f32(float x);
void lanemath_to_f16_rtp_f32_array(const float *x, lanemath_f16 *out_y, size_t count);
lanemath_f16 lanemath_to_f16_rtp_f64(double x);
void lanemath_to_f16_rtp_f64_array(const double *x, lanemath_f16 *out_y, size_t count);

/* Returns x as an `f16`, rounded down. */
lanemath_f16 lanemath_to_f16_rtn_f32(float x);
void lanemath_to_f16_rtn_f32_array(const float *x, lanemath_f16 *out_y, size_t count);
lanemath_f16 lanemath_to_f16_rtn_f64(double x);
void lanemath_to_f16_rtn_f64_array(const double *x, lanemath_f16 *out_y, size_t count);

/* Returns x as an `f16`, rounded toward zero. */
lanemath_f16 lanemath_to_f16_rtz_f32(float x);
void lanemath_to_f16_rtz_f32_array(const float *x, lanemath_f16 *out_y, size_t count);
lanemath_f16 lanemath_to_f16_rtz_f64(double x);
void lanemath_to_f16_rtz_f64_array(const double *x, lanemath_f16 *out_y, size_t count);

/* Returns x as an `i32`, rounded to nearest. */
int32_t lanemath_to_i32_rte_f32(float x);
void lanemath_to_i32_rte_f32_array(const float *x, int32_t *out_n, size_t count);
int32_t lanemath_to_i32_rte_f64(double x);
void lanemath_to_i32_rte_f64_array(const double *x, int32_t *out_n, size_t count);

/* Returns x as an `i32`, rounded up. */
int32_t lanemath_to_i32_rtp_f32(float x);
void lanemath_to_i32_rtp_f32_array(const float *x, int32_t *out_n, size_t count);
int32_t lanemath_to_i32_rtp_f64(double x);
void lanemath_to_i32_rtp_f64_array(const double *x, int32_t *out_n, size_t count);

/* Returns x as an `i32`, rounded down. */
int32_t lanemath_to_i32_rtn_f32(float x);
void lanemath_to_i32_rtn_f32_array(const float *x, int32_t *out_n, size_t count);
int32_t lanemath_to_i32_rtn_f64(double x);
void lanemath_to_i32_rtn_f64_array(const double *x, int32_t *out_n, size_t count);

/* Returns x as an `i32`, rounded toward zero. */
int32_t lanemath_to_i32_rtz_f32(float x);
void lanemath_to_i32_rtz_f32_array(const float *x, int32_t *out_n, size_t count);
int32_t lanemath_to_i32_rtz_f64(double x);
void lanemath_to_i32_rtz_f64_array(const double *x, int32_t *out_n, size_t count);

/* Returns x as a `u32`, rounded to nearest. */
uint32_t lanemath_to_u32_rte_f32(float x);
void lanemath_to_u32_rte_f32_array(const float *x, uint32_t *out_n, size_t count);
uint32_t lanemath_to_u32_rte_f64(double x);
void lanemath_to_u32_rte_f64_array(const double *x, uint32_t *out_n, size_t count);

/* Returns x as a `u32`, rounded up. */
uint32_t lanemath_to_u32_rtp_f32(float x);
void lanemath_to_u32_rtp_f32_array(const float *x, uint32_t *out_n, size_t count);
uint32_t lanemath_to_u32_rtp_f64(double x);
void lanemath_to_u32_rtp_f64_array(const double *x, uint32_t *out_n, size_t count);

/* Returns x as a `u32`, rounded down. */
uint32_t lanemath_to_u32_rtn_f32(float x);
void lanemath_to_u32_rtn_f32_array(const float *x, uint32_t *out_n, size_t count);
uint32_t lanemath_to_u32_rtn_f64(double x);
void lanemath_to_u32_rtn_f64_array(const double *x, uint32_t *out_n, size_t count);

/* Returns x as a `u32`, rounded toward zero. */
uint32_t lanemath_to_u32_rtz_f32(float x);
void lanemath_to_u32_rtz_f32_array(const float *x, uint32_t *out_n, size_t count);
uint32_t lanemath_to_u32_rtz_f64(double x);
void lanemath_to_u32_rtz_f64_array(const double *x, uint32_t *out_n, size_t count);

/* Returns x as an `i64`, rounded to nearest. */
int64_t lanemath_to_i64_rte_f32(float x);
void lanemath_to_i64_rte_f32_array(const float *x, int64_t *out_n, size_t count);
int64_t lanemath_to_i64_rte_f64(double x);
void lanemath_to_i64_rte_f64_array(const double *x, int64_t *out_n, size_t count);

/* Returns x as an `i64`, rounded up. */
int64_t lanemath_to_i64_rtp_f32(float x);
void lanemath_to_i64_rtp_f32_array(const float *x, int64_t *out_n, size_t count);
int64_t lanemath_to_i64_rtp_f64(double x);
void lanemath_to_i64_rtp_f64_array(const double *x, int64_t *out_n, size_t count);

/* Returns x as an `i64`, rounded down. */
int64_t lanemath_to_i64_rtn_f32(float x);
void lanemath_to_i64_rtn_f32_array(const float *x, int64_t *out_n, size_t count);
int64_t lanemath_to_i64_rtn_f64(double x);
void lanemath_to_i64_rtn_f64_array(const double *x, int64_t *out_n, size_t count);

/* Returns x as an `i64`, rounded toward zero. */
int64_t lanemath_to_i64_rtz_f32(float x);
void lanemath_to_i64_rtz_f32_array(const float *x, int64_t *out_n, size_t count);
int64_t lanemath_to_i64_rtz_f64(double x);
void lanemath_to_i64_rtz_f64_array(const double *x, int64_t *out_n, size_t count);

/* Returns x as a `u64`, rounded to nearest. */
uint64_t lanemath_to_u64_rte_f32(float x);
void lanemath_to_u64_rte_f32_array(const float *x, uint64_t *out_n, size_t count);
uint64_t lanemath_to_u64_rte_f64(double x);
void lanemath_to_u64_rte_f64_array(const double *x, uint64_t *out_n, size_t count);

/* Returns x as a `u64`, rounded up. */
uint64_t lanemath_to_u64_rtp_f32(float x);
void lanemath_to_u64_rtp_f32_array(const float *x, uint64_t *out_n, size_t count);
uint64_t lanemath_to_u64_rtp_f64(double x);
void lanemath_to_u64_rtp_f64_array(const double *x, uint64_t *out_n, size_t count);

/* Returns x as a `u64`, rounded down. */
uint64_t lanemath_to_u64_rtn_f32(float x);
void lanemath_to_u64_rtn_f32_array(const float *x, uint64_t *out_n, size_t count);
uint64_t lanemath_to_u64_rtn_f64(double x);
void lanemath_to_u64_rtn_f64_array(const double *x, uint64_t *out_n, size_t count);

/* Returns x as a `u64`, rounded toward zero. */
uint64_t lanemath_to_u64_rtz_f32(float x);
void lanemath_to_u64_rtz_f32_array(const float *x, uint64_t *out_n, size_t count);
uint64_t lanemath_to_u64_rtz_f64(double x);
void lanemath_to_u64_rtz_f64_array(const double *x, uint64_t *out_n, size_t count);

/* Returns n as a float, rounded to nearest. */
float lanemath_from_i32_rte_f32(int32_t n);
void lanemath_from_i32_rte_f32_array(const int32_t *n, float *out_x, size_t count);
double lanemath_from_i32_rte_f64(int32_t n);
void lanemath_from_i32_rte_f64_array(const int32_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded up. */
float lanemath_from_i32_rtp_f32(int32_t n);
void lanemath_from_i32_rtp_f32_array(const int32_t *n, float *out_x, size_t count);
double lanemath_from_i32_rtp_f64(int32_t n);
void lanemath_from_i32_rtp_f64_array(const int32_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded down. */
float lanemath_from_i32_rtn_f32(int32_t n);
void lanemath_from_i32_rtn_f32_array(const int32_t *n, float *out_x, size_t count);
double lanemath_from_i32_rtn_f64(int32_t n);
void lanemath_from_i32_rtn_f64_array(const int32_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded toward zero. */
float lanemath_from_i32_rtz_f32(int32_t n);
void lanemath_from_i32_rtz_f32_array(const int32_t *n, float *out_x, size_t count);
double lanemath_from_i32_rtz_f64(int32_t n);
void lanemath_from_i32_rtz_f64_array(const int32_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded to nearest. */
float lanemath_from_u32_rte_f32(uint32_t n);
void lanemath_from_u32_rte_f32_array(const uint32_t *n, float *out_x, size_t count);
double lanemath_from_u32_rte_f64(uint32_t n);
void lanemath_from_u32_rte_f64_array(const uint32_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded up. */
float lanemath_from_u32_rtp_f32(uint32_t n);
void lanemath_from_u32_rtp_f32_array(const uint32_t *n, float *out_x, size_t count);
double lanemath_from_u32_rtp_f64(uint32_t n);
void lanemath_from_u32_rtp_f64_array(const uint32_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded down. */
float lanemath_from_u32_rtn_f32(uint32_t n);
void lanemath_from_u32_rtn_f32_array(const uint32_t *n, float *out_x, size_t count);
double lanemath_from_u32_rtn_f64(uint32_t n);
void lanemath_from_u32_rtn_f64_array(const uint32_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded toward zero. */
float lanemath_from_u32_rtz_f32(uint32_t n);
void lanemath_from_u32_rtz_f32_array(const uint32_t *n, float *out_x, size_t count);
double lanemath_from_u32_rtz_f64(uint32_t n);
void lanemath_from_u32_rtz_f64_array(const uint32_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded to nearest. */
float lanemath_from_i64_rte_f32(int64_t n);
void lanemath_from_i64_rte_f32_array(const int64_t *n, float *out_x, size_t count);
double lanemath_from_i64_rte_f64(int64_t n);
void lanemath_from_i64_rte_f64_array(const int64_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded up. */
float lanemath_from_i64_rtp_f32(int64_t n);
void lanemath_from_i64_rtp_f32_array(const int64_t *n, float *out_x, size_t count);
double lanemath_from_i64_rtp_f64(int64_t n);
void lanemath_from_i64_rtp_f64_array(const int64_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded down. */
float lanemath_from_i64_rtn_f32(int64_t n);
void lanemath_from_i64_rtn_f32_array(const int64_t *n, float *out_x, size_t count);
double lanemath_from_i64_rtn_f64(int64_t n);
void lanemath_from_i64_rtn_f64_array(const int64_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded toward zero. */
float lanemath_from_i64_rtz_f32(int64_t n);
void lanemath_from_i64_rtz_f32_array(const int64_t *n, float *out_x, size_t count);
double lanemath_from_i64_rtz_f64(int64_t n);
void lanemath_from_i64_rtz_f64_array(const int64_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded to nearest. */
float lanemath_from_u64_rte_f32(uint64_t n);
void lanemath_from_u64_rte_f32_array(const uint64_t *n, float *out_x, size_t count);
double lanemath_from_u64_rte_f64(uint64_t n);
void lanemath_from_u64_rte_f64_array(const uint64_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded up. */
float lanemath_from_u64_rtp_f32(uint64_t n);
void lanemath_from_u64_rtp_f32_array(const uint64_t *n, float *out_x, size_t count);
double lanemath_from_u64_rtp_f64(uint64_t n);
void lanemath_from_u64_rtp_f64_array(const uint64_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded down. */
float lanemath_from_u64_rtn_f32(uint64_t n);
void lanemath_from_u64_rtn_f32_array(const uint64_t *n, float *out_x, size_t count);
double lanemath_from_u64_rtn_f64(uint64_t n);
void lanemath_from_u64_rtn_f64_array(const uint64_t *n, double *out_x, size_t count);

/* Returns n as a float, rounded toward zero. */
float lanemath_from_u64_rtz_f32(uint64_t n);
void lanemath_from_u64_rtz_f32_array(const uint64_t *n, float *out_x, size_t count);
double lanemath_from_u64_rtz_f64(uint64_t n);
void lanemath_from_u64_rtz_f64_array(const uint64_t *n, double *out_x, size_t count);

/* Returns the modulus of z. */
float lanemath_cabs_f32(lanemath_c32 z);
void lanemath_cabs_f32_array(const lanemath_c32 *z, float *out_y, size_t count);
double lanemath_cabs_f64(lanemath_c64 z);
void lanemath_cabs_f64_array(const lanemath_c64 *z, double *out_y, size_t count);

/* Returns the argument of z, from -π to π. */
float lanemath_carg_f32(lanemath_c32 z);
void lanemath_carg_f32_array(const lanemath_c32 *z, float *out_y, size_t count);
double lanemath_carg_f64(lanemath_c64 z);
void lanemath_carg_f64_array(const lanemath_c64 *z, double *out_y, size_t count);

/* Returns z, or ∞ ± 0i if a part of z is infinite. */
lanemath_c32 lanemath_cproj_f32(lanemath_c32 z);
void lanemath_cproj_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_cproj_f64(lanemath_c64 z);
void lanemath_cproj_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns z times w. */
lanemath_c32 lanemath_cmul_f32(lanemath_c32 z, lanemath_c32 w);
void lanemath_cmul_f32_array(const lanemath_c32 *z, const lanemath_c32 *w, lanemath_c32 *out_p, size_t count);
lanemath_c64 lanemath_cmul_f64(lanemath_c64 z, lanemath_c64 w);
void lanemath_cmul_f64_array(const lanemath_c64 *z, const lanemath_c64 *w, lanemath_c64 *out_p, size_t count);

/* Returns z divided by w. */
lanemath_c32 lanemath_cdiv_f32(lanemath_c32 z, lanemath_c32 w);
void lanemath_cdiv_f32_array(const lanemath_c32 *z, const lanemath_c32 *w, lanemath_c32 *out_q, size_t count);
lanemath_c64 lanemath_cdiv_f64(lanemath_c64 z, lanemath_c64 w);
void lanemath_cdiv_f64_array(const lanemath_c64 *z, const lanemath_c64 *w, lanemath_c64 *out_q, size_t count);

/* Returns z to the power w, cut along the negative real axis of z. */
lanemath_c32 lanemath_cpow_f32(lanemath_c32 z, lanemath_c32 w);
void lanemath_cpow_f32_array(const lanemath_c32 *z, const lanemath_c32 *w, lanemath_c32 *out_p, size_t count);
lanemath_c64 lanemath_cpow_f64(lanemath_c64 z, lanemath_c64 w);
void lanemath_cpow_f64_array(const lanemath_c64 *z, const lanemath_c64 *w, lanemath_c64 *out_p, size_t count);

/* Returns e to the power z. */
lanemath_c32 lanemath_cexp_f32(lanemath_c32 z);
void lanemath_cexp_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_cexp_f64(lanemath_c64 z);
void lanemath_cexp_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the natural logarithm of z, cut along the negative real axis. */
lanemath_c32 lanemath_clog_f32(lanemath_c32 z);
void lanemath_clog_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_clog_f64(lanemath_c64 z);
void lanemath_clog_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the square root of z, cut along the negative real axis. */
lanemath_c32 lanemath_csqrt_f32(lanemath_c32 z);
void lanemath_csqrt_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_csqrt_f64(lanemath_c64 z);
void lanemath_csqrt_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the sine of z. */
lanemath_c32 lanemath_csin_f32(lanemath_c32 z);
void lanemath_csin_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_csin_f64(lanemath_c64 z);
void lanemath_csin_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the cosine of z. */
lanemath_c32 lanemath_ccos_f32(lanemath_c32 z);
void lanemath_ccos_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_ccos_f64(lanemath_c64 z);
void lanemath_ccos_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the tangent of z. */
lanemath_c32 lanemath_ctan_f32(lanemath_c32 z);
void lanemath_ctan_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_ctan_f64(lanemath_c64 z);
void lanemath_ctan_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the hyperbolic sine of z. */
lanemath_c32 lanemath_csinh_f32(lanemath_c32 z);
void lanemath_csinh_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_csinh_f64(lanemath_c64 z);
void lanemath_csinh_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the hyperbolic cosine of z. */
lanemath_c32 lanemath_ccosh_f32(lanemath_c32 z);
void lanemath_ccosh_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_ccosh_f64(lanemath_c64 z);
void lanemath_ccosh_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the hyperbolic tangent of z. */
lanemath_c32 lanemath_ctanh_f32(lanemath_c32 z);
void lanemath_ctanh_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_ctanh_f64(lanemath_c64 z);
void lanemath_ctanh_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the inverse sine of z, cut along the real axis outside -1 to 1. */
lanemath_c32 lanemath_casin_f32(lanemath_c32 z);
void lanemath_casin_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_casin_f64(lanemath_c64 z);
void lanemath_casin_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the inverse cosine of z, cut along the real axis outside -1 to 1. */
lanemath_c32 lanemath_cacos_f32(lanemath_c32 z);
void lanemath_cacos_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_cacos_f64(lanemath_c64 z);
void lanemath_cacos_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the inverse tangent of z, cut along the imaginary axis outside -i to i. */
lanemath_c32 lanemath_catan_f32(lanemath_c32 z);
void lanemath_catan_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_catan_f64(lanemath_c64 z);
void lanemath_catan_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the inverse hyperbolic sine of z, cut along the imaginary axis outside -i to i. */
lanemath_c32 lanemath_casinh_f32(lanemath_c32 z);
void lanemath_casinh_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_casinh_f64(lanemath_c64 z);
void lanemath_casinh_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the inverse hyperbolic cosine of z, cut along the real axis below 1. */
lanemath_c32 lanemath_cacosh_f32(lanemath_c32 z);
void lanemath_cacosh_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_cacosh_f64(lanemath_c64 z);
void lanemath_cacosh_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns the inverse hyperbolic tangent of z, cut along the real axis outside -1 to 1. */
lanemath_c32 lanemath_catanh_f32(lanemath_c32 z);
void lanemath_catanh_f32_array(const lanemath_c32 *z, lanemath_c32 *out_w, size_t count);
lanemath_c64 lanemath_catanh_f64(lanemath_c64 z);
void lanemath_catanh_f64_array(const lanemath_c64 *z, lanemath_c64 *out_w, size_t count);

/* Returns Γ(x). */
float lanemath_tgamma_f32(float x);
void lanemath_tgamma_f32_array(const float *x, float *out_y, size_t count);
double lanemath_tgamma_f64(double x);
void lanemath_tgamma_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_tgamma_f16(lanemath_f16 x);
void lanemath_tgamma_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_tgamma_bf16(lanemath_bf16 x);
void lanemath_tgamma_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the natural logarithm of abs(Γ(x)). */
float lanemath_lgamma_f32(float x);
void lanemath_lgamma_f32_array(const float *x, float *out_y, size_t count);
double lanemath_lgamma_f64(double x);
void lanemath_lgamma_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_lgamma_f16(lanemath_f16 x);
void lanemath_lgamma_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_lgamma_bf16(lanemath_bf16 x);
void lanemath_lgamma_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the natural logarithm of abs(Γ(x)), and the sign of Γ(x), as 1 or -1. */
float lanemath_lgamma_r_f32(float x, int32_t *out_sign);
void lanemath_lgamma_r_f32_array(const float *x, float *out_y, int32_t *out_sign, size_t count);
double lanemath_lgamma_r_f64(double x, int32_t *out_sign);
void lanemath_lgamma_r_f64_array(const double *x, double *out_y, int32_t *out_sign, size_t count);
lanemath_f16 lanemath_lgamma_r_f16(lanemath_f16 x, int32_t *out_sign);
void lanemath_lgamma_r_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, int32_t *out_sign, size_t count);
lanemath_bf16 lanemath_lgamma_r_bf16(lanemath_bf16 x, int32_t *out_sign);
void lanemath_lgamma_r_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, int32_t *out_sign, size_t count);

/* Returns ψ(x), the derivative of the logarithm of Γ(x). */
float lanemath_digamma_f32(float x);
void lanemath_digamma_f32_array(const float *x, float *out_y, size_t count);
double lanemath_digamma_f64(double x);
void lanemath_digamma_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_digamma_f16(lanemath_f16 x);
void lanemath_digamma_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_digamma_bf16(lanemath_bf16 x);
void lanemath_digamma_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the Bessel function of the first kind and order 0. */
float lanemath_j0_f32(float x);
void lanemath_j0_f32_array(const float *x, float *out_y, size_t count);
double lanemath_j0_f64(double x);
void lanemath_j0_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_j0_f16(lanemath_f16 x);
void lanemath_j0_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_j0_bf16(lanemath_bf16 x);
void lanemath_j0_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the Bessel function of the first kind and order 1. */
float lanemath_j1_f32(float x);
void lanemath_j1_f32_array(const float *x, float *out_y, size_t count);
double lanemath_j1_f64(double x);
void lanemath_j1_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_j1_f16(lanemath_f16 x);
void lanemath_j1_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_j1_bf16(lanemath_bf16 x);
void lanemath_j1_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the Bessel function of the first kind and order n. */
float lanemath_jn_f32(int32_t n, float x);
void lanemath_jn_f32_array(const int32_t *n, const float *x, float *out_y, size_t count);
double lanemath_jn_f64(int32_t n, double x);
void lanemath_jn_f64_array(const int32_t *n, const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_jn_f16(int32_t n, lanemath_f16 x);
void lanemath_jn_f16_array(const int32_t *n, const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_jn_bf16(int32_t n, lanemath_bf16 x);
void lanemath_jn_bf16_array(const int32_t *n, const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the Bessel function of the second kind and order 0. */
float lanemath_y0_f32(float x);
void lanemath_y0_f32_array(const float *x, float *out_y, size_t count);
double lanemath_y0_f64(double x);
void lanemath_y0_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_y0_f16(lanemath_f16 x);
void lanemath_y0_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_y0_bf16(lanemath_bf16 x);
void lanemath_y0_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the Bessel function of the second kind and order 1. */
float lanemath_y1_f32(float x);
void lanemath_y1_f32_array(const float *x, float *out_y, size_t count);
double lanemath_y1_f64(double x);
void lanemath_y1_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_y1_f16(lanemath_f16 x);
void lanemath_y1_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_y1_bf16(lanemath_bf16 x);
void lanemath_y1_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the Bessel function of the second kind and order n. */
float lanemath_yn_f32(int32_t n, float x);
void lanemath_yn_f32_array(const int32_t *n, const float *x, float *out_y, size_t count);
double lanemath_yn_f64(int32_t n, double x);
void lanemath_yn_f64_array(const int32_t *n, const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_yn_f16(int32_t n, lanemath_f16 x);
void lanemath_yn_f16_array(const int32_t *n, const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_yn_bf16(int32_t n, lanemath_bf16 x);
void lanemath_yn_bf16_array(const int32_t *n, const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the modified Bessel function of the first kind and order 0. */
float lanemath_i0_f32(float x);
void lanemath_i0_f32_array(const float *x, float *out_y, size_t count);
double lanemath_i0_f64(double x);
void lanemath_i0_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_i0_f16(lanemath_f16 x);
void lanemath_i0_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_i0_bf16(lanemath_bf16 x);
void lanemath_i0_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns the modified Bessel function of the first kind and order 1. */
float lanemath_i1_f32(float x);
void lanemath_i1_f32_array(const float *x, float *out_y, size_t count);
double lanemath_i1_f64(double x);
void lanemath_i1_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_i1_f16(lanemath_f16 x);
void lanemath_i1_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_i1_bf16(lanemath_bf16 x);
void lanemath_i1_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns [`exp`](crate::exp()), correctly rounded. */
float lanemath_cr_exp_f32(float x);
void lanemath_cr_exp_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_exp_f64(double x);
void lanemath_cr_exp_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`exp2`](crate::exp2()), correctly rounded. */
float lanemath_cr_exp2_f32(float x);
void lanemath_cr_exp2_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_exp2_f64(double x);
void lanemath_cr_exp2_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`exp10`](crate::exp10()), correctly rounded. */
float lanemath_cr_exp10_f32(float x);
void lanemath_cr_exp10_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_exp10_f64(double x);
void lanemath_cr_exp10_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`expm1`](crate::expm1()), correctly rounded. */
float lanemath_cr_expm1_f32(float x);
void lanemath_cr_expm1_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_expm1_f64(double x);
void lanemath_cr_expm1_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`log`](crate::log()), correctly rounded. */
float lanemath_cr_log_f32(float x);
void lanemath_cr_log_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_log_f64(double x);
void lanemath_cr_log_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`log2`](crate::log2()), correctly rounded. */
float lanemath_cr_log2_f32(float x);
void lanemath_cr_log2_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_log2_f64(double x);
void lanemath_cr_log2_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`log10`](crate::log10()), correctly rounded. */
float lanemath_cr_log10_f32(float x);
void lanemath_cr_log10_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_log10_f64(double x);
void lanemath_cr_log10_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`log1p`](crate::log1p()), correctly rounded. */
float lanemath_cr_log1p_f32(float x);
void lanemath_cr_log1p_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_log1p_f64(double x);
void lanemath_cr_log1p_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`pow`](crate::pow()), correctly rounded. */
float lanemath_cr_pow_f32(float x, float y);
void lanemath_cr_pow_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_cr_pow_f64(double x, double y);
void lanemath_cr_pow_f64_array(const double *x, const double *y, double *out_z, size_t count);

/* Returns [`rsqrt`](crate::rsqrt()), correctly rounded. */
float lanemath_cr_rsqrt_f32(float x);
void lanemath_cr_rsqrt_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_rsqrt_f64(double x);
void lanemath_cr_rsqrt_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`cbrt`](crate::cbrt()), correctly rounded. */
float lanemath_cr_cbrt_f32(float x);
void lanemath_cr_cbrt_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_cbrt_f64(double x);
void lanemath_cr_cbrt_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`hypot`](crate::hypot()), correctly rounded. */
float lanemath_cr_hypot_f32(float x, float y);
void lanemath_cr_hypot_f32_array(const float *x, const float *y, float *out_length, size_t count);
double lanemath_cr_hypot_f64(double x, double y);
void lanemath_cr_hypot_f64_array(const double *x, const double *y, double *out_length, size_t count);

/* Returns [`sin`](crate::sin()), correctly rounded. */
float lanemath_cr_sin_f32(float x);
void lanemath_cr_sin_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_sin_f64(double x);
void lanemath_cr_sin_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`cos`](crate::cos()), correctly rounded. */
float lanemath_cr_cos_f32(float x);
void lanemath_cr_cos_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_cos_f64(double x);
void lanemath_cr_cos_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`tan`](crate::tan()), correctly rounded. */
float lanemath_cr_tan_f32(float x);
void lanemath_cr_tan_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_tan_f64(double x);
void lanemath_cr_tan_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`sinpi`](crate::sinpi()), correctly rounded. */
float lanemath_cr_sinpi_f32(float x);
void lanemath_cr_sinpi_f32_array(const float *x, float *out_y, size_t count);

/* Returns [`cospi`](crate::cospi()), correctly rounded. */
float lanemath_cr_cospi_f32(float x);
void lanemath_cr_cospi_f32_array(const float *x, float *out_y, size_t count);

/* Returns [`tanpi`](crate::tanpi()), correctly rounded. */
float lanemath_cr_tanpi_f32(float x);
void lanemath_cr_tanpi_f32_array(const float *x, float *out_y, size_t count);

/* Returns [`asin`](crate::asin()), correctly rounded. */
float lanemath_cr_asin_f32(float x);
void lanemath_cr_asin_f32_array(const float *x, float *out_angle, size_t count);

/* Returns [`acos`](crate::acos()), correctly rounded. */
float lanemath_cr_acos_f32(float x);
void lanemath_cr_acos_f32_array(const float *x, float *out_angle, size_t count);

/* Returns [`atan`](crate::atan()), correctly rounded. */
float lanemath_cr_atan_f32(float x);
void lanemath_cr_atan_f32_array(const float *x, float *out_angle, size_t count);
double lanemath_cr_atan_f64(double x);
void lanemath_cr_atan_f64_array(const double *x, double *out_angle, size_t count);

/* Returns [`atan2`](crate::atan2()), correctly rounded. */
float lanemath_cr_atan2_f32(float y, float x);
void lanemath_cr_atan2_f32_array(const float *y, const float *x, float *out_angle, size_t count);

/* Returns [`asinpi`](crate::asinpi()), correctly rounded. */
float lanemath_cr_asinpi_f32(float x);
void lanemath_cr_asinpi_f32_array(const float *x, float *out_angle, size_t count);

/* Returns [`acospi`](crate::acospi()), correctly rounded. */
float lanemath_cr_acospi_f32(float x);
void lanemath_cr_acospi_f32_array(const float *x, float *out_angle, size_t count);

/* Returns [`atanpi`](crate::atanpi()), correctly rounded. */
float lanemath_cr_atanpi_f32(float x);
void lanemath_cr_atanpi_f32_array(const float *x, float *out_angle, size_t count);

/* Returns [`sinh`](crate::sinh()), correctly rounded. */
float lanemath_cr_sinh_f32(float x);
void lanemath_cr_sinh_f32_array(const float *x, float *out_y, size_t count);

/* Returns [`cosh`](crate::cosh()), correctly rounded. */
float lanemath_cr_cosh_f32(float x);
void lanemath_cr_cosh_f32_array(const float *x, float *out_y, size_t count);

/* Returns [`tanh`](crate::tanh()), correctly rounded. */
float lanemath_cr_tanh_f32(float x);
void lanemath_cr_tanh_f32_array(const float *x, float *out_y, size_t count);
double lanemath_cr_tanh_f64(double x);
void lanemath_cr_tanh_f64_array(const double *x, double *out_y, size_t count);

/* Returns [`asinh`](crate::asinh()), correctly rounded. */
float lanemath_cr_asinh_f32(float x);
void lanemath_cr_asinh_f32_array(const float *x, float *out_y, size_t count);

/* Returns [`acosh`](crate::acosh()), correctly rounded. */
float lanemath_cr_acosh_f32(float x);
void lanemath_cr_acosh_f32_array(const float *x, float *out_y, size_t count);

/* Returns [`atanh`](crate::atanh()), correctly rounded. */
float lanemath_cr_atanh_f32(float x);
void lanemath_cr_atanh_f32_array(const float *x, float *out_y, size_t count);

/* Returns [`erf`](crate::erf()), correctly rounded. */
float lanemath_cr_erf_f32(float x);
void lanemath_cr_erf_f32_array(const float *x, float *out_y, size_t count);

/* Returns [`erfc`](crate::erfc()), correctly rounded. */
float lanemath_cr_erfc_f32(float x);
void lanemath_cr_erfc_f32_array(const float *x, float *out_y, size_t count);

/* Returns [`tgamma`](crate::tgamma()), correctly rounded. */
float lanemath_cr_tgamma_f32(float x);
void lanemath_cr_tgamma_f32_array(const float *x, float *out_y, size_t count);

#ifdef __cplusplus
}
#endif

#endif

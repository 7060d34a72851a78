/* lanemath: math functions with the same bits on every CPU and GPU. Link with -llanemath_c.
 * Generated from the catalog. Licence: MIT OR Apache-2.0.
 *
 * lanemath_NAME_TYPE returns its first result, and writes a second one through a pointer.
 * lanemath_NAME_TYPE_array computes `count` results. A result array may be the same as an argument
 * array of its type, but must not otherwise overlap any. With a count of 0, pointers may be null.
 *
 * Every function is thread-safe, never unwinds, and reports nothing through errno; exception flags
 * are unspecified. They need the default floating-point modes: round to nearest, subnormals kept.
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

/* Returns the natural logarithm of x. */
float lanemath_log_f32(float x);
void lanemath_log_f32_array(const float *x, float *out_y, size_t count);
double lanemath_log_f64(double x);
void lanemath_log_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_log_f16(lanemath_f16 x);
void lanemath_log_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_log_bf16(lanemath_bf16 x);
void lanemath_log_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

/* Returns x to the power y. */
float lanemath_pow_f32(float x, float y);
void lanemath_pow_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_pow_f64(double x, double y);
void lanemath_pow_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_pow_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_pow_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_pow_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_pow_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

/* Returns the square root of x. */
float lanemath_sqrt_f32(float x);
void lanemath_sqrt_f32_array(const float *x, float *out_y, size_t count);
double lanemath_sqrt_f64(double x);
void lanemath_sqrt_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_sqrt_f16(lanemath_f16 x);
void lanemath_sqrt_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_sqrt_bf16(lanemath_bf16 x);
void lanemath_sqrt_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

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

/* Returns the hyperbolic tangent of x. */
float lanemath_tanh_f32(float x);
void lanemath_tanh_f32_array(const float *x, float *out_y, size_t count);
double lanemath_tanh_f64(double x);
void lanemath_tanh_f64_array(const double *x, double *out_y, size_t count);
lanemath_f16 lanemath_tanh_f16(lanemath_f16 x);
void lanemath_tanh_f16_array(const lanemath_f16 *x, lanemath_f16 *out_y, size_t count);
lanemath_bf16 lanemath_tanh_bf16(lanemath_bf16 x);
void lanemath_tanh_bf16_array(const lanemath_bf16 *x, lanemath_bf16 *out_y, size_t count);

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

/* Returns the remainder of x/y with the sign of x. */
float lanemath_fmod_f32(float x, float y);
void lanemath_fmod_f32_array(const float *x, const float *y, float *out_z, size_t count);
double lanemath_fmod_f64(double x, double y);
void lanemath_fmod_f64_array(const double *x, const double *y, double *out_z, size_t count);
lanemath_f16 lanemath_fmod_f16(lanemath_f16 x, lanemath_f16 y);
void lanemath_fmod_f16_array(const lanemath_f16 *x, const lanemath_f16 *y, lanemath_f16 *out_z, size_t count);
lanemath_bf16 lanemath_fmod_bf16(lanemath_bf16 x, lanemath_bf16 y);
void lanemath_fmod_bf16_array(const lanemath_bf16 *x, const lanemath_bf16 *y, lanemath_bf16 *out_z, size_t count);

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

#ifdef __cplusplus
}
#endif

#endif

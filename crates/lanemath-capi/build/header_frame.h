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

/* FUNCTIONS */

#ifdef __cplusplus
}
#endif

#endif

/* Written by `lanemath cc`: libm's functions under the names that only liblanemath_m has. */
#pragma GCC system_header
#ifndef __LANEMATH_MATH_VECTOR_H
#define __LANEMATH_MATH_VECTOR_H

#ifdef _MATH_H
#include <bits/libm-simd-decl-stubs.h>
#else
/* nvcc's host code, which has been preprocessed once. Its <math.h> declares these names. */
#define __LANEMATH_FORCED
#define __USE_MISC
#define __USE_GNU
#define __GLIBC_PREREQ(major, minor) ((minor) <= 27)
#endif

#if defined __clang__ || defined __LANEMATH_KEEP_ERRNO
#define __LANEMATH_VECTORISED
#else
#define __LANEMATH_VECTORISED __attribute__((__const__, __simd__("notinbranch")))
#endif

#ifndef __cplusplus
#define __LANEMATH_NOTHROW
#define __LANEMATH_CALL(function, ...) function(__VA_ARGS__)
#else
#define __LANEMATH_NOTHROW throw()
/* The caller may be constexpr, so this must look as if it could be constant. It never is. */
#define __LANEMATH_CALL(function, ...) \
    (__builtin_is_constant_evaluated() && false ? 0 : ::function(__VA_ARGS__))
extern "C" {
#endif

/* -0 is below +0, as on GPUs. */
#define __LANEMATH_EXTREME(type, name, is_beyond, sign) \
    extern __inline __attribute__((__gnu_inline__, __always_inline__)) \
    type name(type __x, type __y) __LANEMATH_NOTHROW { \
        int __tie = (__x == __y) & ((type)__builtin_copysign(1, __x) == sign); \
        return (__builtin_isnan(__y) | is_beyond(__x, __y) | __tie) ? __x : __y; \
    }
#define __LANEMATH_MIN(type, name) __LANEMATH_EXTREME(type, name, __builtin_isless, -1)
#define __LANEMATH_MAX(type, name) __LANEMATH_EXTREME(type, name, __builtin_isgreater, 1)

RENAMES

#ifndef __clang__
BUILT_INS
#endif

#ifdef __cplusplus
}
#endif
#ifdef __LANEMATH_FORCED
#undef __USE_MISC
#undef __USE_GNU
#undef __GLIBC_PREREQ
#endif
#endif

/* Goes in front of clang's header of this name, which computes these six with AMD's approximate
 * instructions, so that no library sees them. */

#define __builtin_expf __ocml_exp_f32
#define __builtin_exp2f __ocml_exp2_f32
#define __builtin_exp10f __ocml_exp10_f32
#define __builtin_logf __ocml_log_f32
#define __builtin_log2f __ocml_log2_f32
#define __builtin_log10f __ocml_log10_f32

#include_next <__clang_hip_math.h>

#undef __builtin_expf
#undef __builtin_exp2f
#undef __builtin_exp10f
#undef __builtin_logf
#undef __builtin_log2f
#undef __builtin_log10f

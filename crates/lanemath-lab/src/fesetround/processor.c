/* The processor's own arithmetic in each rounding mode. It is C because Rust code may only run in the
   default mode. */

#include <fenv.h>
#include <math.h>
#include <stddef.h>

/* In the order of `OPERATIONS` and `MODES` in mod.rs. */
enum operation { ADD, SUB, MUL, DIV, RCP, SQRT, FMA };
static const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};

#define EACH(expression) \
  for (size_t i = 0; i < count; i++) results[i] = expression; \
  break

/* `volatile` keeps the arithmetic between the two switches. Returns 0 if both succeed. */
#define DEFINE(name, type, square_root, multiply_add) \
  int name(int operation, int mode, const volatile type *x, const volatile type *y, \
           const volatile type *z, volatile type *results, size_t count) { \
    if (fesetround(modes[mode]) != 0) return 1; \
    switch (operation) { \
    case ADD: EACH(x[i] + y[i]); \
    case SUB: EACH(x[i] - y[i]); \
    case MUL: EACH(x[i] * y[i]); \
    case DIV: EACH(x[i] / y[i]); \
    case RCP: EACH(1 / x[i]); \
    case SQRT: EACH(square_root(x[i])); \
    case FMA: EACH(multiply_add(x[i], y[i], z[i])); \
    } \
    return fesetround(FE_TONEAREST); \
  }

DEFINE(under_fesetround_f32, float, sqrtf, fmaf)
DEFINE(under_fesetround_f64, double, sqrt, fma)

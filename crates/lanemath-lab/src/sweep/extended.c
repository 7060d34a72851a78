/* Each approximate function in `long double`, which Rust lacks. It only screens: see extended.rs. */

#define _GNU_SOURCE
#include <complex.h>
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

typedef long double wide;

/* Where terms cancel, `long double` is too short to screen `double`, and this slower type takes over. */
#if __HAVE_FLOAT128
typedef _Float128 quad;
#define QUAD(name) name##f128
#else
/* The screen then errs by more than it may, and MPFR judges instead. */
typedef wide quad;
#define QUAD(name) name##l
#endif

/* `x` holds the arguments, finite and not zero. `got` is the first result under test. */
typedef void formula(const wide *x, wide got, bool is_double, wide *y);

/* As `MAX_ORDER` and `STEEP_ORDER` in reference/bessel.rs. */
#define MAX_BESSEL_ORDER 131072
#define STEEP_BESSEL_ORDER 2048

static wide half_turns_modulo_2(wide x) { return fabsl(x) < 0x1p53L ? x - 2 * rintl(x / 2) : 0; }

static wide sin_pi(wide x) {
  wide r = half_turns_modulo_2(x);
  if (fabsl(r) > 0.5L) r = copysignl(1, r) - r;
  return r == 0 ? copysignl(0, x) : sinl(M_PIl * r);
}

static wide cos_pi(wide x) { return sinl(M_PIl * (0.5L - fabsl(half_turns_modulo_2(x)))); }

static wide squares(const wide *x) { return x[0] * x[0] + x[1] * x[1] + x[2] * x[2] + x[3] * x[3]; }

static wide root(wide x, int n) {
  if (x < 0 && n % 2 == 0) return NAN;
  /* Whole powers of two are set aside, or they would magnify the error of the division. */
  int e;
  wide m = frexpl(fabsl(x), &e);
  return copysignl(ldexpl(exp2l((log2l(m) + e % n) / n), e / n), x);
}

/* Adds the terms from `term` on, each `ratio` times the last, while they matter. */
#define SERIES(first, ratio) \
  wide term = (first), sum = term; \
  for (int k = 1; fabsl(term) > 0x1p-66L * sum; k++) sum += term *= (ratio)

static wide scaled_erfc(wide x) {
  if (x < -30) return INFINITY;
  if (x > 10) {
    SERIES(M_2_SQRTPIl / (2 * x), (1 - 2 * k) / (2 * x * x));
    return sum;
  }
  wide head = (float)x;
  return erfcl(x) * expl(head * head) * expl((x - head) * (x + head));
}

static wide normal_cdf(wide x) {
  if (fabsl(x) > 42) return x > 0;
  /* erfc magnifies the rounding of its argument, so that is taken back. */
  const wide root_head = 0x0.b504f333p0L, root_tail = 0x0.f9de6484597d89b3p-32L;
  wide t = x * M_SQRT1_2l, head = (float)x;
  wide lost = (head * root_head - t) + (x - head) * root_head + x * root_tail;
  return (erfcl(-t) + lost * M_2_SQRTPIl * expl(-t * t)) / 2;
}

/* The x with erf x = y and erfc |x| = `tail`, by two steps of Newton's method. A wrong start only makes
   the result differ from it. */
static wide inverse_erf(wide y, wide tail, wide start) {
  if (tail < 0) return NAN;
  wide x = isfinite(start) ? fabsl(start) : 0;
  for (int step = 0; step < 2; step++) {
    wide excess = tail > 0.5L ? erfl(x) - fabsl(y) : tail - erfcl(x);
    x -= excess * expl(x * x) / M_2_SQRTPIl;
  }
  /* Where the steps diverge, a NaN or an infinity could agree with a wrong result. */
  return isfinite(x) ? copysignl(x, y) : 0;
}

static wide inverse_erfc(wide y, wide start) { return inverse_erf(1 - y, fminl(y, 2 - y), start); }

static wide modified_bessel(int order, wide argument) {
  wide x = fminl(fabsl(argument), 1000), sign = order ? argument : 1;
  if (x < 50) {
    SERIES(order ? x / 2 : 1, x / (4 * k * (k + order)) * x);
    return copysignl(sum, sign);
  }
  SERIES(expl(x) / sqrtl(2 * M_PIl * x), ((2 * k - 1) * (2 * k - 1) - 4 * order) / (8 * k * x));
  return copysignl(sum, sign);
}

static wide log_gamma(wide x, wide *sign) {
  int sign_of_gamma;
  wide y = lgammal_r(x, &sign_of_gamma);
  *sign = sign_of_gamma;
  return y;
}

/* ψ(x) - ψ(z) for the zero z, by the recurrence and the asymptotic series, with x - z as a factor. */
static wide digamma(wide x) {
  if (x < 0) return x == rintl(x) ? NAN : digamma(1 - x) - M_PIl * cos_pi(x) / sin_pi(x);
  static const wide weights[] = {1.0L / 2, 1.0L / 12, 0, -1.0L / 120, 0, 1.0L / 252, 0, -1.0L / 240,
                                 0, 1.0L / 132, 0, -691.0L / 32760, 0, 1.0L / 12};
  const wide zero_head = 0x1.762d86356be3fp0L, zero_tail = 9.549995429965697715184e-17L;
  const int steps = 20;
  wide zero = zero_head + zero_tail, distance = x - zero_head - zero_tail, sum = 0;
  /* The divided differences of -1/x, -1/x², and so on. */
  wide a = 1 / (x + steps), b = 1 / (zero + steps), power = 1, difference = 0;
  for (int k = 0; k < 14; k++) sum += weights[k] * (difference = (difference + (power *= b)) * a);
  for (int k = steps; k-- > 0;) sum += 1 / ((x + k) * (zero + k));
  return distance * sum + log1pl(distance * b);
}

static bool is_near_bessel_zero(wide x, wide y) { return fabsl(x) > 0.5L && y * y * fabsl(x) < 0x1p-8L; }

static wide any_order(wide n, wide x, bool is_y, bool is_double) {
  wide order = fabsl(n);
  if (is_y && x < 0) return NAN;
  if (order >= STEEP_BESSEL_ORDER && fabsl(x) <= (is_double ? order : (float)order) / 2) {
    bool is_negated = (long)n % 2 && (n < 0) != (x < 0);
    return (is_negated ? -1 : 1) * (is_y ? -INFINITY : 0);
  }
  if (order > MAX_BESSEL_ORDER) return NAN;
  if (order > 256 && is_double) return is_y ? QUAD(yn)(n, x) : QUAD(jn)(n, x);
  return is_y ? ynl(n, x) : jnl(n, x);
}

/* The products are exact. */
static wide dot(wide a, wide b, wide c, wide d, bool is_double) {
  return is_double ? (wide)((quad)a * b + (quad)c * d) : a * b + c * d;
}

static void complex_power(const wide *x, bool is_double, wide *y) {
  wide log_re = logl(hypotl(x[0], x[1])), log_im = atan2l(x[1], x[0]), size = hypotl(x[2], x[3]);
  if (is_double ? size * (1 + hypotl(log_re, log_im)) < 16 : size < 0x1p24L) {
    wide modulus = expl(x[2] * log_re - x[3] * log_im), angle = x[2] * log_im + x[3] * log_re;
    y[0] = modulus * cosl(angle), y[1] = modulus * sinl(angle);
    return;
  }
  __auto_type log = QUAD(clog)(__builtin_complex((quad)x[0], (quad)x[1]));
  quad re = x[2] * __real__ log - x[3] * __imag__ log, im = x[2] * __imag__ log + x[3] * __real__ log;
  /* What the shorter type loses of each is taken back. */
  wide modulus = expl(re) * (1 + (wide)(re - (wide)re)), lost = im - (wide)im, sine = sinl(im), cosine = cosl(im);
  y[0] = modulus * (cosine - sine * lost), y[1] = modulus * (sine + cosine * lost);
}

static void split(long double complex z, wide *y) { y[0] = creall(z), y[1] = cimagl(z); }

#define IN_LIBM(F) \
  F(exp) F(exp2) F(exp10) F(expm1) F(log) F(log2) F(log10) F(log1p) F(cbrt) F(sin) F(cos) F(tan) \
  F(asin) F(acos) F(atan) F(sinh) F(cosh) F(tanh) F(asinh) F(acosh) F(atanh) F(erf) F(erfc) \
  F(tgamma)

#define BESSEL_IN_LIBM(F) F(j0) F(j1) F(y0) F(y1)

#define COMPLEX_IN_LIBM(F) \
  F(cexp) F(clog) F(csqrt) F(csin) F(ccos) F(ctan) F(csinh) F(ccosh) F(ctanh) \
  F(casin) F(cacos) F(catan) F(casinh) F(cacosh) F(catanh)

#define COMPOSED(F) \
  F(exp2m1, *y = fabsl(*x) < 1 ? expm1l(*x * M_LN2l) : exp2l(*x) - 1) \
  F(exp10m1, *y = fabsl(*x) < 1 ? expm1l(*x * M_LN10l) : exp10l(*x) - 1) \
  F(log2p1, *y = log1pl(*x) * M_LOG2El) \
  F(log10p1, *y = log1pl(*x) * M_LOG10El) \
  F(pow, *y = powl(x[0], x[1])) \
  F(pown, *y = powl(x[0], x[1])) \
  F(powr, *y = x[0] < 0 ? NAN : powl(x[0], x[1])) \
  F(rootn, *y = root(x[0], x[1])) \
  F(rsqrt, *y = 1 / sqrtl(*x)) \
  F(rcbrt, *y = 1 / cbrtl(*x)) \
  F(hypot, *y = sqrtl(squares(x))) \
  F(cabs, *y = sqrtl(squares(x))) \
  F(len3, *y = sqrtl(squares(x))) \
  F(len4, *y = sqrtl(squares(x))) \
  F(rhypot, *y = 1 / sqrtl(squares(x))) \
  F(rlen3, *y = 1 / sqrtl(squares(x))) \
  F(rlen4, *y = 1 / sqrtl(squares(x))) \
  F(sincos, sincosl(*x, &y[0], &y[1])) \
  F(sinpi, *y = sin_pi(*x)) \
  F(cospi, *y = cos_pi(*x)) \
  F(tanpi, *y = sin_pi(*x) / cos_pi(*x)) \
  F(sincospi, (y[0] = sin_pi(*x), y[1] = cos_pi(*x))) \
  F(atan2, *y = atan2l(x[0], x[1])) \
  F(asinpi, *y = asinl(*x) / M_PIl) \
  F(acospi, *y = acosl(*x) / M_PIl) \
  F(atanpi, *y = atanl(*x) / M_PIl) \
  F(atan2pi, *y = atan2l(x[0], x[1]) / M_PIl) \
  F(erfcx, *y = scaled_erfc(*x)) \
  F(ncdf, *y = normal_cdf(*x)) \
  F(erfinv, *y = inverse_erf(*x, 1 - fabsl(*x), got)) \
  F(erfcinv, *y = inverse_erfc(*x, got)) \
  F(ncdfinv, *y = -M_SQRT2l * inverse_erfc(2 * *x, got * M_SQRT1_2l)) \
  F(lgamma, *y = log_gamma(*x, &y[1])) \
  F(lgamma_r, *y = log_gamma(*x, &y[1])) \
  F(digamma, *y = digamma(*x)) \
  F(jn, *y = any_order(x[0], x[1], false, is_double)) \
  F(yn, *y = any_order(x[0], x[1], true, is_double)) \
  F(i0, *y = modified_bessel(0, *x)) \
  F(i1, *y = modified_bessel(1, *x)) \
  F(carg, *y = atan2l(x[1], x[0])) \
  F(cpow, complex_power(x, is_double, y)) \
  F(cmul, (y[0] = dot(x[0], x[2], -x[1], x[3], is_double), y[1] = dot(x[0], x[3], x[1], x[2], is_double))) \
  F(cdiv, (y[0] = dot(x[0], x[2], x[1], x[3], is_double) / (x[2] * x[2] + x[3] * x[3]), \
           y[1] = dot(x[1], x[2], -x[0], x[3], is_double) / (x[2] * x[2] + x[3] * x[3])))

#define DEFINE(name, statement) \
  static void of_##name(const wide *x, wide got, bool is_double, wide *y) { (void)got, (void)is_double, statement; }
#define DEFINE_BESSEL(name) \
  DEFINE(name, (*y = name##l(*x), *y = is_near_bessel_zero(*x, *y) ? (wide)QUAD(name)(*x) : *y))
#define DEFINE_REAL(name) DEFINE(name, *y = name##l(*x))
#define DEFINE_COMPLEX(name) DEFINE(name, split(name##l(CMPLXL(x[0], x[1])), y))
IN_LIBM(DEFINE_REAL)
BESSEL_IN_LIBM(DEFINE_BESSEL)
COMPLEX_IN_LIBM(DEFINE_COMPLEX)
COMPOSED(DEFINE)

/* Null if there is no formula, or if `long double` is too short to screen `double`. */
formula *extended_find(const char *wanted) {
#define FIND(name, ...) \
  if (LDBL_MANT_DIG >= 64 && strcmp(wanted, #name) == 0) return of_##name;
  IN_LIBM(FIND)
  BESSEL_IN_LIBM(FIND)
  COMPLEX_IN_LIBM(FIND)
  COMPOSED(FIND)
  return NULL;
}

/* Gives each result as the nearest `double`, and what is left over in units of the gap below that. */
void extended_eval(formula *eval, const double args[4], double got, bool is_double, double results[2][2]) {
  wide x[4] = {args[0], args[1], args[2], args[3]}, y[2] = {0, 0};
  eval(x, got, is_double, y);
  for (int part = 0; part < 2; part++) {
    double nearest = y[part];
    /* Only a clear overflow is reported as one. */
    if (isinf(nearest) && fabsl(y[part]) < 0x1.01p1024L) nearest = copysign(DBL_MAX, nearest);
    double ulp = fabs(nearest) - nextafter(fabs(nearest), -1);
    results[part][0] = nearest;
    results[part][1] = isfinite(nearest) ? (y[part] - nearest) / ulp : 0;
  }
}

/* Whether `got` is surely the nearest `float` or `double` to a real function of x, or of x and y. The
   margin is 1/256 to 1/128 of an ULP, which in `double` is 8 to 16 ULPs of the formula. */
bool extended_rounds_to(formula *eval, double x, double y, double got, bool is_single) {
  wide args[4] = {x, y, 0, 0}, results[2];
  eval(args, got, !is_single, results);
  if (isnan(got)) return isnan(results[0]);
  wide margin = is_single ? 0x1p-31L : 0x1p-60L;
  wide low = results[0] * (1 - margin), high = results[0] * (1 + margin);
  double ends[2] = {is_single ? (float)low : (double)low, is_single ? (float)high : (double)high};
  return ends[0] == got && ends[1] == got && !signbit(ends[0]) == !signbit(got);
}

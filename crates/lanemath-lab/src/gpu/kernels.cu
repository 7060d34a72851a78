// What the GPU measurements share. With LANEMATH defined, clang compiles this without CUDA's headers.
// With FAST too, it is to be linked with the fast tier.

#ifdef LANEMATH
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define THREAD (__nvvm_read_ptx_sreg_ctaid_x() * 256u + __nvvm_read_ptx_sreg_tid_x())
extern "C" __device__ double erfc(double), exp(double), log(double), sqrt(double);
extern "C" __device__ float erff(float), expf(float), tanhf(float), fmaxf(float, float);
#else
#define THREAD (blockIdx.x * 256u + threadIdx.x)
#endif

// Evaluates an expression in x and y many times. `step` is 0, which the compiler does not know.
#define TIMED(name, T, expression)                                                         \
  extern "C" __global__ void time_##name(const T *xs, const T *ys, T *sums, int rounds) {  \
    T x = xs[THREAD], y = ys[THREAD], step = sums[THREAD], sum = 0;                        \
    _Pragma("unroll 2") for (int i = 0; i < rounds; i++, x += step, y += step)             \
      sum += expression;                                                                   \
    if (sum == T(-0.123)) sums[THREAD] = sum;                                              \
  }

// Each thread sums the results for 2^14 consecutive bit patterns, each with an odd weight of its own.
#define DIGEST(name)                                                                       \
  extern "C" __global__ void digest_##name(unsigned long long *digests) {                  \
    unsigned long long digest = 0;                                                         \
    _Pragma("unroll 1") for (unsigned i = 0; i < 1u << 14; i++) {                          \
      float y = lanemath_##name(__builtin_bit_cast(float, THREAD << 14 | i));              \
      digest += (y != y ? 0x7fc00000u : __builtin_bit_cast(unsigned, y)) * (2ull * i + 1); \
    }                                                                                      \
    digests[THREAD] = digest;                                                              \
  }

#ifdef FAST
// How many ULPs `got` is from `exact`, by the rules of `fast/model.rs`.
static __device__ float ulps(float got, double exact, bool has_special_argument, double least) {
  const float infinity = __builtin_inff();
  float rounded = exact;
  bool matches = __builtin_bit_cast(unsigned, got) == __builtin_bit_cast(unsigned, rounded);
  if (got != got || exact != exact) return got != got && exact != exact ? 0 : infinity;
  if (matches && __builtin_fabsf(got) == infinity) return 0;
  bool must_match = exact == 0 || __builtin_fabs(exact) == infinity ||
                    (has_special_argument && rounded == exact) || (got == 0 && rounded == 0);
  if (must_match && !matches) return infinity;
  double magnitude = __builtin_fabs(exact) < least ? least : __builtin_fabs(exact);
  long long exponent = (__builtin_bit_cast(long long, magnitude < 0x1p127 ? magnitude : 0x1p127) >> 52) - 1023;
  double finite = __builtin_fabsf(got) == infinity ? __builtin_copysign(0x1p128, got) : got;
  return __builtin_fabs(finite - exact) * __builtin_bit_cast(double, (1023 + 23 - exponent) << 52);
}

// A second argument for x: any bit pattern, a number from -16 to 16, or x times that.
static __device__ float partner(unsigned x) {
  unsigned long long hash = (x + 1ull) * 0x9e3779b97f4a7c15ull;
  hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93ull;
  unsigned bits = hash >> 32, kind = hash >> 30 & 3;
  float small = int(bits) * 0x1p-27f;
  return kind == 0 ? __builtin_bit_cast(float, bits) : kind == 1 ? small * __builtin_bit_cast(float, x) : small;
}

static __device__ bool is_special(float x) { return x == 0 || __builtin_fabsf(x) == __builtin_inff(); }

// Each thread writes the largest error over 2^14 bit patterns of x, and then its x and y.
#define ERROR(name, arity, is_lgamma, ...)                                                 \
  extern "C" __global__ void error_##name(float *worst) {                                  \
    float most = 0, at_x = 0, at_y = 0;                                                    \
    _Pragma("unroll 1") for (unsigned i = 0; i < 1u << 14; i++) {                          \
      float x = __builtin_bit_cast(float, THREAD << 14 | i), y = partner(THREAD << 14 | i); \
      float error = ulps(lanemath_##name##_f32(__VA_ARGS__), lanemath_##name##_f64(__VA_ARGS__), \
                         is_special(x) || (arity == 2 && is_special(y)), is_lgamma && x < 0 ? 1 : 0x1p-126); \
      if (error > most) most = error, at_x = x, at_y = y;                                  \
    }                                                                                      \
    worst[3 * THREAD] = most, worst[3 * THREAD + 1] = at_x, worst[3 * THREAD + 2] = at_y;  \
  }
#endif

// The price of a European call with strike 100, a rate of 3% and a volatility of 25%.
static __device__ double black_scholes(double spot, double years) {
  double spread = 0.25 * sqrt(years);
  double d1 = (log(spot * 0.01) + 0.06125 * years) / spread;
  return 0.5 * spot * erfc(d1 * -0.7071067811865476) -
         50 * exp(-0.03 * years) * erfc((d1 - spread) * -0.7071067811865476);
}

// The first of four probabilities.
static __device__ float softmax(float a, float b, float c, float d) {
  float top = fmaxf(fmaxf(a, b), fmaxf(c, d)), first = expf(a - top);
  return first / (first + expf(b - top) + expf(c - top) + expf(d - top));
}

TIMED(loop_f32, float, x)
TIMED(loop_f64, double, x)
TIMED(black_scholes_f64, double, black_scholes(x, y))
TIMED(gelu_erf_f32, float, 0.5f * x * (1 + erff(x * 0.70710678f)))
TIMED(gelu_tanh_f32, float, 0.5f * x * (1 + tanhf(0.79788456f * (x + 0.044715f * x * x * x))))
TIMED(softmax_f32, float, softmax(x, y, x + y, x - y))

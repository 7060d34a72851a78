// What the GPU measurements share. With LANEMATH defined, clang compiles this without CUDA's headers.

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

// For CUDA and HIP alike. Each result's comment is the function of the catalog that must give its bits.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#include <cmath>

extern "C" __global__ void singles(const float *in, float *out) {
    float x = in[0], y = in[1];
    *out++ = expf(x);                 // exp x
    *out++ = std::exp(x);             // exp x
    *out++ = exp2f(x);                // exp2 x
    *out++ = logf(y);                 // log y
    *out++ = std::log10(y);           // log10 y
    *out++ = std::sin(x);             // sin x
    *out++ = tanhf(x);                // tanh x
    *out++ = powf(y, x);              // pow y x
    *out++ = powf(x, 2.0f);           // pow x 2
    *out++ = logf(7.0f);              // log 7
    *out++ = std::log(7.0f);          // log 7
    *out++ = sinf(0.3f);              // sin 0.3
    *out++ = rsqrtf(y);               // rsqrt y
    *out++ = sqrtf(y);                // sqrt y
    *out++ = x / y;                   // div_rte x y
    *out++ = erff(x);                 // erf x
    *out++ = jnf(3, y);               // jn 3 y
    *out++ = __expf(x);               // exp x
    *out++ = __exp10f(x);             // exp10 x
    *out++ = __logf(y);               // log y
    *out++ = __log2f(y);              // log2 y
    *out++ = __sinf(x);               // sin x
    *out++ = __tanf(x);               // tan x
    *out++ = __powf(y, x);            // pow y x
    *out++ = __fdividef(x, y);        // div_rte x y
    *out++ = __frsqrt_rn(y);          // rsqrt_rte y
    *out++ = __fadd_rd(x, y);         // add_rtn x y
    *out++ = __fmaf_ru(x, y, y);      // fma_rtp x y y
    *out++ = __fsqrt_rz(y);           // sqrt_rtz y
}

extern "C" __global__ void doubles(const double *in, double *out) {
    double x = in[0], y = in[1], sine, cosine;
    sincos(x, &sine, &cosine);
    *out++ = sine;                    // sin x
    *out++ = cosine;                  // cos x
    *out++ = exp(x);                  // exp x
    *out++ = std::log1p(y);           // log1p y
    *out++ = pow(y, 0.5);             // pow y 0.5
    *out++ = atan2(x, y);             // atan2 x y
    *out++ = cbrt(3.0);               // cbrt 3
    *out++ = __dmul_rz(x, y);         // mul_rtz x y
}

extern "C" __global__ void zeros(const float *in, float *out) {
    float minus = in[0], plus = in[1];
    *out++ = minus < 0 ? minus : 0;
    *out++ = plus > -0.f ? plus : -0.f;
    *out++ = fminf(minus, 0);
    *out++ = fmaxf(plus, -0.f);
    double wide = (double)minus * in[2] * 0.1;
    *out++ = wide < 0 ? wide : 0;
}

extern "C" __global__ void unfused(const float *in, float *out) {
    *out = in[0] * in[1] + in[2];
}

// As floats.cu, through libcu++, thrust and inline assembly.
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <thrust/complex.h>

__device__ float approximate_exp2(float x) {
    float y;
    asm volatile("ex2.approx.ftz.f32 %0, %1;"
                 : "=f"(y) : "f"(x));
    return y;
}

__device__ float approximate_quotient(float x, float y) {
    asm("div.approx.ftz.f32 %0, %0, %1;" : "+f"(x) : "f"(y));
    return x;
}

extern "C" __global__ void singles(const float *in, float *out) {
    float x = in[0], y = in[1];
    *out++ = cuda::std::exp(x);                                       // exp x
    *out++ = cuda::std::log(7.0f);                                    // log 7
    *out++ = std::exp(int(y) * 0) * std::log(7.0f);                   // log 7
    *out++ = cuda::std::pow(y, x);                                    // pow y x
    *out++ = cuda::std::tanh(x);                                      // tanh x
    *out++ = cuda::std::arg(cuda::std::complex<float>(x, y));         // atan2 y x
    *out++ = thrust::abs(thrust::complex<float>(x, y));               // hypot x y
    *out++ = thrust::exp(thrust::complex<float>(0, x)).imag();        // sin x
    *out++ = approximate_exp2(x);                                     // exp2 x
    *out++ = approximate_quotient(x, y);                              // div_rte x y
}

// As floats.cu, for CUDA's 16-bit types.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

template <class Half, class Pair> __device__ void compute(const Half *in, Half *out) {
    Half x = in[0], y = in[1];
    Pair both(x, y);
    *out++ = hexp(x);                 // exp x
    *out++ = hlog(y);                 // log y
    *out++ = hsin(x);                 // sin x
    *out++ = hrsqrt(y);               // rsqrt y
    *out++ = hrcp(y);                 // rcp_rte y
    *out++ = htanh_approx(x);         // tanh x
    *out++ = x / y;                   // div_rte x y
    *out++ = h2exp2(both).x;          // exp2 x
    *out++ = h2exp2(both).y;          // exp2 y
    *out++ = (both / Pair(y, x)).y;   // div_rte y x
}

extern "C" __global__ void f16(const __half *in, __half *out) {
    compute<__half, __half2>(in, out);
}

extern "C" __global__ void bf16(const __nv_bfloat16 *in, __nv_bfloat16 *out) {
    compute<__nv_bfloat16, __nv_bfloat162>(in, out);
}

extern "C" __global__ void unfused(const __half *in, __half *out) {
    *out = in[0] * in[1] + in[2];
}

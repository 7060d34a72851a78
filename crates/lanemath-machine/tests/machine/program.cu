// A kernel that uses much of what programs do, for nvcc and for clang's CUDA and HIP modes.

#ifdef __clang__
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#endif

#if defined(__HIP__)
#define THREAD (__builtin_amdgcn_workitem_id_x() + 4 * __builtin_amdgcn_workitem_id_y())
#define BLOCK (__builtin_amdgcn_workgroup_id_x() + 2 * __builtin_amdgcn_workgroup_id_y())
#define SIZE (__builtin_amdgcn_workgroup_size_x() * __builtin_amdgcn_workgroup_size_y())
#define BARRIER __builtin_amdgcn_s_barrier
#define COUNT(p) __atomic_fetch_add(p, 1, __ATOMIC_RELAXED)
#elif defined(__clang__)
#define THREAD (__nvvm_read_ptx_sreg_tid_x() + 4 * __nvvm_read_ptx_sreg_tid_y())
#define BLOCK (__nvvm_read_ptx_sreg_ctaid_x() + 2 * __nvvm_read_ptx_sreg_ctaid_y())
#define SIZE (__nvvm_read_ptx_sreg_ntid_x() * __nvvm_read_ptx_sreg_ntid_y())
#define BARRIER __syncthreads
#define COUNT(p) __atomic_fetch_add(p, 1, __ATOMIC_RELAXED)
#else
#define THREAD (threadIdx.x + 4 * threadIdx.y)
#define BLOCK (blockIdx.x + 2 * blockIdx.y)
#define SIZE (blockDim.x * blockDim.y)
#define BARRIER __syncthreads
#define COUNT(p) atomicAdd(p, 1)
#endif

struct Settings {
    double scale;
    int rounds;
    short offsets[2];
};

__constant__ float weights[4] = {0.5f, -1.25f, 3.0f, 0.1f};
__device__ const char *word = "machine";

__device__ __attribute__((noinline)) long long fibonacci(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

__device__ __attribute__((noinline)) Settings halved(Settings settings, int *calls) {
    ++*calls;
    settings.scale /= 2;
    return settings;
}

__device__ float twice(float x) { return x + x; }
__device__ float third(float x) { return x / 3; }
__device__ float (*choices[2])(float) = {twice, third};

extern "C" __global__ void everything(double *out, int *count, Settings settings) {
    __shared__ float tile[8];
    int thread = THREAD, index = BLOCK * SIZE + thread, calls = 0;
    tile[thread] = choices[index % 2](weights[index % 4]);
    BARRIER();

    int history[40];
    for (int i = 0; i < 40; i++) history[i] = i * index;
    double sum = tile[7 - thread];
    for (int i = 0; i < settings.rounds + index % 3; i++) {
        settings = halved(settings, &calls);
        sum = sum * settings.scale + history[(i * 7 + index) % 40];
    }
    long long whole = fibonacci(index % 9) * 1000000007 / (index + 1) + 1000u % (index + 1u);
    out[index] = sum + (whole + word[index % 7] + settings.offsets[index & 1] + calls);
    COUNT(count);
}

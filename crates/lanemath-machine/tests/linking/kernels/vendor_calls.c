// Calls of the vendor's library, whose bodies clang links in.
#ifdef __AMDGPU__
#define VENDOR(name) __ocml_##name##_f32
#else
#define VENDOR(name) __nv_##name##f
#endif

float VENDOR(tanh)(float), VENDOR(erfc)(float), VENDOR(tgamma)(float), VENDOR(tan)(float);

__attribute__((device_kernel)) void k(float *x) {
    x[0] = VENDOR(tanh)(x[0]);
    x[1] = VENDOR(erfc)(x[1]);
    x[2] = VENDOR(tgamma)(x[2]);
    x[3] = VENDOR(tan)(x[3]);
}

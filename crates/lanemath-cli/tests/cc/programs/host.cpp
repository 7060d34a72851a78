// As floats.cu, on the host. It prints the bits of each result for the x and y on its command line.
#include <cmath>
#include <complex>
#include <cstdio>
#include <cstdlib>

#ifdef __HIP__
// clang gives HIP the C++ library's own formulas for complex numbers, on the host too.
#define MODULUS(x, y) std::hypot(x, y)
#else
#define MODULUS(x, y) std::abs(std::complex<Real>(x, y))
#endif

static const float at_start = std::sin(0.3f);

template <class Real> Real *compute(Real x, Real y, Real *out) {
    Real seven = 7, many[64], more[64];
    for (Real &each : many) each = x;
    asm volatile("" : : "r"(many) : "memory");
    for (int i = 0; i < 64; i++) more[i] = std::exp(many[i]);
    *out++ = more[5];                                   // exp x
    asm volatile("" : : "r"(more) : "memory");
    *out++ = std::exp(x);                               // exp x
    *out++ = std::sin(x);                               // sin x
    *out++ = std::cos(x);                               // cos x
    *out++ = std::pow(x, Real(2));                      // pow x 2
    *out++ = std::pow(y, Real(0.5));                    // pow y 0.5
    *out++ = std::log(seven);                           // log 7
    *out++ = std::tgamma(y);                            // tgamma y
    *out++ = std::cbrt(Real(3));                        // cbrt 3
    *out++ = MODULUS(x, y);                             // hypot x y
    *out++ = std::fmax(Real(-0.0) * y, Real(0));        // fmax -0 0
    *out++ = std::fmax(Real(0), Real(-0.0) * y);        // fmax 0 -0
    *out++ = std::fmin(Real(0) * y, Real(-0.0) * y);    // fmin 0 -0
    *out++ = std::fmin(Real(NAN) * y, x);               // fmin nan x
    return out;
}

int main(int, char **words) {
    double x = std::atof(words[1]), y = std::atof(words[2]);
    union { float value[20]; unsigned bits[20]; } singles;
    union { double value[20]; unsigned long bits[20]; } doubles;
    long count = compute<float>(x, y, singles.value) - singles.value;
    compute<double>(x, y, doubles.value);
    for (long i = 0; i < count; i++) std::printf("%u %lu\n", singles.bits[i], doubles.bits[i]);
    std::printf("%.9g @exp\n", at_start);
}

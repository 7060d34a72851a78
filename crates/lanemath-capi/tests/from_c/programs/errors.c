// Errors of the names that an older glibc lacks, underflows, signgam, and traps.
#define _GNU_SOURCE
#include <complex.h>
#include <errno.h>
#include <fenv.h>
#include <limits.h>
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>

double sinpi(double), tanpi(double), acospi(double), rsqrt(double), powr(double, double), pow10(double);

static int failures;

#define CHECK(condition) (void)((condition) || (failures++, puts(#condition)))
#define REPORTS(call, error, flags) \
    CHECK((errno = 0, feclearexcept(FE_ALL_EXCEPT), call, errno == error && fetestexcept(~FE_INEXACT) == (flags)))

static sigjmp_buf after_trap;
static void on_trap(int signal) { siglongjmp(after_trap, signal); }

static int traps(double (*function)(double), double x) {
    if (sigsetjmp(after_trap, 1)) return 1;
    feclearexcept(FE_ALL_EXCEPT), feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
    function(x);
    fedisableexcept(FE_ALL_EXCEPT);
    return 0;
}

int main(void) {
    REPORTS(sinpi(INFINITY), EDOM, FE_INVALID);
    REPORTS(tanpi(0.5), ERANGE, FE_DIVBYZERO);
    REPORTS(acospi(2), EDOM, FE_INVALID);
    REPORTS(rsqrt(-0.0), ERANGE, FE_DIVBYZERO);
    REPORTS(rsqrt(-1), EDOM, FE_INVALID);
    REPORTS(powr(0, 0), EDOM, FE_INVALID);
    REPORTS(powr(0, -1), ERANGE, FE_DIVBYZERO);
    REPORTS(pow10(400), ERANGE, FE_OVERFLOW);

    REPORTS(exp(-1000), ERANGE, FE_UNDERFLOW);
    REPORTS(exp(-740), 0, FE_UNDERFLOW);
    REPORTS(exp(-INFINITY), 0, 0);
    REPORTS(powf(1e-30f, 2), ERANGE, FE_UNDERFLOW);
    REPORTS(ldexp(1, -2000), ERANGE, FE_UNDERFLOW);
    REPORTS(scalbln(1, LONG_MAX), ERANGE, FE_OVERFLOW);
    REPORTS(sin(1e-200), 0, 0);
    REPORTS(log(1), 0, 0);
    REPORTS(exp(__builtin_nans("")), 0, FE_INVALID);
    REPORTS(fabs(__builtin_nans("")), 0, 0);
    CHECK((errno = EINTR, j0(0.5), errno == EINTR));
    CHECK((feclearexcept(FE_ALL_EXCEPT), floor(0.5), round(2.5), fmod(7.3, 0.1), !fetestexcept(FE_ALL_EXCEPT)));

    CHECK(cpow(0, 0) == 1 && cpow(0, 2) == 0 && cpow(-2, 3) == -8 && cpow(-1, 0.5) == CMPLX(0, 1));
    CHECK(cpow(CMPLX(INFINITY, NAN), -2) == 0);
    REPORTS(cpow(0, 2), 0, 0);
    REPORTS(cpow(10, 400), 0, FE_OVERFLOW);

    CHECK((lgamma(-0.5), signgam == -1));
    CHECK((lgammaf(-1.5f), signgam == 1));
    CHECK(ilogb(0) == FP_ILOGB0 && ilogb(NAN) == FP_ILOGBNAN);

    // Most Arm processors have no traps.
    signal(SIGFPE, on_trap);
    int has_traps = feenableexcept(FE_INVALID) != -1;
    CHECK(!traps(j0, 0.5) && !traps(exp, -INFINITY) && !traps(exp, NAN));
    CHECK(traps(log, -1) == has_traps && traps(log, 0) == has_traps && traps(exp, 1000) == has_traps);
    return failures != 0;
}

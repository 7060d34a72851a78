// The scalar names of liblanemath_m: their values, errors and flags beside glibc's, and in any modes.
#include "harness.h"
#include <dlfcn.h>
#include <errno.h>
#include <fenv.h>
#include <float.h>
#include <math.h>

typedef union { float f; double d; long n; int i; uint64_t bits; } Word;
typedef struct { Word results[2]; int error, flags; } Outcome;

// A kind is `r` for a real number or a part, `n` for an integer, or `o` for an order. `names` ends in null.
// `twin` is the function of liblanemath_c that has the same signature and bits, if any.
typedef struct {
    const char *stem, *in_glibc, *args, *results, *twin, *names[10];
    bool is_single, is_exact;
    void (*call)(void *, const Word *, Word *);
} Function;
#include "scalar_names.inc"

#define SERIOUS (FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW)

static const Function *function;
static void *ours, *twins, *glibc;
static Word args[4];

static bool is_among(const char *stems) {
    char word[40];
    snprintf(word, sizeof word, " %s ", function->stem);
    return strstr(stems, word);
}

static double real(Word word) { return function->is_single ? word.f : word.d; }

static Outcome run(void *address) {
    Outcome outcome = {0};
    errno = 0, feclearexcept(FE_ALL_EXCEPT);
    function->call(address, args, outcome.results);
    outcome.error = errno, outcome.flags = fetestexcept(FE_ALL_EXCEPT);
    return outcome;
}

static void fail(const char *what, Outcome got, Outcome expected) {
    FAIL("%s(%a, %a [%ld]) %s: %a %a [%ld], errno %d, flags %#x; not %a %a [%ld], %d, %#x", function->names[0],
        real(args[0]), real(args[1]), args[function->args[0] == 'r'].n, what, real(got.results[0]),
        real(got.results[1]), got.results[0].n, got.error, got.flags, real(expected.results[0]),
        real(expected.results[1]), expected.results[0].n, expected.error, expected.flags);
}

static bool same_values(Outcome a, Outcome b) {
    for (int i = 0; function->results[i]; i++) {
        bool both_nan = function->results[i] == 'r' && isnan(real(a.results[i])) && isnan(real(b.results[i]));
        if (a.results[i].bits != b.results[i].bits && !both_nan) return false;
    }
    return true;
}

static bool close_values(Outcome a, Outcome b) {
    double size = is_among(" j0 j1 jn y0 y1 yn lgamma gamma lgamma_r ") ? 1 : function->is_single ? FLT_MIN : DBL_MIN;
    for (int i = 0; function->results[i] == 'r'; i++) size = fmax(size, fabs(real(b.results[i])));
    for (int i = 0; function->results[i] == 'r'; i++) {
        double x = real(a.results[i]), y = real(b.results[i]);
        if (isnan(x) != isnan(y) || fabs(x - y) > size * (function->is_single ? 1e-4 : 1e-12)) return false;
    }
    return true;
}

static bool any_arg(int (*test)(Word)) {
    for (int i = 0; function->args[i]; i++) if (function->args[i] == 'r' && test(args[i])) return true;
    return false;
}
static int is_nan(Word word) { return isnan(real(word)); }
static int is_signalling(Word word) { return function->is_single ? issignaling(word.f) : issignaling(word.d); }
static int is_extreme(Word word) { return !(fabs(real(word)) > 1e-3 && fabs(real(word)) < 8); }

static void compare_with_glibc(Outcome got, Outcome theirs) {
    // C leaves these open: what a signalling NaN does, an integer out of range, and a `scalb` by a fraction.
    if (any_arg(is_signalling) || (is_among(" scalb ") && real(args[1]) != trunc(real(args[1])))) return;
    if (is_among(" lrint llrint lround llround ") && theirs.flags & FE_INVALID) theirs.results[0] = got.results[0];
    // Nor does it say anything of cpow's special cases, or of more than three bits of a quotient.
    if (is_among(" cpow ") && any_arg(is_extreme)) return;
    if (is_among(" remquo ")) got.results[1].i %= 8, theirs.results[1].i %= 8;
    if (!(function->is_exact ? same_values : close_values)(got, theirs)) fail("is not glibc's", got, theirs);

    // The invalid flag is optional beside a quiet NaN, and division by zero is for pow(0, -inf).
    if (any_arg(is_nan) && function->results[0] == 'r') theirs.flags &= ~FE_INVALID;
    if (is_among(" pow ") && isinf(real(args[1]))) theirs.flags &= ~FE_DIVBYZERO, theirs.error = 0;
    if ((got.flags ^ theirs.flags) & SERIOUS) fail("has other flags than glibc's", got, theirs);
    if (is_among(" rint lrint llrint nearbyint ") && !(theirs.flags & FE_INVALID) && got.flags != theirs.flags)
        fail("is inexact unlike glibc's", got, theirs);

    // glibc sets no errno for these errors, and for an underflow the library may choose.
    if (is_among(" fma logb remquo ") && got.flags & SERIOUS) theirs.error = got.flags & FE_INVALID ? EDOM : ERANGE;
    // It sets errno for some complex results, which C leaves optional.
    if (!strncmp(function->args, "rr", 2) && !strcmp(function->results, "rr")) theirs.error = 0;
    if (got.error != theirs.error && !((got.flags | theirs.flags) & FE_UNDERFLOW && !(got.flags & SERIOUS)))
        fail("has another errno than glibc's", got, theirs);
}

static void *find(void *library, const char *name) {
    void *address = dlsym(library, name);
    if (!address) FAIL("%s is missing", name), exit(1);
    return address;
}

// What the functions that follow the rounding mode give in `modes`.
static Outcome directed(const Modes *modes, Outcome usual) {
    char name[20];
    snprintf(name, sizeof name, "%s%s", modes->rounding, function->is_single ? "f" : "");
    Word integer = {.bits = 0};
    if (function->is_single) integer.f = ((float (*)(float))find(glibc, name))(args[0].f);
    else integer.d = ((double (*)(double))find(glibc, name))(args[0].d);
    if (function->results[0] == 'r') usual.results[0] = integer;
    else if (!(usual.flags & FE_INVALID)) usual.results[0].n = real(integer);
    return usual;
}

static void *address, *twin, *theirs;
static void call_once(void) { run(address); }

static void check(bool thoroughly) {
    Outcome got = run(address), other;
    if (theirs) compare_with_glibc(got, run(theirs));
    if (twin && !same_values(got, other = run(twin))) fail("is not liblanemath_c's", got, other);
    bool is_finite = function->results[0] == 'r' && isfinite(real(got.results[0])) && isfinite(real(got.results[1]));
    if (is_finite && !any_arg(is_signalling) && got.flags & SERIOUS) fail("raises a flag without cause", got, got);
    if (!thoroughly) return;

    for (const char *const *name = function->names; *name; name++)
        if (other = run(find(ours, *name)), memcmp(&got, &other, sizeof got)) fail(*name, other, got);
    for (const Modes *modes = OTHER_MODES; modes < OTHER_MODES + COUNT(OTHER_MODES); modes++) {
        if (traps(modes->bits) && got.flags & SERIOUS) continue;
        Outcome expected = is_among(" rint nearbyint lrint llrint ") ? directed(modes, got) : got;
        IN_MODES(modes->bits, function->names[0], other = run(address));
        if (!same_values(other, expected) || other.error != got.error || (other.flags ^ got.flags) & SERIOUS)
            fail("differs in other modes", other, expected);
    }
    // No flag of the caller's is lost.
    feraiseexcept(FE_ALL_EXCEPT), function->call(address, args, other.results);
    if (fetestexcept(FE_ALL_EXCEPT) != FE_ALL_EXCEPT) fail("clears a flag", got, got);
}

static const double SPECIAL[] = {0, 0x1p-1074, 0x1p-1022, 1e-200, 0x1p-149, 0x1p-126, 1e-20, 0.25, 0.5, 1, 1.5, 2, 2.5, 3, 40.5,
    90, 120.25, 200, 720, 800, 1e6 + 0.5, 0x1p63, 1e30, FLT_MAX, 1e200, DBL_MAX, INFINITY, NAN};
#define SPECIALS (2 * COUNT(SPECIAL) + 1)

static Word special(char kind, int index) {
    static const long ORDERS[] = {0, 1, -1, 2, -3, 7, 40}, INTEGERS[] = {0, 1, -1, 30, 200, -200, 3000, -3000, INT32_MAX, INT32_MIN};
    Word word = {.bits = 0};
    if (kind != 'r') word.n = kind == 'o' ? ORDERS[index % COUNT(ORDERS)] : INTEGERS[index % COUNT(INTEGERS)];
    else if (index == SPECIALS - 1) word.bits = function->is_single ? 0x7fa00000 : 0x7ff4000000000000;
    else if (function->is_single) word.f = index % 2 ? -SPECIAL[index / 2] : SPECIAL[index / 2];
    else word.d = index % 2 ? -SPECIAL[index / 2] : SPECIAL[index / 2];
    return word;
}

// The argument is the number of random rows.
int main(int argc, char **argv) {
    ours = dlopen("liblanemath_m.so", RTLD_NOW), twins = dlopen("liblanemath_c.so", RTLD_NOW);
    glibc = dlopen("libm.so.6", RTLD_NOW);
    if (argc != 2 || !ours || !twins || !glibc) return 2;
    for (function = FUNCTIONS; function < FUNCTIONS + COUNT(FUNCTIONS); function++) {
        const char *kinds = function->args;
        address = find(ours, function->names[0]), theirs = dlsym(glibc, function->in_glibc);
        twin = function->twin ? find(twins, function->twin) : NULL;
        if (address == theirs) FAIL("%s is glibc's", function->names[0]);
        for (int row = 0; row < SPECIALS * (kinds[1] ? SPECIALS : 1); row++) {
            for (int i = 0; kinds[i]; i++)
                args[i] = special(kinds[i], (i == 0 ? row : i == 1 ? row / SPECIALS : random_bits()) % SPECIALS);
            check(!kinds[1] || row % 8 == 0);
            if (row < SPECIALS && row % 7 == 0) on_small_stack(call_once, function->names[0]);
        }
        for (int row = atoi(argv[1]); row > 0; row--) {
            for (int i = 0; kinds[i]; i++)
                args[i] = kinds[i] == 'r' ? (Word){.bits = random_float(function->is_single ? 4 : 8)} : special(kinds[i], row);
            check(row % 8 == 0);
        }
    }
    return verdict(COUNT(FUNCTIONS));
}

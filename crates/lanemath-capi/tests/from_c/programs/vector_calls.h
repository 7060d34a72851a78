// Calls of a vector name, as each class of the ABI makes them. Every array holds the largest register.

typedef struct { const char *name, *scalar; char class; int lanes, size, args; } Form;
typedef struct { _Alignas(64) char bytes[256]; } Register;

#ifdef __x86_64__
#include <immintrin.h>

// `P` is a register of pointers, and `sincos` takes `count` of them for each result.
#define CLASS(name, features, R, P) \
    __attribute__((target(features))) static void name(const Form *form, void *f, Register *in, Register *out) { \
        R x = *(R *)&in[0], y = *(R *)&in[1]; \
        _Alignas(64) char *pointers[2][16]; \
        /* In reverse, so that a function which takes them to be consecutive fails. */ \
        Register reversed[2]; \
        for (int i = 0; i < 32; i++) pointers[i / 16][i % 16] = reversed[i / 16].bytes + (15 - i % 16) * form->size; \
        P *p = (P *)pointers[0], *q = (P *)pointers[1]; \
        int count = form->lanes * 8 / sizeof(P); \
        if (form->args < 3) *(R *)out = form->args == 1 ? ((R(*)(R))f)(x) : ((R(*)(R, R))f)(x, y); \
        else if (count == 1) ((void (*)(R, P, P))f)(x, p[0], q[0]); \
        else if (count == 2) ((void (*)(R, P, P, P, P))f)(x, p[0], p[1], q[0], q[1]); \
        else ((void (*)(R, P, P, P, P, P, P, P, P))f)(x, p[0], p[1], p[2], p[3], q[0], q[1], q[2], q[3]); \
        for (int i = 0; form->args == 3 && i < 2 * form->lanes; i++) \
            memcpy(out[i % 2].bytes + i / 2 * form->size, pointers[i % 2][i / 2], form->size); \
    }
CLASS(call_b, "sse2", __m128, __m128i)
CLASS(call_c, "avx", __m256, __m128i)
CLASS(call_d, "avx2", __m256, __m256i)
CLASS(call_e, "avx512f", __m512, __m512i)

// 0 if this processor cannot call it.
static int lanes_of(const Form *form) {
    int has[] = {1, __builtin_cpu_supports("avx"), __builtin_cpu_supports("avx2"), __builtin_cpu_supports("avx512f")};
    return has[form->class - 'b'] ? form->lanes : 0;
}

static void call(const Form *form, void *f, Register *in, Register *out) {
    (void (*[])(const Form *, void *, Register *, Register *)){call_b, call_c, call_d, call_e}[form->class - 'b'](form, f, in, out);
}

#else
#include <sys/auxv.h>
#include <sys/prctl.h>

static int lanes_of(const Form *form) {
    if (form->class == 'n') return form->lanes;
    return getauxval(AT_HWCAP) & HWCAP_SVE ? (prctl(PR_SVE_GET_VL) & PR_SVE_VL_LEN_MASK) / form->size : 0;
}

#define EACH_VECTOR(line) ".irp n, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23\n" line "\n.endr\n"
#define EACH_PREDICATE(line) ".irp n, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n" line "\n.endr\n"
#define OPERANDS : : "r"(f), "r"(in), "r"(out), "r"(before), "r"(after) : "memory", "cc", "x0", "x1", "x2", "x3", "x4", \
    "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15", "x16", "x17", "x18", "x30", "v8", "v9", \
    "v10", "v11", "v12", "v13", "v14", "v15"

// It also checks the registers that a vector function must preserve.
__attribute__((noipa)) static void call(const Form *form, void *f, Register *in, Register *out) {
    static char before[26 * 256], after[26 * 256];
    if (!before[1]) for (int i = 0; i < COUNT(before); i++) before[i] = i + i / 256;
    memcpy(after, before, sizeof after);
    if (form->class == 'n')
        __asm__ volatile(EACH_VECTOR("ldr q\\n, [%3, #16 * \\n]")
            "ldr q0, [%1]\nldr q1, [%1, #256]\nblr %0\nstr q0, [%2]\n"
            EACH_VECTOR("str q\\n, [%4, #16 * \\n]") OPERANDS);
    else
        __asm__ volatile(".arch_extension sve\n"
            EACH_VECTOR("ldr z\\n, [%3, #\\n, mul vl]") EACH_PREDICATE("ldr p\\n, [%3, #\\n, mul vl]")
            "ptrue p0.b\nldr z0, [%1]\nadd x0, %1, #256\nldr z1, [x0]\nblr %0\nstr z0, [%2]\n"
            EACH_VECTOR("str z\\n, [%4, #\\n, mul vl]") EACH_PREDICATE("str p\\n, [%4, #\\n, mul vl]") OPERANDS);
    if (memcmp(before, after, sizeof after)) FAIL("%s does not preserve its caller's registers", form->name);
}
#endif

// What the programs that go through every function share: modes, arguments, and a measured stack.
#define _GNU_SOURCE
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static int failures;
#define FAIL(...) (failures++ < 60 ? printf(__VA_ARGS__), puts("") : 0)

// A setting of the modes, and the direction in which it rounds.
typedef struct { uint64_t bits; const char *rounding; } Modes;

#ifdef __x86_64__
static const uint64_t DEFAULT_MODES = 0x1f80;
// The three directions, flushing of results and of arguments, every trap, and all at once.
static const Modes OTHER_MODES[] = {{0x3f80, "floor"}, {0x5f80, "ceil"}, {0x7f80, "trunc"}, {0x9f80, "roundeven"},
    {0x1fc0, "roundeven"}, {0, "roundeven"}, {0xc040, "ceil"}};
static inline uint64_t get_modes(void) { return __builtin_ia32_stmxcsr() & 0xffc0; }
static inline void set_modes(uint64_t bits) { __builtin_ia32_ldmxcsr(bits); }
static inline bool traps(uint64_t bits) { return (bits & 0x1f80) != 0x1f80; }
#else
static const uint64_t DEFAULT_MODES = 0;
// The three directions, flushing, the default NaN and the other 16-bit format, every trap, and all at once.
static const Modes OTHER_MODES[] = {{0x800000, "floor"}, {0x400000, "ceil"}, {0xc00000, "trunc"},
    {0x1080000, "roundeven"}, {0x6000000, "roundeven"}, {0x9f00, "roundeven"}, {0x7489f00, "ceil"}};
static inline uint64_t get_modes(void) { return __builtin_aarch64_get_fpcr64(); }
static inline void set_modes(uint64_t bits) { __builtin_aarch64_set_fpcr64(bits), __builtin_aarch64_set_fpsr64(0); }
static inline bool traps(uint64_t bits) { return bits & 0x9f00; }
#endif

// Runs a statement in the modes `bits`, and checks that it leaves them.
#define IN_MODES(bits, name, statement) do { \
        set_modes(bits); \
        uint64_t before = get_modes(); \
        statement; \
        uint64_t after = get_modes(); \
        set_modes(DEFAULT_MODES); \
        if (after != before) FAIL("%s changes the modes %#lx to %#lx", name, before, after); \
    } while (0)

static inline uint64_t random_bits(void) {
    static uint64_t state = 1;
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return state;
}

// A float of `size` bytes: moderate, tiny, a zero or an infinity, or any bits.
static inline uint64_t random_float(int size) {
    uint64_t bits = random_bits() >> (64 - 8 * size), sign = 1ULL << (8 * size - 1), kind = random_bits() % 8;
    if (kind == 0) return bits & (sign | ((sign >> 7) - 1) >> random_bits() % 12);
    if (kind == 1) return bits & sign;
    if (kind < 4 || size == 2) return bits;
    double moderate = kind == 4 && bits % 4 == 0 ? __builtin_inf() : (bits % 1000003) * (kind == 5 ? 1e-6 : 2e-5);
    float single = moderate;
    uint64_t magnitude = 0;
    size == 4 ? memcpy(&magnitude, &single, 4) : memcpy(&magnitude, &moderate, 8);
    return magnitude | (kind == 6 ? 0 : bits & sign);
}

// Runs `body` on a stack of its own, and checks that it fits in what glibc leaves of a thread's 16 KiB.
static inline void on_small_stack(void (*body)(void), const char *name) {
    static _Alignas(64) char stack[1 << 16];
    static ucontext_t caller, callee;
    memset(stack, 0x5a, sizeof stack);
    getcontext(&callee);
    callee.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack}, callee.uc_link = &caller;
    makecontext(&callee, body, 0);
    swapcontext(&caller, &callee);
    int untouched = 0;
    while (!memcmp(stack + untouched, "ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ", 32)) untouched += 32;
    if (COUNT(stack) - untouched > 13 << 10) FAIL("%s takes %d bytes of stack", name, COUNT(stack) - untouched);
}

static inline int verdict(int functions) {
    printf("%d functions, %d failures\n", functions, failures);
    return failures != 0;
}

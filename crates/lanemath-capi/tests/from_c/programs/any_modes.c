// Every function of liblanemath_c, as a scalar and on arrays, gives its bits in any modes and on a small stack.
#include "harness.h"
#include <errno.h>
#include <lanemath.h>

// Whole vectors and a tail.
#define ROWS 77

typedef struct { _Alignas(16) char bytes[ROWS * 16]; } Column;
static Column in[4], out[2];

// `args` has the size of each argument's parts, or `n` for a small integer.
static const struct { const char *name, *args; void (*forms[2])(void); } *function;
#include "any_modes.inc"

static void fill(Column *column, char kind) {
    int size = kind == 'n' ? 4 : kind - '0';
    for (int at = 0; at < COUNT(column->bytes); at += size) {
        uint64_t bits = kind == 'n' ? random_bits() % 41 - 20 : random_float(size);
        memcpy(column->bytes + at, &bits, size);
    }
}

int main(void) {
    for (function = FUNCTIONS; function < FUNCTIONS + COUNT(FUNCTIONS); function++) {
        for (int arg = 0; function->args[arg]; arg++) fill(&in[arg], function->args[arg]);
        for (int form = 0; form < 2; form++) {
            Column expected[2];
            memset(out, 0, sizeof out), errno = 0;
            on_small_stack(function->forms[form], function->name);
            if (errno) FAIL("%s sets errno", function->name);
            memcpy(expected, out, sizeof out);
            for (int modes = 0; modes < COUNT(OTHER_MODES); modes++) {
                memset(out, 0, sizeof out);
                IN_MODES(OTHER_MODES[modes].bits, function->name, function->forms[form]());
                if (memcmp(out, expected, sizeof out))
                    FAIL("%s, form %d, differs in the modes %#lx", function->name, form, OTHER_MODES[modes].bits);
            }
        }
    }
    return verdict(COUNT(FUNCTIONS));
}

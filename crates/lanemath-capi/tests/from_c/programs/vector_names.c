// Each vector name of liblanemath_m gives its scalar name's bits, in any modes.
#include "harness.h"
#include "vector_calls.h"
#include <dlfcn.h>
#include <errno.h>
#include <math.h>

static const Form FORMS[] = {
#include "vector_names.inc"
};

static const Form *form;
static void *address;
static Register in[2], out[2];

static double lane(const Register *from, int index) {
    return form->size == 4 ? ((const float *)from)[index] : ((const double *)from)[index];
}

#define SCALAR(T) do { \
        T x = ((T *)&in[0])[i], y = ((T *)&in[1])[i], *first = (T *)&to[0] + i, *second = (T *)&to[1] + i; \
        if (form->args == 3) ((void (*)(T, T *, T *))f)(x, first, second); \
        else *first = form->args == 1 ? ((T(*)(T))f)(x) : ((T(*)(T, T))f)(x, y); \
    } while (0)

static void by_scalars(void *f, Register *to) {
    for (int i = 0; i < lanes_of(form); i++) if (form->size == 4) SCALAR(float); else SCALAR(double);
}

static void compare(const Register *expected, double tolerance, const char *when) {
    for (int i = 0, lanes = lanes_of(form); i < lanes * (form->args == 3 ? 2 : 1); i++) {
        double got = lane(&out[i / lanes], i % lanes), right = lane(&expected[i / lanes], i % lanes);
        if (memcmp(&got, &right, sizeof got) && !(isnan(got) && isnan(right)) && !(fabs(got - right) < tolerance))
            FAIL("%s(%a) %s: %a, not %a", form->name, lane(in, i % lanes), when, got, right);
    }
}

// Lanes of every kind, or else all between 0 and 1, which keeps a vector on its usual path.
static void fill(bool is_ordinary) {
    for (int i = 0; i < 2 * lanes_of(form); i++) {
        uint64_t bits = random_float(form->size);
        char *to = in[i % 2].bytes + i / 2 * form->size;
        if (!is_ordinary) memcpy(to, &bits, form->size);
        else if (form->size == 4) *(float *)to = (random_bits() % 9973 + 1) / 9974.0;
        else *(double *)to = (random_bits() % 9973 + 1) / 9974.0;
    }
}

static void call_once(void) { call(form, address, in, out); }

// The argument is the number of vectors for each name. It prints the classes that this processor can call.
int main(int argc, char **argv) {
    void *ours = dlopen("liblanemath_m.so", RTLD_NOW), *libmvec = dlopen("libmvec.so.1", RTLD_NOW);
    if (argc != 2 || !ours) return 2;
    char classes[8] = "";
    for (form = FORMS; form < FORMS + COUNT(FORMS); form++) {
        Register expected[2];
        void *scalar = dlsym(ours, form->scalar), *theirs = libmvec ? dlsym(libmvec, form->name) : NULL;
        if (!(address = dlsym(ours, form->name)) || !scalar) return printf("%s is missing\n", form->name), 1;
        if (!lanes_of(form)) continue;
        if (!strchr(classes, form->class)) classes[strlen(classes)] = form->class;

        // libmvec shows that these calls keep to the ABI.
        fill(true), by_scalars(scalar, expected);
        if (theirs) call(form, theirs, in, out), compare(expected, 1e-3, "in libmvec");
        fill(false), on_small_stack(call_once, form->name);
        for (int round = 0; round < atoi(argv[1]); round++) {
            fill(round % 2), by_scalars(scalar, expected);
            errno = 0, call_once();
            if (errno) FAIL("%s sets errno", form->name);
            compare(expected, 0, "in the default modes");
            IN_MODES(OTHER_MODES[round % COUNT(OTHER_MODES)].bits, form->name, call_once());
            compare(expected, 0, "in other modes");
        }
    }
    printf("classes %s: ", classes);
    return verdict(COUNT(FORMS));
}

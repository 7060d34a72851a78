// Linked with `liblanemath_c.a -lm`, the program's own sqrt must still be libm's. Exits 0 if it sets errno.
#include <errno.h>
#include <lanemath.h>
#include <math.h>

int main(void) {
    volatile double negative = -lanemath_exp_f64(0), root;
    errno = 0;
    root = sqrt(negative);
    return errno != EDOM || !isnan(root);
}

/* A damped oscillation, written for any libm. It prints a sum with all its bits. */
#include <math.h>
#include <stdio.h>

int main(void) {
    double sum = 0;
    for (int step = 0; step < 1000; step++) sum += exp(step / -256.0) / (2 + sin(step));
    printf("%a\n", sum);
}

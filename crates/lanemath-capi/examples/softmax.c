/* A softmax with liblanemath_c. docs/c.md shows how to build it. */
#include <lanemath.h>
#include <math.h>
#include <stdio.h>

int main(void) {
    float scores[] = {1.0f, 2.0f, 3.0f, -INFINITY};
    const size_t count = sizeof scores / sizeof *scores;

    float top = scores[0], sum = 0.0f;
    for (size_t i = 1; i < count; i++) top = lanemath_fmax_f32(top, scores[i]);
    for (size_t i = 0; i < count; i++) scores[i] -= top;
    lanemath_exp_f32_array(scores, scores, count);
    for (size_t i = 0; i < count; i++) sum += scores[i];
    for (size_t i = 0; i < count; i++) printf("%.4f\n", scores[i] / sum);
    return 0;
}

// A program that calls libm, in loops that a compiler may vectorise. It says whether it got lanemath's bits.
#include <lanemath.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

// Whole vectors and a tail.
#define COUNT 4099

float singles[COUNT], expected_singles[COUNT];
double doubles[COUNT], expected_doubles[COUNT];

int main(void) {
    for (int i = 0; i < COUNT; i++) singles[i] = doubles[i] = (i + 1) / 512.0;
    lanemath_exp_f32_array(singles, expected_singles, COUNT);
    lanemath_pow_f64_array(doubles, doubles, expected_doubles, COUNT);
    for (int i = 0; i < COUNT; i++) singles[i] = expf(singles[i]);
    for (int i = 0; i < COUNT; i++) doubles[i] = pow(doubles[i], doubles[i]);
    int same = !memcmp(singles, expected_singles, sizeof singles) + !memcmp(doubles, expected_doubles, sizeof doubles);
    puts(same == 2 ? "same bits" : same == 0 ? "other bits" : "some of each");
}

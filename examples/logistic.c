// A loop that `lanemath link` vectorises for a CPU, with the bits that a GPU gives.
float expf(float);

void logistic(float *restrict y, const float *restrict x, int n) {
    for (int i = 0; i < n; i++)
        y[i] = 1.0f / (1.0f + expf(-x[i]));
}

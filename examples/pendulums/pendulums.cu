// The simulation of pendulums.cpp, with a thread for each pendulum.
#include <cstdint>
#include <cstdio>
#include <cstring>

constexpr int count = 64, steps = 40;
constexpr double dt = 0.125;

extern "C" __global__ void swing(double *angles) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    double angle = log(2.0 + i), speed = 0;
    for (int step = 0; step < steps; step++) {
        double time = step * dt, drive = cos(0.67 * time) * exp(-0.01 * time);
        double drag = 0.2 * tanh(speed) * pow(1.0 + speed * speed, 0.7);
        speed += dt * (drive - sin(angle) - drag);
        angle += dt * speed;
    }
    angles[i] = angle;
}

int main() {
    double *angles;
    cudaError_t error = cudaMallocManaged(&angles, count * sizeof *angles);
    if (error == cudaSuccess) {
        swing<<<1, count>>>(angles);
        error = cudaGetLastError();
    }
    if (error == cudaSuccess) error = cudaDeviceSynchronize();
    if (error != cudaSuccess) {
        std::fprintf(stderr, "%s\n", cudaGetErrorString(error));
        return 1;
    }
    std::uint64_t digest = 0, bits;
    for (int i = 0; i < count; i++) {
        std::memcpy(&bits, &angles[i], sizeof bits);
        digest = (digest << 7 | digest >> 57) ^ bits;
    }
    std::printf("%016llX\n", static_cast<unsigned long long>(digest));
}

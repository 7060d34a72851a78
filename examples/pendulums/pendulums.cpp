// Driven pendulums are chaotic: one different bit in one step changes the whole digest.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>

constexpr int count = 64, steps = 40;
constexpr double dt = 0.125;

int main() {
    static double angle[count], speed[count];
    for (int i = 0; i < count; i++) angle[i] = std::log(2.0 + i);
    for (int step = 0; step < steps; step++) {
        double time = step * dt, drive = std::cos(0.67 * time) * std::exp(-0.01 * time);
        for (int i = 0; i < count; i++) {
            double drag = 0.2 * std::tanh(speed[i]) * std::pow(1.0 + speed[i] * speed[i], 0.7);
            speed[i] += dt * (drive - std::sin(angle[i]) - drag);
            angle[i] += dt * speed[i];
        }
    }
    std::uint64_t digest = 0, bits;
    for (double value : angle) {
        std::memcpy(&bits, &value, sizeof bits);
        digest = (digest << 7 | digest >> 57) ^ bits;
    }
    std::printf("%016llX\n", static_cast<unsigned long long>(digest));
}

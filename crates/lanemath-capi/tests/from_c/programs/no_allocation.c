// The first call takes nothing from the heap, so it is safe in a signal handler and leaves nothing to leak.
#include <lanemath.h>
#include <math.h>

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t);
static volatile int allocations;

void *malloc(size_t size) { return allocations++, __libc_malloc(size); }
void *calloc(size_t count, size_t size) { return allocations++, __libc_calloc(count, size); }

int main(void) {
    volatile double zero = 0;
    lanemath_f16 halves[3] = {0};
    allocations = 0;
    lanemath_exp_f16_array(halves, halves, 3);
    return halves[2] != 0x3c00 || log(zero) != -INFINITY || allocations;
}

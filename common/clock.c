#include "aoc/clock.h"

#include <time.h>

int64_t clock_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_RAW, &now); // on macOS, CLOCK_MONOTONIC counts whole microseconds
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}
